package overlay

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/shape"
)

// As many jumps as could be told apart in one view, and the dots that they share.
const (
	mostJumps = 5000
	mostDots  = 200_000
)

// visible returns the first of some jumps that may cross the view.
func (s *Compositor) visible(jumps [][2]image.Point) [][2]image.Point {
	return firstShown(jumps, mostJumps, func(ends [2]image.Point) bool {
		return (image.Rectangle{ends[0], ends[1]}).Canon().Inset(-1).Overlaps(s.View)
	})
}

// arrowhead ends an arc, unless the view has cut it short.
func (s *Compositor) arrowhead(arc []image.Point, to image.Point, size float64, ink raster.Ink) {
	if last := len(arc) - 1; last > 0 && to.In(s.View) {
		way, head := arc[last].Sub(arc[last*3/4]), s.mark(shape.Dart, size)
		head.Angle = coarseAngle(math.Atan2(float64(way.X), -float64(way.Y)))
		s.Draw(head, over(head, arc[last]).Min, ink)
	}
}

// arc returns the dots of a jump, which bows so as not to pass for a move over the tiles below.
func (s *Compositor) arc(from, to image.Point, pitch float64, among int) []image.Point {
	const chords, bow = 24, 0.18
	a, b := s.point(from), s.point(to)
	bend := a.Interpolate(b, 0.5)
	bend.X, bend.Y = bend.X+bow*(b.Y-a.Y), bend.Y-bow*(b.X-a.X)
	dots := spaced(func(yield func(gg.Point) bool) {
		for i := 0; i <= chords && yield(raster.Bezier(float64(i)/chords, a, bend, b)); i++ {
			continue
		}
	}, max(pitch, a.Distance(b)/float64(min(mostDots/among, 2000))))
	clearance := s.Part(0.36) // from what is on the tiles at its ends
	return slices.DeleteFunc(dots, func(p image.Point) bool {
		at := gg.Point{X: float64(p.X), Y: float64(p.Y)}
		return !p.In(s.Rect) || min(at.Distance(a), at.Distance(b)) < clearance
	})
}

// Jumps join the ends of a best path's jumps with dotted arcs.
func Jumps(s *Compositor) Overlay {
	size := math.Round(max(s.Px(3), s.Part(0.17)))
	return func() {
		jumps := s.visible(s.Player.Field.Jumps)
		for _, ends := range jumps {
			arc := s.arc(ends[0], ends[1], size*1.8, len(jumps))
			s.dots(arc, size, s.Inks.Answer)
			s.arrowhead(arc, ends[1], size*1.9, s.Inks.Answer)
		}
	}
}

// JumpEdges are the DAG's edges that enter no tile between their ends. They are solid, like its others.
func JumpEdges(s *Compositor) Overlay {
	pen := s.mark(shape.Disc, max(s.Px(1.6), min(s.Part(0.04), s.Px(2.5))))
	inOrder := func(a, b [2]image.Point) int {
		return cmp.Or(a[0].Y-b[0].Y, a[0].X-b[0].X, a[1].Y-b[1].Y, a[1].X-b[1].X)
	}
	return func() {
		if s.Player.Moment.Stage.Solved() && s.HidesSearch {
			return
		}
		jumps := s.visible(slices.SortedFunc(maps.Keys(s.Player.States.JumpEdges), inOrder))
		for _, ends := range jumps {
			arc, ink := s.arc(ends[0], ends[1], pen.Size/2, len(jumps)), s.Inks.Flow[0][replay.Shades/2]
			if i := s.Player.Field.Index(ends[0]); i != replay.Outside {
				ink = s.Inks.Flow[0][s.Player.Field.Tiles[i].Shade]
			}
			dot := s.Shapes.Get(pen)
			for _, p := range arc {
				s.Canvas.Stamp(dot, over(pen, p).Min, ink)
			}
			s.arrowhead(arc, ends[1], pen.Size*4, ink)
		}
	}
}
