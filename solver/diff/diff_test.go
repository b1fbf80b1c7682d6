package diff_test

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"example.com/hoofprint.git/examples"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/diff"
	"example.com/hoofprint.git/solver/generate"
	"example.com/hoofprint.git/solver/puzzles"
	"example.com/hoofprint.git/solver/trace"
)

func readTrace(tb testing.TB, text string) *solver.Solution {
	tb.Helper()
	solution, err := trace.Read(tb.Context(), strings.NewReader(text))
	if err != nil {
		tb.Fatal(err)
	}
	return solution
}

// builtIn is hoofprint's own search. The rules are names and values, in turn.
func builtIn(tb testing.TB, text []byte, rules ...string) *solver.Solution {
	tb.Helper()
	var set puzzles.Rules
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.AddFlags(flags)
	for rule := range slices.Chunk(rules, 2) {
		if err := flags.Set(rule[0], rule[1]); err != nil {
			tb.Fatal(err)
		}
	}
	input, err := puzzles.Read(bytes.NewReader(text), set)
	if err != nil {
		tb.Fatal(err)
	}
	solution, err := input.Solve(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	return solution
}

func randomBoard(tb testing.TB, m model, seed uint64, rules ...string) *solver.Solution {
	tb.Helper()
	side := 11
	if m.puzzle == "crucible" {
		side = 8
	}
	text, err := generate.Board(tb.Context(), m.puzzle, generate.Options{Width: side + 2*int(seed%2), Height: side, Seed: seed})
	if err != nil {
		tb.Fatal(err)
	}
	return builtIn(tb, text, slices.Concat([]string{"puzzle", m.puzzle}, m.rules, rules)...)
}

var seeds = flag.Uint64("seeds", 4, "how many random boards to try for each kind of solver")

func scoreOf(s *solver.Solution) float64 {
	score, found := s.Score()
	if !found {
		return math.Inf(1)
	}
	return math.Round(s.Scale.Float(score)*1e6) / 1e6
}

func TestACorrectSolverIsNeverBlamed(t *testing.T) {
	references := [][]string{nil, {"algorithm", "astar"}, nil, {"paths", "one"}}
	for _, m := range models {
		for seed := range *seeds {
			expected := randomBoard(t, m, seed, references[seed%4]...)
			for _, st := range styles {
				mine := solve(ground{board: expected.Board}, m, st).read(t)
				result := diff.Check(mine, expected)
				findsAll := st.prints == everyMove && st.stops != atFirstGoal && m.name != "free turns"
				if result.Verdict != diff.Agree && (findsAll || result.Verdict != diff.Partial) {
					t.Errorf("%s, %s, seed %d: %s: %+v", m.name, st.name, seed, result.Summary, result.Difference)
				}
				if strings.Contains(result.Summary, "and the best tiles") && !slices.Equal(mine.BestTiles(), expected.BestTiles()) {
					t.Errorf("%s, %s, seed %d: %s, but they differ", m.name, st.name, seed, result.Summary)
				}
			}
		}
	}
}

// misread picks a tile for a solver to get wrong in some way, and its false price.
func misread(how string, g ground, best []image.Point, rng *rand.Rand) (image.Point, float64) {
	at := best[1+rng.IntN(len(best)-1)]
	switch how {
	case "too high":
		return at, 50_000
	case "blocked":
		return at, math.Inf(1)
	case "open wall":
		for _, i := range rng.Perm(len(best)) {
			for _, way := range facings {
				wall := best[i].Add(way.Step())
				if !g.isOpen(wall) && slices.Contains(best, wall.Add(way.Step())) {
					return wall, 1
				}
			}
		}
	}
	return at, g.price(at) / 2
}

func TestAMisreadTileIsBlamed(t *testing.T) {
	blamed := map[diff.Cause]int{}
	for _, m := range models {
		for seed := range *seeds {
			rng := rand.New(rand.NewPCG(seed, 1))
			expected := randomBoard(t, m, seed)
			var best []image.Point
			for best = range expected.BestPaths() {
				break
			}
			for _, name := range []string{"too high", "blocked", "open wall", "too low"} {
				for _, i := range rng.Perm(len(styles))[:3] {
					st := styles[i]
					g := ground{board: expected.Board}
					tile, price := misread(name, g, best, rng)
					g.misread = map[image.Point]float64{tile: price}
					mine := solve(g, m, st).read(t)
					if scoreOf(mine) == scoreOf(expected) {
						continue
					}
					d, _ := diff.Solutions(mine, expected)
					if d == nil || !blamesTile(d, tile, best, m, st) {
						t.Errorf("%s, %s, seed %d, %v %s: got %+v", m.name, st.name, seed, tile, name, d)
						continue
					}
					blamed[d.Cause]++
				}
			}
		}
	}
	for _, cause := range []diff.Cause{diff.Overpaid, diff.Missed, diff.Underpaid, diff.Forbidden} {
		if blamed[cause] < 5 {
			t.Errorf("only %d solvers were blamed as %s", blamed[cause], cause)
		}
	}
}

// blamesTile reports whether a difference is as close to a misread tile as the trace allows.
func blamesTile(d *diff.Difference, tile image.Point, best []image.Point, m model, st style) bool {
	hasLongMoves := m.puzzle == "crucible" || m.name == "slides"
	switch {
	case st.prints == nothing:
		// A path alone has no costs along it, and shows only where it leaves a best one.
		return d.Cause != diff.Forbidden || *d.At == tile
	case d.At == nil:
		return hasLongMoves && st.prints == settlesOnly
	case *d.At == tile:
		return true
	case m.name == "slides" && d.Cause == diff.Missed && (solver.Steps(*d.At, tile) == 1 || *d.At == best[1]):
		// A wall also takes away the junction beside it, and a trace with no move does not show that it slides.
		return true
	case d.Cause == diff.Overpaid || d.Cause == diff.Missed:
		// The run that crosses the tile may end on one that has a cheaper way in from the side.
		return hasLongMoves && slices.Contains(best[slices.Index(best, tile):], *d.At)
	}
	return hasLongMoves && (slices.Contains(d.Move, tile) || st.prints == settlesOnly)
}

func TestABrokenRuleIsBlamedOnAMoveThatBreaksIt(t *testing.T) {
	length := func(d *diff.Difference) int { return len(d.Move) - 1 }
	for _, c := range []struct {
		bug, model string
		moves      func(ground, state, func(state, float64))
		leastRun   int
		shows      func(d *diff.Difference, board *solver.Board) bool
	}{
		{"short last run", "long counter", countedSteps(4, 10), 0, func(d *diff.Difference, b *solver.Board) bool {
			return *d.At == b.Goals[0] && length(d) < 4
		}},
		{"short run", "long counter", countedSteps(1, 10), 4, func(d *diff.Difference, _ *solver.Board) bool { return length(d) < 4 }},
		{"short whole run", "long runs", wholeRuns(3, 10), 0, func(d *diff.Difference, _ *solver.Board) bool { return length(d) == 3 }},
		{"long run", "short counter", countedSteps(1, 5), 0, func(d *diff.Difference, _ *solver.Board) bool { return length(d) == 4 }},
		{"long whole run", "short runs", wholeRuns(1, 5), 0, func(d *diff.Difference, _ *solver.Board) bool { return length(d) == 4 }},
		{"cut corner", "map", octile(true), 0, func(d *diff.Difference, b *solver.Board) bool {
			g := ground{board: b}
			return !g.isOpen(image.Pt(d.Move[0].X, d.At.Y)) || !g.isOpen(image.Pt(d.At.X, d.Move[0].Y))
		}},
	} {
		m := modelNamed(c.model)
		m.moves, m.leastRun = c.moves, c.leastRun
		caught := 0
		for seed := range 3 * *seeds {
			expected := randomBoard(t, m, seed)
			st := []style{styles[0], {prints: improvements, stops: atFirstGoal}, styles[len(styles)-1]}[seed%3]
			mine := solve(ground{board: expected.Board}, m, st).read(t)
			if scoreOf(mine) == scoreOf(expected) {
				continue
			}
			caught++
			d, _ := diff.Solutions(mine, expected)
			if d == nil || d.Cause != diff.Forbidden || !c.shows(d, expected.Board) {
				t.Errorf("%s, seed %d: got %+v", c.bug, seed, d)
			}
		}
		if caught == 0 {
			t.Errorf("%s changed no score", c.bug)
		}
	}
}

func describe(r diff.Result) string {
	d := r.Difference
	switch {
	case d == nil:
		return r.Summary
	case d.At == nil:
		return fmt.Sprintf("%d missing, %d extra, answers %v", len(d.Missing), len(d.Extra), d.Answers)
	}
	return fmt.Sprintf("%s at %v %v by %v", d.Cause, *d.At, d.Costs, d.Move)
}

func TestTheUsualReindeerBugs(t *testing.T) {
	right := modelNamed("turn and step")
	facesNorth, subtractsWays := right, right
	facesNorth.facing = solver.North
	subtractsWays.moves = func(g ground, s state, move func(state, float64)) {
		for _, way := range facings {
			turns := math.Abs(float64(way.Turn(-1)) - float64(s.facing.Turn(-1))) // numbered from east
			to := s.at.Add(way.Step())
			move(state{at: to, facing: way}, g.price(to)+1000*turns)
		}
	}
	for _, c := range []struct {
		board string
		model model
		style style
		want  string
	}{
		{"reindeer", right, style{}, "the two searches agree on the score and the best tiles"},
		{"reindeer", right, style{marksTiles: true}, "your score is right; yours finds 1 of 3 best paths"},
		{"reindeer", right, style{prints: improvements}, "your score is right; yours finds 1 of 3 best paths"},
		{"tie", right, style{stops: atFirstGoal}, "your score is right; yours finds 1 of 2 best paths"},
		{"reindeer", facesNorth, style{}, "underpaid at (1,12) [1 1001] by [(1,13) (1,12)]"},
		{"reindeer", subtractsWays, style{}, "overpaid at (1,12) [3001 1001] by [(1,13) (1,12)]"},
	} {
		text, _ := examples.Read(c.board)
		expected := builtIn(t, text)
		mine := solve(ground{board: expected.Board}, c.model, c.style).read(t)
		if got := describe(diff.Check(mine, expected)); got != c.want {
			t.Errorf("%+v:\ngot  %s\nwant %s", c.style, got, c.want)
		}
	}
}

func TestASolverThatKeepsTiesMustKeepThemAll(t *testing.T) {
	expected := builtIn(t, []byte("#...#...#\nS.#...#.E\n#...#...#\n"), "puzzle", "maze")
	mine := solve(ground{board: expected.Board}, modelNamed("maze"), style{})
	mine.lines = slices.DeleteFunc(mine.lines, func(line string) bool { return strings.Contains(line, `"at":[3,1],"from":[3,0]`) })
	if got, want := describe(diff.Check(mine.read(t), expected)), "3 missing, 0 extra, answers []"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAGoalWithNoTagDoesNotBlameACorrectCrucible(t *testing.T) {
	m, unchecked := modelNamed("long counter"), 0
	for seed := range 3 * *seeds {
		expected := randomBoard(t, m, seed)
		mine := solve(ground{board: expected.Board}, m, style{stops: atFirstGoal})
		mine.printf(`{"event":"goal","at":%v}`, state{at: expected.Board.Goals[0]})
		result := diff.Check(mine.read(t), expected)
		if result.Difference != nil {
			t.Errorf("seed %d: %s", seed, describe(result))
		}
		if strings.Contains(result.Summary, "with its tag") {
			unchecked++
		}
	}
	if unchecked == 0 {
		t.Error("no board has a cheaper, shorter last run")
	}
}

func TestARoundedRootIsBlamedOnlyIfItShows(t *testing.T) {
	expected := builtIn(t, []byte("S.\n.E\n"), "moves", "8")
	for cost, want := range map[string]string{"1.41421356": "", "1.414": "yours 1.414, expected 1.4142", "1.4": "yours 1.4, expected 1.41"} {
		mine := newTraceText(expected.Board)
		mine.printf(`{"event":"reach","at":[1,1],"from":[0,0],"cost":%s}`, cost)
		mine.printf(`{"event":"goal","at":[1,1]}`)
		got := ""
		if d, _ := diff.Solutions(mine.read(t), expected); d != nil {
			got = d.Fault()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", cost, got, want)
		}
	}
}

func TestTrailSolvers(t *testing.T) {
	byOne := func(_, _ image.Point, rise int) bool { return rise == 1 }
	blamed := map[diff.Cause]int{}
	for seed := range 3 * *seeds {
		expected := randomBoard(t, model{puzzle: "trails"}, seed)
		board := expected.Board
		if r := diff.Check(climb(board, true, byOne).read(t), expected); r.Verdict != diff.Agree {
			t.Errorf("seed %d, every trail: %s", seed, describe(r))
		}
		oneEach := climb(board, false, byOne).read(t)
		r := diff.Check(oneEach, expected)
		if r.Difference != nil || (r.Verdict == diff.Agree) != (oneEach.Paths().Cmp(expected.Paths()) == 0) {
			t.Errorf("seed %d, one trail to each summit: %s", seed, describe(r))
		}

		steep := climb(board, true, func(_, _ image.Point, rise int) bool { return rise >= 1 })
		if d, _ := diff.Solutions(steep.read(t), expected); d != nil {
			blamed[d.Cause]++
			if d.Cause != diff.Forbidden || board.Tiles[board.Cell(*d.At)]-board.Tiles[board.Cell(d.Move[0])] < 2 {
				t.Errorf("seed %d, steep: got %+v", seed, d)
			}
		}
		neverWest := climb(board, true, func(from, to image.Point, rise int) bool { return rise == 1 && to.X >= from.X })
		if d, _ := diff.Solutions(neverWest.read(t), expected); d != nil {
			blamed[d.Cause]++
			if d.Cause != diff.Missed || d.At.X != d.Move[0].X-1 {
				t.Errorf("seed %d, never west: got %+v", seed, d)
			}
		}
	}
	if blamed[diff.Forbidden] == 0 || blamed[diff.Missed] == 0 {
		t.Errorf("blamed %v", blamed)
	}
}

func TestSmallTraces(t *testing.T) {
	expected := builtIn(t, []byte("#####\n#S.E#\n#...#\n#####\n"), "puzzle", "maze")
	const (
		header = `{"hoofprint":2,"grid":["█████","█   █","█   █","█████"],"walls":"█"}` + "\n"
		path   = header + `{"event":"path","states":`
		direct = path + "[[1,1],[3,1]]}\n"
		around = `{"event":"reach","at":[1,2],"from":[1,1]}
{"event":"reach","at":[3,2],"from":[1,2],"cost":3}
{"event":"reach","at":[3,1],"from":[3,2]}
{"event":"settle","at":[3,1]}
{"event":"goal","at":[3,1]}`
	)
	for _, c := range []struct{ text, want string }{
		{direct, "agree on the score and the best tiles"},
		{path + "[[3,1],[1,1]]}", "agree on the score and the best tiles"},
		{path + `[[1,1],[3,2],[3,1]],"cost":2}`, "agree on the score"},
		{path + `[[1,1],[3,1]],"cost":3}`, "0 missing, 0 extra, answers []"},
		{path + "[[2,1],[3,1]]}", "wrong_start at (2,1) [0 +Inf] by []"},
		{path + "[[1,1],[2,1]]}", "wrong_goal at (2,1) [1 +Inf] by []"},
		{path + "[[1,1],[2,2],[3,1]]}", "forbidden at (2,2) [1 +Inf] by [(1,1) (2,2)]"},
		{direct + `{"event":"answer","key":"tiles","value":2}`, "0 missing, 0 extra, answers [{tiles 2 3}]"},
		{direct + `{"event":"answer","key":"tiles","value":3}`, `agree on the score, the best tiles and your "tiles"`},
		{direct + `{"event":"answer","key":"mine","value":2}`, "agree on the score and the best tiles"},
		{header + `{"event":"answer","key":"score","value":"2.0"}`, `agree on your "score"`},
		{header + around, "overpaid at (3,1) [4 2] by [(1,1) (2,1) (3,1)]"},
		{strings.Replace(header, "{", `{"algorithm":"DFS",`, 1) + around, "does not promise to find"},
		{header + `{"event":"fail"}`, "missed at (1,1) [+Inf 0] by []"},
		{header + `{"event":"settle","at":[2,1],"cost":1}`, "yours has no goal event"},
		{header + `{"event":"settle","at":[3,1]}` + "\n" + `{"event":"goal","at":[3,1]}`, "yours has no costs"},
		{header + `{"event":"tile","at":[2,1],"char":"█"}`, "the board changes during a search"},
		{`{"hoofprint":1,"grid":["#####","#S#E#","#...#","#####"]}`, "their boards differ"},
	} {
		if got := describe(diff.Check(readTrace(t, c.text), expected)); !strings.HasSuffix(got, c.want) {
			t.Errorf("%s\ngot  %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestAForbiddenMoveIsNamed(t *testing.T) {
	const weights = `["11111","11111","11111"]`
	crucible := builtIn(t, []byte("11111\n11111\n11111"), "puzzle", "crucible", "min-run", "2", "max-run", "3")
	maze := builtIn(t, []byte("S#.\n..E"))
	for _, c := range []struct {
		expected         *solver.Solution
		grid, path, want string
	}{
		{crucible, weights, "[0,0],[3,0],[3,2],[4,2]", "run of 1 tile"},
		{crucible, weights, "[0,0],[4,0],[4,2]", "run of 4 tiles"},
		{maze, `["S#.","..E"]`, "[0,0],[1,0],[1,1],[2,1]", "move into a wall"},
		{maze, `["S#.","..E"]`, "[0,0],[1,1],[2,1]", "diagonal move"},
	} {
		mine := readTrace(t, `{"hoofprint":2,"grid":`+c.grid+"}\n"+`{"event":"path","cost":1,"states":[`+c.path+"]}")
		d := diff.Check(mine, c.expected).Difference
		if d == nil || d.Fault() != "the rules forbid this "+c.want {
			t.Errorf("%s: got %+v, want a %s", c.path, d, c.want)
		}
	}
}

func TestWeightedAStarMayFindALongerPath(t *testing.T) {
	text, _ := examples.Read("weights")
	var saved strings.Builder
	if err := trace.Write(t.Context(), &saved, builtIn(t, text, "algorithm", "astar", "heuristic-weight", "3")); err != nil {
		t.Fatal(err)
	}
	result := diff.Check(readTrace(t, saved.String()), builtIn(t, text))
	if result.Verdict != diff.Longer || !strings.Contains(result.Summary, "your estimate falls by") {
		t.Errorf("got %s", describe(result))
	}
}

func TestAnUnprovenSearchChecksNothing(t *testing.T) {
	text, _ := examples.Read("reindeer")
	if d, ok := diff.Solutions(builtIn(t, text), builtIn(t, text, "algorithm", "dfs")); ok || d != nil {
		t.Errorf("got %+v, %v", d, ok)
	}
}

func TestASavedTraceCanBeTheExpectedSearch(t *testing.T) {
	text, _ := examples.Read("reindeer")
	var saved strings.Builder
	if err := trace.Write(t.Context(), &saved, builtIn(t, text)); err != nil {
		t.Fatal(err)
	}
	got := describe(diff.Check(builtIn(t, text, "facing", "N"), readTrace(t, saved.String())))
	if want := "underpaid at (1,12) [1 1001] by []"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
