package typeset

import (
	"iter"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A Glyph is one glyph of one font, at no particular size. Glyphs can be compared with ==.
type Glyph struct {
	face *font.Face
	id   font.GID
}

// A Placed glyph is some pixels to the right of, and below, the left end of its line's baseline.
type Placed struct {
	Glyph Glyph
	X, Y  float64
}

// Place yields the glyphs of a line of text, from left to right.
func (t *Typesetter) Place(style Style, text string) iter.Seq[Placed] {
	t.mu.Lock()
	defer t.mu.Unlock()
	l := t.shape(text, style.Bold)
	return func(yield func(Placed) bool) {
		var pen fixed.Int26_6
		for _, run := range l.visual {
			for _, g := range run.Glyphs {
				if !yield(Placed{Glyph{run.Face, g.GlyphID}, style.pixels(pen + g.XOffset), -style.pixels(g.YOffset)}) {
					return
				}
				pen += g.Advance
			}
		}
	}
}

// An Outline is a glyph's contours, in its font's units with y upward.
type Outline struct {
	Segments []opentype.Segment
	// Scale is the pixels to a unit.
	Scale float64
	// Stroke, if not 0, is the width in pixels of a line along the contours, which stands in for a missing bold.
	Stroke float64
}

// Outline returns a glyph's outline at a size of type.
func (t *Typesetter) Outline(g Glyph, size int) Outline {
	t.mu.Lock()
	defer t.mu.Unlock()
	data, _ := g.face.GlyphDataOutline(g.id)
	outline := Outline{Segments: data.Segments, Scale: float64(size) / float64(g.face.Upem())}
	if t.bold.thin[g.face] {
		outline.Stroke = float64(size) / 28
	}
	return outline
}
