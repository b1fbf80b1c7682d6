package trace

import (
	"context"
	"fmt"
	"image"
	"math"

	"example.com/hoofprint.git/solver"
)

// A builder makes a solution from another solver's events, whether they were read
// from a trace or told to a [Tracer]. It checks what a recorder takes on trust.
type builder struct {
	header   *header
	recorder *solver.Recorder
	solution *solver.Solution
	board    *solver.Board
	dag      *solver.DAG

	// These are what the header's name for its algorithm says.
	named    solver.Algorithm
	weighted bool

	letters *narrower
	floor   floor
	states  stateTable
	edges   edgeLines
	limits  limits
	meter   meter
	seen    evidence
	line    int // of the event at hand

	// These are of the open search.
	goals   []stateKey
	path    *event
	conduct conduct

	searches, pathStates int
	unproven             bool                    // whether the last search to reach a goal failed to prove its score
	jumped               map[[2]image.Point]bool // the ends of every declared jump
	marked               map[image.Point]bool
	labels               map[string]string // of the answers, by key
	pathWarning          string
	moveWarning          string
}

// evidence is what the events have shown about the solver, to settle what its header leaves unsaid.
type evidence struct {
	reach, cost, estimate, tie, goal, fail, path bool
	disorder                                     bool // a state was settled after a more expensive one
}

func newBuilder(h *header) (*builder, error) {
	if err := h.check(); err != nil {
		return nil, err
	}
	board, letters, err := h.board()
	if err != nil {
		return nil, err
	}
	recorder := solver.NewRecorder(board, true)
	solution := recorder.Solution()
	solution.Scale = solver.Floating
	b := &builder{
		header:   h,
		recorder: recorder,
		solution: solution,
		board:    board,
		dag:      solution.DAG,
		named:    namedAlgorithm(h.Algorithm),
		weighted: weightedName.MatchString(h.Algorithm),
		letters:  letters,
		floor:    newFloor(board),
		states:   stateTable{board: board, nodes: map[stateKey]solver.Node{}, tags: map[string]int32{}},
		edges:    edgeLines{ties: map[tiedEdge]int32{}},
		limits:   limitsFor(board),
		jumped:   map[[2]image.Point]bool{},
		marked:   map[image.Point]bool{},
		labels:   map[string]string{},
	}
	for _, figure := range h.Figures {
		b.labels[figure.Key] = figure.Label
	}
	return b, nil
}

// apply takes the next event, whose line must be later than the last. It keeps no
// part of e but its states and jumps.
func (b *builder) apply(ctx context.Context, e *event, line int) error {
	b.line = line
	if line > b.limits.events {
		return pastLimit(b.limits.events, "events")
	}
	switch e.name {
	case "search":
		return b.nextSearch(ctx)
	case "fail":
		b.seen.fail = true
		return nil
	case "tick":
		b.recorder.Tick()
		return nil
	case "answer":
		return b.answer(e)
	case "path":
		return b.keepPath(e)
	}
	if err := b.check(e); err != nil {
		return err
	}
	switch e.name {
	case "tile":
		return b.change(e)
	case "mark":
		return b.mark(e)
	}
	b.needSearch()
	b.seen.cost = b.seen.cost || e.cost.given
	switch e.name {
	case "reach":
		b.reach(e)
	case "settle":
		b.settle(e)
	case "goal":
		b.goals = append(b.goals, b.states.key(&e.at))
		b.seen.goal = true
	}
	return b.checkWork()
}

func (b *builder) check(e *event) error {
	switch {
	case !e.at.given:
		return fmt.Errorf(`a %s event needs "at"`, e.name)
	case !e.cost.valid():
		return costError(fmt.Sprint(e.cost.value))
	case !e.estimate.valid():
		return fmt.Errorf("an estimate is a number from 0 and below 2^53, not %v", e.estimate.value)
	}
	if err := b.checkPosition(e.at.point); err != nil {
		return err
	}
	return b.checkPosition(e.from.point)
}

func (b *builder) checkPosition(p image.Point) error {
	if p.In(b.board.Bounds()) {
		return nil
	}
	written, form, advice := p, "[x,y]", ""
	if b.header.dialect().rowFirst {
		written, form = swapped(p), "[row,column]"
	}
	if swapped(p).In(b.board.Bounds()) {
		advice = "; " + b.swapAdvice()
	}
	return fmt.Errorf("[%d,%d] is off the %d × %d grid; a position is %s, from [0,0] at the top left%s",
		written.X, written.Y, b.board.Width, b.board.Height, form, advice)
}

func swapped(p image.Point) image.Point { return image.Pt(p.Y, p.X) }

func (b *builder) needSearch() {
	if b.searches == 0 {
		b.beginSearch()
	}
}

func (b *builder) nextSearch(ctx context.Context) error {
	if b.searches == b.limits.searches {
		return pastLimit(b.limits.searches, "searches")
	}
	if err := b.endSearch(ctx); err != nil {
		return err
	}
	b.beginSearch()
	return nil
}

func (b *builder) beginSearch() {
	b.states.first = solver.Node(b.dag.Len())
	b.goals = b.goals[:0]
	b.path = nil
	b.conduct = newConduct()
	b.meter.steps = 0
	b.searches++
	b.recorder.Begin()
}

func (b *builder) endSearch(ctx context.Context) error {
	if b.searches == 0 {
		return nil
	}
	if err := b.edges.checkAcyclic(ctx, b.dag, b.states.first); err != nil {
		return err
	}
	if b.path == nil {
		b.nameGoals()
	} else if err := b.layPath(); err != nil {
		return err
	}
	if err := b.recorder.End(ctx); err != nil {
		return err
	}
	search := b.dag.Searches()[b.searches-1]
	if len(search.Goals) > 0 && search.Given == 0 {
		b.unproven = !b.proves(search)
	}
	return b.checkPathLength(search)
}

// nameGoals waits for the end of a search, so that a goal may be named at any time.
// A goal with no tag, if there is no such state, means any state on its tile.
func (b *builder) nameGoals() {
	var goals []solver.Node
	anyTag := map[int]bool{}
	for _, key := range b.goals {
		if n, known := b.states.find(key); known {
			goals = append(goals, n)
		} else if key.tag == 0 {
			anyTag[int(key.cell)] = true
		}
	}
	for n := b.states.first; len(anyTag) > 0 && int(n) < b.dag.Len(); n++ {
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
			b.recorder.Goal(goal)
		}
	}
}
