package paint

import (
	"image"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/scene"
)

// shapes cuts each distinct shape for one size of tile with gg, once.
type shapes struct {
	cell   int
	pipes  map[joint]*raster.Stencil
	glyphs map[glyph]*raster.Stencil
	areas  [256]*[256]*raster.Stencil // by width and compass: most tiles need one, and this beats a map
}

func newShapes(cell int) *shapes {
	return &shapes{cell: cell, pipes: map[joint]*raster.Stencil{}, glyphs: map[glyph]*raster.Stencil{}}
}

func (s *shapes) bounds() image.Rectangle { return image.Rect(0, 0, s.cell, s.cell) }

func (s *shapes) pipe(p joint) *raster.Stencil {
	stencil := s.pipes[p]
	if stencil == nil {
		const smoothFrom = 10
		edge := raster.Smooth
		if s.cell < smoothFrom && !p.hasDiagonal() {
			edge = raster.Hard
		}
		stencil = raster.Cut(s.bounds(), edge, func(dc *gg.Context) { p.draw(dc, float64(s.cell)) })
		s.pipes[p] = stencil
	}
	return stencil
}

func (s *shapes) area(like scene.Compass, width uint8) *raster.Stencil {
	if s.areas[width] == nil {
		s.areas[width] = new([256]*raster.Stencil)
	}
	stencil := &s.areas[width][like]
	if *stencil == nil {
		*stencil = s.pipe(area(like, width))
	}
	return *stencil
}

func (s *shapes) glyph(g glyph) *raster.Stencil {
	stencil := s.glyphs[g]
	if stencil == nil {
		stencil = raster.Cut(s.bounds(), raster.Smooth, func(dc *gg.Context) { g.draw(dc, float64(s.cell)) })
		s.glyphs[g] = stencil
	}
	return stencil
}
