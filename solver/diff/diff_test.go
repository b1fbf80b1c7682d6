package diff_test

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/hoofprint.git/examples"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/diff"
	"example.com/hoofprint.git/solver/generate"
	"example.com/hoofprint.git/solver/puzzles"
	"example.com/hoofprint.git/solver/trace"
)

type state struct {
	at     image.Point
	facing solver.Facing
}

// habits are the ways in which people's reindeer solvers differ, rightly or wrongly.
type habits struct {
	turnsOnTheSpot, floods                                  bool
	marksTiles, stopsAtFirstGoal, facesNorth, subtractsWays bool
}

func (h habits) moves(s state, move func(state, int)) {
	for way := solver.North; way <= solver.West; way++ {
		a, b := int(way.Turn(-1)), int(s.facing.Turn(-1)) // numbered clockwise from east
		turns := max(a-b, b-a)
		if turns == 3 && !h.subtractsWays {
			turns = 1
		}
		switch {
		case !h.turnsOnTheSpot || turns == 0:
			move(state{s.at.Add(way.Step()), way}, 1+1000*turns)
		case turns == 1:
			move(state{s.at, way}, 1000)
		}
	}
}

func (h habits) solve(t *testing.T, board *solver.Board) *solver.Solution {
	t.Helper()
	tracer := trace.Tracer[state]{At: func(s state) image.Point { return s.at }, Facing: func(s state) solver.Facing { return s.facing }}
	for row := range slices.Chunk(board.Tiles, board.Width) {
		tracer.Grid = append(tracer.Grid, string(row))
	}
	start := state{board.Starts[0], solver.East}
	if h.facesNorth {
		start.facing = solver.North
	}
	tracer.Start(start)
	costs, visited, best := map[state]int{start: 0}, map[state]bool{}, -1
	for queue := []state{start}; len(queue) > 0; {
		slices.SortStableFunc(queue, func(a, b state) int { return cmp.Compare(costs[a], costs[b]) })
		s, mark := queue[0], queue[0]
		if queue = queue[1:]; h.marksTiles {
			mark.facing = solver.NoFacing
		}
		if visited[mark] || best >= 0 && (h.stopsAtFirstGoal || costs[s] > best && !h.floods) {
			continue
		}
		visited[mark] = true
		if tracer.Settle(s); s.at == board.Goals[0] {
			tracer.Goal(s)
			best = costs[s]
		}
		h.moves(s, func(to state, cost int) {
			if board.IsWall(board.Tiles[board.Cell(to.at)]) {
				return
			}
			tracer.Reach(to, s, float64(costs[s]+cost))
			if known, seen := costs[to]; !seen || costs[s]+cost < known {
				costs[to], queue = costs[s]+cost, append(queue, to)
			}
		})
	}
	solution, err := tracer.Solution(t.Context())
	if err != nil || len(solution.Warnings) > 0 {
		t.Fatal(err, solution)
	}
	return solution
}

func builtIn(t *testing.T, text []byte, algorithm solver.Algorithm) *solver.Solution {
	t.Helper()
	input, err := puzzles.Read(bytes.NewReader(text), puzzles.Rules{Algorithm: &algorithm})
	if err != nil {
		t.Fatal(err)
	}
	solution, err := input.Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

func example(t *testing.T, name string) *solver.Solution {
	t.Helper()
	text, _ := examples.Read(name)
	return builtIn(t, text, solver.Dijkstra)
}

func TestRightSolversAgree(t *testing.T) {
	for seed := range uint64(20) {
		text, err := generate.Board(t.Context(), "reindeer", generate.Options{Width: 13, Height: 13, Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		expected := builtIn(t, text, solver.Algorithm(seed%2))
		for _, h := range []habits{{}, {turnsOnTheSpot: true}, {floods: true}, {turnsOnTheSpot: true, floods: true}} {
			if d, ok := diff.Solutions(h.solve(t, expected.Board), expected); !ok || d != nil {
				t.Errorf("seed %d, %+v: got %+v, %v", seed, h, d, ok)
			}
		}
	}
}

func TestEachBugIsPlaced(t *testing.T) {
	for _, c := range []struct {
		board string
		habits
		want string
	}{
		{"reindeer", habits{marksTiles: true}, "score 7036, 37 tiles: at <nil> [0 0], 8 missing, 0 extra"},
		{"tie", habits{stopsAtFirstGoal: true}, "score 3005, 6 tiles: at <nil> [0 0], 3 missing, 0 extra"},
		{"reindeer", habits{facesNorth: true}, "score 6036, 45 tiles: at (2,13) [1001 1], 0 missing, 0 extra"},
		{"reindeer", habits{subtractsWays: true}, "score 17036, 45 tiles: at (1,12) [3001 1001], 0 missing, 0 extra"},
	} {
		expected := example(t, c.board)
		mine := c.solve(t, expected.Board)
		d, ok := diff.Solutions(mine, expected)
		if !ok || d == nil {
			t.Fatalf("%+v: got %v, %v", c, d, ok)
		}
		answers := mine.Answers()
		got := fmt.Sprintf("score %s, %s tiles: at %v %v, %d missing, %d extra", answers[0].Value, answers[1].Value, d.At, d.Costs, len(d.Missing), len(d.Extra))
		if got != c.want {
			t.Errorf("%+v:\ngot  %s\nwant %s", c.habits, got, c.want)
		}
	}
}

func TestWhatCanBeCompared(t *testing.T) {
	expected := builtIn(t, []byte("#####\n#S.E#\n#####\n"), solver.Dijkstra)
	const header, path = `{"hoofprint":2,"grid":["█████","█   █","█████"],"walls":"█"}`, `{"event":"path","states":[[1,1],[3,1]]`
	for text, want := range map[string]string{
		header + "\n" + path + "}":                                             "agree",
		header + "\n" + path + `,"cost":3}`:                                    "differ",
		header + "\n" + `{"event":"settle","at":[2,1],"cost":1}`:               "agree",
		header + "\n" + `{"event":"settle","at":[2,1],"cost":4}`:               "differ",
		header + "\n" + `{"event":"fail"}`:                                     "differ",
		header + "\n" + `{"event":"settle","at":[2,1]}`:                        "apart",
		header + "\n" + `{"event":"tile","at":[2,1],"char":"█"}`:               "apart",
		`{"hoofprint":1,"grid":["#####","#S#E#","#####"]}`:                     "apart",
		`{"hoofprint":1,"grid":["#####","#S.E#"]}` + "\n" + `{"event":"fail"}`: "apart",
	} {
		mine, err := trace.Read(t.Context(), strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		d, ok := diff.Solutions(mine, expected)
		if ok != (want != "apart") || (d != nil) != (want == "differ") {
			t.Errorf("%s\ngot %+v, %v; want them to %s", text, d, ok, want)
		}
	}
}
