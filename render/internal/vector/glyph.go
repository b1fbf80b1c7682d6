package vector

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/typeset"
)

// symbolSize is the size of type at which a glyph is defined, which gives it a thousand steps to the em.
const symbolSize = 1000 / unit

// Text implements [canvas.Canvas].
func (d *Document) Text(style typeset.Style, text string, at image.Point, ink canvas.Ink) {
	scale := float64(style.Size) / symbolSize
	for placed := range d.typesetter.Place(style, text) {
		s := d.glyphs[placed.Glyph]
		if s == nil {
			shape := &canvas.Glyph{Outline: d.typesetter.Outline(placed.Glyph, symbolSize), Size: symbolSize}
			s = &symbol{figure: trace(shape), bounds: shape.Bounds()}
			d.glyphs[placed.Glyph] = s
		}
		origin := canvas.Point{X: float64(at.X) + placed.X, Y: float64(at.Y) + placed.Y}
		box := canvas.Enclose(
			canvas.Point{X: origin.X + scale*float64(s.bounds.Min.X), Y: origin.Y + scale*float64(s.bounds.Min.Y)},
			canvas.Point{X: origin.X + scale*float64(s.bounds.Max.X), Y: origin.Y + scale*float64(s.bounds.Max.Y)})
		if !box.In(d.clip) {
			// The symbol's bounds are loose, so look closer before cutting the glyph.
			shape := &canvas.Glyph{Outline: d.typesetter.Outline(placed.Glyph, style.Size), Size: style.Size, Origin: canvas.Point{X: placed.X, Y: placed.Y}}
			if !shape.Bounds().Add(at).In(d.clip) {
				d.Stamp(d.Cut(shape), at, ink)
				continue
			}
		}
		d.use(s, box.Intersect(d.clip), origin, scale, ink)
	}
}
