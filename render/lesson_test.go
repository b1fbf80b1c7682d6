package render_test

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
)

var hidePath = []render.Layer{render.Path}

func TestAnExerciseGivesNothingAway(t *testing.T) {
	for board, secrets := range map[string][]string{
		"reindeer": {"7,036", " 45", "36 steps", "best"},
		"trails":   {"score", "rating", "13"},
		"no-path":  {"no path", "No path"},
		"swamp":    {"17", "best"},
	} {
		s := solved(board, puzzles.Rules{SkipUnfit: true, Rival: new(solver.RivalQuery)})
		p := must(render.New(s, render.Options{Hide: hidePath, Title: "Try it", Cell: 20}))
		if p.Figures() != nil {
			t.Errorf("%s has the figures %v", board, p.Figures())
		}
		for _, secret := range secrets {
			if strings.Contains(p.Alt(), secret) {
				t.Errorf("%s says %q", board, p.Alt())
			}
		}
		m := p.Image()
		for x := range m.Rect.Dx() {
			if answerWidth(m, x, 0, m.Rect.Dy()) > 0 {
				t.Fatalf("%s has the answer's colour in column %d", board, x)
			}
		}
	}
}

func TestASubtitleReplacesTheFacts(t *testing.T) {
	usual := picture("tie", render.Options{Width: 600})
	own := picture("tie", render.Options{Width: 600, Subtitle: new("Which search is this?")})
	none := picture("tie", render.Options{Width: 600, Subtitle: new("")})
	if bytes.Equal(pixels(usual.Image()), pixels(own.Image())) || !strings.Contains(own.Alt(), "(7 × 5; Which search is this?)") {
		t.Errorf("the subtitle is not shown: %q", own.Alt())
	}
	if bytes.Equal(pixels(own.Image()), pixels(none.Image())) || strings.Contains(none.Alt(), "Dijkstra") {
		t.Errorf("the subtitle is not removed: %q", none.Alt())
	}
}

func span(from, to int) *render.Span {
	return &render.Span{From: render.Instant{Step: from}, To: render.Instant{Step: to}}
}

func TestARangeLosesNoStepInSilence(t *testing.T) {
	cramped := picture("reindeer", render.Options{Span: span(25, 30), Size: image.Pt(700, 450), Show: []render.Layer{render.Queue}})
	if _, err := cramped.PNG(t.Context(), io.Discard); err == nil || !strings.Contains(err.Error(), "has 6 steps") {
		t.Errorf("a strip with no room: %v", err)
	}
	if out := must(cramped.GIF(t.Context(), io.Discard)); out.Warning != "" {
		t.Errorf("its animation warns that %s", out.Warning)
	}
	tie := render.Panel{Solution: solved("tie", puzzles.Rules{})}
	compared := must(render.Compare([]render.Panel{tie, tie}, render.Options{Span: span(1, 4), Cell: 4}))
	if out := must(compared.PNG(t.Context(), io.Discard)); !strings.Contains(out.Warning, "only the last step") {
		t.Errorf("a comparison warns %q", out.Warning)
	}
	long := picture("reindeer", render.Options{Span: span(1, 40), Cell: 4, Duration: time.Second})
	if out := must(long.PNG(t.Context(), io.Discard)); !strings.Contains(out.Warning, "12 of the range's 40 steps") {
		t.Errorf("a sampled strip warns %q", out.Warning)
	}
	if out := must(long.GIF(t.Context(), io.Discard)); !strings.Contains(out.Warning, "of the range's 40 steps") {
		t.Errorf("a hurried animation warns %q", out.Warning)
	}
	discard := func(int, []byte) error { return nil }
	if out := must(long.Frames(t.Context(), discard)); !strings.Contains(out.Warning, "of the range's 40 steps") {
		t.Errorf("its frames warn %q", out.Warning)
	}
	unread := picture("reindeer", render.Options{Span: span(1, 140), Cell: 4, FPS: 5})
	if out := must(unread.GIF(t.Context(), io.Discard)); !strings.Contains(out.Warning, "140 steps; a range of up to 100") {
		t.Errorf("an animation of a long range warns %q", out.Warning)
	}
}

func TestARangeToTheEndHasTheWalkBack(t *testing.T) {
	p := picture("reindeer", render.Options{Span: &render.Span{From: render.Instant{Part: 1}, To: render.Instant{End: true}}, Cell: 10, Bare: true, FPS: 5})
	var lengths []int // of the answer's colour, in each frame
	must(p.Frames(t.Context(), func(_ int, file []byte) error {
		m, length := must(png.Decode(bytes.NewReader(file))).(*image.Paletted), 0
		for x := range m.Rect.Dx() {
			length += answerWidth(m, x, 0, m.Rect.Dy())
		}
		lengths = append(lengths, length)
		return nil
	}))
	lengths = slices.Compact(lengths)
	if len(lengths) < 10 {
		t.Errorf("the path grows through the lengths %v", lengths)
	}
}
