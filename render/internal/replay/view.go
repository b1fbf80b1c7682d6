package replay

import (
	"image"
	"math"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/solver"
)

// ViewFacts are the extremes of the states in view, which size the figures written on them.
type ViewFacts struct {
	Slots int // on any one tile
	// Sum is the highest cost plus estimate.
	Cost, Estimate, Sum float64
	Fractional          bool // whether any estimate is not whole
	Unsettled           bool // whether any state is left in the queue
}

func (s *Scene) scanView() ViewFacts {
	most := ViewFacts{Slots: 1}
	seen := make([]compass.Set, len(s.Board.Tiles))
	for n := range solver.Node(s.DAG.Len()) {
		if !s.DAG.Point(n).In(s.View) {
			continue
		}
		given, _ := s.Solution.Estimate(n)
		cost, estimate := s.Cost(n), s.Scale.Float(given)
		seen[s.DAG.Cell(n)] |= 1 << s.SlotOf(n)
		most.Slots = max(most.Slots, seen[s.DAG.Cell(n)].Len())
		most.Cost = max(most.Cost, cost)
		most.Estimate = max(most.Estimate, estimate)
		most.Sum = max(most.Sum, cost+estimate)
		most.Fractional = most.Fractional || estimate != math.Trunc(estimate)
		most.Unsettled = most.Unsettled || !s.DAG.Settled(n)
	}
	return most
}

// HasEstimates reports whether the search estimated the cost to a goal.
func (s *Scene) HasEstimates() bool {
	const mostTried = 16 // a trace may give none for its starts
	for n := range solver.Node(min(s.DAG.Len(), len(s.Board.Starts)+mostTried)) {
		if _, given := s.Solution.Estimate(n); given {
			return true
		}
	}
	return false
}

// closeUp returns the part of the board that the search came to, with a rim around it.
func (s *Scene) closeUp() image.Rectangle {
	const roomy = 21 // a board this small is drawn in full detail anyway
	board := s.Board.Bounds()
	if max(board.Dx(), board.Dy()) <= roomy || s.DAG.Len() == 0 {
		return board
	}
	var reached image.Rectangle
	for n := range solver.Node(s.DAG.Len()) {
		reached = reached.Union(around(s.DAG.Point(n)))
	}
	return reached.Intersect(board)
}

func around(p image.Point) image.Rectangle { return image.Rect(p.X-1, p.Y-1, p.X+2, p.Y+2) }
