package overlay

import (
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/solver"
)

// How much it matters to hide a part of the board.
const (
	floorWeight  = 1
	answerWeight = 96
)

// An occupancy is a coarse map of those weights.
type occupancy struct {
	bounds  image.Rectangle
	pitch   int
	width   int
	weights []uint8
}

func (o *occupancy) each(r image.Rectangle, visit func(weight *uint8)) {
	r = r.Intersect(o.bounds).Sub(o.bounds.Min)
	for y := r.Min.Y / o.pitch; !r.Empty() && y <= (r.Max.Y-1)/o.pitch; y++ {
		for x := r.Min.X / o.pitch; x <= (r.Max.X-1)/o.pitch; x++ {
			visit(&o.weights[y*o.width+x])
		}
	}
}

// hides returns the weighted area that a box would cover, which is very large if it covers a claim.
func (s *Compositor) hides(box image.Rectangle, claims ...image.Rectangle) (area int) {
	const claim = 1 << 24
	if s.answer == nil {
		s.mapAnswer()
	}
	pitch := s.answer.pitch / s.Density
	s.answer.each(box, func(weight *uint8) { area += pitch * pitch * int(*weight) })
	area /= 4
	if slices.ContainsFunc(s.claimed, box.Overlaps) || slices.ContainsFunc(claims, box.Overlaps) {
		area += claim
	}
	return area
}

func (s *Compositor) mapAnswer() {
	pitch := max(4*s.Density, s.Cell/4)
	o := &occupancy{bounds: s.Rect, pitch: pitch, width: s.Rect.Dx()/pitch + 1}
	o.weights, s.answer = make([]uint8, o.width*(s.Rect.Dy()/pitch+1)), o
	for y := s.View.Min.Y; y < s.View.Max.Y && s.Detail == board.Large; y++ {
		for x := s.View.Min.X; x < s.View.Max.X; x++ {
			if at := image.Pt(x, y); !s.Board.IsWall(s.Board.Tiles[s.Board.Cell(at)]) {
				o.each(s.Square(at).Inset(s.Cell/5), func(weight *uint8) { *weight = floorWeight })
			}
		}
	}
	for at := range s.answerTiles {
		if at.In(s.View) {
			o.each(s.Square(at).Inset(s.Cell/5), func(weight *uint8) { *weight = answerWeight })
		}
	}
}

// answerTiles yields the tiles that will be in the answer's colour, or the rival's.
func (s *Compositor) answerTiles(yield func(image.Point) bool) {
	for _, search := range s.Featured {
		for _, link := range s.DAG.Links(s.DAG.Searches()[search]) {
			if !yield(s.DAG.Point(link.To)) {
				return
			}
		}
	}
	for i := 1; s.HasRival() && i < len(s.Solution.Rival.Walk.Stops); i++ {
		for at := range solver.Covered(s.Solution.Rival.Walk.Stops[i-1].At, s.Solution.Rival.Walk.Stops[i].At) {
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
