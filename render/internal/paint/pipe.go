package paint

import (
	"math/bits"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/scene"
)

// A joint is lines from the middle of a tile to its neighbours. Walls, the flow and
// the best paths are all pipes. Widths are in pixels.
type joint struct {
	arms    [8]uint8
	passing [4]uint8      // diagonals between two neighbours, which clip a corner, clockwise from north-east
	hub     uint8         // a dot in the middle
	filled  scene.Compass // corners that are solid, where pipes run together into an area
	tapered bool          // the arms come to a point in the middle, to slip under a path
}

func lines(c scene.Compass, width uint8) joint {
	shape := joint{hub: width}
	for d := range scene.Direction(len(scene.Offsets)) {
		if c.Has(d) {
			shape.arms[d] = width
		}
	}
	return shape
}

// area joins a tile to its like on four sides, and is solid where four of them meet.
func area(like scene.Compass, width uint8) joint {
	const sides = 0b01010101
	shape := lines(like&sides, width)
	shape.filled = solidCorners(like)
	return shape
}

func solidCorners(like scene.Compass) scene.Compass {
	const corners = 0b10101010
	return like & corners & (like << 1) & scene.Compass(bits.RotateLeft8(uint8(like), -1))
}

func (p joint) hasDiagonal() bool {
	return p.arms[1]|p.arms[3]|p.arms[5]|p.arms[7] != 0 || p.passing != [4]uint8{}
}

func (p joint) draw(dc *gg.Context, cell float64) {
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
		x, y, half := float64(scene.Offsets[d].X), float64(scene.Offsets[d].Y), float64(width)/2
		if p.tapered {
			polygon(dc, 0, 0, (x-y)*half, (y+x)*half, x*cell-y*half, y*cell+x*half, x*cell+y*half, y*cell-x*half, (x+y)*half, (y-x)*half)
			dc.Fill()
			continue
		}
		dc.DrawLine(0, 0, x*cell, y*cell)
		stroke(dc, float64(width))
	}
	for corner, width := range p.passing {
		d := scene.Direction(2*corner + 1)
		x, y := float64(scene.Offsets[d].X)*cell, float64(scene.Offsets[d].Y)*cell
		if width > 0 {
			dc.DrawLine(x, 0, 0, y)
			stroke(dc, float64(width))
		}
		if p.filled.Has(d) {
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
func (p joint) joint(widest uint8) (width, height uint8) {
	width, height = max(p.arms[0], p.arms[4]), max(p.arms[2], p.arms[6])
	if width == 0 || height == 0 || max(width, height) < widest {
		return widest, widest
	}
	return width, height
}
