package render

import (
	"bytes"
	"cmp"
	"image"
	"math"

	"example.com/hoofprint.git/solver"
)

// A scene is a solution, with what one pass over its log tells about how to draw it.
type scene struct {
	*solver.Solution
	view image.Rectangle // the tiles that are drawn

	// stepKind is the event that counts as a step: Settle, unless the log has none.
	stepKind solver.Kind
	steps    int
	searches []searchSteps
	// pacedByView has the clock pass over steps outside the view, where nothing would move.
	pacedByView bool

	lowCost, highCost float64 // of the steps in view
	peakCost          float64 // of all steps
	fractional        bool    // whether any cost is not whole
	hasFacings        bool
	hasEdges          bool
	hasJumps          bool // whether any edge might be other than a step to one side
	hasWater          bool
	mostPaths         float64 // of any one search
}

type searchSteps struct{ all, inView int }

// newScene scans a solution. An empty crop shows the whole board.
func newScene(solution *solver.Solution, crop image.Rectangle, pacedByView bool) *scene {
	s := &scene{Solution: solution, view: cmp.Or(crop, solution.Board.Bounds()), stepKind: solver.Settle, pacedByView: pacedByView}
	if solution.Settled() == 0 {
		s.stepKind = solver.Reach
	}
	if s.Story == solver.Tally && crop.Empty() {
		s.view = s.closeUp()
	}
	s.scan()
	return s
}

// closeUp returns the part of the board that the search came to, with a rim around it.
func (s *scene) closeUp() image.Rectangle {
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

func (s *scene) scan() {
	s.lowCost = math.Inf(1)
	whole := s.view == s.Board.Bounds()
	for e := range s.Log.Events() {
		switch e.Kind {
		case solver.Begin:
			s.searches = append(s.searches, searchSteps{})
		case solver.Reach, solver.Improve, solver.Tie:
			s.scanEdge(e)
		}
		if e.Kind == s.stepKind {
			s.scanStep(e.Node, whole || s.DAG.Point(e.Node).In(s.view))
		}
	}
	s.lowCost = min(s.lowCost, s.highCost)
	for _, search := range s.DAG.Searches() {
		s.mostPaths = max(s.mostPaths, pathCount(search))
	}
	s.hasWater = bytes.ContainsAny(s.Board.Tiles, s.Board.Water)
}

func (s *scene) scanEdge(e solver.Event) {
	if e.From == solver.None {
		return
	}
	apart := s.DAG.Cell(e.Node) - s.DAG.Cell(e.From)
	apart = max(apart, -apart)
	s.hasEdges, s.hasJumps = true, s.hasJumps || apart > 1 && apart != s.Board.Width
}

func (s *scene) scanStep(n solver.Node, inView bool) {
	search, cost := &s.searches[len(s.searches)-1], s.cost(n)
	search.all++
	s.steps++
	s.peakCost = max(s.peakCost, cost)
	s.fractional = s.fractional || cost != math.Trunc(cost)
	s.hasFacings = s.hasFacings || s.DAG.Facing(n) != solver.NoFacing
	if inView {
		search.inView++
		s.lowCost, s.highCost = min(s.lowCost, cost), max(s.highCost, cost)
	}
}

// pathCount is a search's number of best paths, capped to fit the sums made of it.
func pathCount(search solver.Summary) float64 {
	count, _ := search.Paths.Float64()
	return min(count, 1e30)
}

func (s *scene) cost(n solver.Node) float64 { return s.Scale.Float(s.DAG.Cost(n)) }

// shade places a node's cost on the ramp.
func (s *scene) shade(n solver.Node) uint8 {
	if s.highCost == s.lowCost {
		return 0
	}
	return uint8(max(0, min((s.cost(n)-s.lowCost)/(s.highCost-s.lowCost), 1))*(shades-1) + 0.5)
}

func (s *scene) isSurvey() bool { return s.Story != solver.Route }

func (s *scene) hasLevels() bool { return s.Board.Levels != "" }

// walksBack reports whether the story has best paths to trace from the goal.
func (s *scene) walksBack() bool {
	// With no edges there is a path only if the start is the goal.
	return !s.isSurvey() && s.Outcome == solver.Solved && s.mostPaths > 0 && (s.hasEdges || s.DAG.Len() == 1)
}

// paced returns how many of a search's steps take time on the clock.
func (s *scene) paced(search searchSteps) int {
	if s.pacedByView {
		return search.inView
	}
	return search.all
}

func (s *scene) pacedSteps() (steps int) {
	for _, search := range s.searches {
		steps += s.paced(search)
	}
	return steps
}

// shades is the number of steps in the cost ramp.
const shades = 24
