package layer

import (
	"example.com/hoofprint.git/render/internal/canvas"
)

var waterSwatch = &Swatch{iconEms, func(s Sample) {
	s.Brush.Canvas.Fill(s.Box, s.Inks.Water)
	s.Icon(canvas.Icon{Symbol: canvas.Wave, Size: 0.7, Stroke: 0.08}, s.Inks.Ripple)
}}

func waterKey() Layer {
	return Layer{Name: "water key", Legend: during(always, entry(waterSwatch, "water"))}
}

// water has waves, so that colour is not its only cue. They lie over the search's colours.
func water() Layer { return Layer{Name: "water", Tiles: paintWaves} }

func paintWaves(b *canvas.Brush, f *Frame) func(*Tile) {
	wave := f.Icon(canvas.Wave, f.Fraction(0.7))
	wave.Stroke = max(b.Px(1), f.Fraction(0.07))
	stencil := b.Canvas.Cut(wave)
	return func(t *Tile) {
		if f.chars[t.State.Char].water {
			b.Canvas.Stamp(stencil, t.Square.Min, b.Inks.Ripple)
		}
	}
}
