package solver_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"log"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/hoofprint.git/solver"
)

// room is an open board, walked right and down to its far corner.
func room(width, height int) solver.Puzzle[image.Point] {
	board := solver.Board{Width: width, Height: height, Tiles: []byte(strings.Repeat(".", width*height))}
	return solver.Puzzle[image.Point]{
		Board:  board,
		Starts: []image.Point{{}},
		At:     func(p image.Point) image.Point { return p },
		Goal:   func(p image.Point) bool { return p == image.Pt(width-1, height-1) },
		Moves: func(p image.Point, move func(image.Point, solver.Cost)) {
			for _, next := range []image.Point{{p.X + 1, p.Y}, {p.X, p.Y + 1}} {
				if next.In(board.Bounds()) {
					move(next, 1)
				}
			}
		},
	}
}

func ExamplePuzzle() {
	// Hop along a row of stones, one or two at a time.
	solution, err := solver.Puzzle[int]{
		Board:  solver.Board{Width: 4, Height: 1, Tiles: []byte("....")},
		Starts: []int{0},
		At:     func(x int) image.Point { return image.Pt(x, 0) },
		Goal:   func(x int) bool { return x == 3 },
		Moves: func(x int, move func(int, solver.Cost)) {
			for hop := 1; hop <= 2 && x+hop <= 3; hop++ {
				move(x+hop, 5)
			}
		},
	}.Solve(context.Background(), solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	score, _ := solution.Score()
	fmt.Println(score, "by", solution.Paths(), "paths")
	// Output: 10 by 2 paths
}

func solve[S comparable](t *testing.T, p solver.Puzzle[S], opts solver.Options) *solver.Solution {
	t.Helper()
	solution, err := p.Solve(t.Context(), opts)
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

func TestLogTellsEachKindOfStep(t *testing.T) {
	edges := map[int][][2]int{0: {{1, 1}, {2, 5}, {3, 3}}, 1: {{2, 1}, {3, 2}}, 2: {{3, 9}}}
	p := room(4, 1)
	p.Moves = func(from image.Point, move func(image.Point, solver.Cost)) {
		for _, e := range edges[from.X] {
			move(image.Pt(e[0], 0), solver.Cost(e[1]))
		}
	}
	want := []solver.Event{
		{Kind: solver.Begin}, {solver.Reach, 0, solver.None, 0}, {Kind: solver.Settle},
		{solver.Reach, 1, 0, 1}, {solver.Reach, 2, 0, 5}, {solver.Reach, 3, 0, 3}, {Kind: solver.Settle, Node: 1},
		{solver.Improve, 2, 1, 2}, {solver.Tie, 3, 1, 3}, {Kind: solver.Settle, Node: 2}, {Kind: solver.Settle, Node: 3},
	}
	if got := slices.Collect(solve(t, p, solver.Options{}).Log.Events()); !slices.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestLogHoldsAnyEventsAcrossChunks(t *testing.T) {
	rng, p := rand.New(rand.NewPCG(1, 2)), room(1, 1)
	r := solver.NewRecorder(&p.Board, true)
	r.Begin()
	want := []solver.Event{{Kind: solver.Begin}}
	for n := range solver.Node(20_000) {
		reach := solver.Event{solver.Reach, n, solver.Node(rng.Int32N(int32(n)+1)) - 1, solver.Cost(rng.Int64())}
		settle := solver.Event{Kind: solver.Settle, Node: solver.Node(rng.Int32N(int32(n) + 1))}
		r.Reach(solver.Place{}, reach.From, reach.Cost)
		r.Settle(settle.Node)
		want = append(want, reach, settle)
	}
	if !slices.Equal(slices.Collect(r.Solution().Log.Events()), want) {
		t.Error("the log gives back other events than it was given")
	}
}

func TestSharesMatchThePathsThemselves(t *testing.T) {
	s := solve(t, room(5, 4), solver.Options{})
	through, total := map[[2]image.Point]float64{}, 0.0
	for path := range s.BestPaths() {
		total++
		for i := range path[1:] {
			through[[2]image.Point{path[i], path[i+1]}]++
		}
	}
	links, entered := s.DAG.Links(s.DAG.Searches()[0]), map[solver.Node]bool{}
	if total != 35 || len(links) != len(through)+1 {
		t.Fatalf("got %v paths and the links %v", total, links)
	}
	for _, link := range links[:len(links)-1] {
		want := through[[2]image.Point{s.DAG.Point(link.From), s.DAG.Point(link.To)}] / total
		entered[link.To] = true
		if entered[link.From] || math.Abs(float64(link.Share)-want) > 1e-6 {
			t.Errorf("%+v is out of order, or should have a share of %v", link, want)
		}
	}
}

func TestSharesSurviveCountsPastAFloat(t *testing.T) {
	s := solve(t, room(600, 600), solver.Options{NoLog: true})
	links := s.DAG.Links(s.DAG.Searches()[0])
	if first, last := links[0].Share, links[len(links)-1].Share; math.Abs(float64(first)-0.5) > 1e-6 || math.Abs(float64(last)-1) > 1e-6 {
		t.Errorf("the first share is %v and the last %v, want 0.5 and 1", first, last)
	}
	for path := range s.BestPaths() {
		if len(path) != 1199 {
			t.Errorf("the first path has %d tiles", len(path))
		}
		break
	}
}

func TestAnEstimateNeedNotBeConsistent(t *testing.T) {
	for seed := range uint64(200) {
		rng, p := rand.New(rand.NewPCG(seed, 0)), room(6, 6)
		weights := rng.Perm(36)
		guesses := rng.Perm(36)
		plain := p.Moves
		p.Moves = func(from image.Point, move func(image.Point, solver.Cost)) {
			plain(from, func(to image.Point, _ solver.Cost) { move(to, solver.Cost(3+weights[p.Board.Cell(to)]%2)) })
		}
		p.Estimate = func(at image.Point) solver.Cost {
			return solver.Cost((10 - at.X - at.Y) * (guesses[p.Board.Cell(at)] % 4))
		}
		want := solve(t, p, solver.Options{}).Answers()
		got := solve(t, p, solver.Options{Algorithm: solver.AStar}).Answers()
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}

func TestARepeatedMoveOrStartCountsOnce(t *testing.T) {
	p := room(3, 2)
	once := p.Moves
	p.Starts = append(p.Starts, p.Starts...)
	p.Moves = func(from image.Point, move func(image.Point, solver.Cost)) { once(from, move); once(from, move) }
	if got := solve(t, p, solver.Options{}).Paths().Int64(); got != 3 {
		t.Errorf("got %d paths, want 3", got)
	}
}

func TestNoGoalIsAFlood(t *testing.T) {
	p := room(3, 2)
	p.Goal = nil
	if s := solve(t, p, solver.Options{}); s.Outcome != solver.Flood || s.Answers()[0].Value != "6" {
		t.Errorf("got outcome %v and %v", s.Outcome, s.Answers())
	}
}

func TestBadPuzzlesAreErrors(t *testing.T) {
	type puzzle = solver.Puzzle[image.Point]
	costing := func(cost solver.Cost) func(*puzzle, *solver.Options) {
		return func(p *puzzle, _ *solver.Options) {
			p.Moves = func(from image.Point, move func(image.Point, solver.Cost)) { move(from.Add(image.Pt(1, 0)), cost) }
		}
	}
	for want, spoil := range map[string]func(*puzzle, *solver.Options){
		"needs Starts":      func(p *puzzle, _ *solver.Options) { p.Moves = nil },
		"is empty":          func(p *puzzle, _ *solver.Options) { p.Board = solver.Board{} },
		"cannot have":       func(p *puzzle, _ *solver.Options) { p.Board.Tiles = nil },
		"past the limit":    func(p *puzzle, _ *solver.Options) { p.Board.Width = math.MaxInt },
		"9,9 is off":        func(p *puzzle, _ *solver.Options) { p.Board.Goals = []image.Point{{9, 9}} },
		"needs an estimate": func(_ *puzzle, o *solver.Options) { o.Algorithm = solver.AStar },
		"no algorithm":      func(_ *puzzle, o *solver.Options) { o.Algorithm = 9 },
		"at least 1":        costing(0),
		"64 bits":           costing(math.MaxInt64),
		"off the board":     costing(1),
	} {
		p, opts := room(3, 2), solver.Options{}
		spoil(&p, &opts)
		if _, err := p.Solve(t.Context(), opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCancellingStopsAnEndlessSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := solver.Puzzle[int]{
		Board: room(1, 1).Board, Starts: []int{0},
		At: func(int) image.Point { return image.Point{} },
		Moves: func(n int, move func(int, solver.Cost)) {
			move(n+1, 1)
			if n == 10_000 {
				cancel()
			}
		},
	}.Solve(ctx, solver.Options{})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
