// Package paged has an array that grows a page at a time.
package paged

const (
	pageBits = 11
	pageSize = 1 << pageBits
)

// An Array grows without copying, so a large search never holds its
// tables twice, and it spends no memory on pages that are never touched.
type Array[T any] struct {
	pages []*[pageSize]T
}

// At returns an element that Touch has already returned.
func (p *Array[T]) At(i int) *T { return &p.pages[i>>pageBits][i&(pageSize-1)] }

// Touch returns any element, making its page on first use.
func (p *Array[T]) Touch(i int) *T {
	if page := i >> pageBits; page >= len(p.pages) || p.pages[page] == nil {
		p.makePage(page)
	}
	return p.At(i)
}

// Get returns a copy of any element, which is zero if it was never touched.
func (p *Array[T]) Get(i int) (element T) {
	if page := i >> pageBits; page < len(p.pages) && p.pages[page] != nil {
		element = *p.At(i)
	}
	return element
}

func (p *Array[T]) makePage(page int) {
	for len(p.pages) <= page {
		p.pages = append(p.pages, nil)
	}
	p.pages[page] = new([pageSize]T)
}
