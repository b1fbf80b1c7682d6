// Package overlay paints what is not bound to one tile: badges, callouts, a runner. Overlays
// are painted anew on every frame, after a checkpoint, so each leaves nothing behind as it moves.
package overlay

import (
	"image"
	"iter"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/shape"
	"example.com/hoofprint.git/solver"
)

// An Overlay paints itself as it is at the player's moment.
type Overlay func()

// A Stage is what the overlays of one board share.
type Stage struct {
	*board.Painter
	// claimed is where overlays that never move stand, for others to avoid.
	claimed []image.Rectangle
	answer  *occupancy
}

// NewStage returns the stage over a board.
func NewStage(p *board.Painter) *Stage { return &Stage{Painter: p} }

// mark returns a figure in a box of its own, which it does not fill.
func (s *Stage) mark(figure shape.Figure, size float64) shape.Mark {
	// The box is as odd or even as a tile, so that their middles can meet.
	return shape.Mark{Figure: figure, Size: size, Box: int(size*0.75+s.Border()+2)*2 + s.Cell%2}
}

// over returns the box that centres a mark on a pixel, as Centre gives it.
func over(m shape.Mark, centre image.Point) image.Rectangle {
	return image.Rect(0, 0, m.Box, m.Box).Add(centre.Sub(image.Pt(m.Box/2, m.Box/2)))
}

func square(centre image.Point, side int) image.Rectangle {
	return image.Rect(0, 0, side, side).Add(centre.Sub(image.Pt(side/2, side/2)))
}

// ring draws a circle with a border of background.
func (s *Stage) ring(centre image.Point, size, stroke float64, ink raster.Ink) {
	m := s.mark(shape.Ring, math.Round(size))
	m.Stroke = stroke
	s.Outlined(m, over(m, centre).Min, ink)
}

// token draws a letter or a number in a ring.
func (s *Stage) token(text string, centre image.Point, size float64, ink raster.Ink) {
	m := s.mark(shape.Disc, size)
	box := over(m, centre)
	s.Outlined(m, box.Min, s.Inks.Background)
	m.Figure, m.Stroke = shape.Ring, max(s.Dots(1.2), size/14)
	s.Draw(m, box.Min, ink)
	s.Label(text, box, size*0.68, size*0.72, ink)
}

// dots draws a dotted line through points, each dot with a border so that it shows on any ground.
func (s *Stage) dots(points []image.Point, size float64, ink raster.Ink) {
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

func (s *Stage) point(at image.Point) gg.Point {
	c := s.Centre(at)
	return gg.Point{X: float64(c.X), Y: float64(c.Y)}
}

// An occupancy is a coarse map of the pixels that the answer takes up.
type occupancy struct {
	bounds image.Rectangle
	pitch  int
	width  int
	taken  []bool
}

func (o *occupancy) each(r image.Rectangle, visit func(taken *bool)) {
	r = r.Intersect(o.bounds).Sub(o.bounds.Min)
	for y := r.Min.Y / o.pitch; !r.Empty() && y <= (r.Max.Y-1)/o.pitch; y++ {
		for x := r.Min.X / o.pitch; x <= (r.Max.X-1)/o.pitch; x++ {
			visit(&o.taken[y*o.width+x])
		}
	}
}

// hides returns how many logical pixels of the answer a box would cover, and very many if it covers a claim.
func (s *Stage) hides(box image.Rectangle, claims ...image.Rectangle) (area int) {
	const claim = 1 << 24
	if s.answer == nil {
		s.mapAnswer()
	}
	pitch := s.answer.pitch / s.Density
	s.answer.each(box, func(taken *bool) {
		if *taken {
			area += pitch * pitch
		}
	})
	if slices.ContainsFunc(s.claimed, box.Overlaps) || slices.ContainsFunc(claims, box.Overlaps) {
		area += claim
	}
	return area
}

func (s *Stage) mapAnswer() {
	pitch := max(4*s.Density, s.Cell/4)
	o := &occupancy{bounds: s.Rect, pitch: pitch, width: s.Rect.Dx()/pitch + 1}
	o.taken, s.answer = make([]bool, o.width*(s.Rect.Dy()/pitch+1)), o
	for at := range s.answerTiles {
		if at.In(s.View) {
			o.each(s.Square(at).Inset(s.Cell/5), func(taken *bool) { *taken = true })
		}
	}
}

// answerTiles yields the tiles that will be in the answer's colour, or the rival's.
func (s *Stage) answerTiles(yield func(image.Point) bool) {
	for _, search := range s.Featured {
		for _, link := range s.DAG.Links(s.DAG.Searches()[search]) {
			if !yield(s.DAG.Point(link.To)) {
				return
			}
		}
	}
	for i := 1; s.HasRival() && i < len(s.Rival.Walk.Stops); i++ {
		for at := range solver.Covered(s.Rival.Walk.Stops[i-1].At, s.Rival.Walk.Stops[i].At) {
			if !yield(at) {
				return
			}
		}
	}
	if len(s.Featured) > 0 {
		return
	}
	for cell, best := range s.Best() {
		if best && !yield(s.Board.Point(cell)) {
			return
		}
	}
}
