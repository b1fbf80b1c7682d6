package vector

import (
	"image"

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
