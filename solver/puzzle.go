package solver

import (
	"context"
	"errors"
	"image"
	"slices"

	"example.com/hoofprint.git/solver/internal/paged"
)

// A Puzzle is a search over any comparable state type, defined by a few functions.
type Puzzle[S comparable] struct {
	Board   Board
	Caption Caption
	Starts  []S
	// Moves calls move for each state that follows s. A move costs at least 1.
	Moves func(s S, move func(to S, cost Cost))
	// At returns the position on the board where s is drawn.
	At func(s S) image.Point
	// Goal reports whether s ends a path. Without it the search is a [Flood].
	Goal func(s S) bool

	// Facing is optional.
	Facing func(s S) Facing
	// Jump is optional. It reports whether a move covers no tile between its ends.
	Jump func(from, to S) bool
	// Estimate is needed only by A* and Greedy. It must never exceed the true cost to a goal.
	Estimate func(s S) Cost
}

// Solve searches the puzzle. A board with no badges gets them on the starts and
// on the goals that were reached.
func (p Puzzle[S]) Solve(ctx context.Context, opts Options) (*Solution, error) {
	if p.Moves == nil || p.At == nil || len(p.Starts) == 0 {
		return nil, errors.New("a puzzle needs Starts, Moves and At")
	}
	if opts.Algorithm.NeedsEstimate() && p.Estimate == nil {
		return nil, noEstimateError(opts.Algorithm)
	}
	problem := &numbered[S]{puzzle: &p, numbers: map[S]State{}}
	problem.move = problem.addEdge
	board := p.Board
	solution, err := Search(ctx, &board, problem, opts)
	if err != nil {
		return nil, err
	}
	if p.Caption.Algorithm == "" {
		p.Caption.Algorithm = solution.Caption.Algorithm
	}
	solution.Caption = p.Caption
	if p.Goal == nil {
		solution.Outcome = Flood
	}
	solution.AddBadges()
	return solution, nil
}

// AddBadges gives a route's board the badges that it lacks, from the search itself.
func (s *Solution) AddBadges() {
	if !s.Story.HasResult() || len(s.DAG.searches) == 0 {
		return
	}
	search, _ := s.Result()
	if s.Board.Starts == nil {
		s.Board.Starts = s.DAG.Starts(search)
	}
	if s.Board.Goals == nil {
		for _, goal := range search.Goals {
			s.Board.Goals = append(s.Board.Goals, s.DAG.Point(goal))
		}
		s.Board.Goals = slices.Compact(s.Board.Goals)
	}
}

// numbered makes a Problem of a Puzzle by numbering its states as they appear.
type numbered[S comparable] struct {
	puzzle  *Puzzle[S]
	numbers map[S]State
	states  []S
	edges   []Edge
	slots   paged.Array[int32] // by state: where in edges it last stood
	move    func(S, Cost)      // addEdge, bound once so that Next does not allocate
}

func (n *numbered[S]) number(s S) State {
	number, known := n.numbers[s]
	if !known {
		number = State(len(n.states))
		n.numbers[s] = number
		n.states = append(n.states, s)
	}
	return number
}

// addEdge keeps the cheapest of repeated moves, which would count as different paths.
func (n *numbered[S]) addEdge(to S, cost Cost) {
	number := n.number(to)
	slot := n.slots.Touch(int(number))
	if i := int(*slot); i < len(n.edges) && n.edges[i].To == number {
		n.edges[i].Cost = min(n.edges[i].Cost, cost)
		return
	}
	*slot = int32(len(n.edges))
	n.edges = append(n.edges, Edge{number, cost})
}

func (n *numbered[S]) Starts() []State {
	starts := make([]State, len(n.puzzle.Starts))
	for i, start := range n.puzzle.Starts {
		starts[i] = n.number(start)
	}
	return starts
}

func (n *numbered[S]) Next(dst []Edge, s State) []Edge {
	n.edges = n.edges[:0]
	n.puzzle.Moves(n.states[s], n.move)
	return append(dst, n.edges...)
}

func (n *numbered[S]) Goal(s State) bool { return n.puzzle.Goal != nil && n.puzzle.Goal(n.states[s]) }

func (n *numbered[S]) Estimate(s State) Cost { return n.puzzle.Estimate(n.states[s]) }

func (n *numbered[S]) IsJump(from, to State) bool {
	return n.puzzle.Jump != nil && n.puzzle.Jump(n.states[from], n.states[to])
}

func (n *numbered[S]) Place(s State) Place {
	place := Place{Cell: -1} // Search refuses this, should the state be off the board
	if at := n.puzzle.At(n.states[s]); at.In(n.puzzle.Board.Bounds()) {
		place.Cell = n.puzzle.Board.Cell(at)
	}
	if n.puzzle.Facing != nil {
		place.Facing = n.puzzle.Facing(n.states[s])
	}
	return place
}
