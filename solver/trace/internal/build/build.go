// Package build makes a solution from some other solver's events, whether they were
// read from a trace or told to a tracer. It checks what a recorder takes on trust.
package build

import (
	"context"
	"fmt"
	"image"
	"math"

	"example.com/hoofprint.git/solver"
)

// A Builder takes events in order, and then gives their solution.
type Builder struct {
	*solver.Recorder
	stateTable
	meter
	setup   Setup
	dag     *solver.DAG
	letters *narrower
	limits  limits
	edges   edgeLines
	line    int // of the event at hand

	// Of the open search:
	goals   []stateKey
	path    *Event
	lastKey float64 // the cost plus estimate last settled

	searches, pathStates int
	jumped               map[[2]image.Point]bool // the ends of every declared jump
	marked               map[image.Point]bool
	labels               map[string]string // of the answers, by key
	pathWarning          string
	seen                 evidence
}

// evidence is what the events have shown about the solver, to settle what its header leaves unsaid.
type evidence struct {
	reach, cost, estimate, goal, fail, path bool
	disorder                                bool // a state was settled after a more expensive one
}

// New checks a setup, and returns a builder on its board.
func New(setup Setup) (*Builder, error) {
	if err := setup.check(); err != nil {
		return nil, err
	}
	board, letters, err := setup.board()
	if err != nil {
		return nil, err
	}
	r := solver.NewRecorder(board, true)
	r.Solution().Scale = solver.Floating
	b := &Builder{
		Recorder: r, setup: setup, dag: r.Solution().DAG, letters: letters, limits: limitsFor(board),
		stateTable: stateTable{board: board, nodes: map[stateKey]solver.Node{}, tags: map[string]int32{}},
		edges:      edgeLines{ties: map[tiedEdge]int32{}},
		jumped:     map[[2]image.Point]bool{}, marked: map[image.Point]bool{}, labels: map[string]string{},
	}
	for _, figure := range setup.Caption.Figures {
		b.labels[figure.Key] = figure.Label
	}
	return b, nil
}

// Apply takes the next event, whose line must be later than the last. It keeps no
// part of e but its States and Jumps.
func (b *Builder) Apply(ctx context.Context, e *Event, line int) error {
	if b.line = line; line > b.limits.events {
		return pastLimit(b.limits.events, "events")
	}
	switch e.Name {
	case "search":
		if b.searches == b.limits.searches {
			return pastLimit(b.limits.searches, "searches")
		}
		err := b.endSearch(ctx)
		b.beginSearch()
		return err
	case "fail":
		b.seen.fail = true
		return nil
	case "answer":
		return b.answer(e)
	case "path":
		return b.keepPath(e)
	}
	if err := b.check(e); err != nil {
		return err
	}
	switch e.Name {
	case "tile":
		return b.change(e)
	case "mark":
		return b.mark(e)
	}
	b.needSearch()
	switch b.seen.cost = b.seen.cost || e.Cost.Given; e.Name {
	case "reach":
		b.reach(e)
	case "settle":
		b.settleState(e)
	case "goal":
		b.goals, b.seen.goal = append(b.goals, b.key(&e.At)), true
	}
	return b.checkWork()
}

func (b *Builder) check(e *Event) error {
	switch {
	case !e.At.Given:
		return fmt.Errorf(`a %s event needs "at"`, e.Name)
	case !e.Cost.valid():
		return CostError(fmt.Sprint(e.Cost.Value))
	case !e.Estimate.valid():
		return fmt.Errorf("an estimate is a number from 0 and below 2^53, not %v", e.Estimate.Value)
	}
	if err := b.checkPosition(e.At.Point); err != nil {
		return err
	}
	return b.checkPosition(e.From.Point)
}

func (b *Builder) checkPosition(p image.Point) error {
	if p.In(b.board.Bounds()) {
		return nil
	}
	written, form, advice := p, "[x,y]", ""
	if b.setup.RowFirst {
		written, form = swapped(p), "[row,column]"
	}
	if swapped(p).In(b.board.Bounds()) {
		advice = "; " + b.swapAdvice()
	}
	return fmt.Errorf("[%d,%d] is off the %d × %d grid; a position is %s, from [0,0] at the top left%s",
		written.X, written.Y, b.board.Width, b.board.Height, form, advice)
}

func swapped(p image.Point) image.Point { return image.Pt(p.Y, p.X) }

func (b *Builder) needSearch() {
	if b.searches == 0 {
		b.beginSearch()
	}
}

func (b *Builder) beginSearch() {
	b.first, b.goals, b.path = solver.Node(b.dag.Len()), b.goals[:0], nil
	b.steps, b.lastKey = 0, 0
	b.searches++
	b.Begin()
}

func (b *Builder) endSearch(ctx context.Context) error {
	if b.searches == 0 {
		return nil
	}
	if err := b.edges.checkAcyclic(ctx, b.dag, b.first); err != nil {
		return err
	}
	if b.path == nil {
		b.nameGoals()
	} else if err := b.layPath(); err != nil {
		return err
	}
	if err := b.End(ctx); err != nil {
		return err
	}
	return b.checkPathLength(b.dag.Searches()[b.searches-1])
}

// nameGoals waits for the end of a search, so that a goal may be named at any time.
// A goal with no tag, if there is no such state, means any state on its tile.
func (b *Builder) nameGoals() {
	var goals []solver.Node
	anyTag := map[int]bool{}
	for _, key := range b.goals {
		if n, known := b.find(key); known {
			goals = append(goals, n)
		} else if key.tag == 0 {
			anyTag[int(key.cell)] = true
		}
	}
	for n := b.first; len(anyTag) > 0 && int(n) < b.dag.Len(); n++ {
		if anyTag[b.dag.Cell(n)] {
			goals = append(goals, n)
		}
	}
	cheapest := math.Inf(1)
	for _, goal := range goals {
		cheapest = min(cheapest, b.cost(goal))
	}
	for _, goal := range goals {
		if solver.Equal(b.cost(goal), cheapest) {
			b.Goal(goal)
		}
	}
}
