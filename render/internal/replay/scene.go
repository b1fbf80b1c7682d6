package replay

import (
	"bytes"
	"cmp"
	"image"
	"math"
	"slices"
	"sync"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/frontier"
)

// A Scene is a solution, with what one pass over its log and its DAG tells about how to draw it.
type Scene struct {
	Solution *solver.Solution
	// Board, DAG, Scale and Story are the solution's.
	Board *solver.Board
	DAG   *solver.DAG
	Scale solver.Scale
	Story solver.Story

	View image.Rectangle // the tiles that are drawn

	// StepKind is the event that counts as a step: Settle, unless the log has none.
	StepKind solver.EventKind
	// Order is the node of each step, and Spans the part of it that each search takes.
	Order []solver.Node
	Spans []Span
	Cues  []Cue
	Ticks int // how many of the cues are ticks

	// LowCost and HighCost are the ends of the ramp, and PeakCost the most that any step costs.
	LowCost, HighCost, PeakCost float64
	Fractional                  bool // whether any cost is not whole

	HasFacings   bool
	HasEdges     bool
	HasLongMoves bool // whether any edge is other than a turn or a step to one side
	HasRuns      bool // whether any goes beyond the eight neighbours
	HasWater     bool
	HasMovers    bool    // whether a tile changes more than once, as under a moving obstacle
	MostPaths    float64 // of any one search

	Census Census

	// HidesResult is for an exercise: the search is told, and nothing of what it found.
	HidesResult bool

	// Featured are the searches of a survey that stand out in the answer's colour.
	Featured []int
	// RegionShades gives each search of a board of regions a colour that its neighbours lack.
	RegionShades []uint8

	// Links returns the edges of the result's best paths, from the goals back.
	Links func() []solver.Link
	// Best reports, for each tile of the board, whether it lies on a best path.
	Best func() []bool
	// HasJumps reports whether one of those enters no tile between its ends.
	HasJumps func() bool
	// Walk returns the one best path that a runner takes.
	Walk func() solver.Walk

	// Journey returns that path tile by tile, or nil if a plain line would explain it.
	Journey func() *Journey
	// HasThreads reports whether the search's moves must be drawn as lines to be told apart.
	HasThreads func() bool

	// Names returns what tells states apart in words.
	Names func() *frontier.Names

	// IsCorridors reports whether the view is a maze of passages one tile wide, and not open ground.
	IsCorridors func() bool
	// LeavesUnexplored reports whether the search ends with some floor unsettled.
	LeavesUnexplored func() bool
	// AloneTiles is how many tiles no other compared search settled; see [FindAlone].
	AloneTiles int

	alone []bool // by cell
	// InView returns the extremes of the states in view.
	InView func() ViewFacts
}

// A Span is one search's steps: Order[First:End].
type Span struct{ First, End, InView int }

// A Cue is an event that is no part of the search: a change of tile, a mark, a report or a tick.
type Cue struct {
	Kind  solver.EventKind
	Index int // among the solution's changes, marks or reports
	Step  int // how many steps come before it
}

// NewScene scans a solution that has kept its log. An empty crop shows the whole board.
func NewScene(solution *solver.Solution, crop image.Rectangle) *Scene {
	s := &Scene{
		Solution: solution, Board: solution.Board, DAG: solution.DAG, Scale: solution.Scale, Story: solution.Story,
		View: cmp.Or(crop, solution.Board.Bounds()), StepKind: solver.Settle,
	}
	if solution.Settled() == 0 {
		s.StepKind = solver.Reach
	}
	if s.Story == solver.Tally && crop.Empty() {
		s.View = s.closeUp()
	}
	var group sync.WaitGroup
	group.Go(s.scanLog)
	s.scanDAG()
	s.scanBoard()
	group.Wait()

	if s.Ticks == 0 && len(solution.Changes) > 0 {
		s.addTicks()
	}

	s.Journey = sync.OnceValue(s.findJourney)
	s.HasThreads = sync.OnceValue(s.findThreads)
	s.InView = sync.OnceValue(s.scanView)
	s.Names = sync.OnceValue(func() *frontier.Names { return frontier.NewNames(solution) })
	s.IsCorridors = sync.OnceValue(s.isCorridors)
	s.Best = sync.OnceValue(s.Solution.BestTiles)
	s.LeavesUnexplored = sync.OnceValue(s.leavesUnexplored)
	s.Links = sync.OnceValue(func() []solver.Link {
		result, _ := s.Solution.Result()
		return s.DAG.Links(result)
	})
	s.HasJumps = sync.OnceValue(func() bool {
		return s.HasLongMoves && slices.ContainsFunc(s.Links(), func(l solver.Link) bool { return s.DAG.IsJump(l.From, l.To) })
	})
	s.Walk = sync.OnceValue(func() solver.Walk {
		if s.HasRival() {
			return s.Solution.Rival.Best
		}
		walk, _ := s.Solution.BestWalk()
		return walk
	})
	if s.IsSurvey() {
		s.Featured = s.feature()
	}
	if s.Story == solver.Regions {
		s.RegionShades = s.colourRegions()
	}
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
		reached = reached.Union(around(s.DAG.Point(n)))
	}
	return reached.Intersect(board)
}

