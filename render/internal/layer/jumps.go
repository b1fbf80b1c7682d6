package layer

import (
	"image"
	"math"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
)

var jumpSwatch = &Swatch{lineEms, func(s Sample) { s.dots(s.Inks.Answer) }}

// jumps joins the ends of a best path's jumps with dotted arcs.
func jumps(scene *replay.Scene) Layer {
	return Layer{Name: "jumps", Overlay: paintJumps, Legend: jumpLegend(scene, jumpSwatch)}
}

func jumpLegend(scene *replay.Scene, s *Swatch) func(replay.Stage) []Entry {
	shows := func(stage replay.Stage) bool { return stage.Solved() && scene.HasJumps() }
	return during(shows, entry(s, "jump"))
}

func paintJumps(b *canvas.Brush, f *Frame) func() {
	size := math.Round(max(b.Px(3), f.Fraction(0.17)))
	return func() {
		jumps := visibleJumps(f, f.Field.Jumps)
		for _, ends := range jumps {
			dots := arc(f, ends, size*1.8, len(jumps))
			drawDots(b, f, dots, size, b.Inks.Answer)
			drawArrowhead(b, f, dots, ends[1], size*1.9, b.Inks.Answer)
		}
	}
}

var journeyJumpSwatch = &Swatch{lineEms, func(s Sample) { s.dots(s.Inks.Muted) }}

// journeyJumps joins the ends of a journey's jumps. However often one is taken, it is drawn once.
func journeyJumps(scene *replay.Scene) Layer {
	paint := func(b *canvas.Brush, f *Frame) func() {
		size := math.Round(max(b.Px(2.4), f.Fraction(0.14)))
		legs, jumps := firstJumps(scene.Journey())
		return func() {
			shown := 0
			for shown < len(legs) && legs[shown] < f.Field.LegsLaid {
				shown++
			}
			for _, ends := range visibleJumps(f, jumps[:shown]) {
				dots := arc(f, ends, size*2.6, len(jumps))
				drawDots(b, f, dots, size, b.Inks.Muted)
				drawArrowhead(b, f, dots, ends[1], size*2.2, b.Inks.Muted)
			}
		}
	}
	return Layer{Name: "journey's jumps", Overlay: paint, Legend: jumpLegend(scene, journeyJumpSwatch)}
}

// firstJumps returns the ends of each different jump, and the leg at which it first lands.
func firstJumps(j *replay.Journey) (legs []int, jumps [][2]image.Point) {
	seen := map[[2]image.Point]bool{}
	for i, leg := range j.Legs {
		if !leg.Jump {
			continue
		}
		ends := [2]image.Point{j.Legs[i-1].At, leg.At}
		if !seen[ends] {
			seen[ends] = true
			legs = append(legs, i)
			jumps = append(jumps, ends)
		}
	}
	return legs, jumps
}
