package vector

import (
	"image"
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
					e.tuckInto(*opposite)
				} else {
					later[[2]point{e.from, e.to}] = e
				}
			}
		}
	}
}

// bridge is for a line that gains a border on its way. The border is painted between the line's two
// parts, and would show where they meet. So the upper part also runs on, if it then hides only the lower.
func (g *group) bridge(painted *occupancy) {
	for i, upper := range g.batches {
		if upper.style.depth < 2 {
			continue
		}
		for _, lower := range g.batches[:i] {
			if lower.style.ink == upper.style.ink && lower.style.depth+1 < upper.style.depth {
				upper.bridge(lower, painted)
			}
		}
	}
}

func (b *batch) bridge(lower *batch, painted *occupancy) {
	for ends, i := range b.seams {
		k, abuts := lower.seams[[2]point{ends[1], ends[0]}]
		if !abuts || b.edges[i].kind != seam || lower.edges[k].kind != seam {
			continue
		}
		above, below := b.edges[i], lower.edges[k]
		if !painted.hasBetween(below.margin(), lower.style.depth, b.style.depth) {
			b.edges[i].tuckInto(below)
			lower.edges[k].tuckInto(above)
		}
	}
}

func (e *edge) tuckInto(opposite edge) {
	e.kind = tucked
	e.via = [2]point{opposite.via[1], opposite.via[0]}
}

// margin returns the pixels behind a seam that a neighbour may run on into.
func (e edge) margin() image.Rectangle {
	a, b, c, d := e.from, e.to, e.via[0], e.via[1]
	low := point{min(a.x, b.x, c.x, d.x), min(a.y, b.y, c.y, d.y)}
	high := point{max(a.x, b.x, c.x, d.x), max(a.y, b.y, c.y, d.y)}
	return enclose(low.pixels(), high.pixels())
}
