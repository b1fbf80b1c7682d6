package trace_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"os"
	"strings"
	"testing"

	"example.com/hoofprint.git/examples"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/grid"
	"example.com/hoofprint.git/solver/internal/testboard"
	"example.com/hoofprint.git/solver/puzzles"
	"example.com/hoofprint.git/solver/trace"
)

func ExampleRead() {
	solution, err := trace.Read(context.Background(), strings.NewReader(`
		{"hoofprint":1,"grid":["S.E"]}
		{"event":"reach","at":[0,0],"cost":0}
		{"event":"reach","at":[2,0],"from":[0,0],"cost":1.5}
		{"event":"goal","at":[2,0]}`))
	if err != nil {
		log.Fatal(err)
	}
	for _, answer := range solution.Answers() {
		fmt.Println(answer.Key, answer.Value)
	}
	// Output:
	// score 1.5
	// tiles 3
	// paths 1
}

const header = `{"hoofprint":1,"grid":["S..","...","..E"]}` + "\n"

// events spells a trace short: "reach AT [FROM] COST", "settle AT", "goal AT", split by semicolons.
func events(short string) string {
	text := header
	for event := range strings.SplitSeq(short, ";") {
		words := strings.Fields(event)
		text += fmt.Sprintf(`{"event":%q`, words[0])
		for i, word := range words[1:] {
			switch {
			case !strings.Contains(word, ","):
				text += `,"cost":` + word
			case i == 0:
				text += `,"at":[` + word + `]`
			default:
				text += `,"from":[` + word + `]`
			}
		}
		text += "}\n"
	}
	return text
}

func summary(s *solver.Solution) string {
	text := [...]string{solver.Solved: "solved", solver.NoPath: "no path", solver.Flood: "flood"}[s.Outcome]
	for _, answer := range s.Answers() {
		text += " " + answer.Key + "=" + answer.Value
	}
	return text
}

func TestTheDAGFollowsFromTheEvents(t *testing.T) {
	const fork = "reach 0,0 0; reach 1,0 0,0 1; reach 0,1 0,0 1; reach 1,1 1,0 2; "
	for short, want := range map[string]string{
		fork + "reach 1,1 0,1 2; goal 1,1":                                   "solved score=2 tiles=4 paths=2",
		fork + "reach 1,1 0,1 3; goal 1,1":                                   "solved score=2 tiles=3 paths=1",
		fork + "reach 1,1 0,1 1.5; goal 1,1":                                 "solved score=1.5 tiles=3 paths=1",
		fork + "reach 1,1 0,1 2.0000000001; goal 1,1":                        "solved score=2 tiles=4 paths=2",
		fork + "reach 1,1 0,1 2.00001; goal 1,1":                             "solved score=2 tiles=3 paths=1",
		fork + "reach 1,1 1,0 2; reach 1,1 0,1 2; reach 1,1 0,1 2; goal 1,1": "solved score=2 tiles=4 paths=2",
		fork + "goal 1,1; goal 1,0; goal 1,0":                                "solved score=1 tiles=2 paths=1",
		fork + "goal 2,2":                                                    "no path reached=4",
		fork + "fail":                                                        "no path reached=4",
		fork + "settle 0,0":                                                  "flood reached=4 settled=1",
		fork + "goal 1,1; search; reach 2,2 0; reach 1,1 2,2 1; goal 1,1":    "solved goals=2 paths=2 searches=2",
		"settle 0,0; settle 1,0; reach 1,0 0,0 1; settle 2,0; reach 2,0 1,0 2; reach 0,0 1,0 2; goal 2,0": "solved score=2 tiles=3 paths=1",
		"settle 0,0 0; settle 1,0 1; reach 1,0 0,0 1; goal 1,0":                                           "solved score=1 tiles=2 paths=1",
		"reach 0,0 0; reach 0,0 0,0 0; goal 0,0":                                                          "solved score=0 tiles=1 paths=1",
		"reach 1,0 0,0 0; reach 0,0 1,0 0; reach 2,0 1,0 1; goal 2,0":                                     "solved score=1 tiles=3 paths=1",
		"reach 1,0 0,0 0; reach 1,1 1,0 0; reach 0,0 1,1 0; goal 1,1":                                     "solved score=0 tiles=3 paths=1",
		"reach 1,0 0,0 0; reach 2,0 1,0 0; reach 1,1 0,0 0; reach 1,0 1,1 0; goal 2,0":                    "solved score=0 tiles=4 paths=2",
		"search; reach 1,0 0,0; search; reach 2,2; search":                                                "flood regions=2 reached=3",
		"goal 2,2; reach 2,2 0,0":                                                                         "solved score=1 tiles=3 paths=1",
		"reach 2,1 0,0 4; goal 2.0,1e0":                                                                   "solved score=4 tiles=2 paths=1",
		`reach 1,0,"N" 0,0 1; reach 1,0,"\u0045" 0,0 1; reach 1,0,"E" 0,0 1; goal 1,0`:                    "solved score=1 tiles=2 paths=2",
		`reach 1,0,1 0,0 1; reach 1,0,1.0 0,0 1; reach 1,0,"1" 0,0 1; goal 1,0`:                           "solved score=1 tiles=2 paths=2",
		"reach 1,0 0,0 0; reach 2,0 1,0 0; reach 2,0 0,0 0; goal 2,0":                                     "solved score=0 tiles=3 paths=2",
		"reach 1,0 0,0 5000000000000; reach 0,1 0,0 1; reach 1,0 0,1 5000000000001; goal 1,0":             "solved score=5000000000000 tiles=2 paths=1",
		"settle 0,0; settle 1,0; settle 1,0; goal 1,0":                                                    "solved reached=2 settled=3",
		"settle 0,0; settle 1,0; goal 2,2":                                                                "no path reached=2",
		"settle 0,0 0; settle 1,0 7; goal 1,0":                                                            "solved score=7 reached=2 settled=2",
	} {
		s, err := trace.Read(t.Context(), strings.NewReader(events(short)))
		if err != nil {
			t.Errorf("%s: %v", short, err)
		} else if summary(s) != want {
			t.Errorf("%s:\ngot  %s\nwant %s", short, summary(s), want)
		}
	}
}

func TestFaultsGiveTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		`{"hoofprint":4,"grid":7}`:                                           "1:1: this trace is version 4",
		`{"event":"settle","at":[0,0]}`:                                      "1:1: a trace opens with a header",
		`{"hoofprint":1}`:                                                    `1:1: the header needs a "grid"`,
		events2(`"tick"`):                                                    `2:1: the event "tick" needs "hoofprint":3`,
		`{"hoofprint":3,"grid":["."],"paths":2}`:                             `1:1: the field "paths" cannot be`,
		`{"hoofprint":3,"grid":["."],"kinds":{"O":"box"}}`:                   `1:1: "kinds" is a list such as`,
		`{"hoofprint":3,"grid":["."],"kinds":[{"label":"box"}]}`:             `1:1: a kind needs its "chars"`,
		`{"hoofprint":3,"grid":["."],"kinds":[{"chars":"é"},{"chars":"é"}]}`: `1:1: two kinds have the character "é"`,
		`{"hoofprint":3,"grid":["."],"kinds":[{},{},{},{},{},{},{}]}`:        `1:1: a header names at most 6 kinds`,
		`{"hoofprint":1,"grid":"S.E"}`:                                       `1:1: the "grid" is a list of rows`,
		`{"hoofprint":1,"grid":["."],"goals":[[1,0]]}`:                       "1:1: 1,0 is off",
		`{"hoofprint":1,"grid":["."],"answers":[{}]}`:                        "1:1: an answer's measure",
		header + "\n" + `{"event":"settle","at":[0,`:                         "3:26: the line is cut off",
		header + "score: 7":                                                  "2:1: not JSON",
		"Part 1: 7\n" + header:                                               "1:1: a trace opens with a header",
		`{"hoofprint":1,"grid":["."],"starts":[[0]]}`:                        "1:1: starts and goals are lists",
		header + strings.Repeat(" ", 2<<20):                                  "2:1: the line is past the limit of 1 MiB",
		header + strings.Repeat(`{"event":"search"}`+"\n", 10_010):           "10011:1: the trace is past the limit",
		header + header:                                                      "2:1: a second header",
		events("visit 0,0"):                                                  `2:1: the event "visit" is not one of`,
		events("settle"):                                                     `2:1: a settle event needs "at"`,
		events("settle 0,0; settle 3,0"):                                     "3:1: [3,0] is off the 3 × 3 grid",
		events("reach 0,0 0,-1 1"):                                           "2:1: [0,-1] is off",
		events("settle 0.5,0"):                                               "2:1: a state is [x,y]",
		events("settle 0,0,[1]"):                                             "2:1: a state is [x,y]",
		events(`settle 0,0,"N",3`):                                           "2:1: a state is [x,y]",
		events("reach 0,0 NaN"):                                              "2:36: NaN is not JSON",
		events("reach 0,0 -Infinity"):                                        "2:37: Infinity is not JSON",
		events(`reach 0,0 "1"`):                                              "2:1: a cost is a number from 0",
		header + "[1]":                                                       "2:1: each line must be one JSON object, not a JSON array",
		events("tile 0,0"):                                                   `2:1: the event "tile" needs "hoofprint":2`,
		events2(`"tile","at":[0,0],"char":"##"`):                             "2:1: a tile event needs one character",
		events2(`"mark","at":[0,0],"label":7`):                               `2:1: the field "label" cannot be a JSON number`,
		events2(`"answer","key":"n"`):                                        `2:1: an answer event needs`,
		events2(`"answer","key":"n","value":1e999`):                          `2:1: the value 1e999 is too large`,
		events2(`"path","states":[]`):                                        `2:1: a path event needs "states"`,
		events2(`"path","states":[[0,0],[0,3]]`):                             `2:1: [0,3] is off`,
		events2(`"path","states":[[0,0]],"jumps":[1]`):                       `2:1: "jumps" lists`,
		`{"hoofprint":2,"grid":["."],"order":"y,x"}`:                         `1:1: the order is "x,y" or`,
		events("reach 0,0 -1"):                                               "2:1: a cost is a number from 0",
		events("reach 0,0 1e300"):                                            "2:1: a cost is a number from 0",
		events("reach 1,0 0,0 5; reach 2,0 1,0 6; reach 1,0 2,0 1; reach 1,0 0,1 1"): "4:1: this reach closes a cycle",
	} {
		_, err := trace.Read(t.Context(), strings.NewReader(text))
		if _, placed := errors.AsType[*grid.Error](err); !placed || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.200s\ngot %v, want %s", text, err, want)
		}
	}
}

