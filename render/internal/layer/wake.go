package layer

import (
	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
)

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

// wakeOfChanges shows where moving things have been.
func wakeOfChanges() Layer { return wake(Entry{"first changed: early", wakeSwatch, "late"}, begun) }

// wakeOfSearch shows where the search has been at earlier ticks.
func wakeOfSearch(search searchOptions) Layer {
	return wake(entry(wakeSwatch, "reached before"), search.shows)
}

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
			ink := inkOf(t.State)
			if ink != 0 && !f.chars[t.State.Char].wall {
				b.Canvas.Fill(t.Square, ink)
			}
		}
	}
	return Layer{Name: "wake", Tiles: paint, Flat: flat, Colors: wakeColors, Legend: during(shows, key)}
}
