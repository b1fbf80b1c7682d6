package layer

import (
	"time"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
)

// tickTime gives a board that changes by ticks the time to be watched. A crowd that all moves
// at once is shown at a few frames a second: faster, it would flicker, and swell the file.
func tickTime(scene *replay.Scene) Layer {
	l := Layer{Name: "tick time", Stage: replay.Search, Lasts: milliseconds(6500)}
	if scene.MovesInCrowds() {
		l.Stride, l.Lasts = time.Second/6, milliseconds(5000)
	}
	return l
}

// wakeColors are fainter than explored ground, since things are drawn on them.
func wakeColors(p *theme.Palette) []palettes.Color {
	const steps, strength = 12, 0.55
	colors := make([]palettes.Color, steps)
	for i := range colors {
		colors[i] = theme.Blend(strength, p.Background, p.Dim(float64(i)/(steps-1)))
	}
	return colors
}

var wakeSwatch = rampSwatchOf(wakeColors)

// wake tints each tile faintly by when it was first changed or reached, so that a still shows what has happened.
func wake(key Entry, shows func(replay.Stage) bool) Layer {
	flat := func(b *canvas.Brush, _ *Frame) func(*replay.Tile) canvas.Ink {
		ramp := rampOf(b.Inks, wakeColors(b.Inks.Palette))
		return func(t *replay.Tile) canvas.Ink {
			if !isExplored(t) {
				return 0
			}
			return ramp[t.Shade]
		}
	}
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		inkOf := flat(b, f)
		return func(t *Tile) {
			if ink := inkOf(t.State); ink != 0 && !f.chars[t.State.Char].wall {
				b.Canvas.Fill(t.Square, ink)
			}
		}
	}
	return Layer{Name: "wake", Tiles: paint, Flat: flat, Colors: wakeColors, Legend: during(shows, key)}
}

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
		dot, inkOf := b.Canvas.Cut(canvas.Area{Tile: f.tile(), Width: width, Radius: float64(width) / 2}), flat(b, f)
		return func(t *Tile) {
			if ink := inkOf(t.State); ink != 0 {
				b.Canvas.Stamp(dot, t.Square.Min, ink)
			}
		}
	}
	return Layer{Name: "present", Tiles: paint, Flat: flat, Legend: during(searching, entry(presentSwatch, "just "+words.StepVerb()))}
}
