// Package overlay paints what is not bound to one tile: badges, callouts, a runner. Overlays
// are painted anew on every frame, after a checkpoint, so each leaves nothing behind as it moves.
package overlay

import (
	"image"
	"iter"
	"math"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/shape"
)

// An Overlay paints itself as it is at the player's moment.
type Overlay func()

// A Compositor is what the overlays of one board share.
type Compositor struct {
	*board.Painter
	// claimed is where overlays that never move stand, for others to avoid.
	claimed []image.Rectangle
	answer  *occupancy
}

// NewCompositor returns the compositor over a board.
func NewCompositor(p *board.Painter) *Compositor { return &Compositor{Painter: p} }

// mark returns a figure in a box of its own, which it does not fill.
func (s *Compositor) mark(figure shape.Symbol, size float64) shape.Mark {
	// The box is as odd or even as a tile, so that their middles can meet.
	return shape.Mark{Symbol: figure, Size: size, Box: int(size*0.75+s.Border()+2)*2 + s.Cell%2}
}

// coarseAngle turns radians into a mark's degrees, in steps, since each angle is a stencil of its own.
func coarseAngle(radians float64) float64 {
	const step = 15
	return step * math.Round(gg.Degrees(radians)/step)
}

// over returns the box that centres a mark on a pixel, as Centre gives it.
func over(m shape.Mark, centre image.Point) image.Rectangle {
	return image.Rect(0, 0, m.Box, m.Box).Add(centre.Sub(image.Pt(m.Box/2, m.Box/2)))
}

func square(centre image.Point, side int) image.Rectangle {
	return image.Rect(0, 0, side, side).Add(centre.Sub(image.Pt(side/2, side/2)))
}

// ring draws a circle with a border of background.
func (s *Compositor) ring(centre image.Point, size, stroke float64, ink raster.Ink) {
	m := s.mark(shape.Ring, math.Round(size))
	m.Stroke = stroke
	s.Outlined(m, over(m, centre).Min, ink)
}

// token draws a letter or a number in a ring.
func (s *Compositor) token(text string, centre image.Point, size float64, ink raster.Ink) {
	m := s.mark(shape.Disc, size)
	box := over(m, centre)
	s.Outlined(m, box.Min, s.Inks.Background)
	m.Symbol, m.Stroke = shape.Ring, max(s.Px(1.2), size/14)
	s.Draw(m, box.Min, ink)
	s.Label(text, box, size*0.68, size*0.72, ink)
}

// dots draws a dotted line through points, each dot with a border so that it shows on any ground.
func (s *Compositor) dots(points []image.Point, size float64, ink raster.Ink) {
	m := s.mark(shape.Disc, size)
	for i, dot := range []*raster.Stencil{s.Shapes.Get(m.Grown(s.Border())), s.Shapes.Get(m)} {
		for _, p := range points {
			s.Canvas.Stamp(dot, over(m, p).Min, []raster.Ink{s.Inks.Background, ink}[i])
		}
	}
}

// spaced returns points at an even distance along a line.
func spaced(line iter.Seq[gg.Point], pitch float64) (points []image.Point) {
	var last *gg.Point
	due := 0.0
	for p := range line {
		for last != nil && last.Distance(p) > 0 && due <= last.Distance(p) {
			*last = last.Interpolate(p, due/last.Distance(p))
			points, due = append(points, image.Pt(int(math.Round(last.X)), int(math.Round(last.Y)))), pitch
		}
		if last != nil {
			due -= last.Distance(p)
		}
		last = &p
	}
	return points
}

func (s *Compositor) point(at image.Point) gg.Point {
	c := s.Centre(at)
	return gg.Point{X: float64(c.X), Y: float64(c.Y)}
}

// firstShown returns the first so many of the items that would show.
func firstShown[T any](items []T, most int, shows func(T) bool) (shown []T) {
	for _, item := range items {
		if len(shown) == most {
			break
		}
		if shows(item) {
			shown = append(shown, item)
		}
	}
	return shown
}
