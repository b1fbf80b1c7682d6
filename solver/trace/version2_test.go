package trace_test

import (
	"context"
	"fmt"
	"image"
	"log"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/trace"
)

func ExampleTracer() {
	rows := []string{"S.#", "..E"}
	t := trace.Tracer[image.Point]{Grid: rows, At: func(p image.Point) image.Point { return p }}

	steps := map[image.Point]int{{0, 0}: 0}
	for queue := []image.Point{{0, 0}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		t.Settle(at)
		for _, next := range []image.Point{{at.X + 1, at.Y}, {at.X, at.Y + 1}} {
			if next.X > 2 || next.Y > 1 || rows[next.Y][next.X] == '#' {
				continue
			}
			t.Reach(next, at, float64(steps[at]+1))
			if _, seen := steps[next]; !seen {
				steps[next], queue = steps[at]+1, append(queue, next)
			}
		}
	}
	t.Goal(image.Pt(2, 1))

	solution, err := t.Solution(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Answers()[0].Value, "steps, by", solution.Paths(), "paths")
	// Output: 3 steps, by 2 paths
}

// events2 is events in version 2. An event that starts with a quote is the inside of its object.
func events2(short string) string {
	text := strings.Replace(header, "1", "2", 1)
	for event := range strings.SplitSeq(short, "; ") {
		if event[0] == '"' {
			text += `{"event":` + event + "}\n"
		} else {
			text += strings.TrimPrefix(events(event), header)
		}
	}
	return text
}

func read(t *testing.T, text string) *solver.Solution {
	t.Helper()
	s, err := trace.Read(t.Context(), strings.NewReader(text))
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return s
}

const (
	row      = "reach 1,0 0,0; reach 2,0 1,0; "
	longPath = `"path","states":[[0,0],[0,1],[2,1],[2,0]]`
	wall     = `"tile","at":[1,0],"char":"#"`
)

func TestVersion2Events(t *testing.T) {
	for short, want := range map[string]string{
		`"reach","at":[2,0],"from":[0,0],"jump":true; goal 2,0`:                            "solved score=1 tiles=2 paths=1",
		`"reach","at":[2,0],"from":[0,0],"jump":true; reach 2,0 0,0 0.5; goal 2,0`:         "solved score=0.5 tiles=3 paths=1",
		`"reach","at":[2,0],"from":[0,0],"cost":9,"jump":true; ` + row + "goal 2,0":        "solved score=2 tiles=3 paths=1",
		`"reach","at":[2,0],"from":[0,0],"jump":true; "path","states":[[0,0],[2,0]]`:       "solved score=1 tiles=2 paths=1",
		`"path","states":[[0,0],[2,0],[2,2]],"jumps":[2]`:                                  "solved score=3 tiles=4 paths=1",
		row + "goal 2,0; " + longPath:                                                      "solved score=4 tiles=5 paths=1",
		longPath + `; "path","states":[[0,0],[0,0],[1,0]]; reach 2,2 1,1`:                  "solved score=2 tiles=2 paths=1",
		row + "goal 2,0; search; " + longPath + `,"cost":7.5`:                              "solved score=7.5 tiles=5 paths=1",
		row + "goal 2,0; " + wall + "; search; reach 0,1 0,0; fail":                        "solved score=2 tiles=3 paths=1",
		wall + "; search; reach 0,1 0,0; fail; search; goal 2,2":                           "no path reached=2",
		wall + "; search; " + row + "search; settle 1,1 0":                                 "flood reached=4 settled=1",
		`reach 1,0,1,[1,2] 0,0; "reach","at":[1,0,1.0, [1, 2]],"from":[0,0]; goal 1,0`:     "solved score=1 tiles=2 paths=1",
		`reach 1,0,"a","b" 0,0; reach 1,0,"a\",\"b" 0,0; reach 1,0,{} 0,0; goal 1,0`:       "solved score=1 tiles=2 paths=3",
		`"answer","key":"n","value":1; "answer","key":"n","value":-1e3; fail`:              "no path n=-1000 reached=0",
		row + `goal 2,0; "answer","key":"tiles","value":12345678901234567890123`:           "solved score=2 tiles=12345678901234567890123 paths=1",
		row + `goal 2,0; "answer","key":"a","value":"x"; "answer","key":"b","value":0`:     "solved a=x b=0 score=2 tiles=3",
		`"reach","at":[1,0],"from":[0,0],"Cost":9,"cost":2,"COST":"x","label":7; goal 1,0`: "solved score=2 tiles=2 paths=1",
		`"reach","At":[1,0],"From":[0,0],"Cost":9; goal 1,0`:                               "solved score=9 tiles=2 paths=1",
	} {
		s := read(t, events2(short))
		if summary(s) != want {
			t.Errorf("%s:\ngot  %s\nwant %s", short, summary(s), want)
		}
		checkRoundTrip(t, s)
	}
}

