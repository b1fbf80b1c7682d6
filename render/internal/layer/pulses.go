package layer

import (
	"image"
	"math"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
)

// arrival rings the goal as the search reaches it.
func arrival() Layer {
	return Layer{Name: "arrival", Overlay: paintArrival, Stage: replay.Arrival, Lasts: milliseconds(500)}
}

func paintArrival(b *canvas.Brush, f *Frame) func() {
	reach := max(f.Fraction(0.7), float64(b.Em)*1.3)
	return func() {
		if f.Stage() == replay.Arrival {
			stops := f.Scene.Walk().Stops
			drawPulse(b, f, stops[len(stops)-1].At, f.Player.Moment.Progress, reach, b.Inks.Goal)
		}
	}
}

// tiePulses ring each tie as the walk back meets it. Where ties are many, only a few are rung.
func tiePulses() Layer { return Layer{Name: "tie pulses", Overlay: paintTiePulses} }

func paintTiePulses(b *canvas.Brush, f *Frame) func() {
	// These are fractions of the walk back.
	const longest, overBy, leastApart = 0.2, 0.97, 0.03
	const few = 12
	reach := max(f.Fraction(0.45), float64(b.Em)*0.7)
	return func() {
		if f.Stage() != replay.Reveal {
			return
		}
		now, last := f.Player.Moment.Progress, -1.0
		for _, tie := range f.Field.Ties {
			if tie.Progress-last < leastApart && len(f.Field.Ties) > few || !f.InView(tie.At) {
				continue
			}
			last = tie.Progress
			lasts := min(longest, overBy-tie.Progress)
			if now >= tie.Progress && now < tie.Progress+lasts {
				drawPulse(b, f, tie.At, (now-tie.Progress)/lasts, reach, b.Inks.Current)
			}
		}
	}
}

// drawPulse paints a ring that grows and thins as its age goes from 0 to 1.
func drawPulse(b *canvas.Brush, f *Frame, at image.Point, age, reach float64, ink canvas.Ink) {
	const steps = 12 // so that few stencils are cut
	age = math.Floor(age*steps) / steps
	ring := f.LooseIcon(canvas.Ring, math.Round(max(f.Fraction(0.9), b.Px(12))+2*reach*math.Sqrt(age)))
	ring.Stroke = b.Px(1) + max(b.Px(2.5), f.Fraction(0.09))*(1-age)
	b.Draw(ring, ring.Around(f.Centre(at)).Min, ink)
}
