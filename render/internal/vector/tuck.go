package vector

import (
	"cmp"
	"slices"
)

// tuck lets each shape run on under any later one that it abuts. A viewer smooths each
// path alone, so without that the ground would show between them as a hairline.
func tuck(groups []*group) {
	later := map[[2]point]*edge{}
	for _, g := range slices.Backward(groups) {
		for _, b := range slices.Backward(g.batches) {
			for i := range b.edges {
				e := &b.edges[i]
				if e.kind != seam {
					continue
				}
				if opposite := later[[2]point{e.to, e.from}]; opposite != nil {
					e.kind = tucked
					e.via = [2]point{opposite.via[1], opposite.via[0]}
				} else {
					later[[2]point{e.from, e.to}] = e
				}
			}
		}
	}
}

// A course is the line that a seam lies on, and the way that it runs.
type course struct {
	way    point
	offset int32
}

// course also returns how far along it the edge begins and ends.
func (e edge) course() (c course, start, end int32) {
	way := point{int32(cmp.Compare(e.to.x, e.from.x)), int32(cmp.Compare(e.to.y, e.from.y))}
	return course{way, e.from.x*way.y - e.from.y*way.x}, e.from.x*way.x + e.from.y*way.y, e.to.x*way.x + e.to.y*way.y
}

// notch is for a line that gains a border on its way. The border is painted between the line's
// two parts, and would show where they meet. So it is cut back, where the upper part hides that.
func (g *group) notch() {
	if g.batches[len(g.batches)-1].style.depth < 2 {
		return
	}
	type place struct{ batch, edge int }
	earlier := map[course][]place{}
	owners := map[[2]point]int{}
	for i, b := range g.batches {
		for k, e := range b.edges {
			if e.kind != seam {
				continue
			}
			c, _, _ := e.course()
			if lower, abuts := owners[[2]point{e.to, e.from}]; abuts {
				for _, p := range earlier[c] {
					if p.batch > lower && p.batch < i {
						g.batches[p.batch].notch(p.edge, e)
					}
				}
			}
			earlier[c] = append(earlier[c], place{i, k})
			owners[[2]point{e.from, e.to}] = i
		}
	}
}

// notch cuts one of the batch's seams back behind a shorter one on the same course, if it holds that.
func (b *batch) notch(i int, upper edge) {
	e := b.edges[i]
	_, start, end := e.course()
	_, upperStart, upperEnd := upper.course()
	if e.kind != seam || upperStart < start || upperEnd > end {
		return
	}
	upper.kind = tucked
	b.edges[i] = upper
	for _, rest := range []edge{{from: e.from, to: upper.from}, {from: upper.to, to: e.to}} {
		if rest.from != rest.to {
			b.edges = append(b.edges, rest)
		}
	}
}