func TestVersion1IgnoresTheFieldsOfVersion2(t *testing.T) {
	s := read(t, `{"hoofprint":1,"grid":["S.E"],"order":"row,col","title":"mine","Title":7}
		{"event":"reach","at":[2,0],"from":[0,0],"jump":true,"estimate":"far"}
		{"event":"goal","at":[2,0]}`)
	if summary(s) != "solved score=1 tiles=3 paths=1" || s.Caption.Title != "mine" || len(s.Warnings) != 1 {
		t.Errorf("got %s, %q and %q", summary(s), s.Caption.Title, s.Warnings)
	}
}

// The file stands for those that users have stored. It must never be edited.
func TestVersion2StillOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/version-2.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	s := read(t, string(text))
	answers, board := s.Answers(), s.Board
	if summary(s) != "solved saved=3 closed=2,1 score=6 tiles=7" || answers[0].Label != "steps saved" || !answers[1].Text || answers[2].Label != "cost found" {
		t.Errorf("got %+v", answers)
	}
	marks := []solver.TileMark{{At: image.Pt(2, 1), Label: "portal"}, {At: image.Pt(2, 1), Clear: true}, {At: image.Pt(3, 2), Label: "the long way"}}
	if s.Story != solver.Series || !slices.Equal(s.Marks, marks) || s.Changes[0] != (solver.TileChange{At: image.Pt(2, 1), Tile: board.Walls[0]}) {
		t.Errorf("got %q, %v and %v", s.Story, s.Marks, s.Changes)
	}
	estimate, _ := s.Estimate(2)
	if board.Char(board.Glyphs[0]) != "○" || s.DAG.Facing(2) != solver.South || s.Scale.Float(estimate) != 4 || !s.DAG.IsJump(1, 3) || s.Order() != solver.AStar {
		t.Errorf("got %+v, facing %v, estimate %v and order %v", board, s.DAG.Facing(2), estimate, s.Order())
	}
	checkRoundTrip(t, s)
}

