package layer

import (
	"math"
	"time"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
)

// journey is a route that crosses itself or covers the floor. It is coloured from start
// to end, and played forwards on a board that is cleared of the search.
func journey(words *caption.Captions) Layer {
	name := words.PathName
	if words.ManyPaths {
		name = "one " + name
	}
	return Layer{
		Name: "journey", Tiles: paintJourney, Flat: flatJourney, Overlay: paintJourneyHead,
		Track: replay.TrackJourney, Colors: journeyColors, Protects: words.Scene.BestPoints,
		Legend: during(solved, Entry{name + ": " + words.Terms.Start, journeySwatch, words.Terms.Goal}),
		Alt:    saying(solved, "Its colour changes from start to end."),
		Stage:  replay.Reveal, Lasts: func() time.Duration { return journeyTime(words.Scene) },
	}
}

// journeyTime is nothing if the search had only one way to go, since it has then played the route already.
func journeyTime(scene *replay.Scene) time.Duration {
	const perLeg, shortest, longest = 30 * time.Millisecond, 1500 * time.Millisecond, 5 * time.Second
	j := scene.Journey()
	if scene.HasSearch() && len(j.Legs) >= len(scene.Order) && !j.Retraces {
		return 0
	}
	return max(shortest, min(time.Duration(len(j.Legs))*perLeg, longest))
}

func flatJourney(b *canvas.Brush, _ *Frame) func(*replay.Tile) canvas.Ink {
	ramp := rampOf(b.Inks, journeyColors(b.Inks.Palette))
	return func(t *replay.Tile) canvas.Ink {
		if !t.Is(replay.OnTrail) {
			return 0
		}
		return ramp[t.TrailShade]
	}
}

func paintJourney(b *canvas.Brush, f *Frame) func(*Tile) {
	ramp := rampOf(b.Inks, journeyColors(b.Inks.Palette))
	plain := journeyStrand(b, f)
	return func(t *Tile) {
		for i, pass := range f.Field.Passes[t.Index] {
			strand := plain
			strand.From, strand.To = pass.From, pass.To
			if i > 0 && f.Detail == Large { // it passes over the one before
				border := strand
				border.Width += 2 * int(b.Border)
				b.Draw(border, t.Square.Min, b.Inks.Background)
			}
			b.Draw(strand, t.Square.Min, ramp[pass.Shade])
			if f.isRoomy() && pass.From == pass.To.Opposite() && pass.To != compass.Centre && (t.At.X+t.At.Y)%2 == 0 {
				b.Draw(strandArrow(b, f, strand), t.Square.Min, b.Inks.Background)
			}
		}
		if f.Scene.HasLongMoves {
			paintJourneyCorners(b, f, t, plain.Width, &ramp)
		}
	}
}

// journeyStrand returns the width of the route. Where there is room, a way back runs beside the way out.
func journeyStrand(b *canvas.Brush, f *Frame) canvas.Strand {
	strand := canvas.Strand{Tile: f.tile(), Width: f.Width(0.62, 3)}
	switch {
	case f.Detail >= Medium && f.Scene.Journey().Retraces:
		strand.Width = int(math.Round(f.Fraction(0.27)))
		strand.Shift = math.Ceil(float64(strand.Width)/2 + b.Border/2)
	case f.Detail == Large:
		strand.Width = f.Width(0.36, 8)
	}
	return strand
}

func strandArrow(b *canvas.Brush, f *Frame, s canvas.Strand) canvas.Icon {
	arrow := f.Icon(canvas.Chevron, float64(s.Width)*0.6).Facing(s.To)
	arrow.Stroke = b.Px(1.3)
	return arrow.Shifted(s.To.Turn(2), s.Shift/math.Hypot(float64(s.To.Offset().X), float64(s.To.Offset().Y)))
}

// paintJourneyCorners paints the slivers of the diagonals that pass between a tile's neighbours.
func paintJourneyCorners(b *canvas.Brush, f *Frame, t *Tile, width int, ramp *canvas.Ramp) {
	for d := range compass.Corners.All() {
		for _, side := range [2]int{-1, 1} {
			for _, pass := range f.Field.Passes[f.neighbour(t, d.Turn(side))] {
				if pass.To == d.Turn(-2*side) {
					b.Draw(canvas.Corner{Tile: f.tile(), Toward: d, Width: width}, t.Square.Min, ramp[pass.Shade])
				}
			}
		}
	}
}

// paintJourneyHead shows where the route has got to, since it may be going over its own line.
func paintJourneyHead(b *canvas.Brush, f *Frame) func() {
	head := f.LooseIcon(canvas.Disc, max(f.Fraction(0.6), b.Px(11)))
	legs := f.Scene.Journey().Legs
	return func() {
		laid := f.Field.LegsLaid
		if laid > 0 && laid < len(legs) && f.InView(legs[laid-1].At) {
			b.Outlined(head, head.Around(f.Centre(legs[laid-1].At)).Min, b.Inks.Current)
		}
	}
}
