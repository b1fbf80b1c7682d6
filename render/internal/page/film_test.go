package page_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"example.com/hoofprint.git/render/internal/page"
	"example.com/hoofprint.git/render/internal/replay"
)

func pixelsIn(m *image.Paletted, box image.Rectangle) (pix []byte) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		pix = append(pix, m.Pix[m.PixOffset(box.Min.X, y):][:box.Dx()]...)
	}
	return pix
}

func TestCountersAreNeverBlankNorFarBehindTheBoard(t *testing.T) {
	for _, input := range []string{"reindeer-141", "trails-55"} {
		for _, fps := range []int{7, 10, 20} {
			p := showcase{input: input, cell: 4}.page()
			film, prompt, box := page.NewFilm(t.Context(), p), page.NewFilm(t.Context(), p), p.Layout.Panels[0].Figures.Box
			var behind time.Duration
			for _, frame := range replay.Animate(p.Pacings(), p.Pace(replay.Timing{FPS: fps})).Frames {
				shown := pixelsIn(film.Frame(frame.Moments, frame.Recount), box)
				behind += time.Duration(frame.Periods) * time.Second / time.Duration(fps)
				if slices.Equal(shown, pixelsIn(prompt.Frame(frame.Moments, true), box)) {
					behind = 0
				}
				blank := frame.Moments[0].Stage.Searching() && slices.Min(shown) == slices.Max(shown)
				if blank || behind > time.Second/4 {
					t.Fatalf("%s at %d fps, %+v: the figures are blank (%v), or %v old", input, fps, frame.Moments[0], blank, behind)
				}
			}
		}
	}
}

func TestDirtyRectanglesCoverEveryChange(t *testing.T) {
	for _, cell := range []float64{2, 24} {
		p := showcase{input: "reindeer", cell: cell}.page()
		film, mirror := page.NewFilm(t.Context(), p), image.NewPaletted(image.Rectangle{Max: p.Size()}, nil)
		for _, frame := range replay.Animate(p.Pacings(), p.Pace(replay.Timing{FPS: 5})).Frames {
			m := film.Frame(frame.Moments, true)
			for _, box := range film.TakeDirty() {
				for y := box.Min.Y; y < box.Max.Y; y++ {
					copy(mirror.Pix[m.PixOffset(box.Min.X, y):][:box.Dx()], m.Pix[m.PixOffset(box.Min.X, y):])
				}
			}
			if !slices.Equal(mirror.Pix, m.Pix) {
				t.Fatalf("tiles of %v px, %+v: a pixel changed outside the dirty rectangles", cell, frame.Moments[0])
			}
		}
	}
}
