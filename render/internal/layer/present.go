package layer

import (
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
)

var presentSwatch = &Swatch{iconEms, func(s Sample) { s.Icon(canvas.Icon{Size: 0.6}, s.Inks.Flow[0][canvas.Shades/2]) }}

// present puts a dot wherever the search is at this tick. Among moving things, that says more than where it has been.
func present(words *caption.Captions) Layer {
	flat := func(b *canvas.Brush, _ *Frame) func(*replay.Tile) canvas.Ink {
		return func(t *replay.Tile) canvas.Ink {
			if t.Age <= replay.Old {
				return 0
			}
			return b.Inks.Flow[0][t.Shade]
		}
	}
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		width := f.Width(0.7, 3)
		dot := b.Canvas.Cut(canvas.Area{Tile: f.tile(), Width: width, Radius: float64(width) / 2})
		inkOf := flat(b, f)
		return func(t *Tile) {
			if ink := inkOf(t.State); ink != 0 {
				b.Canvas.Stamp(dot, t.Square.Min, ink)
			}
		}
	}
	return Layer{Name: "present", Tiles: paint, Flat: flat, Legend: during(searching, entry(presentSwatch, "just "+words.StepVerb()))}
}