// HasDiagonals reports whether moves go to corner neighbours, and no further.
func (s *Scene) HasDiagonals() bool { return s.HasLongMoves && !s.HasRuns }

func around(p image.Point) image.Rectangle { return image.Rect(p.X-1, p.Y-1, p.X+2, p.Y+2) }

func (s *Scene) scanLog() {
	s.Order = make([]solver.Node, 0, cmp.Or(s.Solution.Settled(), s.DAG.Len()))
	whole, cues := s.View == s.Board.Bounds(), map[solver.EventKind]int{}
	low := solver.Cost(math.MaxInt64)
	high := solver.Cost(0)
	peak := solver.Cost(0)
	for e := range s.Solution.Log.Events() {
		switch e.Kind {
		case s.StepKind:
			span, cost := &s.Spans[len(s.Spans)-1], s.DAG.Cost(e.Node)
			s.Order = append(s.Order, e.Node)
			peak = max(peak, cost)
			span.End++
			if whole || s.DAG.Point(e.Node).In(s.View) {
				span.InView++
				low, high = min(low, cost), max(high, cost)
			}
		case solver.Begin:
			s.Spans = append(s.Spans, Span{First: len(s.Order), End: len(s.Order)})
		case solver.Change, solver.Mark, solver.Report, solver.Tick:
			s.Cues = append(s.Cues, Cue{e.Kind, cues[e.Kind], len(s.Order)})
			cues[e.Kind]++
		}
	}
	s.Ticks = cues[solver.Tick]
	s.LowCost = s.Scale.Float(min(low, high))
	s.HighCost = s.Scale.Float(high)
	s.PeakCost = s.Scale.Float(peak)
}

func (s *Scene) scanDAG() {
	whole := s.Scale == 0 || s.Scale == 1
	for _, search := range s.DAG.Searches() {
		s.MostPaths = max(s.MostPaths, PathCount(search))
		for n := search.First; n < search.End; n++ {
			s.HasFacings = s.HasFacings || s.DAG.Facing(n) != solver.NoFacing
			s.Fractional = s.Fractional || !whole && s.Cost(n) != math.Trunc(s.Cost(n))
			if !s.HasRuns { // after which there is no more to learn
				s.scanEdges(n)
			}
		}
	}
}

func (s *Scene) scanEdges(n solver.Node) {
	for from := range s.DAG.Preds(n) {
		if from != solver.None {
			way := s.DAG.Point(n).Sub(s.DAG.Point(from))
			across, down := max(way.X, -way.X), max(way.Y, -way.Y)
			s.HasEdges = true
			s.HasLongMoves = s.HasLongMoves || across+down > 1
			s.HasRuns = s.HasRuns || max(across, down) > 1
		}
	}
}

func (s *Scene) scanBoard() {
	s.HasWater = s.Board.Water != "" && bytes.ContainsAny(s.Board.Tiles, s.Board.Water)
	s.Census = takeCensus(s.Solution)
	changed := map[image.Point]bool{}
	for _, c := range s.Solution.Changes {
		s.HasMovers, changed[c.At] = s.HasMovers || changed[c.At], true
	}
}

