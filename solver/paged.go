package solver

const (
	pageBits = 11
	pageSize = 1 << pageBits
)

// A paged array grows without copying, so a large search never holds its
// tables twice, and it spends no memory on pages that are never touched.
type paged[T any] struct {
	pages []*[pageSize]T
}

// at returns an element that touch has already returned.
func (p *paged[T]) at(i int) *T { return &p.pages[i>>pageBits][i&(pageSize-1)] }

// touch returns any element, making its page on first use.
func (p *paged[T]) touch(i int) *T {
	if page := i >> pageBits; page >= len(p.pages) || p.pages[page] == nil {
		p.makePage(page)
	}
	return p.at(i)
}

func (p *paged[T]) makePage(page int) {
	for len(p.pages) <= page {
		p.pages = append(p.pages, nil)
	}
	p.pages[page] = new([pageSize]T)
}
