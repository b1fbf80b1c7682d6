package layer

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/testscene"
	"example.com/hoofprint.git/solver/puzzles"
)

// oneRow returns the spec of a trace with some more fields in its header.
func oneRow(row, header string, events ...string) *Spec {
	text := fmt.Sprintf(`{"hoofprint":3,%s"grid":[%q]}`, header, row) + "\n" + strings.Join(events, "\n")
	scene := replay.NewScene(testscene.Solve(text, puzzles.Rules{}), image.Rectangle{})
	return &Spec{Scene: scene, Captions: caption.New(scene), Shown: []string{Explored}}
}

// fill returns the events that put a character on the first tiles of a row.
func fill(tiles int, char string) (events []string) {
	for x := range tiles {
		events = append(events, fmt.Sprintf(`{"event":"tile","at":[%d,0],"char":%q}`, x, char))
	}
	return events
}

func TestTheLegendNamesWhatATraceShowsAndNoMore(t *testing.T) {
	floor := strings.Repeat(".", 200)
	for want, spec := range map[string]*Spec{
		"o":       oneRow(floor, "", fill(150, "o")...),
		"visited": oneRow(floor, `"kinds":[{"chars":"X","label":"visited"}],`, slices.Concat(fill(99, "X"), fill(1, "X"))...),
		"on":      oneRow("#"+floor, `"kinds":[{"chars":"#","label":"on"}],`, fill(2, "#")...),
		"box":     oneRow("O...", `"kinds":[{"chars":"~","cost":2},{"chars":"x"},{"chars":"O","label":"box"}],`),
		"pipe":    oneRow("|-LJ7F", `"glyphs":"|-LJ7F",`),
		"arrow":   oneRow("<>v", `"glyphs":"<>v",`),
	} {
		got := Legend([]*Stack{Choose(spec, Small)}, []replay.Stage{replay.Answer})
		if len(got) != 1 || got[0].After != want {
			t.Errorf("got %+v, want %q alone", got, want)
		}
	}
}

func TestAKindThatTheSolverLaysStandsOut(t *testing.T) {
	const kind, search = `"kinds":[{"chars":"o"}],`, `{"event":"reach","at":[199,0],"from":[0,0]}`
	floor := strings.Repeat(".", 200)
	for name, spec := range map[string]*Spec{
		"ground": oneRow(strings.Repeat("o", 200), kind, search),
		"sand":   oneRow("o"+floor, kind, fill(150, "o")...),
		"parity": oneRow(floor, kind, append([]string{search}, fill(150, "o")...)...),
	} {
		if got := choosePieces(spec.Scene, true)[0].buried; got != (name == "ground") {
			t.Errorf("%s: buried is %v", name, got)
		}
		if got := spec.Scene.DimsSearch(); got != (name == "parity") {
			t.Errorf("%s: the search dims: %v", name, got)
		}
	}
}

func TestALoneMovingArrowIsPinned(t *testing.T) {
	spec := oneRow("^...", `"kinds":[{"chars":"^>v<"}],`, slices.Concat(fill(1, ">"), fill(1, "v"))...)
	if forms := newStyle(spec, Small).kinds; len(forms.pinned) != 1 {
		t.Errorf("got %+v", forms)
	}
}

func TestTheAltTextListsEveryKindInOneSentence(t *testing.T) {
	spec := oneRow("~O@....", `"glyphs":"@","kinds":[{"chars":"~","label":"mud","cost":2},{"chars":"O","label":"box"},{"chars":"@","label":"robot"}],`)
	alt := caption.JoinAlt(Choose(spec, Large).Describe(replay.Moment{Stage: replay.Answer}))
	if !strings.HasSuffix(alt, "ends. Marked tiles: mud, costs 2; box; robot.") {
		t.Errorf("got %q", alt)
	}
}

func TestUnnamedLettersShareAnEntry(t *testing.T) {
	for _, detail := range []Detail{Medium, Large} {
		got := Legend([]*Stack{Choose(oneRow("a.b.....", `"glyphs":"ab",`), detail)}, []replay.Stage{replay.Answer})
		if len(got) != 1 || got[0].After != "character on the board" {
			t.Errorf("detail %v: got %+v", detail, got)
		}
	}
}

func TestABoardWithNoSearchHasNoKeyToOne(t *testing.T) {
	spec := oneRow("....", "", fill(1, ".")...)
	spec.Shown = []string{Explored, Costs, Order, DAG, Queue}
	stack := Choose(spec, Large)
	if got := Legend([]*Stack{stack}, []replay.Stage{replay.Answer}); len(got) > 0 {
		t.Errorf("got %+v", got)
	}
	if got := stack.Sections(nil, MostRows); len(got) > 0 {
		t.Errorf("got %+v", got)
	}
}
