package layer

import (
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
)

// As many jumps as could be told apart in one view, and the dots that they share.
const (
	mostJumps = 5000
	mostDots  = 200_000
)

// visibleJumps returns the first of some jumps that may cross the view.
func visibleJumps(f *Frame, jumps [][2]image.Point) [][2]image.Point {
	return firstShown(jumps, mostJumps, func(ends [2]image.Point) bool {
		return (image.Rectangle{ends[0], ends[1]}).Canon().Inset(-1).Overlaps(f.Scene.View)
	})
}

// arc returns the dots of one jump among so many. It bows, so as not to pass for a move over the tiles below.
func arc(f *Frame, ends [2]image.Point, pitch float64, among int) []image.Point {
	const chords, bow = 24, 0.18
	from := canvas.PointOf(f.Centre(ends[0]))
	to := canvas.PointOf(f.Centre(ends[1]))
	bend := from.Lerp(to, 0.5)
	bend.X += bow * (to.Y - from.Y)
	bend.Y -= bow * (to.X - from.X)
	var line [chords + 1]canvas.Point
	for i := range line {
		line[i] = canvas.Bezier(float64(i)/chords, from, bend, to)
	}
	dots := spaced(line[:], max(pitch, from.Distance(to)/float64(min(mostDots/among, 2000))))
	clearance := f.Fraction(0.36) // from what is on the tiles at its ends
	return slices.DeleteFunc(dots, func(p image.Point) bool {
		at := canvas.PointOf(p)
		return !p.In(f.Rect) || min(at.Distance(from), at.Distance(to)) < clearance
	})
}

// drawArrowhead ends an arc, unless the view has cut it short.
func drawArrowhead(b *canvas.Brush, f *Frame, dots []image.Point, to image.Point, size float64, ink canvas.Ink) {
	last := len(dots) - 1
	if last < 1 || !f.InView(to) {
		return
	}
	way := dots[last].Sub(dots[last*3/4])
	head := f.LooseIcon(canvas.Dart, size)
	head.Angle = coarseAngle(math.Atan2(float64(way.X), -float64(way.Y)))
	b.Draw(head, head.Around(dots[last]).Min, ink)
}
