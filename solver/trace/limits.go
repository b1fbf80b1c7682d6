package trace

import (
	"fmt"

	"example.com/hoofprint.git/solver"
)

const (
	baseLines      = 2_000_000
	maxMarks       = 10_000
	maxMarksAtOnce = 100
	maxLabelRunes  = 200
	maxValueRunes  = 1000

	// Each move earns the work of a crucible's longest run, covered and then settled. With
	// 400 events a tile, that admits the trace of any crucible that the puzzle accepts.
	workPerMove = 200
	maxWork     = 1 << 30

	cancelCheckSteps = 1 << 12
)

// limits keep time and memory in proportion to the grid, for the reader and for
// whatever draws the solution.
type limits struct {
	events   int // lines, and the states of paths
	searches int
	// work is the tiles that the moves cover, each counted again whenever the state
	// that it leads to is settled.
	work       int64
	pathSteps  int
	cycleSteps int
	visits     int64 // of tiles, to find the ways that moves walk
}

// maxEvents returns the highest line that an event may have.
func maxEvents(board *solver.Board) int { return baseLines + 400*len(board.Tiles) }

func limitsFor(board *solver.Board) limits {
	tiles := len(board.Tiles)
	return limits{
		events:     maxEvents(board),
		searches:   10_000 + tiles,
		work:       20_000_000 + 500*int64(tiles),
		pathSteps:  baseLines + 4*tiles,
		cycleSteps: baseLines + 100*tiles,
		visits:     50_000_000 + 200*int64(tiles),
	}
}

func pastLimit[N int | int64](limit N, what string) error {
	return fmt.Errorf("the trace is past the limit of %d %s for a grid of its size", limit, what)
}

func (b *builder) checkWork() error {
	limit := min(b.limits.work+workPerMove*b.meter.moves, maxWork)
	switch {
	case b.meter.work > limit:
		return fmt.Errorf(`%w; a long move counts every tile that it covers unless it is a "jump", `+
			"and counts again each time that its state is settled", pastLimit(limit, "tiles covered"))
	case b.floor.visits > b.limits.visits:
		return fmt.Errorf(`%w; print each step, in place of "walk"`, pastLimit(b.limits.visits, "tiles searched for the ways of long moves"))
	case b.meter.cycleSteps > b.limits.cycleSteps:
		return fmt.Errorf("%w; print a move that costs 0 only if it leads to a new state",
			pastLimit(b.limits.cycleSteps, "steps to check free moves for cycles"))
	}
	return nil
}

// A usage is what one node has cost so far.
type usage struct {
	covered int32 // tiles, by its present ways in
	settles int32
	left    bool // whether any move has come from it
	waiting bool // whether it has yet to be settled at its present cost
}

// A meter adds up the work that a log will cause.
type meter struct {
	usage []usage // by node
	work  int64
	moves int64
	steps int64 // no path of the open search has more

	cycleSteps int // see closesCycle
}

// arrive counts an edge that is already in the DAG.
func (m *meter) arrive(dag *solver.DAG, kind solver.EventKind, from, to solver.Node) {
	for int(to) >= len(m.usage) {
		m.usage = append(m.usage, usage{})
	}
	u := &m.usage[to]
	steps := int32(max(dag.Steps(from, to), 1))
	if kind != solver.Tie {
		u.covered = 0
		u.waiting = true
	}
	u.covered += steps
	if from != solver.None {
		m.usage[from].left = true
	}
	m.steps += int64(steps - 1)
	if kind == solver.Reach {
		m.steps++
	}
	m.moves++
	m.work += int64(steps) * int64(1+u.settles)
}

func (m *meter) settle(n solver.Node) {
	u := &m.usage[n]
	u.settles++
	u.waiting = false
	m.work += int64(u.covered)
}

// checkPathLength keeps a few long moves back and forth from making a path too long to list.
func (b *builder) checkPathLength(search solver.Summary) error {
	if b.meter.steps <= int64(b.limits.pathSteps) {
		return nil
	}
	toGoal := make([]int, search.End-search.First)
	for _, link := range b.dag.Links(search) {
		if link.From == solver.None {
			continue
		}
		steps := toGoal[link.To-search.First] + b.dag.Steps(link.From, link.To)
		if steps > b.limits.pathSteps {
			return pastLimit(b.limits.pathSteps, "steps in one path")
		}
		toGoal[link.From-search.First] = max(toGoal[link.From-search.First], steps)
	}
	return nil
}
