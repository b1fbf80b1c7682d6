// Package rival finds a route that someone might expect to win, to show why it loses.
// It searches the same problem again, wrapped so that only such routes are left.
package rival

import (
	"context"
	"errors"
	"fmt"
	"image"

	"example.com/hoofprint.git/solver"
)

// Find answers a query about a solution of [solver.Search] or [solver.Puzzle].
// Put the result in the solution's Rival to have it drawn.
func Find(ctx context.Context, s *solver.Solution, query solver.RivalQuery) (*solver.Rival, error) {
	through := query.Through
	switch {
	case s.Problem == nil:
		return nil, errors.New("a rival route needs the rules of a puzzle, which a trace does not hold")
	case s.Story != solver.Route || s.Outcome == solver.Flood:
		return nil, errors.New("a rival route needs one search for a goal")
	case through != nil && !through.In(s.Board.Bounds()):
		return nil, fmt.Errorf("%d,%d is off the %d × %d board", through.X, through.Y, s.Board.Width, s.Board.Height)
	}
	best, solved := s.BestWalk()
	r := &solver.Rival{Through: through, Verdict: solver.RivalUnreachable, Best: best}
	if through != nil && s.Board.IsWall(s.Board.Tiles[s.Board.Cell(*through)]) {
		r.Verdict = solver.RivalOnWall
		return r, nil
	}
	if !solved {
		return r, nil
	}
	restricted, err := wrapped{s.Problem, s}.solve(ctx, through)
	if err != nil {
		return nil, err
	}
	var found bool
	r.Walk, found = restricted.BestWalk()
	switch {
	case !found:
	case r.Walk.Cost() > best.Cost():
		r.Verdict = solver.RivalLoses
	case r.Walk.Cost() < best.Cost():
		r.Verdict = solver.RivalWins
	default:
		r.Verdict = solver.RivalTies
		r.Best = r.Walk
	}
	return r, nil
}

// wrapped is the original problem. Each restriction embeds it, and overrides the methods that it changes.
type wrapped struct {
	solver.Problem
	original *solver.Solution
}

func (p wrapped) solve(ctx context.Context, through *image.Point) (*solver.Solution, error) {
	if through != nil {
		return p.search(ctx, detour{p, *through})
	}
	counter := &stepCounter{wrapped: p}
	bySteps, err := p.search(ctx, counter)
	if err != nil {
		return nil, err
	}
	weighted, _ := bySteps.Score()
	return p.search(ctx, shortest{p, counter, weighted / stepWeight})
}

func (p wrapped) search(ctx context.Context, problem solver.Problem) (*solver.Solution, error) {
	s, err := solver.Search(ctx, p.original.Board, problem, solver.Options{NoLog: true})
	if err == nil {
		s.Scale = p.original.Scale
	}
	return s, err
}

func (p wrapped) Prices() solver.Prices { return p.original.Prices() }

func (p wrapped) IsJump(from, to solver.State) bool {
	jumper, ok := p.Problem.(solver.Jumper)
	return ok && jumper.IsJump(from, to)
}

func (p wrapped) at(s solver.State) image.Point { return p.original.Board.Point(p.Place(s).Cell) }
