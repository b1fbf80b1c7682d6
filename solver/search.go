package solver

import (
	"context"
	"errors"
	"fmt"
)

// Options tune a search. The zero value is one Dijkstra search, with its log.
type Options struct {
	Algorithm Algorithm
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
	starts := problem.Starts()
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

func (o Options) check(board *Board, problem Problem) error {
	if err := board.Validate(); err != nil {
		return err
	}
	switch _, estimates := problem.(Estimator); {
	case problem == nil:
		return errors.New("there is no problem to search")
	case o.Algorithm >= Observed:
		return fmt.Errorf("there is no algorithm %d", o.Algorithm)
	case o.Algorithm.NeedsEstimate() && !estimates:
		return noEstimateError(o.Algorithm)
	}
	return nil
}

func noEstimateError(a Algorithm) error {
	return fmt.Errorf("the %v algorithm needs an estimate, and this problem has none", a)
}
