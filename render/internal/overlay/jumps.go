package overlay

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/shape"
)

// mostJumps is as many as could be told apart in one view.
const mostJumps = 5000

// jumps draws those that may cross the view, as dotted arcs with a head at the far end.
func (s *Stage) jumps(all [][2]image.Point, size, pitch float64, ink raster.Ink) {
	all = slices.DeleteFunc(all, func(ends [2]image.Point) bool {
		return !(image.Rectangle{ends[0], ends[1]}).Canon().Inset(-1).Overlaps(s.View)
	})
	head := s.mark(shape.Dart, size*2.2)
	for _, ends := range all[:min(len(all), mostJumps)] {
		dots := s.arc(ends[0], ends[1], pitch)
		if last := len(dots) - 1; last > 0 && ends[1].In(s.View) {
			way := dots[last].Sub(dots[max(last-2, 0)])
			head.Angle = 15 * math.Round(gg.Degrees(math.Atan2(float64(way.X), -float64(way.Y)))/15)
			s.dots(dots[:last], size, ink)
			s.Outlined(head, over(head, dots[last]).Min, ink)
		} else {
			s.dots(dots, size, ink)
		}
	}
}

// arc returns the dots of a jump, which bows so as not to pass for a move over the tiles below.
func (s *Stage) arc(from, to image.Point, pitch float64) []image.Point {
	const chords, bow = 24, 0.18
	a, b := s.point(from), s.point(to)
	bend := a.Interpolate(b, 0.5)
	bend.X, bend.Y = bend.X+bow*(b.Y-a.Y), bend.Y-bow*(b.X-a.X)
	const mostDots = 400
	dots := spaced(func(yield func(gg.Point) bool) {
		for i := 0; i <= chords && yield(raster.Bezier(float64(i)/chords, a, bend, b)); i++ {
			continue
		}
	}, max(pitch, a.Distance(b)/mostDots))
	clearance := s.Part(0.42) // from what is on the tiles at its ends
	return slices.DeleteFunc(dots, func(p image.Point) bool {
		at := gg.Point{X: float64(p.X), Y: float64(p.Y)}
		return !p.In(s.Rect) || min(at.Distance(a), at.Distance(b)) < clearance
	})
}

// Jumps join the ends of a best path's jumps with dotted arcs.
func Jumps(s *Stage) Overlay {
	size := math.Round(max(s.Dots(3), s.Part(0.17)))
	return func() {
		s.jumps(slices.Clone(s.Player.Jumps), size, size*1.8, s.Inks.Answer)
	}
}

// JumpEdges are the DAG's edges that enter no tile between their ends.
func JumpEdges(s *Stage) Overlay {
	size := math.Round(max(s.Dots(2), s.Part(0.08)))
	inOrder := func(a, b [2]image.Point) int {
		return cmp.Or(a[0].Y-b[0].Y, a[0].X-b[0].X, a[1].Y-b[1].Y, a[1].X-b[1].X)
	}
	return func() {
		if !s.Player.Moment.Stage.Solved() || !s.HidesSearch {
			s.jumps(slices.SortedFunc(maps.Keys(s.Player.States.JumpEdges), inOrder), size, size*2.5, s.Inks.Muted)
		}
	}
}
