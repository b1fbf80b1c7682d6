// Package scene holds the facts about a solution that never change as it is drawn.
package scene

import (
	"bytes"
	"cmp"
	"image"
	"math"

	"example.com/hoofprint.git/solver"
)

// A Scene is a solution, with what one pass over its log tells about how to draw it.
type Scene struct {
	*solver.Solution
	View image.Rectangle // the tiles that are drawn

	// StepKind is the event that counts as a step: Settle, unless the log has none.
	StepKind solver.Kind
	Steps    int
	Searches []searchSteps
	// PacedByView has the clock pass over steps outside the view, where nothing would move.
	PacedByView bool

	LowCost, HighCost float64 // of the steps in view
	PeakCost          float64 // of all steps
	Fractional        bool    // whether any cost is not whole
	HasFacings        bool
	HasEdges          bool
	HasJumps          bool // whether any edge might be other than a step to one side
	HasWater          bool
	MostPaths         float64 // of any one search
}

type searchSteps struct{ All, InView int }

// NewScene scans a solution. An empty crop shows the whole board.
func NewScene(solution *solver.Solution, crop image.Rectangle, pacedByView bool) *Scene {
	s := &Scene{Solution: solution, View: cmp.Or(crop, solution.Board.Bounds()), StepKind: solver.Settle, PacedByView: pacedByView}
	if solution.Settled() == 0 {
		s.StepKind = solver.Reach
	}
	if s.Story == solver.Tally && crop.Empty() {
		s.View = s.closeUp()
	}
	s.scan()
	return s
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
		at := s.DAG.Point(n)
		reached = reached.Union(image.Rect(at.X-1, at.Y-1, at.X+2, at.Y+2))
	}
	return reached.Intersect(board)
}

func (s *Scene) scan() {
	s.LowCost = math.Inf(1)
	whole := s.View == s.Board.Bounds()
	for e := range s.Log.Events() {
		switch e.Kind {
		case solver.Begin:
			s.Searches = append(s.Searches, searchSteps{})
		case solver.Reach, solver.Improve, solver.Tie:
			s.scanEdge(e)
		}
		if e.Kind == s.StepKind {
			s.scanStep(e.Node, whole || s.DAG.Point(e.Node).In(s.View))
		}
	}
	s.LowCost = min(s.LowCost, s.HighCost)
	for _, search := range s.DAG.Searches() {
		s.MostPaths = max(s.MostPaths, PathCount(search))
	}
	s.HasWater = bytes.ContainsAny(s.Board.Tiles, s.Board.Water)
}

func (s *Scene) scanEdge(e solver.Event) {
	if e.From == solver.None {
		return
	}
	apart := s.DAG.Cell(e.Node) - s.DAG.Cell(e.From)
	apart = max(apart, -apart)
	s.HasEdges, s.HasJumps = true, s.HasJumps || apart > 1 && apart != s.Board.Width
}

func (s *Scene) scanStep(n solver.Node, inView bool) {
	search, cost := &s.Searches[len(s.Searches)-1], s.Cost(n)
	search.All++
	s.Steps++
	s.PeakCost = max(s.PeakCost, cost)
	s.Fractional = s.Fractional || cost != math.Trunc(cost)
	s.HasFacings = s.HasFacings || s.DAG.Facing(n) != solver.NoFacing
	if inView {
		search.InView++
		s.LowCost, s.HighCost = min(s.LowCost, cost), max(s.HighCost, cost)
	}
}

// PathCount is a search's number of best paths, capped to fit the sums made of it.
func PathCount(search solver.Summary) float64 {
	count, _ := search.Paths.Float64()
	return min(count, 1e30)
}

func (s *Scene) Cost(n solver.Node) float64 { return s.Scale.Float(s.DAG.Cost(n)) }

// Shade places a node's cost on the ramp.
func (s *Scene) Shade(n solver.Node) uint8 {
	if s.HighCost == s.LowCost {
		return 0
	}
	return uint8(max(0, min((s.Cost(n)-s.LowCost)/(s.HighCost-s.LowCost), 1))*(Shades-1) + 0.5)
}

func (s *Scene) IsSurvey() bool { return s.Story != solver.Route }

func (s *Scene) HasLevels() bool { return s.Board.Levels != "" }

// WalksBack reports whether the story has best paths to trace from the goal.
func (s *Scene) WalksBack() bool {
	// With no edges there is a path only if the start is the goal.
	return !s.IsSurvey() && s.Outcome == solver.Solved && s.MostPaths > 0 && (s.HasEdges || s.DAG.Len() == 1)
}

// Paced returns how many of a search's steps take time on the clock.
func (s *Scene) Paced(search searchSteps) int {
	if s.PacedByView {
		return search.InView
	}
	return search.All
}

func (s *Scene) PacedSteps() (steps int) {
	for _, search := range s.Searches {
		steps += s.Paced(search)
	}
	return steps
}

// Shades is the number of steps in the cost ramp.
const Shades = 24
