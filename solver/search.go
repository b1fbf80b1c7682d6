package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
)

// Options tune a search. The zero value is one Dijkstra search, with its log.
type Options struct {
	Algorithm Algorithm
	// OnePath stops when a goal is settled, keeps the first cheapest way into each
	// state, and never reopens a state.
	OnePath bool
	// Ties is Nearest by default for A* with OnePath, and otherwise Oldest.
	// BFS and DFS ignore it, since age is all that they go by.
	Ties Ties
	// Overestimates declares that the estimate may exceed the true cost. A* then
	// never reopens a state, and its result is Unproven.
	Overestimates bool
	// EachStart runs a search from each start in turn, not one from all at once.
	// DFS and Greedy then go on past their first goal, since every goal counts.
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
	if err := opts.check(board, problem); err != nil {
		return nil, err
	}
	s := newSearcher(board, problem, opts)
	solution := s.rec.solution
	starts := problem.Starts()
	if opts.EachStart {
		solution.Story = Survey
		for i := range starts {
			if err := s.run(ctx, starts[i:i+1]); err != nil {
				return nil, err
			}
		}
		return solution, nil
	}
	if err := s.run(ctx, starts); err != nil {
		return nil, err
	}
	if len(s.rec.goals) == 0 {
		solution.Outcome = NoPath
	}
	return solution, nil
}

func (o Options) check(board *Board, problem Problem) error {
	if err := board.Validate(); err != nil {
		return err
	}
	_, estimates := problem.(Estimator)
	switch {
	case problem == nil:
		return errors.New("there is no problem to search")
	case o.Algorithm >= Observed:
		return fmt.Errorf("there is no algorithm %d", o.Algorithm)
	case o.Algorithm.NeedsEstimate() && !estimates:
		return noEstimateError(o.Algorithm)
	case !slices.Contains([]Ties{"", Oldest, Newest, Nearest}, o.Ties):
		return fmt.Errorf("there is no rule %q for ties", o.Ties)
	}
	return nil
}

// ties returns the rule that the queue follows.
func (o Options) ties() Ties {
	switch {
	case o.Algorithm == BFS:
		return Oldest
	case o.Algorithm == DFS:
		return Newest
	case o.Algorithm == AStar && o.OnePath:
		return cmp.Or(o.Ties, Nearest)
	}
	return cmp.Or(o.Ties, Oldest)
}

func noEstimateError(a Algorithm) error {
	return fmt.Errorf("the %v algorithm needs an estimate, and this problem has none", a)
}
