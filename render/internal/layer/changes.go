package layer

import (
	"time"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
)

// tickTime gives a board that changes by ticks the time to be watched. A crowd that all moves
// at once is shown at a few frames a second: faster, it would flicker, and swell the file.
func tickTime(scene *replay.Scene) Layer {
	const crowd = 200 // changes in one tick
	l := Layer{Name: "tick time", Stage: replay.Search, Lasts: milliseconds(6500)}
	if len(scene.Solution.Changes) > crowd*scene.Ticks {
		l.Stride, l.Lasts = time.Second/6, milliseconds(5000)
	}
	return l
}

// wakeColors are fainter than explored ground, since things are drawn on them.
func wakeColors(p *palettes.Palette) []palettes.Color {
	const steps, strength = 12, 0.55
	colors := make([]palettes.Color, steps)
	for i := range colors {
		colors[i] = palettes.Blend(strength, p.Background, p.Dim(float64(i)/(steps-1)))
	}
	return colors
}

var wakeSwatch = rampSwatchOf(wakeColors)

// wake tints each tile by when it first changed, so that a still of a board with no search shows what happened.
func wake() Layer {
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
	legend := during(begun, Entry{"first changed: early", wakeSwatch, "late"})
	return Layer{Name: "wake", Tiles: paint, Flat: flat, Colors: wakeColors, Legend: legend}
}
