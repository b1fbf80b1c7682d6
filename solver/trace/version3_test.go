package trace_test

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
	"example.com/hoofprint.git/solver/trace"
)

// events3 is events2 in version 3, with more fields in its header.
func events3(fields, short string) string {
	_, lines, _ := strings.Cut(events2(short), "\n")
	if !strings.Contains(fields, `"grid"`) {
		fields += `"grid":["S..","...","..E"]`
	}
	return `{"hoofprint":3,` + fields + "}\n" + lines
}

func headline(s *solver.Solution) string {
	var figures []string
	for _, answer := range s.Headline() {
		figures = append(figures, answer.Value+" "+answer.Label)
	}
	return strings.Join(figures, ", ")
}

func TestAScoreIsTheLowestOnlyIfTheTraceSupportsIt(t *testing.T) {
	const (
		fork      = "goal 2,0; settle 0,0; reach 1,0 0,0 5; reach 0,1 0,0 1; "
		inOrder   = fork + "settle 0,1; settle 1,0; reach 2,0 1,0 6"
		firstIn   = fork + "settle 1,0; reach 2,0 1,0 6; settle 0,1; settle 2,0"
		corrected = fork + "settle 1,0; reach 2,0 1,0 6; settle 0,1; reach 1,0 0,1 2"
		even      = "goal 2,0; settle 0,0; reach 1,0 0,0; reach 0,1 0,0; settle 1,0; reach 2,0 1,0"
	)
	for _, c := range []struct {
		algorithm, events string
		proven            bool
	}{
		{"", inOrder, true},
		{"Dijkstra", inOrder, true},
		{"Dijkstra", inOrder + "; settle 0,1; settle 2,0", true},
		{"0-1 BFS", inOrder, true},
		{"BFS", inOrder, false},
		{"DFS", inOrder, false},
		{"weighted A*", inOrder, false},
		{"", firstIn, false},
		{"BFS", firstIn, false},
		{"Dijkstra", firstIn, false},
		{"A*", firstIn, true},
		{"", fork + "settle 1,0; reach 2,0 1,0 6", false},
		{"", corrected, false},
		{"A*", corrected, false},
		{"BFS", corrected + "; settle 1,0; reach 2,0 1,0 3; settle 2,0", true},
		{"BFS", even, true},
		{"", even, true},
		{"", "goal 2,0; reach 0,1 0,0; reach 0,2 0,1; reach 1,0 0,0; reach 2,0 1,0", false},
		{"A*", `goal 2,0; "reach","at":[1,0],"from":[0,0],"estimate":9; reach 2,0 1,0`, false},
		{"", "settle 0,0; settle 1,0; reach 1,0 0,0 1; settle 2,0; reach 2,0 1,0 2; goal 2,0", true},
	} {
		s := read(t, events3(fmt.Sprintf(`"algorithm":%q,`, c.algorithm), c.events))
		if lowest := s.Answers()[0].Label == "lowest cost"; lowest != c.proven || s.Unproven == c.proven {
			t.Errorf("%q, %s: got %s", c.algorithm, c.events, s.Answers()[0].Label)
		}
		checkRoundTrip(t, s)
	}
}

func TestTheHeadlineClaimsOnlyWhatIsKnown(t *testing.T) {
	const (
		fork = "goal 1,1; reach 1,0 0,0; reach 0,1 0,0; reach 1,1 1,0"
		lit  = `"answer","key":"lit","label":"tiles lit","value":7`
	)
	for _, c := range [][3]string{
		{"", fork, "2 steps"},
		{"", fork + " 7", "7 lowest cost, 2 steps"},
		{"", fork + "; reach 1,1 0,1", "2 lowest cost, 4 best tiles, 2 best paths"},
		{"", fork + "; reach 1,1 0,1 9", "2 lowest cost, 3 best tiles, 1 best paths"},
		{"", fork + "; reach 1,1,7 0,1; goal 1,1,7", "2 lowest cost, 4 best tiles, 2 best paths"},
		{`"paths":"all",`, fork, "2 lowest cost, 3 best tiles, 1 best paths"},
		{`"paths":"one",`, fork + "; reach 1,1 0,1", "2 steps"},
		{`"terms":{"cost":"minutes"},`, fork + " 7", "7 minutes"},
		{`"algorithm":"DFS",`, "settle 0,0; " + fork, "2 steps on this path"},
		{"", fork + "; " + lit, "7 tiles lit, 2 steps"},
		{"", "settle 0,0; reach 1,0 0,0; " + lit, "7 tiles lit"},
		{"", wall + `; "tick"`, ""},
		{"", fork + "; search; " + fork, "2 goals reached, 2 searches"},
	} {
		s := read(t, events3(c[0], c[1]))
		if headline(s) != c[2] {
			t.Errorf("%s %s:\ngot  %s\nwant %s", c[0], c[1], headline(s), c[2])
		}
		checkRoundTrip(t, s)
	}
	if answers := read(t, events3("", fork)).Answers(); answers[1].Label != "path tiles" || answers[2].Label != "paths found" {
		t.Errorf("got %v", answers)
	}
}

func TestSIsOnTheStartThatThePathHas(t *testing.T) {
	const twoStarts = "settle 0,1; reach 1,1 0,1; settle 0,2; reach 1,2 0,2"
	for short, want := range map[string][]image.Point{
		twoStarts + "; goal 1,2": {{0, 2}},
		twoStarts:                {{0, 1}, {0, 2}},
		"settle 1,1; settle 1,2": {{1, 1}},
	} {
		if got := read(t, events2(short)).Board.Starts; !slices.Equal(got, want) {
			t.Errorf("%s: got %v", short, got)
		}
	}
}

