package solver

import (
	"context"
	"errors"
	"fmt"
	"math"
)

// An Algorithm decides the order in which states are settled. All give the same answers.
type Algorithm uint8

// The algorithms.
const (
	Dijkstra Algorithm = iota
	AStar              // needs an [Estimator]
)

// String returns the name that pictures show.
func (a Algorithm) String() string {
	if a == AStar {
		return "A*"
	}
	return "Dijkstra"
}

// Options tune a search. The zero value is one Dijkstra search, with its log.
type Options struct {
	Algorithm Algorithm
	// EachStart runs a search from each start in turn, not one from all at once.
	EachStart bool
	// NoLog saves the log's time and memory when nothing will be drawn.
	NoLog bool
}

const (
	// maxNodes stops a state space with no end before the node numbers wrap.
	maxNodes         = 1 << 29
	cancelCheckSteps = 1 << 12
)

// Search finds every cheapest path from the problem's starts to its goals. Time and
// memory are in proportion to the edges that it looks at. Finding no path is an
// [Outcome], not an error.
func Search(ctx context.Context, board *Board, problem Problem, opts Options) (*Solution, error) {
	if err := board.Validate(); err != nil {
		return nil, err
	}
	if problem == nil {
		return nil, errors.New("there is no problem to search")
	}
	s := searcher{Recorder: NewRecorder(board, !opts.NoLog), problem: problem, tiles: len(board.Tiles)}
	switch estimator, ok := problem.(Estimator); {
	case opts.Algorithm > AStar:
		return nil, fmt.Errorf("there is no algorithm %d", opts.Algorithm)
	case opts.Algorithm == AStar && !ok:
		return nil, errNoEstimate
	case opts.Algorithm == AStar:
		s.estimator = estimator
	}

	starts := problem.Starts()
	s.solution.Caption.Algorithm = opts.Algorithm.String()
	if opts.EachStart {
		s.solution.Story = Survey
		for i := range starts {
			if err := s.run(ctx, starts[i:i+1]); err != nil {
				return nil, err
			}
		}
		return s.solution, nil
	}
	if err := s.run(ctx, starts); err != nil {
		return nil, err
	}
	if len(s.goals) == 0 {
		s.solution.Outcome = NoPath
	}
	return s.solution, nil
}

var errNoEstimate = errors.New("the A* algorithm needs an estimate, and this problem has none")

type searcher struct {
	*Recorder
	problem   Problem
	estimator Estimator // nil for Dijkstra
	tiles     int
	// seen holds each state's node, plus one. Nodes of earlier searches are
	// numbered below first, so nothing needs clearing between searches.
	seen  paged[Node]
	queue queue
	edges []Edge
}

func (s *searcher) run(ctx context.Context, starts []State) error {
	s.Begin()
	s.queue.reset()
	for _, start := range starts {
		if err := s.relax(start, None, 0); err != nil {
			return err
		}
	}
	// Stopping at the first goal would lose the paths that tie with it.
	best := Cost(math.MaxInt64)
	for {
		e, ok := s.queue.pop()
		if !ok || e.key > best {
			return s.End(ctx)
		}
		at := s.dag.node(e.node)
		if at.place&settledBit != 0 {
			continue
		}
		if s.solution.settled%cancelCheckSteps == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		s.Settle(e.node)
		switch {
		case !s.problem.Goal(e.state):
			if err := s.expand(e, at.cost); err != nil {
				return err
			}
		case at.cost < best:
			best, s.goals = at.cost, append(s.goals[:0], e.node)
		case at.cost == best:
			s.Goal(e.node)
		}
	}
}

func (s *searcher) expand(from entry, cost Cost) error {
	s.edges = s.problem.Next(s.edges[:0], from.state)
	for _, edge := range s.edges {
		if edge.Cost < 1 {
			return fmt.Errorf("a move costs %d; each must cost at least 1", edge.Cost)
		}
		if cost+edge.Cost < cost {
			return errors.New("a path's cost does not fit in 64 bits")
		}
		if err := s.relax(edge.To, from.node, cost+edge.Cost); err != nil {
			return err
		}
	}
	return nil
}

func (s *searcher) relax(state State, from Node, cost Cost) error {
	if state < 0 {
		return fmt.Errorf("state %d is negative", state)
	}
	slot := s.seen.touch(int(state))
	n := *slot - 1
	switch {
	case n < s.first:
		place := s.problem.Place(state)
		if place.Cell < 0 || place.Cell >= s.tiles || place.Facing > West {
			return errors.New("a state is off the board, or has no valid facing")
		}
		if s.dag.len == maxNodes {
			return fmt.Errorf("the search is past the limit of %d states", maxNodes)
		}
		n = s.Reach(place, from, cost)
		*slot = n + 1
	case cost < s.dag.Cost(n):
		s.Improve(n, from, cost)
	default:
		if cost == s.dag.Cost(n) && from != None {
			s.Tie(n, from)
		}
		return nil
	}
	if s.estimator != nil {
		cost += min(max(s.estimator.Estimate(state), 0), math.MaxInt64-cost)
	}
	s.queue.push(entry{cost, n, state})
	return nil
}
