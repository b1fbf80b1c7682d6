package layer

import (
	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
)

// wakeColor is fainter than explored ground, since things are drawn on it.
func wakeColor(p *theme.Palette) palettes.Color { return theme.Blend(0.55, p.Background, p.Dim(0.5)) }

var wakeSwatch = &Swatch{iconEms, func(s Sample) { s.pill(1, 0, 0, s.Inks.Of(wakeColor(s.Inks.Palette))) }}

// wakeOfChanges shows where moving things have been.
func wakeOfChanges() Layer { return wake(entry(wakeSwatch, "where things have moved"), begun) }

// wakeOfSearch shows where the search has been at earlier ticks.
func wakeOfSearch(search searchOptions) Layer {
	return wake(entry(wakeSwatch, "reached before"), search.shows)
}

// wake tints each tile that has been changed or reached, so that a still shows what has happened.
func wake(key Entry, shows func(replay.Stage) bool) Layer {
	flat := func(b *canvas.Brush, _ *Frame) func(*replay.Tile) canvas.Ink {
		ink := b.Inks.Of(wakeColor(b.Inks.Palette))
		return func(t *replay.Tile) canvas.Ink {
			if !isExplored(t) {
				return 0
			}
			return ink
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
	colors := func(p *theme.Palette) []palettes.Color { return []palettes.Color{wakeColor(p)} }
	return Layer{Name: "wake", Tiles: paint, Flat: flat, Colors: colors, Legend: during(shows, key)}
}
