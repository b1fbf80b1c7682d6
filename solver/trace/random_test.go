package trace_test

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/hoofprint.git/render"
)

// randomTrace wanders over a small board, with every kind of move and event.
func randomTrace(random *rand.Rand) string {
	const side, tiles = 6, `....#ab/>O`
	tile := func() string { return string(tiles[random.IntN(len(tiles))]) }
	rows := make([]string, side)
	for y := range rows {
		for range side {
			rows[y] += tile()
		}
	}
	var text strings.Builder
	fmt.Fprintf(&text, `{"hoofprint":3,"walk":%t,"glyphs":"ab","kinds":[{"chars":"/>"},{"chars":"O"}],"grid":["%s"]}`,
		random.IntN(2) == 0, strings.Join(rows, `","`))
	event := func(format string, args ...any) { fmt.Fprintf(&text, "\n{\"event\":"+format+"}", args...) }
	state := func(at image.Point, tag int) string { return fmt.Sprintf("[%d,%d,%d]", at.X, at.Y, tag) }
	at, changes, ticks, searches := image.Point{}, random.IntN(2) == 0, random.IntN(2) == 0, random.IntN(5) == 0
	steps := random.IntN(30)
	for step := range steps {
		next := image.Pt(random.IntN(side), random.IntN(side))
		event(`"settle","at":%s`, state(at, step))
		event(`"reach","at":%s,"from":%s,"jump":%t`, state(next, step+1), state(at, step), random.IntN(8) == 0)
		at = next
		switch n := random.IntN(6); {
		case n < 2 && changes:
			event(`"tile","at":[%d,1],"char":%q`, random.IntN(side), tile())
		case n < 4 && ticks:
			event(`"tick"`)
		case n == 5 && searches:
			event(`"goal","at":%s`, state(at, step+1))
			event(`"search"`)
		}
	}
	if random.IntN(4) > 0 {
		event(`"goal","at":%s`, state(at, steps))
	}
	return text.String()
}

func TestAnyTracePlaysToItsStill(t *testing.T) {
	for seed := range uint64(80) {
		random := rand.New(rand.NewPCG(seed, 0))
		text := randomTrace(random)
		opts := render.Options{Cell: []int{2, 6, 12, 34}[seed%4], FPS: 3, Once: true, Bare: true}
		picture, err := render.New(read(t, text), opts)
		if err != nil {
			t.Fatal(err)
		}
		var played, still bytes.Buffer
		_, err = picture.GIF(t.Context(), &played)
		if err == nil {
			_, err = picture.PNG(t.Context(), &still)
		}
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(lastFrame(t, &played).Pix, pixels(t, &still).Pix) {
			t.Fatalf("at seed %d, the last frame is not the still of\n%s", seed, text)
		}
	}
}

func lastFrame(t *testing.T, file *bytes.Buffer) *image.RGBA {
	t.Helper()
	animation, err := gif.DecodeAll(file)
	if err != nil {
		t.Fatal(err)
	}
	m := image.NewRGBA(image.Rect(0, 0, animation.Config.Width, animation.Config.Height))
	for _, frame := range animation.Image {
		draw.Draw(m, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	return m
}

func pixels(t *testing.T, file *bytes.Buffer) *image.RGBA {
	t.Helper()
	still, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	m := image.NewRGBA(still.Bounds())
	draw.Draw(m, m.Rect, still, image.Point{}, draw.Src)
	return m
}
