package vector

import (
	"image"
	"iter"

	"example.com/hoofprint.git/render/internal/canvas"
)

// An occupancy knows what a group has painted where. It files boxes under the cells of a coarse grid.
type occupancy struct {
	columns int
	cells   [][]int32 // the indexes of the entries that touch each
	entries []entry
}

// An entry is something that was painted within a box.
type entry struct {
	box   image.Rectangle
	ink   canvas.Ink
	depth int
}

const cellSide = 16

func newOccupancy(size image.Point) occupancy {
	columns, rows := size.X/cellSide+1, size.Y/cellSide+1
	return occupancy{columns: columns, cells: make([][]int32, columns*rows)}
}

func (o *occupancy) reset() {
	for i := range o.cells {
		o.cells[i] = o.cells[i][:0]
	}
	o.entries = o.entries[:0]
}

// under yields the index of each cell that a box touches. The box must be on the page.
func (o *occupancy) under(box image.Rectangle) iter.Seq[int] {
	return func(yield func(int) bool) {
		for row := box.Min.Y / cellSide; row*cellSide < box.Max.Y; row++ {
			for column := box.Min.X / cellSide; column*cellSide < box.Max.X; column++ {
				if !yield(row*o.columns + column) {
					return
				}
			}
		}
	}
}

// place records a box, and returns the least depth at which it lies over all that was there.
func (o *occupancy) place(box image.Rectangle, ink canvas.Ink) (depth int) {
	for cell := range o.under(box) {
		for _, i := range o.cells[cell] {
			below := &o.entries[i]
			switch {
			case !below.box.Overlaps(box):
			case below.ink == ink:
				depth = max(depth, below.depth)
			default:
				depth = max(depth, below.depth+1)
			}
		}
		o.cells[cell] = append(o.cells[cell], int32(len(o.entries)))
	}
	o.entries = append(o.entries, entry{box, ink, depth})
	return depth
}
