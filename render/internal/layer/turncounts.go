package layer

import (
	"image"
	"strconv"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/solver"
)

var turnCountSwatch = &Swatch{iconEms, func(s Sample) {
	s.Icon(canvas.Icon{Symbol: canvas.Ring, Size: 1, Stroke: 0.08}, s.Inks.Answer)
	s.letter("1", s.Inks.Answer)
}}

// hasFewTurns reports whether the turns of a best path and its rival are few enough to number.
func hasFewTurns(rival *solver.Rival) bool { return rival.Walk.Turns+rival.Best.Turns <= 60 }

// turnCounts number the turns of a best path and its rival. Where they have the same count, they share a circle.
func turnCounts() Layer {
	return Layer{Name: "turn counts", Overlay: paintTurnCounts, Legend: during(solved, entry(turnCountSwatch, "turns, counted"))}
}

// A countedTurn is a numbered circle, which shows once a fraction of its route does.
type countedTurn struct {
	centre image.Point
	number string
	ink    canvas.Ink
	after  float64
}

func paintTurnCounts(b *canvas.Brush, f *Frame) func() {
	type place struct {
		at    image.Point
		count int
	}
	size := max(b.Px(15), f.Fraction(0.54))
	var turns []countedTurn
	numbered := map[place]bool{}
	number := func(walk solver.Walk, ink canvas.Ink) {
		count := 0
		for i, next := range walk.Stops[1:] {
			stop := walk.Stops[i]
			for range next.Turns {
				count++
				if numbered[place{stop.At, count}] || !f.InView(stop.At) {
					continue
				}
				numbered[place{stop.At, count}] = true
				centre := f.firstFree(turnPlaces(f, stop, next, size), size*0.8)
				f.claim(canvas.Square(centre, int(size*0.8)))
				turns = append(turns, countedTurn{centre, strconv.Itoa(count), ink, float64(i) / float64(len(walk.Stops))})
			}
		}
	}
	number(f.Scene.Solution.Rival.Best, b.Inks.Answer)
	number(f.Scene.Solution.Rival.Walk, b.Inks.Rival)
	return func() {
		for _, t := range turns {
			if t.after < rivalProgress(f.Player.Moment) {
				drawToken(b, f, t.number, t.centre, size, t.ink)
			}
		}
	}
}

// turnPlaces are the bend itself, the way on, and then the corners around it, the outer one first.
func turnPlaces(f *Frame, from, to solver.Stop, size float64) []image.Point {
	outward := from.Facing.Step().Sub(to.Facing.Step())
	outward = image.Pt(max(-1, min(outward.X, 1)), max(-1, min(outward.Y, 1)))
	centre := f.Centre(from.At)
	places := []image.Point{
		centre.Sub(outward.Mul(int(f.Fraction(0.08)))),
		centre.Add(to.Facing.Step().Mul(int(f.Fraction(0.8)))), // for a turn at the start, whose badge is in the bend
	}
	for _, distance := range []float64{0.8, 1.2} {
		for _, eighths := range []int{0, 2, -2, 4, 1, -1} {
			places = append(places, centre.Add(compass.DirectionOf(outward).Turn(eighths).Offset().Mul(int(size*distance))))
		}
	}
	return places
}
