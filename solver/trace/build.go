package trace

import (
	"context"
	"errors"
	"fmt"
	"math"

	"example.com/hoofprint.git/solver"
)

// A builder replays a trace's events into a recorder, checking what the recorder takes on trust.
type builder struct {
	*solver.Recorder
	board *solver.Board
	dag   *solver.DAG

	// A state's node may be of any search; the open one's begin at first. The first few
	// tags, which are all that most solvers use, have a table by cell and not a map.
	tables [tabledTags][]solver.Node // plus one
	nodes  map[stateKey]solver.Node
	tags   map[string]int32
	edges  edgeLines
	first  solver.Node
	goals  []stateKey

	searches                       int
	linked, priced, sought, failed bool // whether any reach, cost, goal and fail was seen
}

const (
	tabledTags   = 6
	baseSearches = 10_000 // and one more for each tile
)

type stateKey struct{ cell, tag int32 }

func newBuilder(board *solver.Board) *builder {
	r := solver.NewRecorder(board, true)
	r.Solution().Scale = solver.Floating
	return &builder{
		Recorder: r, board: board, dag: r.Solution().DAG,
		nodes: map[stateKey]solver.Node{}, tags: map[string]int32{},
		edges: edgeLines{ties: map[tiedEdge]int32{}},
	}
}

func (b *builder) apply(ctx context.Context, e *event, line int) error {
	switch e.Name {
	case "search":
		if most := baseSearches + len(b.board.Tiles); b.searches == most {
			return fmt.Errorf("the trace is past the limit of %d searches for a grid of its size", most)
		}
		err := b.endSearch(ctx)
		b.beginSearch()
		return err
	case "fail":
		b.failed = true
		return nil
	case "reach", "settle", "goal":
	case "":
		if e.Version != 0 {
			return errors.New("a second header; if these are two traces, give each its own file")
		}
		return errors.New(`the line has no "event"`)
	default:
		return fmt.Errorf("the event %.30q is not one of reach, settle, goal, search and fail", e.Name)
	}
	if err := b.checkPositions(e); err != nil {
		return err
	}
	if b.searches == 0 {
		b.beginSearch()
	}
	b.priced = b.priced || e.Cost.given
	switch e.Name {
	case "reach":
		b.reach(e, line)
	case "settle":
		b.Settle(b.nodeOrStart(&e.At, e.Cost, line))
	default:
		b.goals, b.sought = append(b.goals, b.key(&e.At)), true
	}
	return nil
}

func (b *builder) checkPositions(e *event) error {
	if !e.At.given {
		return fmt.Errorf(`a %s event needs "at"`, e.Name)
	}
	for _, s := range [...]*state{&e.At, &e.From} {
		if !s.In(b.board.Bounds()) {
			return fmt.Errorf("[%d,%d] is off the %d × %d grid; a position is [x,y], from [0,0] at the top left",
				s.X, s.Y, b.board.Width, b.board.Height)
		}
	}
	return nil
}

func (b *builder) key(s *state) stateKey {
	key := stateKey{cell: int32(b.board.Cell(s.Point))}
	if len(s.tag) == 0 {
		return key
	}
	if key.tag = b.tags[string(s.tag)]; key.tag == 0 {
		key.tag = int32(len(b.tags) + 1)
		b.tags[string(s.tag)] = key.tag
	}
	return key
}

func (b *builder) find(key stateKey) (solver.Node, bool) {
	n := solver.None
	if key.tag >= tabledTags {
		n += b.nodes[key]
	} else if table := b.tables[key.tag]; table != nil {
		n += table[key.cell]
	}
	return n, n >= b.first
}

func (b *builder) remember(key stateKey, n solver.Node) {
	if key.tag >= tabledTags {
		b.nodes[key] = n + 1
		return
	}
	if b.tables[key.tag] == nil {
		b.tables[key.tag] = make([]solver.Node, len(b.board.Tiles))
	}
	b.tables[key.tag][key.cell] = n + 1
}

func (b *builder) add(s *state, from solver.Node, cost float64, line int) solver.Node {
	key := b.key(s)
	n := b.Reach(solver.Place{Cell: int(key.cell), Facing: s.facing()}, from, solver.FloatCost(cost))
	b.remember(key, n)
	b.edges.replace(n, from, line)
	return n
}

// nodeOrStart finds a state's node. One that was never reached becomes a start;
// in a log of settles with no costs, its place in the order stands in for its cost.
func (b *builder) nodeOrStart(s *state, c cost, line int) solver.Node {
	if n, known := b.find(b.key(s)); known {
		return n
	}
	if !c.given && !b.linked {
		c.value = float64(solver.Node(b.dag.Len()) - b.first)
	}
	n := b.add(s, solver.None, c.value, line)
	b.edges.leading[n].implied = true
	return n
}

func (b *builder) reach(e *event, line int) {
	b.linked = true
	from, offered := solver.None, e.Cost.value
	if e.From.given {
		from = b.nodeOrStart(&e.From, cost{}, line)
		if b.edges.leading[from].implied = false; !e.Cost.given {
			offered = b.cost(from) + 1
		}
	}
	n, known := b.find(b.key(&e.At))
	switch {
	case !known:
		b.add(&e.At, from, offered, line)
	case !b.edges.leading[n].implied && ties(offered, b.cost(n)):
		if b.edges.join(n, from, line) {
			b.Tie(n, from)
		}
	case b.edges.leading[n].implied || offered < b.cost(n):
		b.Improve(n, from, solver.FloatCost(offered))
		b.edges.replace(n, from, line)
	}
}

func (b *builder) cost(n solver.Node) float64 { return solver.Floating.Float(b.dag.Cost(n)) }

// ties forgives the rounding in sums of fractions. Whole numbers have none to forgive.
func ties(a, b float64) bool {
	const tolerance = 1e-9
	if a == math.Trunc(a) && b == math.Trunc(b) {
		return a == b
	}
	return math.Abs(a-b) <= tolerance*max(a, b)
}

func (b *builder) beginSearch() {
	b.first, b.goals = solver.Node(b.dag.Len()), b.goals[:0]
	b.searches++
	b.Begin()
}

func (b *builder) endSearch(ctx context.Context) error {
	if b.searches == 0 {
		return nil
	}
	if err := b.edges.checkAcyclic(b.dag, b.first); err != nil {
		return err
	}
	goals, cheapest := b.reachedGoals(), math.Inf(1)
	for _, goal := range goals {
		cheapest = min(cheapest, b.cost(goal))
	}
	for _, goal := range goals {
		if ties(b.cost(goal), cheapest) {
			b.Goal(goal)
		}
	}
	return b.End(ctx)
}

// reachedGoals waits for the end of a search, so that a goal may be named at any
// time. A goal with no tag, if there is no such state, means any state on its tile.
func (b *builder) reachedGoals() []solver.Node {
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
	return goals
}
