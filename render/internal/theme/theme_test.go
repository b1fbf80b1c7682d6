package theme_test

import (
	"strings"
	"testing"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/theme"
)

func named(t *testing.T, name string) *theme.Palette {
	t.Helper()
	p, err := palettes.Named(name)
	if err != nil {
		t.Fatal(err)
	}
	return (*theme.Palette)(p)
}

func TestBuiltInContrast(t *testing.T) {
	const text, answer = 4.5, 3.0
	for _, name := range palettes.Names() {
		p := named(t, name)
		check := func(what string, a, b palettes.Color, least float64) {
			if got := theme.Contrast(a, b); got < least {
				t.Errorf("%s: %s is %.2f:1, want %v", name, what, got, least)
			}
		}
		// Each of these is text on the background, or has the background as text on it.
		for what, c := range map[string]palettes.Color{"text": p.Text, "muted": p.Muted, "answer": p.Answer, "start": p.Start, "goal": p.Goal, "rival": p.RivalColor()} {
			check(what, c, p.Background, text)
			check(what+" on a card", c, p.CardColor(), text)
		}
		check("turn", p.Turn, p.Background, answer)
		check("frontier", p.Frontier, p.Background, answer)
		check("answer on water", p.Answer, p.Water, answer)
		check("answer on wall", p.Answer, p.Wall, answer)
		for i := range 47 {
			at := float64(i) / 46
			terrain := theme.Blend(at, p.Terrain...)
			check("answer on the dimmed ramp", p.Answer, p.Dim(at), answer)
			check("a settled tile", p.Settled(at), p.Background, 1.25)
			for _, fill := range []palettes.Color{p.Settled(at), p.Band(at)} {
				check("answer on a filled tile", p.Answer, fill, answer)
				check("text on a filled tile", p.Text, fill, text)
			}
			check("a wall beside a settled tile", p.Block(), p.Settled(at), 2)
			check("answer on terrain", p.Answer, terrain, answer)
			check("digit on terrain", p.Legible(terrain), terrain, text)
			for _, level := range []float64{0, 0.25, 0.5, 0.75, 1} {
				tint := p.Tint(at, level)
				if name == "print" {
					check("explored terrain beside unexplored", tint, theme.Blend(level, p.Terrain...), 1.3)
				}
				check("answer on a tint", p.Answer, tint, answer)
				check("digit on a tint", p.Legible(tint), tint, text)
			}
		}
	}
}

func TestPrintIsGrey(t *testing.T) {
	p := named(t, "print")
	all := append(append(p.Ramp, p.Terrain...), p.Background, p.Text, p.Muted, p.Wall, p.Water, p.Frontier, p.Answer, p.Turn, p.Start, p.Goal)
	for _, c := range append(all, p.Dim(0.3), p.Settled(0.5), p.Band(0.2), p.Block(), p.Tint(0.7, 0.5), p.RivalColor(), p.CardColor(), p.Region(3, 8), p.Trail(0.2), theme.Blend(0.37, p.Ramp...)) {
		if c.R != c.G || c.G != c.B {
			t.Errorf("%v is not grey", c)
		}
	}
}

func TestDerivedRolesFollowTheFileUnlessItSetsThem(t *testing.T) {
	read := func(text string) *theme.Palette {
		p, err := palettes.Read(strings.NewReader("extends = \"night\"\n" + text))
		if err != nil {
			t.Fatal(err)
		}
		return (*theme.Palette)(p)
	}
	if p := read("background = '#fff'\ntext = '#000'"); theme.Contrast(p.RivalColor(), p.Background) < 4.5 || theme.Contrast(p.CardColor(), p.Background) > 1.3 {
		t.Errorf("on white, the rival is %v and a card %v", p.RivalColor(), p.CardColor())
	}
	if p := read("rival = '#010203'\ncard = '#040506'"); p.RivalColor() != (palettes.Color{R: 1, G: 2, B: 3}) || p.CardColor() != (palettes.Color{R: 4, G: 5, B: 6}) {
		t.Errorf("got %v and %v", p.RivalColor(), p.CardColor())
	}
}
