package palettes_test

import (
	"errors"
	"fmt"
	"log"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/lucasb-eyer/go-colorful"

	"example.com/hoofprint.git/palettes"
)

func ExampleRead() {
	p, err := palettes.Read(strings.NewReader(`extends = "print"` + "\n" + `answer = "#00f"`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.1f:1\n", palettes.Contrast(p.Answer, p.Background))
	// Output: 8.6:1
}

func named(t *testing.T, name string) *palettes.Palette {
	t.Helper()
	p, err := palettes.Named(name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestBuiltInContrast(t *testing.T) {
	const text, answer = 4.5, 3.0
	for _, name := range palettes.Names() {
		p := named(t, name)
		check := func(what string, a, b palettes.Color, least float64) {
			if got := palettes.Contrast(a, b); got < least {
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
			terrain := palettes.Blend(at, p.Terrain...)
			check("answer on the dimmed ramp", p.Answer, p.Dim(at), answer)
			check("a settled tile", p.Settled(at), p.Background, 1.25)
			for _, fill := range []palettes.Color{p.Settled(at), p.Band(at), p.Alone()} {
				check("answer on a filled tile", p.Answer, fill, answer)
				check("text on a filled tile", p.Text, fill, text)
			}
			check("a wall beside a settled tile", p.Block(), p.Settled(at), 2)
			check("answer on terrain", p.Answer, terrain, answer)
			check("digit on terrain", p.Legible(terrain), terrain, text)
			for _, level := range []float64{0, 0.25, 0.5, 0.75, 1} {
				tint := p.Tint(at, level)
				check("answer on a tint", p.Answer, tint, answer)
				check("digit on a tint", p.Legible(tint), tint, text)
			}
		}
	}
}

func TestPrintIsGrey(t *testing.T) {
	p := named(t, "print")
	all := append(append(p.Ramp, p.Terrain...), p.Background, p.Text, p.Muted, p.Wall, p.Water, p.Frontier, p.Answer, p.Turn, p.Start, p.Goal)
	for _, c := range append(all, p.Dim(0.3), p.Settled(0.5), p.Band(0.2), p.Alone(), p.Block(), p.Tint(0.7, 0.5), p.RivalColor(), p.CardColor(), p.Region(3, 8), p.Trail(0.2), palettes.Blend(0.37, p.Ramp...)) {
		if c.R != c.G || c.G != c.B {
			t.Errorf("%v is not grey", c)
		}
	}
}

// Machado, Oliveira and Fernandes's (2009) matrices for full dichromacy, on linear RGB.
var dichromacies = map[string][3][3]float64{
	"protanopia":   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritanopia":   {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

func TestBeaconStaysApartInColourBlindness(t *testing.T) {
	p := named(t, "beacon")
	for kind, m := range dichromacies {
		seen := func(c palettes.Color) (l, a, b float64) {
			rgb, _ := colorful.MakeColor(c)
			red, green, blue := rgb.LinearRgb()
			row := func(i int) float64 { return max(0, m[i][0]*red+m[i][1]*green+m[i][2]*blue) }
			return colorful.LinearRgb(row(0), row(1), row(2)).OkLab()
		}
		for what, pair := range map[string][2]palettes.Color{
			"the ramp's ends": {p.Ramp[0], p.Ramp[len(p.Ramp)-1]}, "start and goal": {p.Start, p.Goal},
			"answer and goal": {p.Answer, p.Goal}, "answer and turn": {p.Answer, p.Turn}, "frontier and ramp": {p.Frontier, p.Ramp[len(p.Ramp)-1]},
		} {
			l1, a1, b1 := seen(pair[0])
			l2, a2, b2 := seen(pair[1])
			if distance := math.Hypot(l1-l2, math.Hypot(a1-a2, b1-b2)); distance < 0.12 {
				t.Errorf("with %s, %s are only %.3f apart in OkLab", kind, what, distance)
			}
		}
	}
}

func TestAFileChangesOnlyWhatItNames(t *testing.T) {
	want := named(t, "paper")
	want.Description = ""
	want.Wall = palettes.Color{0xaa, 0xbb, 0xcc}
	want.Ramp = []palettes.Color{{1, 2, 3}}
	got, err := palettes.Read(strings.NewReader("\ufeff# mine\r\nwall = \"#ABC\"\r\nramp = ['010203']\r\nextends = \"paper\"\r\n"))
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func TestFaultsGiveTheirLine(t *testing.T) {
	const base = "extends = \"night\"\n"
	for text, want := range map[string]string{
		base + `anser = "#fff"`:                   `2:1: "anser" is not a key`,
		base + `answer = "gold"`:                  `2:10: "gold" is not a colour`,
		base + `answer = "#12345"`:                `2:10: "#12345" is not a colour`,
		base + `answer = 123`:                     "2:",
		base + `answer = ["#fff"]`:                "2:",
		base + `answer = #fff`:                    "2:",
		base + `answer = {}`:                      "2:1: answer: a value of the wrong kind",
		base + "[answer]":                         "2:1: answer: a value of the wrong kind",
		base + `ramp = ["#fff", {}]`:              "2:1: ramp: a value of the wrong kind",
		base + `answer = {R = 1}`:                 "2:",
		base + "ramp = [\n\"#fff\",\n\"#ggg\"\n]": `4:1: "#ggg" is not a colour`,
		base + `ramp = "#fff"`:                    "2:8: a value of the wrong kind",
		base + "\nramp = []":                      "3:1: ramp needs at least one colour",
		"\n" + `extends = "dusk"`:                 `2:11: "dusk" is not one of night`,
		`answer = "#fff"`:                         "1:1: no colour for background, text",
	} {
		_, err := palettes.Read(strings.NewReader(text))
		if _, placed := errors.AsType[*palettes.Error](err); !placed || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestDerivedRolesFollowTheFileUnlessItSetsThem(t *testing.T) {
	read := func(text string) *palettes.Palette {
		p, err := palettes.Read(strings.NewReader("extends = \"night\"\n" + text))
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	if p := read("background = '#fff'\ntext = '#000'"); palettes.Contrast(p.RivalColor(), p.Background) < 4.5 || palettes.Contrast(p.CardColor(), p.Background) > 1.3 {
		t.Errorf("on white, the rival is %v and a card %v", p.RivalColor(), p.CardColor())
	}
	if p := read("rival = '#010203'\ncard = '#040506'"); p.RivalColor() != (palettes.Color{1, 2, 3}) || p.CardColor() != (palettes.Color{4, 5, 6}) {
		t.Errorf("got %v and %v", p.RivalColor(), p.CardColor())
	}
}
