package solver_test

import (
	"context"
	"errors"
	"image"
	"math/big"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/testboard"
)

func TestEveryAlgorithmFindsARealPathAndClaimsNoMore(t *testing.T) {
	for seed := range uint64(60) {
		heaviest := 1 + int(seed%2)*8
		p := testboard.Turning(seed, 6, heaviest, 1)
		best := solve(t, p, solver.Options{})
		lowest, solvable := best.Score()
		for _, algorithm := range solver.Algorithms() {
			s := solve(t, p, solver.Options{Algorithm: algorithm})
			walk, found := s.BestWalk()
			if found != solvable || walk.Cost() < lowest || found && walk.Cost() != costOf(p, walk) {
				t.Fatalf("seed %d, %v: got %+v, and the lowest cost is %d", seed, algorithm, walk, lowest)
			}
			promised := algorithm <= solver.AStar || algorithm == solver.BFS && heaviest == 1
			if found && (s.Unproven == promised || promised && !slices.Equal(s.Answers(), best.Answers())) {
				t.Fatalf("seed %d, %v: unproven is %v, with %v", seed, algorithm, s.Unproven, s.Answers())
			}
			if found && !promised && s.Answers()[0].Label != "cost found" {
				t.Fatalf("seed %d, %v: got %v", seed, algorithm, s.Answers())
			}
		}
	}
}

// costOf adds up a walk by the puzzle's own moves. One that it does not offer costs nothing.
func costOf(p solver.Puzzle[testboard.State], walk solver.Walk) (total solver.Cost) {
	for i, stop := range walk.Stops[1:] {
		p.Moves(testboard.State{At: walk.Stops[i].At, Facing: walk.Stops[i].Facing}, func(to testboard.State, cost solver.Cost) {
			if to == (testboard.State{At: stop.At, Facing: stop.Facing}) {
				total += cost
			}
		})
	}
	return total
}

func TestASurveyCountsEveryPathInAnyOrder(t *testing.T) {
	p := room(4, 4)
	p.Starts, p.Estimate = []image.Point{{0, 0}, {2, 2}}, func(at image.Point) solver.Cost { return solver.Cost(3 - at.X) }
	for _, algorithm := range solver.Algorithms() {
		if s := solve(t, p, solver.Options{Algorithm: algorithm, EachStart: true}); s.Paths().Int64() != 20+2 || s.Unproven {
			t.Errorf("%v: got %v paths, and unproven is %v", algorithm, s.Paths(), s.Unproven)
		}
	}
}

func TestAWalkExplainsItsCost(t *testing.T) {
	p := testboard.Turning(0, 4, 1, 1000)
	copy(p.Board.Tiles, strings.Repeat("1", 16))
	if walk, _ := solve(t, p, solver.Options{}).BestWalk(); walk.Breakdown != "6 steps + 1 turn × 1,000" || len(walk.Stops) != 8 {
		t.Errorf("got %+v", walk)
	}
	p.Board.Tiles[15] = '5'
	if walk, _ := solve(t, p, solver.Options{}).BestWalk(); walk.Breakdown != "" || walk.Cost() != 1010 {
		t.Errorf("weights are no steps: got %+v", walk)
	}
}

func TestAJumpCoversOnlyItsEnd(t *testing.T) {
	p := room(6, 1)
	p.Moves = func(from image.Point, move func(image.Point, solver.Cost)) { move(image.Pt(min(from.X+3, 5), 0), 1) }
	p.Jump = func(from, _ image.Point) bool { return from.X == 0 }
	s := solve(t, p, solver.Options{})
	walk, _ := s.BestWalk()
	paths := slices.Collect(s.BestPaths())
	if !slices.Equal(s.BestTiles(), []bool{true, false, false, true, true, true}) || len(paths[0]) != 4 || walk.Steps != 3 || !walk.Stops[1].Jump {
		t.Errorf("got %v, %v and %+v", s.BestTiles(), paths, walk)
	}
}

// line is a puzzle whose states 0 to last are all on one tile. Each move costs its length.
func line(last int, hops func(n int) []int) solver.Puzzle[int] {
	return solver.Puzzle[int]{
		Board: room(1, 1).Board, Starts: []int{0},
		At:   func(int) image.Point { return image.Point{} },
		Goal: func(n int) bool { return n == last },
		Moves: func(n int, move func(int, solver.Cost)) {
			for _, hop := range hops(n) {
				move(n+hop, solver.Cost(hop))
			}
		},
	}
}

func TestAChainOfForksIsCountedInFactors(t *testing.T) {
	const forks = 270_000 // more bits than one count may have
	p := line(2*forks, func(n int) []int { return []int{1, 2}[:2-n%2] })
	if got := solve(t, p, solver.Options{NoLog: true}).Paths(); got.Cmp(new(big.Int).Lsh(big.NewInt(1), forks)) != 0 {
		t.Errorf("got a count of %d bits, want 2^%d", got.BitLen(), forks)
	}
}

func TestACountWithNoFactorsHasALimit(t *testing.T) {
	_, err := line(400_000, func(int) []int { return []int{1, 2} }).Solve(t.Context(), solver.Options{NoLog: true})
	if !errors.Is(err, solver.ErrTooManyPaths) {
		t.Errorf("got %v", err)
	}
}

func TestCancellingStopsTheCount(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p := line(10, func(int) []int { return []int{1} })
	p.Goal = func(n int) bool {
		if n == 10 {
			cancel()
		}
		return n == 10
	}
	if _, err := p.Solve(ctx, solver.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAnswersMayBeAskedForAtOnce(t *testing.T) {
	s := solve(t, room(9, 9), solver.Options{})
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			clear(s.BestTiles())
			if s.Answers()[1].Value != "81" {
				t.Errorf("got %v", s.Answers())
			}
		})
	}
	group.Wait()
}
