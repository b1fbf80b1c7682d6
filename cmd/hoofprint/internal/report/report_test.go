package report

import (
	"bytes"
	"cmp"
	"encoding/json"
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hoofprint.git/solver"
)

func TestJSONQuotesWhatADoubleWouldRound(t *testing.T) {
	answer := func(key string, m solver.Measure, value string) solver.Answer {
		return solver.Answer{Figure: solver.Figure{Key: key, Measure: m}, Value: value}
	}
	for want, a := range map[string]solver.Answer{
		`{"ways":"3"}`:                  answer("ways", solver.Paths, "3"),
		`{"paths":3}`:                   answer("paths", solver.Tiles, "3"),
		`{"rating":13}`:                 answer("rating", solver.Paths, "13"),
		`{"rating":"9007199254740993"}`: answer("rating", solver.Paths, "9007199254740993"),
		`{"score":9007199254740991}`:    answer("score", solver.Score, "9007199254740991"),
		`{"own":"-9007199254740993"}`:   answer("own", solver.Given, "-9007199254740993"),
		`{"a\"b":"6,1"}`:                {Figure: solver.Figure{Key: `a"b`}, Value: "6,1", Text: true},
	} {
		if got, err := json.Marshal(Answers{a}); string(got) != want {
			t.Errorf("got %s and %v, want %s", got, err, want)
		}
	}
}

func TestARouteShowsTheLastWayOutOfEachTile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := &solver.Board{Width: 7, Height: 4, Tiles: bytes.Repeat([]byte("."), 28)}
		recorder, last := solver.NewRecorder(board, false), solver.None
		recorder.Begin()
		want, from := bytes.Runes(board.Tiles), image.Point{}
		for i, cell := range rapid.SliceOfN(rapid.IntRange(0, 27), 1, 40).Draw(t, "stops") {
			if i == 0 {
				from = board.Point(cell)
			}
			for to := range solver.Covered(from, board.Point(cell)) {
				want[board.Cell(from)], from = cmp.Or(arrows[to.Sub(from)], '*'), to
			}
			last = recorder.Reach(solver.Place{Cell: cell}, last, solver.Cost(i))
		}
		recorder.Goal(last)
		if err := recorder.End(t.Context()); err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(RouteRows(recorder.Solution()), ""); got != string(want) {
			t.Fatalf("got %s, want %s", got, string(want))
		}
	})
}

func TestRowsKeepTheUsersCharacters(t *testing.T) {
	for wall, want := range map[string]string{"█": "█>", "⬛": "⬛＞"} {
		board := &solver.Board{Width: 2, Height: 1, Tiles: []byte("#."), Chars: map[byte]string{'#': wall}}
		if got := rows(board, []rune{0, '>'}); !slices.Equal(got, []string{want}) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