func TestATracerRecordsWhatATraceDoes(t *testing.T) {
	tracer := trace.Tracer[image.Point]{
		Grid: []string{"S..", "...", "..E"}, At: func(p image.Point) image.Point { return p },
		Caption: solver.Caption{Terms: solver.Terms{Turn: "turn"}},
	}
	start, far := image.Pt(0, 0), image.Pt(2, 0)
	tracer.Start(start)
	tracer.Settle(start)
	tracer.Jump(far, start, 2)
	tracer.Path([]image.Point{start, far}, 2)
	tracer.Tile(image.Pt(1, 0), '#')
	tracer.Mark(far, "here")
	tracer.Unmark(far)
	tracer.Answer("a", "As", 1.5)
	tracer.AnswerText("b", "Bs", "7")
	tracer.Search()
	tracer.Fail()
	got, err := tracer.Solution(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	checkSame(t, got, read(t, events2(`reach 0,0 0; settle 0,0; "reach","at":[2,0],"from":[0,0],"cost":2,"jump":true; `+
		`"path","states":[[0,0],[2,0]],"cost":2; `+wall+`; "mark","at":[2,0],"label":"here"; "mark","at":[2,0],"clear":true; `+
		`"answer","key":"a","label":"As","value":1.5; "answer","key":"b","label":"Bs","value":"7"; search; fail`)))
}

func TestATracerKeepsItsFirstError(t *testing.T) {
	type tracer = trace.Tracer[int]
	for want, misuse := range map[string]func(*tracer){
		"needs Grid and At":            func(t *tracer) { t.At = nil; t.Start(0) },
		"event 2 (settle): [5,0] is o": func(t *tracer) { t.Start(0); t.Settle(5); t.Settle(6) },
		"not NaN":                      func(t *tracer) { t.Reach(1, 0, math.NaN()) },
		"is +Inf":                      func(t *tracer) { t.Answer("n", "", math.Inf(1)) },
		"no valid facing":              func(t *tracer) { t.Facing = func(int) solver.Facing { return 9 }; t.Start(0) },
		"already ended":                func(t *tracer) { _, _ = t.Solution(context.Background()) },
	} {
		tracer := &tracer{Grid: []string{".."}, At: func(x int) image.Point { return image.Pt(x, 0) }}
		misuse(tracer)
		if _, err := tracer.Solution(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWarningsNameTheLikelyCause(t *testing.T) {
	walled := func(short string) string { return strings.Replace(events2(short), `"S..","..."`, `"S.#","..#"`, 1) }
	for text, want := range map[string]string{
		walled("reach 2,0 0"):                                                                    `the start 2,0 is on a wall; x and y are probably swapped`,
		walled("reach 2,0 0,0; reach 2,2 2,0 3; goal 2,2"):                                       `crosses the wall at 2,0; x and y are probably swapped`,
		walled(`"tile","at":[2,0],"char":"."; reach 2,0 0`):                                      "",
		walled("reach 2,1 0,1; reach 2,2 2,1; reach 2,0 2,2 9; reach 1,2 2,2; goal 2,1"):         "the path crosses the wall at 2,1",
		strings.Replace(events2("reach 2,0 0,0"), "S..", "S#.", 1):                               `the move from 0,0 to 2,0 crosses the wall at 1,0; if it skips`,
		events2(wall + `; "path","states":[[0,0],[2,0]]`):                                        "crosses the wall at 1,0",
		events2(wall + `; "reach","at":[2,0],"from":[0,0],"jump":true`):                          "",
		events2("reach 2,0 0,0; " + wall):                                                        "",
		events2(row + "goal 2,0"):                                                                "",
		events2(row + longPath):                                                                  "",
		events2(longPath + `,"cost":99`):                                                         "",
		events2(row + longPath + `,"cost":2`):                                                    "the score is 2, but the moves of its path add up to 4; the score is probably that of one half",
		events2(row + longPath + `,"cost":5`):                                                    "counts tiles and not steps",
		events2(`reach 1,0 0,0 5; "path","states":[[0,0],[1,0]]`):                                `a path with no "cost" scores its steps`,
		events2("settle 0,0; settle 1,0; goal 2,0"):                                              "stops before it prints",
		events2("reach 1,0 0,0 9; reach 2,0 1,0 10; reach 0,1 0,0 1; reach 1,0 0,1 2; goal 2,0"): "the score is 10, but the moves of its path add up to 3; 1,0 got cheaper",
		events2("reach 1,0 0,0 1; reach 2,0 1,0 1; reach 2,1 2,0 1; goal 2,1"):                   "prints that of one move",
		events2("reach 1,0 0,0 7; reach 2,0 1,0 2; goal 2,0"):                                    "prints that of one move",
	} {
		got := read(t, text).Warnings
		if len(got) != min(len(want), 1) || !strings.Contains(strings.Join(got, ""), want) {
			t.Errorf("%sgot %q, want %q", text, got, want)
		}
	}
}

func TestAUTurnIsTheTurnsThatItPaidFor(t *testing.T) {
	const priced = `reach 2,1,"E" 1,1,"E" 1; reach 1,0,"N" 1,1,"E" 1001; `
	for cost, want := range map[string]solver.Walk{
		"1":    {Steps: 1, Turns: 0, Breakdown: "1 step + 0 turns × 1,000"},
		"1001": {Steps: 1, Turns: 1, Breakdown: "1 step + 1 turn × 1,000"},
		"2001": {Steps: 1, Turns: 2, Breakdown: "1 step + 2 turns × 1,000"},
		"3001": {Steps: 1, Turns: 2},
	} {
		got, _ := read(t, events(priced+`reach 0,1,"W" 1,1,"E" `+cost+"; goal 0,1")).BestWalk()
		if got.Stops = nil; !reflect.DeepEqual(got, want) {
			t.Errorf("at %s: got %+v, want %+v", cost, got, want)
		}
	}
}

func TestCostlyTracesAreRefused(t *testing.T) {
	repeat := func(n int, line func(i int) string) string {
		var text strings.Builder
		for i := range n {
			text.WriteString(`{"event":` + line(i) + "}\n")
		}
		return text.String()
	}
	long := `{"hoofprint":2,"grid":["` + strings.Repeat(".", 30_000) + "\"]}\n"
	shuttle := func(i int) string {
		return fmt.Sprintf(`"reach","at":[%d,0,%d],"from":[%d,0,%d]`, 29_999*((i+1)%2), i+1, 29_999*(i%2), i)
	}
	fan := repeat(5000, func(i int) string { return fmt.Sprintf(`"reach","at":[1,0],"from":[0,0,%d],"cost":1`, i) })
	settles := repeat(8000, func(int) string { return `"settle","at":[1,0]` })
	const free = `"reach","at":[0,0,%d],"from":[0,0,%d],"cost":0`
	freeChain := repeat(3000, func(i int) string { return fmt.Sprintf(free, i+1, i) })
	freeMovesBack := repeat(1000, func(i int) string { return fmt.Sprintf(free, i, 3000) })
	for _, c := range [][2]string{
		{"steps in one path", long + repeat(100, shuttle) + `{"event":"goal","at":[0,0,100]}`},
		{"tiles covered", long + repeat(2000, shuttle)},
		{"tiles covered", long + `{"event":"path","states":[` + strings.Repeat("[0,0],[29999,0],", 1000) + "[0,0]]}"},
		{"tiles covered", long + fan + settles},
		{"tiles covered", long + settles + fan},
		{"check free moves", events2("reach 0,0,0 0") + freeChain + freeMovesBack},
		{"a state is past", events2(`settle 0,0,"` + strings.Repeat("x", 1<<20) + `"`)},
		{"100 marks at once", long + repeat(101, func(i int) string { return fmt.Sprintf(`"mark","at":[%d,0]`, i) })},
		{"10000 mark events", long + repeat(10_001, func(int) string { return `"mark","at":[0,0]` })},
		{"at most 4 answers", long + repeat(5, func(i int) string { return fmt.Sprintf(`"answer","key":"%d","value":1`, i) })},
	} {
		if _, err := trace.Read(t.Context(), strings.NewReader(c[1])); err == nil || !strings.Contains(err.Error(), c[0]) {
			t.Errorf("got %v, want %q", err, c[0])
		}
	}
}

func TestATraceTooLongToReadIsNotWritten(t *testing.T) {
	r := solver.NewRecorder(&solver.Board{Width: 1, Height: 1, Tiles: []byte(".")}, true)
	r.Begin()
	n := r.Reach(solver.Place{}, solver.None, 0)
	for range 2_000_400 {
		r.Settle(n)
	}
	var text strings.Builder
	if err := trace.Write(t.Context(), &text, r.Solution()); err == nil || text.Len() > 0 {
		t.Errorf("wrote %d bytes, and got %v", text.Len(), err)
	}
}

func TestOnlyTracesAreSniffed(t *testing.T) {
	for head, want := range map[string]bool{
		`{"grid":["#####","#S`:   true,
		`{'hoofprint': 1}`:       true,
		`{"event":"settle"}`:     true,
		`{"grid":[[0,1],[1,0]]}`: false,
		`{{0,1},{1,0}}`:          false,
		"; hoofprint --wall 1":   false,
	} {
		if trace.Sniff([]byte(head)) != want {
			t.Errorf("%s: want %v", head, want)
		}
	}
}
