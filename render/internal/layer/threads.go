package layer

import (
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
)

// threads draws every explored move as a thin line, so that beams and pipes that run side by side stay apart.
func threads(words *caption.Captions, search searchOptions, detail Detail) Layer {
	l := Layer{Name: "threads", Track: replay.TrackThreads, Flat: flowInk(search.brightEdge), Legend: flowLegend(words, search)}
	l.Tiles = func(b *canvas.Brush, f *Frame) func(*Tile) { return paintThreads(b, f, search.brightEdge) }
	if detail > Flat { // a GIF that must shrink stops before they fuse
		l.LegibleTile = smallFrom
	}
	if !words.Scene.HasPath() { // they are the answer, and must be as strong as one
		l.Colors = journeyColors
		l.Legend = func(stage replay.Stage) []Entry { return costRange(words, stage, journeySwatch, search) }
	}
	return l
}

func paintThreads(b *canvas.Brush, f *Frame, brightEdge bool) func(*Tile) {
	width := max(2*b.Density, int(f.Fraction(0.3)+0.5))
	if f.Detail == Large {
		width = f.Width(0.18, 5)
	}
	lines := network{b, f, width, f.searchLines}
	inkOf := flowInk(brightEdge)(b, f)
	strong := rampOf(b.Inks, journeyColors(b.Inks.Palette))
	return func(t *Tile) {
		ramp := &strong
		if f.Scene.HasPath() {
			ramp = &b.Inks.Flow[f.Dim]
		}
		lines.drawCorners(t, ramp)
		arms, shades := t.State.Edges, &f.Field.Threads[t.Index]
		if !isExplored(t.State) {
			return
		}
		if brightEdge && t.State.Age > replay.Old {
			b.Draw(lines.lines(arms), t.Square.Min, inkOf(t.State))
			return
		}
		if arms.Len() <= 2 {
			b.Draw(lines.lines(arms), t.Square.Min, ramp[t.State.Shade])
			return
		}
		// Where lines meet, each keeps its own colour, and those that run across lie on top.
		for _, d := range [...]compass.Direction{1, 3, 5, 7, compass.North, compass.South, compass.East, compass.West} {
			if arms.Has(d) {
				b.Draw(lines.lines(d.Bit()), t.Square.Min, ramp[shades[d]])
			}
		}
	}
}