func TestTracesAsPeopleSaveThem(t *testing.T) {
	clean := events("reach 2,2 0,0 3; goal 2,2")
	for name, text := range map[string]string{
		"marked, with CRLF":   "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":              "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
		"fenced":              "\n```json\n" + clean + "```\n",
		"unknown fields":      strings.ReplaceAll(clean, "}", `,"note2":{"x":[1]}}`),
		"rows with line ends": strings.Replace(clean, `"S..","...","..E"`, `"S█.\n","...\n","..E\n",""`, 1),
	} {
		s, err := trace.Read(t.Context(), strings.NewReader(text))
		if err != nil || !trace.Sniff([]byte(text)) || summary(s) != "solved score=3 tiles=3 paths=1" {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// The file stands for those that users have stored. It must never be edited.
func TestVersion1StillOpens(t *testing.T) {
	file, err := os.Open("testdata/version-1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	s, err := trace.Read(t.Context(), file)
	if err != nil {
		t.Fatal(err)
	}
	if summary(s) != "solved score=3005 tiles=9 paths=2" || s.Caption.Title != "A tie at the goal" || s.Caption.Terms.Turn != "turn, +1,000" {
		t.Errorf("got %s, %+v", summary(s), s.Caption)
	}
}

func drawn(t *testing.T, s *solver.Solution) []byte {
	t.Helper()
	picture, err := render.New(s, render.Options{FPS: 1})
	if err != nil {
		t.Fatal(err)
	}
	out := bytes.NewBufferString(picture.Alt())
	if _, err := picture.GIF(t.Context(), out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func checkRoundTrip(t *testing.T, original *solver.Solution) {
	t.Helper()
	var text bytes.Buffer
	if err := trace.Write(t.Context(), &text, original); err != nil {
		t.Fatal(err)
	}
	again, err := trace.Read(t.Context(), &text)
	if err != nil {
		t.Fatal(err)
	}
	checkSame(t, again, original)
}

func checkSame(t *testing.T, got, want *solver.Solution) {
	t.Helper()
	facts := func(s *solver.Solution) string {
		return fmt.Sprint(s.Answers(), s.Headline(), s.Ticks, s.Board.Kinds, max(s.Board.Stride, 1), s.Story, s.Outcome, s.Unproven, s.OnePath, s.Unpriced, s.Marks, s.Reports, s.BestTiles())
	}
	if facts(got) != facts(want) || !bytes.Equal(drawn(t, got), drawn(t, want)) {
		t.Errorf("got %s and its own picture; want %s", summary(got), summary(want))
	}
}

func TestATraceDrawsTheSamePixelsAsItsPuzzle(t *testing.T) {
	check := func(name string, rules puzzles.Rules) {
		t.Run(name, func(t *testing.T) {
			text, _ := examples.Read(name)
			input, err := puzzles.Read(bytes.NewReader(text), rules)
			if err != nil {
				t.Fatal(err)
			}
			solution, err := input.Solve(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			checkRoundTrip(t, solution)
		})
	}
	for _, name := range examples.Names() {
		check(name, puzzles.Rules{})
	}
	check("map", puzzles.Rules{Algorithm: new(solver.AStar)})
	check("reindeer", puzzles.Rules{TurnCost: new(solver.Cost(0))})
	check("reindeer", puzzles.Rules{TurnCost: new(solver.Cost(1e12))})
	check("wall", puzzles.Rules{Algorithm: new(solver.AStar), Paths: puzzles.OnePath})
	check("swamp", puzzles.Rules{Algorithm: new(solver.AStar), HeuristicWeight: new(1.5), Ties: solver.Newest, Moves: 8})
	check("reindeer", puzzles.Rules{Paths: puzzles.OnePath})
	check("trails", puzzles.Rules{Paths: puzzles.OnePath})
	check("no-path", puzzles.Rules{Paths: puzzles.OnePath})
	check("no-path", puzzles.Rules{Algorithm: new(solver.DFS)})
	check("trails", puzzles.Rules{Focus: &image.Point{3, 0}})
}

func TestEveryAlgorithmRoundTrips(t *testing.T) {
	for _, algorithm := range solver.Algorithms() {
		solution, err := testboard.Turning(3, 6, 9, 2).Solve(t.Context(), solver.Options{Algorithm: algorithm})
		if err != nil || solution.Outcome != solver.Solved {
			t.Fatal(solution, err)
		}
		checkRoundTrip(t, solution)
	}
}

func TestStatesThatShareATileAndAFacingStayApart(t *testing.T) {
	solution, err := solver.Puzzle[int]{
		Board: solver.Board{Width: 2, Height: 1, Tiles: []byte("..")}, Starts: []int{0},
		At:     func(n int) image.Point { return image.Pt(n%2, 0) },
		Facing: func(int) solver.Facing { return solver.East },
		Goal:   func(n int) bool { return n == 21 },
		Moves:  func(n int, move func(int, solver.Cost)) { move(n+1, 1) },
	}.Solve(t.Context(), solver.Options{})
	if err != nil {
		t.Fatal(err)
	}
	checkRoundTrip(t, solution)
}

// FuzzRead checks that whatever reads can be written again and drawn.
func FuzzRead(f *testing.F) {
	f.Add(events(`reach 0,0,"E" 0; settle 0,0,"E"; reach 2,2,"S" 0,0,"E" 2.5; reach 2,0,7 0,0,"E"; settle 2,2,"S"; goal 2,2`))
	f.Add(events("search; reach 0,1 0,0; settle 0,1; goal 0,1; search; search; settle 1,1 4; fail"))
	f.Add(`{"hoofprint":1,"grid":["01#","~a9"],"levels":"019","water":"~","story":"tally","starts":[[0,0]],` +
		`"terms":{"turn":""},"answers":[{"measure":"score"}]}` + "\n" + `{"event":"reach","at":[2,1],"from":[0,0]}`)
	f.Add(events2(row + `"reach","at":[0,2,0,1,[]],"from":[0,0],"jump":true,"estimate":1; settle 2,0; ` + wall + `; search; ` + longPath +
		`,"jumps":[1],"cost":3; "mark","at":[1,1],"label":"a"; "answer","key":"k","value":"v"`))
	f.Add(`{"hoofprint":2,"order":"row,col","glyphs":"aé","grid":["aé","#."]}` + "\n" + `{"event":"search"}` + "\n" +
		`{"event":"reach","at":[0,1],"from":[0,0],"cost":0}` + "\n" + `{"event":"search"}` + "\n" + `{"event":"settle","at":[1,1]}`)
	f.Add(`{"hoofprint":3,"walk":true,"kinds":[{"chars":"/O"}],"glyphs":"a","grid":["a#/",".O"]}` + "\n" + `{"event":"tick"}` + "\n" +
		`{"event":"reach","at":[2,0],"from":[0,0]}` + "\n" + `{"event":"path","states":[[0,0],[2,0],[0,0]]}`)
	f.Fuzz(func(t *testing.T, text string) {
		s, err := trace.Read(t.Context(), strings.NewReader(text))
		if at, placed := errors.AsType[*grid.Error](err); placed && at.Line >= 1 {
			return
		}
		if err != nil {
			t.Fatalf("an error with no line: %v", err)
		}
		var written strings.Builder
		if err := trace.Write(t.Context(), &written, s); err == nil {
			if again := read(t, written.String()); summary(again) != summary(s) {
				t.Fatalf("got %s, and %s from\n%s", summary(s), summary(again), &written)
			}
		} else if !strings.Contains(err.Error(), "2^53") {
			t.Fatal(err)
		}
		picture, err := render.New(s, render.Options{Cell: []int{1, 6, 20}[len(text)%3], FPS: 1})
		if err != nil && strings.Contains(err.Error(), "--font") {
			return
		}
		if err == nil {
			_, err = picture.GIF(t.Context(), io.Discard)
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}
