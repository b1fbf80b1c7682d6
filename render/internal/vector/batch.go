package vector

import (
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
)

// A group is what one layer paints.
type group struct {
	name    string
	batches []*batch
}

// A batch is all that a group paints in one ink at one depth: a single path, symbols of one scale, or a bitmap.
type batch struct {
	style  style
	edges  []edge
	uses   []use
	bitmap *image.Paletted

	seams map[[2]point]int32 // the index of each, by its ends
	free  []int32            // the indexes of cancelled edges
}

type style struct {
	// depth is 0, or one more than that of anything in another ink that the batch lies over.
	depth int
	ink   canvas.Ink
	// scale is 0 for a path.
	scale float64
}

// A use is a symbol at a point, which is in the symbol's own scale.
type use struct {
	symbol *symbol
	at     point
}

// add puts an outline in the batch's path. Where it abuts one that is there, neither keeps that edge, so the two become one.
func (b *batch) add(outline []edge, at point) {
	for _, e := range outline {
		e = e.add(at)
		if e.kind != seam {
			b.store(e)
			continue
		}
		opposite := [2]point{e.to, e.from}
		if i, abuts := b.seams[opposite]; abuts {
			delete(b.seams, opposite)
			b.edges[i].kind = cancelled
			b.free = append(b.free, i)
			continue
		}
		b.seams[[2]point{e.from, e.to}] = b.store(e)
	}
}

func (b *batch) store(e edge) int32 {
	if len(b.free) == 0 {
		b.edges = append(b.edges, e)
		return int32(len(b.edges) - 1)
	}
	i := b.free[len(b.free)-1]
	b.free = b.free[:len(b.free)-1]
	b.edges[i] = e
	return i
}

// tuck lets each shape run on under any later one that it abuts. A viewer smooths each
// path alone, so without that the ground would show between them as a hairline.
func tuck(groups []*group) {
	type placed struct {
		edge  *edge
		batch *batch
		group *group
	}
	later := map[[2]point]placed{}
	for _, g := range slices.Backward(groups) {
		for _, b := range slices.Backward(g.batches) {
			for i := range b.edges {
				e := &b.edges[i]
				if e.kind != seam {
					continue
				}
				other, abuts := later[[2]point{e.to, e.from}]
				if !abuts || other.edge.kind != seam {
					later[[2]point{e.from, e.to}] = placed{e, b, g}
					continue
				}
				own := *e
				e.tuckInto(*other.edge)
				// Where a line gains a border, that lies between its two parts and would show. The later part hides it.
				if above := other.batch.style; other.group == g && above.ink == b.style.ink && above.depth > b.style.depth+1 {
					other.edge.tuckInto(own)
				}
			}
		}
	}
}

func (e *edge) tuckInto(opposite edge) {
	e.kind = tucked
	e.via = [2]point{opposite.via[1], opposite.via[0]}
}

// An occupancy finds the least depth at which something can be painted and still lie over all that it should.
// It files the boxes that a group has painted under the cells of a coarse grid.
type occupancy struct {
	columns int
	latest  []int32 // of each cell's entries, counted from 1
	entries []entry
}

type entry struct {
	left, top, right, bottom uint16
	ink                      canvas.Ink
	depth                    int32
	earlier                  int32
}

const cellSide = 16

func newOccupancy(size image.Point) occupancy {
	columns, rows := size.X/cellSide+1, size.Y/cellSide+1
	return occupancy{columns: columns, latest: make([]int32, columns*rows)}
}

func (o *occupancy) reset() {
	clear(o.latest)
	o.entries = o.entries[:0]
}

// place records a box, which must be on the page and not empty, and returns its depth.
func (o *occupancy) place(box image.Rectangle, ink canvas.Ink) int {
	added := entry{left: uint16(box.Min.X), top: uint16(box.Min.Y), right: uint16(box.Max.X), bottom: uint16(box.Max.Y), ink: ink}
	first := len(o.entries)
	for row := box.Min.Y / cellSide; row*cellSide < box.Max.Y; row++ {
		for column := box.Min.X / cellSide; column*cellSide < box.Max.X; column++ {
			latest := &o.latest[row*o.columns+column]
			for link := *latest; link != 0; link = o.entries[link-1].earlier {
				added.depth = max(added.depth, added.depthOver(&o.entries[link-1]))
			}
			added.earlier = *latest
			o.entries = append(o.entries, added)
			*latest = int32(len(o.entries))
		}
	}
	for i := first; i < len(o.entries); i++ {
		o.entries[i].depth = added.depth
	}
	return int(added.depth)
}

func (e *entry) depthOver(below *entry) int32 {
	switch {
	case e.left >= below.right || below.left >= e.right || e.top >= below.bottom || below.top >= e.bottom:
		return 0
	case e.ink == below.ink:
		return below.depth
	}
	return below.depth + 1
}
