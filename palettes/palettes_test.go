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
	fmt.Println(p.Answer, p.Background)
	// Output: {0 0 255} {255 255 255}
}

func named(t *testing.T, name string) *palettes.Palette {
	t.Helper()
	p, err := palettes.Named(name)
	if err != nil {
		t.Fatal(err)
	}
	return p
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
