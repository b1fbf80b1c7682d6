package overlay

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/raster"
)

// mostJumps is as many as could be told apart.
const mostJumps = 500

// arc returns the dots of a jump, which bows so as not to pass for a move over the tiles below.
func (s *Stage) arc(from, to image.Point, pitch float64) []image.Point {
	const chords, bow = 24, 0.18
	if !(image.Rectangle{from, to}).Canon().Inset(-1).Overlaps(s.View) {
		return nil
	}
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
		for _, j := range s.Player.Jumps[:min(len(s.Player.Jumps), mostJumps)] {
			s.dots(s.arc(j.From, j.To, size*1.8), size, s.Inks.Answer)
		}
	}
}

// JumpEdges are the DAG's edges that enter no tile between their ends.
func JumpEdges(s *Stage) Overlay {
	size := math.Round(max(s.Dots(2), s.Part(0.08)))
	inOrder := func(a, b [2]image.Point) int {
		return cmp.Or(a[0].Y-b[0].Y, a[0].X-b[0].X, a[1].Y-b[1].Y, a[1].X-b[1].X)
	}
	return func() {
		edges := slices.SortedFunc(maps.Keys(s.Player.States.JumpEdges), inOrder)
		for _, ends := range edges[:min(len(edges), mostJumps)] {
			s.dots(s.arc(ends[0], ends[1], size*2.5), size, s.Inks.Muted)
		}
	}
}