func TestAWalkedMoveGoesRoundTheWalls(t *testing.T) {
	const room = `"walk":true,"grid":["a#b",".#.","..."],`
	round := []image.Point{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 1}, {2, 0}}
	for short, want := range map[string][]image.Point{
		"reach 2,0 0,0 6; goal 2,0":                                                  round,
		`"path","states":[[0,0],[2,0]]`:                                              round,
		"reach 1,2 0,0 3; reach 2,0 1,2 6; goal 2,0":                                 round,
		`"reach","at":[2,0],"from":[0,0],"jump":true; goal 2,0`:                      {{0, 0}, {2, 0}},
		`reach 2,0,1 0,0 9; "tile","at":[1,1],"char":"."; reach 2,0 0,0 4; goal 2,0`: {{0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 0}},
	} {
		s := read(t, events3(room+`"title":"Keys"`, short))
		walk, _ := s.BestWalk()
		var stops []image.Point
		for _, stop := range walk.Stops {
			stops = append(stops, stop.At)
		}
		path := slices.Collect(s.BestPaths())[0]
		tiles := s.Answers()[1].Value
		if !slices.Equal(path, want) || !slices.Equal(stops, want) || tiles != fmt.Sprint(len(want)) || len(s.Warnings) > 0 {
			t.Errorf("%s: got %v, %v, %s tiles and %q", short, path, stops, tiles, s.Warnings)
		}
		checkRoundTrip(t, s)
	}
}

func TestShortRowsArePadded(t *testing.T) {
	b := read(t, `{"hoofprint":3,"grid":["","  A","#.","",""]}`).Board
	if b.Width != 3 || string(b.Tiles) != "     A#. " {
		t.Errorf("got %d and %q", b.Width, b.Tiles)
	}
	tall := `{"hoofprint":3,"grid":["` + strings.Repeat(".", 100_000) + strings.Repeat(`",".`, 100_000) + `"]}`
	if _, err := trace.Read(t.Context(), strings.NewReader(tall)); err == nil || !strings.Contains(err.Error(), "past the limit") {
		t.Errorf("got %v", err)
	}
}

func TestVersion2IgnoresTheFieldsOfVersion3(t *testing.T) {
	s := read(t, `{"hoofprint":2,"grid":["S.",".E"],"walk":"briskly","kinds":7}`)
	if s.Board.Kinds != nil || len(s.Warnings) != 2 {
		t.Errorf("got %v and %q", s.Board.Kinds, s.Warnings)
	}
}

func TestATracerRecordsVersion3(t *testing.T) {
	tracer := trace.Tracer[image.Point]{
		Grid: []string{"S#é", "..."}, At: func(p image.Point) image.Point { return p },
		Caption: solver.Caption{Terms: solver.Terms{Turn: "turn"}},
		Kinds:   []solver.TileKind{{Chars: "é", Label: "exit"}}, Walk: true,
	}
	tracer.Reach(image.Pt(2, 0), image.Pt(0, 0), 4)
	tracer.Tick()
	tracer.Goal(image.Pt(2, 0))
	got, err := tracer.Solution(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	const fields = `"grid":["S#é","..."],"kinds":[{"chars":"é","label":"exit"}],"walk":true`
	checkSame(t, got, read(t, events3(fields, `reach 2,0 0,0 4; "tick"; goal 2,0`)))
}

func TestRoomsAndLongWeightsRoundTrip(t *testing.T) {
	var matrix strings.Builder
	for i := range 150 {
		fmt.Fprintf(&matrix, "%d%c", 10+i, " \n"[i%15/14])
	}
	for text, rules := range map[string]puzzles.Rules{
		"+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n": {},
		"10 25\n3.5 7\n": {Puzzle: "weights"},
		matrix.String():  {Puzzle: "weights"},
	} {
		input, err := puzzles.Read(strings.NewReader(text), rules)
		if err != nil {
			t.Fatal(err)
		}
		solution, err := input.Solve(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		checkRoundTrip(t, solution)
	}
}

// The file stands for those that users have stored. It must never be edited.
func TestVersion3StillOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/version-3.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	s := read(t, string(text))
	if headline(s) != "9.5 effort, 8 steps, 1 paths" || s.Unproven || s.OnePath || s.Ties != solver.Nearest || s.Ticks != 2 || len(s.Warnings) > 0 {
		t.Errorf("got %s from %+v", headline(s), s)
	}
	b := s.Board
	marsh := b.Kinds[b.KindOf(b.Tiles[b.Cell(image.Pt(2, 3))])]
	if b.Width != 7 || len(b.Kinds) != 3 || marsh.Label != "marsh" || marsh.Cost != 2.5 || b.Char('a') != "a1" || b.Stride != 1 {
		t.Errorf("got %+v", b)
	}
	if !s.BestTiles()[b.Cell(image.Pt(2, 3))] {
		t.Error("the path does not walk through the marsh")
	}
	checkRoundTrip(t, s)
}

func TestABoardWithNoSearchIsDescribedWithoutOne(t *testing.T) {
	s := read(t, events3(`"terms":{"cost":"moves"},`, wall+`; "tick"; "tile","at":[1,0],"char":"."; "tick"`))
	picture, err := render.New(s, render.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if alt := picture.Alt(); alt != "Board, a grid (3 × 3). It is shown as it ends: 2 moves." {
		t.Errorf("got %q", alt)
	}
}
