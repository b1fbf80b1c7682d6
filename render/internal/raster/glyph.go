package raster

import (
	"image"
	"math"
	"sync"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/typeset"
)

// Glyphs cuts each of a typesetter's glyphs once for each size. All the canvases of a picture share one.
type Glyphs struct {
	typesetter *typeset.Typesetter
	mu         sync.Mutex
	stencils   map[glyphKey]*stencil
}

type glyphKey struct {
	glyph          typeset.Glyph
	size, subpixel int
}

// NewGlyphs returns an empty cache.
func NewGlyphs(t *typeset.Typesetter) *Glyphs {
	return &Glyphs{typesetter: t, stencils: map[glyphKey]*stencil{}}
}

// Text implements [canvas.Canvas].
func (c *Canvas) Text(style typeset.Style, text string, at image.Point, ink canvas.Ink) {
	for placed := range c.glyphs.typesetter.Place(style, text) {
		left := math.Floor(placed.X)
		key := glyphKey{placed.Glyph, style.Size, int((placed.X - left) * float64(subpixels(style.Size)))}
		c.stamp(c.glyphs.cut(key), at.Add(image.Pt(int(left), int(math.Round(placed.Y)))), ink)
	}
}

// subpixels is how many places within a pixel a glyph may start at. Whole pixels
// alone space small text unevenly.
func subpixels(size int) int {
	if size < 18 {
		return 3
	}
	return 2
}

func (g *Glyphs) cut(key glyphKey) *stencil {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.stencils[key] == nil {
		shift := float64(key.subpixel) / float64(subpixels(key.size))
		outline := g.typesetter.Outline(key.glyph, key.size)
		g.stencils[key] = cutShape(&canvas.Glyph{Outline: outline, Size: key.size, Origin: canvas.Point{X: shift}, Chords: true})
	}
	return g.stencils[key]
}
