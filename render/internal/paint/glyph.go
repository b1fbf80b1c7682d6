package paint

import (
	"math"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/scene"
)

// A glyph is a small figure on a tile.
type glyph struct {
	figure  figure
	toward  scene.Direction
	size    uint8 // in pixels
	reverse bool
}

type figure uint8

const (
	disc figure = iota
	ring
	peak
	slab
	wave
	chevron   // on the edge toward a neighbour, pointing out of the tile or, reversed, in
	arrowhead // likewise, for lines too thin to hold a chevron
	diamond   // in a corner
	pointer   // a disc with a nose
	dart      // a triangle off the middle, pointing outward
)

func (g glyph) draw(dc *gg.Context, cell float64) {
	size := float64(g.size)
	dc.Translate(cell/2, cell/2)
	if g.figure >= chevron {
		dc.Rotate(float64(g.toward) * math.Pi / 4) // from here on, toward is up
	}
	switch g.figure {
	case disc:
		dc.DrawCircle(0, 0, size/2)
	case ring:
		thickness := max(1.25, min(size/6, cell/12))
		dc.DrawCircle(0, 0, (size-thickness)/2)
		stroke(dc, thickness)
	case peak:
		polygon(dc, 0, -0.55*size, 0.55*size, 0.38*size, -0.55*size, 0.38*size)
	case slab:
		inset := (cell - size) / 2
		dc.DrawRoundedRectangle(math.Floor(inset)-cell/2, math.Floor(inset)-cell/2, size, size, math.Floor(cell/12))
	case wave:
		dc.MoveTo(-size/2, 0)
		dc.CubicTo(-size/6, -size/2, size/6, size/2, size/2, 0)
		stroke(dc, max(1, size/10))
	case chevron, arrowhead:
		g.drawArrow(dc, cell)
	case diamond:
		dc.DrawRectangle(-size/2, -math.Sqrt2*(cell/2-size/math.Sqrt2)-size/2, size, size)
	case pointer:
		dc.DrawCircle(0, 0, size/2)
		dc.Fill()
		polygon(dc, 0, -size/2-0.16*cell, 0.26*size, -0.42*size, -0.26*size, -0.42*size)
	case dart:
		middle := -0.18 * cell
		polygon(dc, 0, middle-0.55*size, 0.55*size, middle+0.33*size, -0.55*size, middle+0.33*size)
	}
	dc.Fill()
}

func (g glyph) drawArrow(dc *gg.Context, cell float64) {
	size := float64(g.size)
	if g.toward.IsDiagonal() {
		dc.Translate(0, -0.36*cell) // a corner is shared by four tiles, so stay short of it
	} else {
		dc.Translate(0, -cell/2)
	}
	if g.reverse {
		dc.Rotate(math.Pi)
	}
	if g.figure == arrowhead {
		polygon(dc, 0, -0.5*size, 0.5*size, 0.38*size, -0.5*size, 0.38*size)
		return
	}
	dc.MoveTo(-size/2, size/4)
	dc.LineTo(0, -size/4)
	dc.LineTo(size/2, size/4)
	stroke(dc, max(1.4, size/4.5))
}

func stroke(dc *gg.Context, width float64) {
	dc.SetLineWidth(width)
	dc.Stroke()
}

// polygon traces corners given as x, y pairs.
func polygon(dc *gg.Context, xy ...float64) {
	dc.NewSubPath()
	for i := 0; i < len(xy); i += 2 {
		dc.LineTo(xy[i], xy[i+1])
	}
	dc.ClosePath()
}
