package replay

import (
	"cmp"
	"image"
	"sync"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/frontier"
)

// A Scene is a solution, with the facts about it that decide how it is drawn.
type Scene struct {
	Solution *solver.Solution
	// Board, DAG, Scale and Story are the solution's.
	Board *solver.Board
	DAG   *solver.DAG
	Scale solver.Scale
	Story solver.Story

	// View is the tiles that are drawn.
	View image.Rectangle
	// HidesResult is for an exercise: the search is shown, and nothing of what it found.
	HidesResult bool

	// These come from the log.

	// StepKind is the event that counts as a step: Settle, unless the log has none.
	StepKind solver.EventKind
	// Order is the node of each step, and Spans the stretch of it that each search takes.
	Order []solver.Node
	Spans []Span
	Cues  []Cue
	Ticks int // how many of the cues are ticks
	// LowCost and HighCost are the ends of the ramp, and PeakCost the most that any step costs.
	LowCost, HighCost, PeakCost float64

	// These come from the DAG.

	Fractional   bool // whether any cost is not whole
	HasFacings   bool
	HasEdges     bool
	HasLongMoves bool    // whether any edge is other than a turn or a step to one side
	HasRuns      bool    // whether any edge goes beyond the eight neighbours
	MostPaths    float64 // the most best paths that any one search has

	// These come from the board and its changes.

	HasMovers bool // whether a tile changes more than once, as under a moving obstacle
	Census    Census

	// Featured are the searches of a survey that stand out in the answer's colour.
	Featured []int
	// AloneTiles is how many tiles no other compared search explored; see [FindAlone].
	AloneTiles int

	// The rest are slow, and most pictures need only a few, so each is worked out when it is first called.

	// Links returns the edges of the result's best paths, from the goals back.
	Links func() []solver.Link
	// Best reports, for each tile of the board, whether it lies on a best path.
	Best func() []bool
	// HasJumps reports whether any of the Links enters no tile between its ends.
	HasJumps func() bool
	// Walk returns the one best path that a runner takes.
	Walk func() solver.Walk
	// Journey returns one best path tile by tile, or nil if a plain line would explain it.
	Journey func() *Journey
	// HasThreads reports whether the search's moves must be drawn as lines to be told apart.
	HasThreads func() bool
	// Names returns what tells states apart in words.
	Names func() *frontier.Names
	// IsCorridors reports whether the view is a maze of passages one tile wide, and not open ground.
	IsCorridors func() bool
	// LeavesUnexplored reports whether the search ends with some floor unsettled.
	LeavesUnexplored func() bool
	// exploredCells reports, for each tile of the board, whether the last search took a step there or across it.
	exploredCells func() []bool
	// InView returns the extremes of the states in view.
	InView func() ViewFacts

	alone        []bool  // by cell
	regionShades []uint8 // by search, on a board of regions
}

// A Span is one search's steps: Order[First:End].
type Span struct {
	First, End int
	InView     int // how many of them are on tiles in view
}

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
	s.exploredCells = sync.OnceValue(s.findExplored)
	s.LeavesUnexplored = sync.OnceValue(s.leavesUnexplored)
	s.Links = sync.OnceValue(s.resultLinks)
	s.HasJumps = sync.OnceValue(s.hasJumps)
	s.Walk = sync.OnceValue(s.bestWalk)
	if s.IsSurvey() {
		s.Featured = s.feature()
	}
	if s.Story == solver.Regions {
		s.regionShades = s.colourRegions()
	}
	return s
}

// HasDiagonals reports whether moves go to corner neighbours, and no further.
func (s *Scene) HasDiagonals() bool { return s.HasLongMoves && !s.HasRuns }

// Cost returns a node's lowest cost as a number.
func (s *Scene) Cost(n solver.Node) float64 { return s.Scale.Float(s.DAG.Cost(n)) }

// IsSurvey reports whether the story is of many searches whose results add up.
func (s *Scene) IsSurvey() bool {
	return s.Story == solver.Survey || s.Story == solver.Tally
}

// HasLevels reports whether the board is terrain.
func (s *Scene) HasLevels() bool { return s.Board.Levels != "" }

// move returns the ends of an edge, and false if it is no straight line: it begins a search, turns in place, jumps or winds.
func (s *Scene) move(from, to solver.Node) (a, b image.Point, isLine bool) {
	b = s.DAG.Point(to)
	if from == solver.None {
		return b, b, false
	}
	a = s.DAG.Point(from)
	return a, b, a != b && !s.DAG.IsJump(from, to) && s.DAG.Way(from, to) == nil
}

// HasSearch reports whether the solver took any step. If not, all that happens is in its cues and its own path.
func (s *Scene) HasSearch() bool { return len(s.Order) > 0 }

// Steps returns how many stills the scene has between its puzzle and its answer: one
// for each step of its search or, if it has none, for each tick.
func (s *Scene) Steps() int {
	if s.HasSearch() {
		return len(s.Order)
	}
	return s.Ticks
}

// HasRooms reports whether the board is a maze of rooms, with a wall or a door between each and the next.
func (s *Scene) HasRooms() bool { return s.Board.Stride == 2 }

// IsDoor reports whether an open tile lies between rooms.
func (s *Scene) IsDoor(cell int) bool {
	at := s.Board.Point(cell)
	return s.HasRooms() && (at.X%2 == 0 || at.Y%2 == 0)
}
