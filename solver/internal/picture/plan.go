package picture

import (
	"bytes"
	"fmt"
	"image"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

// A unit is what one step of a route crosses.
type unit string

const (
	rooms  unit = "rooms"
	tiles  unit = "tiles"
	pixels unit = "pixels"
)

// A plan is a picture's walls and floor, before its ends are chosen.
type plan struct {
	board solver.Board
	unit  unit
	// area is the part of the picture that the board shows, and corridor the floor's usual width there.
	area     image.Rectangle
	corridor float64
	// tileAt returns the tile under a pixel, and false outside the maze.
	tileAt func(pixel image.Point) (image.Point, bool)
	// openings are the middles of the gaps in the outer wall, in reading order.
	openings []image.Point
	// isEnclosed reports an outer wall with at most two openings.
	isEnclosed bool
	// isExact reports walls and corridors of whole, equal tiles, which cannot be misread.
	isExact bool
	// centre is the middle of a round maze.
	centre *image.Point
}

// findPlan looks for a lattice: in the largest drawing, which leaves out titles and
// frames, then in all the ink, and then, for obstacles with no border, in the whole picture.
func (s *sheet) findPlan() (*plan, error) {
	whole := s.blockPlan(s.bounds)
	if whole != nil && whole.isExact && whole.isEnclosed {
		return whole, nil
	}
	d := s.findDrawing()
	if d.box != d.all && d.isMostOfTheInk {
		if p, err := s.latticePlan(d.box); err != nil || p != nil && p.isEnclosed {
			return p, err
		}
	}
	if !d.all.Empty() {
		if p, err := s.latticePlan(d.all); err != nil || p != nil && p.hasBorder() {
			return p, err
		}
	}
	if whole != nil {
		return whole, nil
	}
	return s.pixelPlan(d)
}

func (p *plan) hasBorder() bool {
	return reader.HasBorder(&p.board) && bytes.IndexByte(p.board.Tiles, floor) >= 0
}

// latticePlan returns nil if an area has neither rooms nor tiles.
func (s *sheet) latticePlan(area image.Rectangle) (*plan, error) {
	blocks := s.blockPlan(area)
	if blocks != nil && blocks.isExact {
		return blocks, nil
	}
	g := s.ink.measure(area)
	if p, err := s.roomPlan(area, g); p != nil || err != nil {
		return p, err
	}
	if blocks != nil || !g.isHalfOf(g.pitch()) {
		return blocks, nil
	}
	return s.tilePlan(area, g)
}

// describe says how the picture was read.
func (p *plan) describe() string {
	width, height := p.board.Width, p.board.Height
	switch {
	case p.unit == rooms:
		return fmt.Sprintf("%d × %d rooms; positions count tiles from the border's corner, so the rooms are at 1,1, then 3,1, and so on", width/2, height/2)
	case p.unit == pixels:
		return fmt.Sprintf("%d × %d pixels; positions count pixels from the picture's corner", width, height)
	case reader.HasBorder(&p.board):
		return fmt.Sprintf("%d × %d tiles; positions count tiles from the border's corner", width, height)
	}
	return fmt.Sprintf("%d × %d tiles; positions count tiles from the picture's corner", width, height)
}
