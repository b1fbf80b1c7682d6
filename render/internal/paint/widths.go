package paint

import (
	"math"

	"example.com/hoofprint.git/render/internal/scene"
)

// A lineWidths is the widths of a tile's lines, in pixels.
type lineWidths struct {
	cell                    int
	wall, flow, dimFlow     uint8
	climb                   uint8
	thinPath, fullPath      uint8
	slab                    uint8 // a square of terrain
	fullLoad, loadSharpness float64
}

// crowd is a number of best paths from which some are too rare to deserve a full line.
const crowd = 1000

func newLineWidths(s *scene.Scene, cell int) lineWidths {
	g := lineWidths{cell: cell, fullLoad: 1, loadSharpness: 1}
	g.wall = max(g.px(0.14), min(g.px(0.25), 2))
	g.flow, g.dimFlow, g.climb = g.centred(0.66), g.centred(0.6), g.centred(0.3)
	g.thinPath, g.fullPath = g.centred(0.25), g.centred(0.85)
	switch detail := scene.DetailFor(cell); {
	case detail == scene.Marked && s.HasLevels(): // leaving the corners to the digits
		g.thinPath, g.fullPath, g.climb = g.centred(0.1), g.centred(0.34), g.centred(0.18)
	case detail == scene.Marked:
		g.thinPath, g.fullPath, g.dimFlow, g.flow = g.centred(0.13), g.centred(0.48), g.centred(0.38), g.centred(0.72)
	case s.IsSurvey():
		g.thinPath, g.fullPath = g.centred(0.16), g.centred(0.62)
	case cell > 8:
		g.thinPath, g.fullPath, g.dimFlow = g.centred(0.2), g.centred(0.7), g.centred(0.5)
	}
	if (cell == 5 || cell == 7) && (s.IsSurvey() || s.MostPaths > crowd) {
		g.thinPath = 1 // at 3 px, the lines of a mesh would fuse
	}
	if s.IsSurvey() {
		// Counts range widely, and most are small.
		g.fullLoad, g.loadSharpness = max(s.MostPaths, 2), 0.6
	}
	g.slab = uint8(min(cell-max(1, cell/18), math.MaxUint8))
	return g
}

// centred returns the width nearest to a part of the tile that leaves whole pixels on both sides.
func (g lineWidths) centred(part float64) uint8 {
	margin := int(math.Round(float64(g.cell) * (1 - part) / 2))
	width := g.cell - 2*margin
	for width < 2 {
		width += 2
	}
	return uint8(width)
}

// px returns a part of the tile in whole pixels.
func (g lineWidths) px(part float64) uint8 { return uint8(math.Round(float64(g.cell) * part)) }

// path returns the width of a best path that carries a load, or 0 for none.
func (g lineWidths) path(load float32) uint8 {
	if load == 0 {
		return 0
	}
	share := min(float64(load)/g.fullLoad, 1)
	if g.loadSharpness != 1 {
		share = math.Pow(share, g.loadSharpness)
	}
	// The nudge keeps equal shares, whose sums round differently, at one width.
	const nudge = 0.499
	return g.thinPath + 2*uint8(share*float64(g.fullPath-g.thinPath)/2+nudge)
}
