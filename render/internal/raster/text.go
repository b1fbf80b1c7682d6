package raster

import (
	"image"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A Style is a font's size in pixels, and its weight.
type Style struct {
	Size int
	Bold bool
}

// CapHeight is the height of the style's digits and capitals, by which they are centred.
func (s Style) CapHeight() int { return (s.Size*723 + 500) / 1000 }

// subpixels is how many places within a pixel a glyph may start at. Whole pixels
// alone space small text unevenly.
const subpixels = 4

// A Typesetter measures and draws text, cutting each glyph once. Use one per goroutine.
type Typesetter struct {
	fonts  *Fonts
	buf    sfnt.Buffer
	faces  map[faceKey]font.Face
	glyphs map[glyphKey]*glyph
}

type faceKey struct {
	font *opentype.Font
	size int
}

type glyphKey struct {
	style Style
	char  rune
}

type glyph struct {
	face     font.Face
	advance  fixed.Int26_6
	stencils [subpixels]*Stencil
}

// NewTypesetter returns a typesetter for text that f does not lack.
func NewTypesetter(f *Fonts) *Typesetter {
	return &Typesetter{fonts: f, faces: map[faceKey]font.Face{}, glyphs: map[glyphKey]*glyph{}}
}

// Width returns the width of text in pixels.
func (t *Typesetter) Width(style Style, text string) int {
	var width fixed.Int26_6
	for _, char := range text {
		width += t.glyph(style, char).advance
	}
	return width.Ceil()
}

// Draw paints text from the left end of its baseline.
func (t *Typesetter) Draw(c *Canvas, style Style, text string, at image.Point, ink Ink) {
	var pen fixed.Int26_6
	for _, char := range text {
		g := t.glyph(style, char)
		c.Stamp(g.stencil(char, int(pen&63)*subpixels/64), at.Add(image.Pt(pen.Floor(), 0)), ink)
		pen += g.advance
	}
}

func (t *Typesetter) glyph(style Style, char rune) *glyph {
	key := glyphKey{style, char}
	if g := t.glyphs[key]; g != nil {
		return g
	}
	fonts := t.fonts.regular
	if style.Bold {
		fonts = t.fonts.bold
	}
	g := &glyph{face: t.face(fonts[max(fontWith(fonts, char, &t.buf), 0)], style.Size)}
	g.advance, _ = g.face.GlyphAdvance(char)
	t.glyphs[key] = g
	return g
}

func (t *Typesetter) face(f *opentype.Font, size int) font.Face {
	key := faceKey{f, size}
	if t.faces[key] == nil {
		// NewFace has no failure to report: it only stores its arguments.
		t.faces[key], _ = opentype.NewFace(f, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	}
	return t.faces[key]
}

func (g *glyph) stencil(char rune, subpixel int) *Stencil {
	if g.stencils[subpixel] == nil {
		bounds, mask, corner, _, _ := g.face.Glyph(fixed.Point26_6{X: fixed.Int26_6(subpixel * 64 / subpixels)}, char)
		alpha, _ := mask.(*image.Alpha) // nil only where bounds are empty
		g.stencils[subpixel] = trace(bounds, func(x, y int) uint8 { return alpha.AlphaAt(corner.X+x, corner.Y+y).A })
	}
	return g.stencils[subpixel]
}