// PathCount is a search's number of best paths, capped to fit the sums made of it.
func PathCount(search solver.Summary) float64 {
	count, _ := search.Paths.Float64()
	return min(count, 1e30)
}

// Pred returns one best predecessor of a node.
func (s *Scene) Pred(n solver.Node) solver.Node {
	for pred := range s.DAG.Preds(n) {
		return pred
	}
	return solver.None
}

// Cost returns a node's lowest cost as a number.
func (s *Scene) Cost(n solver.Node) float64 { return s.Scale.Float(s.DAG.Cost(n)) }

// Shade places a cost on the ramp.
func (s *Scene) Shade(cost float64) uint8 {
	if s.HighCost == s.LowCost {
		return 0
	}
	return uint8(max(0, min((cost-s.LowCost)/(s.HighCost-s.LowCost), 1))*(canvas.Shades-1) + 0.5)
}

// ShareRamp gives scenes one colour scale, so that a colour means one cost in all of them.
func ShareRamp(scenes []*Scene) {
	low, high := math.Inf(1), 0.0
	for _, s := range scenes {
		low, high = min(low, s.LowCost), max(high, s.HighCost)
	}
	for _, s := range scenes {
		s.LowCost, s.HighCost = low, high
	}
}

// IsSurvey reports whether the story is of many searches whose results add up.
func (s *Scene) IsSurvey() bool {
	return s.Story == solver.Survey || s.Story == solver.Tally
}

// HasLevels reports whether the board is terrain.
func (s *Scene) HasLevels() bool { return s.Board.Levels != "" }

// HideResult leaves the scene with its search alone. Call it before anything is drawn.
func (s *Scene) HideResult() {
	s.HidesResult = true
	s.Featured = nil
}

// IsGoal reports whether a best path ends at a state.
func (s *Scene) IsGoal(n solver.Node) bool {
	searches := s.DAG.Searches()
	i, _ := slices.BinarySearchFunc(searches, n, func(search solver.Summary, n solver.Node) int { return cmp.Compare(search.End-1, n) })
	return i < len(searches) && isGoal(searches[i], n)
}

// HidesCost reports whether a state's cost is the result that is hidden.
func (s *Scene) HidesCost(n solver.Node) bool {
	return s.HidesResult && s.Story.HasResult() && s.IsGoal(n)
}

// HasPath reports whether the story ends in best paths to trace from the goal.
func (s *Scene) HasPath() bool {
	if s.HidesResult || !s.Story.HasResult() || s.Solution.Outcome != solver.Solved {
		return false
	}
	// With no edges there is a path only if the start is the goal.
	return s.MostPaths > 0 && (s.HasEdges || s.DAG.Len() == 1)
}

// HasRival reports whether there is a second route to draw.
func (s *Scene) HasRival() bool {
	return !s.HidesResult && s.Solution.Rival != nil && len(s.Solution.Rival.Walk.Stops) > 0
}

// Arrives reports whether the last search comes to a goal. In a series, the path may be an earlier one's.
func (s *Scene) Arrives() bool {
	return s.HasPath() && len(s.DAG.Searches()[len(s.DAG.Searches())-1].Goals) > 0
}

// BestPoints yields the tiles that lie on a best path.
func (s *Scene) BestPoints(yield func(image.Point) bool) {
	for cell, best := range s.Best() {
		if best && !yield(s.Board.Point(cell)) {
			return
		}
	}
}

// IsTie reports whether one of the Links is the second into its state. A state with many ways in is one tie.
func (s *Scene) IsTie(i int) bool {
	links := s.Links()
	return i > 0 && links[i-1].To == links[i].To && (i < 2 || links[i-2].To != links[i].To)
}

// move returns the ends of an edge, and false if it is no straight line: it begins a search, turns in place, jumps or winds.
func (s *Scene) move(from, to solver.Node) (a, b image.Point, isLine bool) {
	b = s.DAG.Point(to)
	if from == solver.None {
		return b, b, false
	}
	a = s.DAG.Point(from)
	return a, b, a != b && !s.DAG.IsJump(from, to) && s.DAG.Way(from, to) == nil
}
