package rival_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"log"
	"strings"
	"testing"

	"example.com/hoofprint.git/examples"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/testboard"
	"example.com/hoofprint.git/solver/puzzles"
	"example.com/hoofprint.git/solver/rival"
)

func ExampleFind() {
	// Hop along a row of stones. A hop of three costs 10, and a step 1.
	ctx := context.Background()
	solution, err := solver.Puzzle[int]{
		Board:  solver.Board{Width: 4, Height: 1, Tiles: []byte("....")},
		Starts: []int{0},
		At:     func(x int) image.Point { return image.Pt(x, 0) },
		Goal:   func(x int) bool { return x == 3 },
		Jump:   func(from, to int) bool { return to-from == 3 },
		Moves: func(x int, move func(int, solver.Cost)) {
			move(x+1, 1)
			if x == 0 {
				move(3, 10)
			}
		},
	}.Solve(ctx, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	shortest, err := rival.Find(ctx, solution, solver.RivalQuery{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(shortest.Walk.Steps, "step costs", shortest.Walk.Cost(), "against", shortest.Best.Cost())
	// Output: 1 step costs 10 against 3
}

type label struct {
	steps int
	cost  solver.Cost
}

// model relaxes every move until nothing changes. With no tile to pass, it puts steps before cost.
func model(p solver.Puzzle[testboard.State], through *image.Point) (best label, found bool) {
	type state struct {
		testboard.State
		passed bool
	}
	passes := func(s testboard.State) bool { return through == nil || s.At == *through }
	better := func(a, b label) bool {
		if through == nil && a.steps != b.steps {
			return a.steps < b.steps
		}
		return a.cost < b.cost
	}
	labels := map[state]label{{p.Starts[0], passes(p.Starts[0])}: {}}
	for changed := true; changed; {
		changed = false
		for from, l := range labels {
			if from.passed && p.Goal(from.State) && (!found || better(l, best)) {
				best, found = l, true
			}
			p.Moves(from.State, func(s testboard.State, cost solver.Cost) {
				to := state{s, from.passed || passes(s)}
				next := label{l.steps + solver.Steps(from.At, s.At), l.cost + cost}
				if old, seen := labels[to]; !seen || better(next, old) {
					labels[to], changed = next, true
				}
			})
		}
	}
	return best, found
}

func verdict(s *solver.Solution, through *image.Point, want label, found bool) solver.Verdict {
	switch score, _ := s.Score(); {
	case through != nil && s.Board.Tiles[s.Board.Cell(*through)] == '#':
		return solver.RivalOnWall
	case !found:
		return solver.RivalUnreachable
	case want.cost == score:
		return solver.RivalTies
	case want.cost < score:
		return solver.RivalWins
	}
	return solver.RivalLoses
}

func TestRivalsMatchAModel(t *testing.T) {
	verdicts := map[solver.Verdict]bool{}
	for seed := range uint64(100) {
		p := testboard.Turning(seed, 5, 9, 3)
		s, err := p.Solve(t.Context(), solver.Options{Algorithm: solver.Algorithms()[seed%5]})
		if err != nil {
			t.Fatal(err)
		}
		for _, through := range []*image.Point{nil, new(p.Board.Point(int(seed / 4)))} {
			got, err := rival.Find(t.Context(), s, solver.RivalQuery{Through: through})
			if err != nil {
				t.Fatal(err)
			}
			want, found := model(p, through)
			if got.Verdict != verdict(s, through, want, found) || got.Walk.Cost() != want.cost || through == nil && got.Walk.Steps != want.steps {
				t.Fatalf("seed %d through %v: got %+v, want %+v", seed, through, got, want)
			}
			verdicts[got.Verdict] = true
		}
	}
	if len(verdicts) != 5 {
		t.Errorf("the boards gave only the verdicts %v", verdicts)
	}
}

func TestTheShortestRouteLosesTheFirstExample(t *testing.T) {
	text, _ := examples.Read("reindeer")
	input, err := puzzles.Read(bytes.NewReader(text), puzzles.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	s, err := input.Answer(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	got, err := rival.Find(t.Context(), s, solver.RivalQuery{})
	if err != nil || got.Walk.Cost() != 10_028 || got.Walk.Breakdown != "28 steps + 10 turns × 1,000" || got.Best.Breakdown != "36 steps + 7 turns × 1,000" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestALongMovePassesTheTilesThatItCoversUnlessItJumps(t *testing.T) {
	for jumps, want := range map[bool][2]solver.Cost{false: {2, 2}, true: {9, 2}} {
		// From 0 to 4 in one move that costs 2, or by way of 2 for 9.
		moves := map[int]map[int]solver.Cost{0: {4: 2, 2: 4}, 2: {4: 5}}
		s, err := solver.Puzzle[int]{
			Board: solver.Board{Width: 5, Height: 1, Tiles: []byte(".....")}, Starts: []int{0},
			At:   func(x int) image.Point { return image.Pt(x, 0) },
			Goal: func(x int) bool { return x == 4 },
			Jump: func(from, to int) bool { return jumps && to-from == 4 },
			Moves: func(x int, move func(int, solver.Cost)) {
				for to, cost := range moves[x] {
					move(to, cost)
				}
			},
		}.Solve(t.Context(), solver.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for i, through := range []*image.Point{{X: 2}, nil} {
			if got, err := rival.Find(t.Context(), s, solver.RivalQuery{Through: through}); err != nil || got.Walk.Cost() != want[i] {
				t.Errorf("jumps %v, through %v: got %+v, %v", jumps, through, got, err)
			}
		}
	}
}

func TestQueriesThatHaveNoAnswerAreErrors(t *testing.T) {
	for want, spoil := range map[string]func(*solver.Solution){
		"a trace":    func(s *solver.Solution) { s.Problem = nil },
		"one search": func(s *solver.Solution) { s.Story = solver.Survey },
		"9,0 is off": func(*solver.Solution) {},
	} {
		s, err := testboard.Turning(1, 3, 1, 1).Solve(t.Context(), solver.Options{})
		if err != nil {
			t.Fatal(err)
		}
		spoil(s)
		if _, err := rival.Find(t.Context(), s, solver.RivalQuery{Through: &image.Point{9, 0}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
