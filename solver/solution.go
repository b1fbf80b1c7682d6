package solver

import (
	"math/big"
	"slices"
	"sync"

	"example.com/hoofprint.git/solver/internal/paged"
)

// A Solution is a finished search: all that is needed to answer it and draw it.
// Its methods may be called from several goroutines at once.
type Solution struct {
	Board   *Board
	DAG     *DAG
	Log     *Log // nil after Options.NoLog
	Scale   Scale
	Story   Story
	Outcome Outcome
	Caption Caption

	// Unproven means that the paths are not promised to be the best: they come from
	// DFS, Greedy, BFS over moves of unequal cost, an estimate that may be too high,
	// or a solver's own word.
	Unproven bool
	// OnePath means that the search kept no ties, so other paths may be as cheap as its own.
	OnePath bool
	// Ties is the rule that the queue followed. It is empty for a trace that does not say.
	Ties Ties
	// Unpriced means that a trace gave no costs, so that the order of settling stands in.
	Unpriced bool
	// Problem is what was searched; nil for a trace.
	Problem Problem
	// Rival is a second route to draw beside the best. Package rival finds one.
	Rival *Rival
	// Warnings are signs of a mistake in a traced solver, each with its likely cause.
	Warnings []string

	// These belong to the log's Change, Mark and Report events, in order.
	Changes []TileChange
	Marks   []TileMark
	Reports []Answer
	// Ticks is the number of the log's Tick events.
	Ticks int

	settled   int
	order     Algorithm
	estimates paged.Array[Cost] // by node, with the bits inverted so that zero means none
	memo      *memo
}

// A Story is how a solution's searches are to be read.
type Story string

// The stories.
const (
	Route   Story = ""        // one search, for the best paths to a goal
	Survey  Story = "survey"  // a search from each start, whose results add up
	Tally   Story = "tally"   // a survey drawn close up, with the count of paths on each cell
	Regions Story = "regions" // searches with no goal, each of which keeps its own colour
	Series  Story = "series"  // searches that each replace the one before
)

// HasResult reports whether the answer is the paths of one search; see [Solution.Result].
func (s Story) HasResult() bool { return s == Route || s == Series }

// An Outcome is how a solution ended.
type Outcome uint8

// The outcomes.
const (
	Solved Outcome = iota
	NoPath         // there was a goal, and the search did not reach it
	Flood          // there was no goal to reach
)

// Result returns the search whose paths are the answer of a [Route] or a [Series]:
// the last that found a path. Failing that, it returns the last search and false.
func (s *Solution) Result() (Summary, bool) {
	searches := s.counted()
	if len(searches) == 0 {
		return Summary{}, false
	}
	last := searches[len(searches)-1]
	return last, s.Story.HasResult() && len(last.Goals) > 0
}

// counted returns the searches whose paths make up the answers.
func (s *Solution) counted() []Summary {
	all := s.DAG.searches
	for i := len(all) - 1; s.Story == Series && i >= 0; i-- {
		if len(all[i].Goals) > 0 {
			return all[i : i+1]
		}
	}
	return all
}

// bestGoal returns the cheapest goal, or None.
func (s *Solution) bestGoal() Node {
	best := None
	for _, search := range s.counted() {
		if len(search.Goals) > 0 && (best == None || s.DAG.Cost(search.Goals[0]) < s.DAG.Cost(best)) {
			best = search.Goals[0]
		}
	}
	return best
}

// Score returns the lowest cost of a goal, and false if none was reached.
func (s *Solution) Score() (score Cost, found bool) {
	goal := s.bestGoal()
	if goal == None {
		return 0, false
	}
	return s.DAG.Cost(goal), true
}

// Paths returns the number of best paths, summed over the searches.
func (s *Solution) Paths() *big.Int {
	total := new(big.Int)
	for _, search := range s.counted() {
		total.Add(total, search.Paths)
	}
	return total
}

// Settled returns how many times a state left the queue.
func (s *Solution) Settled() int { return s.settled }

// Order returns the rule by which states left the queue. For a trace it is the best guess.
func (s *Solution) Order() Algorithm { return s.order }

// Estimate returns the estimated cost from n to a goal, if the search made one and kept its log.
func (s *Solution) Estimate(n Node) (Cost, bool) {
	if inverted := s.estimates.Get(int(n)); inverted != 0 {
		return ^inverted, true
	}
	return 0, false
}

// GoalTiles returns on how many different tiles a search's best paths end.
func (d *DAG) GoalTiles(s Summary) int {
	cells := make([]int, 0, 16)
	for _, goal := range s.Goals {
		cells = append(cells, d.Cell(goal))
	}
	slices.Sort(cells)
	return len(slices.Compact(cells))
}

// A memo holds what takes a pass over the DAG to work out.
type memo struct {
	bestTiles                           lazy[[]bool]
	prices                              lazy[Prices]
	tiles, paths, steps, goals, reached lazy[string]
}

func (s *Solution) remembered() *memo {
	if s.memo == nil { // the solution was put together by hand
		return new(memo)
	}
	return s.memo
}

type lazy[T any] struct {
	once  sync.Once
	value T
}

func (l *lazy[T]) get(compute func() T) T {
	l.once.Do(func() { l.value = compute() })
	return l.value
}
