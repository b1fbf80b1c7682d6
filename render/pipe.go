package render

import (
	"math/bits"

	"github.com/fogleman/gg"
)

// A pipe is lines from the middle of a tile to its neighbours. Walls, the flow and
// the best paths are all pipes. Widths are in pixels.
type pipe struct {
	arms    [8]uint8
	passing [4]uint8 // diagonals between two neighbours, which clip a corner, clockwise from north-east
	hub     uint8    // a dot in the middle
	filled  compass  // corners that are solid, where pipes run together into an area
	tapered bool     // the arms come to a point in the middle, to slip under a path
}

func lines(c compass, width uint8) pipe {
	shape := pipe{hub: width}
	for d := range direction(len(offsets)) {
		if c.has(d) {
			shape.arms[d] = width
		}
	}
	return shape
}

// area joins a tile to its like on four sides, and is solid where four of them meet.
func area(like compass, width uint8) pipe {
	const sides = 0b01010101
	shape := lines(like&sides, width)
	shape.filled = solidCorners(like)
	return shape
}

func solidCorners(like compass) compass {
	const corners = 0b10101010
	return like & corners & (like << 1) & compass(bits.RotateLeft8(uint8(like), -1))
}

func (p pipe) hasDiagonal() bool {
	return p.arms[1]|p.arms[3]|p.arms[5]|p.arms[7] != 0 || p.passing != [4]uint8{}
}

func (p pipe) draw(dc *gg.Context, cell float64) {
	middle := cell / 2
	if p.hub > 0 && (int(cell)-int(p.hub))%2 == 1 {
		middle -= 0.5 // which puts the edges between pixels, not across them
	}
	dc.Translate(middle, middle)
	dc.SetLineCapButt()
	hub := p.hub
	for d, width := range p.arms {
		if width == 0 {
			continue
		}
		hub = max(hub, width)
		x, y, half := float64(offsets[d].X), float64(offsets[d].Y), float64(width)/2
		if p.tapered {
			polygon(dc, 0, 0, (x-y)*half, (y+x)*half, x*cell-y*half, y*cell+x*half, x*cell+y*half, y*cell-x*half, (x+y)*half, (y-x)*half)
			dc.Fill()
			continue
		}
		dc.DrawLine(0, 0, x*cell, y*cell)
		stroke(dc, float64(width))
	}
	for corner, width := range p.passing {
		d := direction(2*corner + 1)
		x, y := float64(offsets[d].X)*cell, float64(offsets[d].Y)*cell
		if width > 0 {
			dc.DrawLine(x, 0, 0, y)
			stroke(dc, float64(width))
		}
		if p.filled.has(d) {
			dc.DrawRectangle(0, 0, x, y)
			dc.Fill()
		}
	}
	if !p.tapered && hub > 0 {
		width, height := p.joint(hub)
		dc.DrawEllipse(0, 0, float64(width)/2, float64(height)/2)
		dc.Fill()
	}
}

// joint sizes the middle of a pipe so that a wide arm does not poke through a narrow one.
func (p pipe) joint(widest uint8) (width, height uint8) {
	width, height = max(p.arms[0], p.arms[4]), max(p.arms[2], p.arms[6])
	if width == 0 || height == 0 || max(width, height) < widest {
		return widest, widest
	}
	return width, height
}
