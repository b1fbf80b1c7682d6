package overlay

import (
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// drawn returns how much of the rival shows: it grows from its start while the runner runs.
func (s *Compositor) drawn() float64 {
	switch m := s.Player.Moment; m.Stage {
	case replay.Run:
		return min(m.Part/0.9, 1)
	case replay.Answer:
		return 1
	}
	return 0
}

// RivalRoute is a dotted line, whose borders keep it in sight where it shares the way with the best path.
func RivalRoute(s *Compositor) Overlay {
	size := math.Round(max(s.Px(3.5), s.Part(0.19)))
	dots := spaced(s.centreLine(s.Solution.Rival.Walk.Stops), max(s.Part(1.0/3), size+2*s.Border()+s.Px(1)))
	if s.Detail < board.Large {
		dots = s.besideBest(dots, (float64(s.PathWidths()(1))+size)/2+s.Border())
	}
	return func() {
		shown := slices.Clone(dots[:int(s.drawn()*float64(len(dots)))])
		s.dots(slices.DeleteFunc(shown, func(p image.Point) bool { return !p.In(s.Rect.Inset(-int(2*size))) || s.isOnChips(p) }), size, s.Inks.Rival)
	}
}

// besideBest moves the dots that lie on the best path to one side, where it is too thin to carry them.
func (s *Compositor) besideBest(dots []image.Point, by float64) []image.Point {
	shared := map[image.Point]bool{}
	for _, p := range spaced(s.centreLine(s.Solution.Rival.Best.Stops), s.Px(1)) {
		shared[p.Div(s.Density)] = true
	}
	near := func(p image.Point) bool {
		return slices.ContainsFunc([]image.Point{{}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}, func(d image.Point) bool { return shared[p.Div(s.Density).Add(d)] })
	}
	moved := slices.Clone(dots)
	for i, p := range dots {
		way := dots[min(i+1, len(dots)-1)].Sub(dots[max(i-1, 0)])
		if length := math.Hypot(float64(way.X), float64(way.Y)); length > 0 && near(p) {
			moved[i] = p.Add(image.Pt(int(math.Round(-by*float64(way.Y)/length)), int(math.Round(by*float64(way.X)/length))))
		}
	}
	return moved
}

// isOnChips reports whether a pixel is in the middle of a tile that shows costs.
func (s *Compositor) isOnChips(p image.Point) bool {
	if !s.ShowsCosts {
		return false
	}
	return p.In(s.Square(p.Sub(s.Rect.Min).Div(s.Cell).Add(s.View.Min)).Inset(s.Cell / 9))
}

// centreLine yields the middle of a walk, with the same bends as a best path.
func (s *Compositor) centreLine(stops []solver.Stop) func(yield func(gg.Point) bool) {
	const chords = 6
	stops = slices.CompactFunc(slices.Clone(stops), func(a, b solver.Stop) bool { return a.At == b.At })
	return func(yield func(gg.Point) bool) {
		for i, stop := range stops {
			here := s.point(stop.At)
			toward := func(other solver.Stop) gg.Point {
				step, _ := solver.Heading(stop.At, other.At)
				return gg.Point{X: here.X + s.Part(board.PathBend)*float64(step.X), Y: here.Y + s.Part(board.PathBend)*float64(step.Y)}
			}
			before, after := toward(stops[max(i-1, 0)]), toward(stops[min(i+1, len(stops)-1)])
			for chord := range chords + 1 {
				if !yield(raster.Bezier(float64(chord)/chords, before, here, after)) {
					return
				}
			}
		}
	}
}

// CountsTurns reports whether the turns of a best path and its rival are few enough to number.
func CountsTurns(s *board.Spec) bool {
	const most = 60
	return s.HasRival() && s.Detail == board.Large && !s.ShowsCosts && s.Terms.Turn != "" && s.Solution.Rival.Walk.Turns+s.Solution.Rival.Best.Turns <= most
}

// A turn is a numbered circle, which shows once a part of its route has.
type turn struct {
	centre image.Point
	number string
	rival  bool
	part   float64
}

// TurnCounts number the turns of both routes. Where they have the same count, they share a circle.
func TurnCounts(s *Compositor) Overlay {
	size := max(s.Px(15), s.Part(0.54))
	var turns []turn
	var taken []image.Rectangle
	shared := map[[3]int]bool{}
	for route, walk := range []solver.Walk{s.Solution.Rival.Best, s.Solution.Rival.Walk} {
		count := 0
		for i, stop := range walk.Stops[1:] {
			for range stop.Turns {
				at := walk.Stops[i].At
				if count++; shared[[3]int{at.X, at.Y, count}] || !at.In(s.View) {
					continue
				}
				centre := s.firstFree(s.turnPlaces(walk.Stops[i], stop, size), size*0.8, taken)
				shared[[3]int{at.X, at.Y, count}], taken = true, append(taken, square(centre, int(size*0.8)))
				turns = append(turns, turn{centre, strconv.Itoa(count), route == 1, float64(i) / float64(len(walk.Stops))})
			}
		}
	}
	s.claimed = append(s.claimed, taken...)
	return func() {
		for _, t := range turns {
			if ink := s.Inks.Answer; t.part < s.drawn() {
				if t.rival {
					ink = s.Inks.Rival
				}
				s.token(t.number, t.centre, size, ink)
			}
		}
	}
}

// turnPlaces are the bend itself, the way on, and then the corners around it, the outer one first.
func (s *Compositor) turnPlaces(from, to solver.Stop, size float64) []image.Point {
	outward := from.Facing.Step().Sub(to.Facing.Step())
	outward = image.Pt(max(-1, min(outward.X, 1)), max(-1, min(outward.Y, 1)))
	centre := s.Centre(from.At)
	places := []image.Point{centre.Sub(outward.Mul(int(s.Part(0.08))))}
	// A turn at the start has the badge in its place, and moves along the route.
	places = append(places, centre.Add(to.Facing.Step().Mul(int(s.Part(0.8)))))
	for _, distance := range []float64{0.8, 1.2} {
		for _, eighths := range []int{0, 2, -2, 4, 1, -1} {
			places = append(places, centre.Add(compass.DirectionOf(outward).Turn(eighths).Offset().Mul(int(size*distance))))
		}
	}
	return places
}
