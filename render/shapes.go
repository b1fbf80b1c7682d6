package render

import (
	"image"
	"math"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/raster"
)

// A pipe is lines from the middle of a tile to its neighbours. Walls, the flow and
// the best paths are all pipes. Widths are in pixels.
type pipe struct {
	arms    [8]uint8
	passing [4]uint8 // diagonals between two neighbours, which clip a corner, clockwise from north-east
	hub     uint8    // a dot in the middle
	filled  compass  // corners that are solid, where pipes run together into an area
	blunt   bool     // the arms end square in the middle, to be hidden under a path
}

// A glyph is a small figure on a tile.
type glyph struct {
	figure  figure
	toward  direction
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

// shapes cuts each distinct shape for one size of tile with gg, once.
type shapes struct {
	cell   int
	pipes  map[pipe]*raster.Stencil
	glyphs map[glyph]*raster.Stencil
}

func newShapes(cell int) *shapes {
	return &shapes{cell, map[pipe]*raster.Stencil{}, map[glyph]*raster.Stencil{}}
}

func (s *shapes) bounds() image.Rectangle { return image.Rect(0, 0, s.cell, s.cell) }

func (s *shapes) pipe(p pipe) *raster.Stencil {
	stencil := s.pipes[p]
	if stencil == nil {
		const smoothFrom = 10
		stencil = raster.Cut(s.bounds(), s.cell < smoothFrom, func(dc *gg.Context) { p.draw(dc, float64(s.cell)) })
		s.pipes[p] = stencil
	}
	return stencil
}

func (s *shapes) glyph(g glyph) *raster.Stencil {
	stencil := s.glyphs[g]
	if stencil == nil {
		stencil = raster.Cut(s.bounds(), raster.Smooth, func(dc *gg.Context) { g.draw(dc, float64(s.cell)) })
		s.glyphs[g] = stencil
	}
	return stencil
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
		dc.SetLineWidth(float64(width))
		dc.DrawLine(0, 0, float64(offsets[d].X)*cell, float64(offsets[d].Y)*cell)
		dc.Stroke()
	}
	for corner, width := range p.passing {
		d := direction(2*corner + 1)
		x, y := float64(offsets[d].X)*cell, float64(offsets[d].Y)*cell
		if width > 0 {
			dc.SetLineWidth(float64(width))
			dc.DrawLine(x, 0, 0, y)
			dc.Stroke()
		}
		if p.filled.has(d) {
			dc.DrawRectangle(0, 0, x, y)
			dc.Fill()
		}
	}
	if !p.blunt && hub > 0 {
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
		thickness := max(1.25, size/6)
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
		middle := -0.19 * cell
		polygon(dc, 0, middle-0.55*size, 0.55*size, middle+0.33*size, -0.55*size, middle+0.33*size)
	}
	dc.Fill()
}

func (g glyph) drawArrow(dc *gg.Context, cell float64) {
	size := float64(g.size)
	if g.toward.isDiagonal() {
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
