package render_test

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"runtime"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/hoofprint.git/examples"
	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/render/internal/testscene"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/generate"
	"example.com/hoofprint.git/solver/puzzles"
)

// A viewer plays a GIF as a browser does.
type viewer struct {
	*gif.GIF
	screen      *image.RGBA
	shown, ends int
}

func newViewer(file []byte) *viewer {
	animation := must(gif.DecodeAll(bytes.NewReader(file)))
	return &viewer{GIF: animation, screen: image.NewRGBA(animation.Image[0].Rect)}
}

func (v *viewer) at(centisecond float64) *image.RGBA {
	for ; float64(v.ends) <= centisecond && v.shown < len(v.Image); v.shown++ {
		frame := v.Image[v.shown]
		draw.Draw(v.screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		v.ends += v.Delay[v.shown]
	}
	return v.screen
}

func drawAnimation(t *rapid.T) (*render.Picture, render.Options) {
	board := rapid.SampledFrom(append(examples.Names(), testscene.Portal, testscene.Laps(10, 4), testscene.Keys, testscene.Traffic, testscene.Beams)).Draw(t, "board")
	rules := puzzles.Rules{SkipUnfit: true}
	rules.Algorithm = new(rapid.SampledFrom(solver.Algorithms()).Draw(t, "algorithm"))
	if rapid.IntRange(0, 3).Draw(t, "rival") == 0 {
		rules.Rival = new(solver.RivalQuery)
	}
	s := solved(board, rules)
	opts := render.Options{
		Palette:  must(palettes.Named(rapid.SampledFrom(palettes.Names()).Draw(t, "palette"))),
		Cell:     rapid.SampledFrom([]int{1, 3, 4, 7, 13, 20, 27}).Draw(t, "cell"),
		FPS:      rapid.SampledFrom([]int{3, 7, 12}).Draw(t, "fps"),
		Duration: 2 * time.Second,
		Hold:     rapid.SampledFrom([]time.Duration{0, render.NoHold, 1900 * time.Millisecond}).Draw(t, "hold"),
		Bare:     rapid.Bool().Draw(t, "bare"),
	}
	if side := 200 / opts.Cell; s.Board.Width > side {
		x := rapid.IntRange(0, s.Board.Width-1).Draw(t, "x")
		y := rapid.IntRange(0, s.Board.Height-1).Draw(t, "y")
		opts.Crop = image.Rect(x-side/2, y-side/2, x+side/2+1, y+side/2+1).Intersect(s.Board.Bounds())
	}
	if opts.Cell > 4 {
		opts.Show = rapid.SliceOfDistinct(rapid.SampledFrom(render.ShowLayers()), rapid.ID).Draw(t, "layers")
		opts.Notes = []render.Note{{At: opts.Crop.Min, Text: "A note"}}
	}
	if slices.ContainsFunc(opts.Show, func(l render.Layer) bool { return l == render.Costs || l == render.Estimates || l == render.Order }) {
		opts.Cell = 84
		if slices.Contains(opts.Show, render.Estimates) {
			opts.Cell = 170
		}
		opts.Crop = cmp.Or(opts.Crop, s.Board.Bounds()).Intersect(image.Rect(0, 0, 340/opts.Cell, 340/opts.Cell).Add(opts.Crop.Min))
	}
	if rapid.IntRange(0, 3).Draw(t, "hidden") == 0 {
		opts.Hide = []render.Layer{rapid.SampledFrom([]render.Layer{render.Explored, render.Path}).Draw(t, "hide")}
	}
	if !opts.Bare && rapid.IntRange(0, 4).Draw(t, "compared") == 0 {
		return must(render.Compare([]render.Panel{{Solution: s}, {Solution: s}}, opts)), opts
	}
	return must(render.New(s, opts)), opts
}

func TestTheGIFIsTheFramesAndOpensAndEndsOnTheStill(t *testing.T) {
	if testing.Short() {
		t.Skip("decodes a thousand frames")
	}
	rapid.Check(t, func(t *rapid.T) {
		p, opts := drawAnimation(t)
		v := newViewer(gifOf(p))
		if !bytes.Equal(v.at(0).Pix, pixels(p.Image())) {
			t.Error("the first frame is not the still")
		}
		out := must(p.Frames(context.Background(), func(number int, file []byte) error {
			if !bytes.Equal(v.at((float64(number)-0.5)*100/float64(opts.FPS)).Pix, pixels(must(png.Decode(bytes.NewReader(file))))) {
				t.Errorf("frame %d differs from the GIF", number)
			}
			return nil
		}))
		if out.Frames != 2*opts.FPS || v.ends != 200 || v.shown != len(v.Image) {
			t.Errorf("got %d frames, and a GIF of %d cs", out.Frames, v.ends)
		}
		if !bytes.Equal(v.screen.Pix, pixels(p.Image())) {
			t.Error("the last frame is not the still")
		}
	})
}

func TestDelaysAddUpAtEveryRate(t *testing.T) {
	for fps := 1; fps <= 50; fps++ {
		v := newViewer(gifOf(picture("tie", render.Options{FPS: fps, Duration: 2500 * time.Millisecond, Cell: 4, Bare: true})))
		v.at(1e9)
		if v.ends != 250 || slices.Min(v.Delay) < 2 {
			t.Errorf("%d fps: the delays are %v", fps, v.Delay)
		}
	}
	long := render.Options{FPS: 1, Duration: 10 * time.Minute, Hold: 599 * time.Second, Cell: 4, Once: true}
	v := newViewer(gifOf(picture("tie", long)))
	v.at(1e9)
	if v.ends != 60_000 || v.LoopCount != -1 {
		t.Errorf("got the delays %v and a loop count of %d", v.Delay, v.LoopCount)
	}
}

func TestBytesDoNotDependOnCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	for _, board := range []string{"maze", "trails-55"} {
		if !bytes.Equal(gifOf(picture(board, render.Options{Cell: 5, Workers: 1})), gifOf(picture(board, render.Options{Cell: 5, Workers: 8}))) {
			t.Errorf("%s differs", board)
		}
	}
}

func TestTheCheaperSearchFinishesFirst(t *testing.T) {
	p := must(render.Compare([]render.Panel{
		{Solution: solved("map", puzzles.Rules{})}, {Solution: solved("map", puzzles.Rules{Algorithm: new(solver.AStar)})},
	}, render.Options{Cell: 2, Hide: []render.Layer{render.Legend}}))
	v, answer := newViewer(gifOf(p)), pixels(p.Image())
	finished := func(side int) bool {
		half := v.screen.Stride / 2
		for y := range v.screen.Rect.Dy() {
			if offset := y*v.screen.Stride + side*half; !bytes.Equal(v.screen.Pix[offset:][:half], answer[offset:][:half]) {
				return false
			}
		}
		return true
	}
	v.at(560)
	if finished(0) || !finished(1) {
		t.Errorf("Dijkstra has finished: %v; A* has: %v", finished(0), finished(1))
	}
}

func TestMaxSizeFitsAndUsesItsBudget(t *testing.T) {
	if testing.Short() {
		t.Skip("draws many GIFs")
	}
	for _, board := range []string{"reindeer-141", "trails-55", "reindeer"} {
		plain := gifOf(picture(board, render.Options{}))
		whole := newViewer(plain)
		whole.at(1e9)
		if !bytes.Equal(gifOf(picture(board, render.Options{MaxSize: len(plain)})), plain) {
			t.Errorf("%s: a GIF that fits was changed", board)
		}
		for _, budget := range []int{len(plain) - 1, len(plain) * 2 / 3, 150_000, len(plain) / 4} {
			var file bytes.Buffer
			out := must(picture(board, render.Options{MaxSize: budget}).GIF(t.Context(), &file))
			v := newViewer(file.Bytes())
			v.at(1e9)
			if file.Len() > budget || file.Len() < budget*7/10 || out.Bytes != file.Len() || len(out.GaveUp) == 0 || v.ends < 900 || v.ends > whole.ends {
				t.Errorf("%s in %d bytes: got %d, lasting %d cs, and %+v", board, budget, file.Len(), v.ends, out)
			}
		}
		var file bytes.Buffer
		if _, err := picture(board, render.Options{MaxSize: 5000}).GIF(t.Context(), &file); err == nil || file.Len() > 0 {
			t.Errorf("%s in 5,000 bytes: wrote %d, with %v", board, file.Len(), err)
		}
	}
}

// A failingWriter calls fail at its third write.
type failingWriter struct {
	writes int
	fail   func() error
}

func (w *failingWriter) Write(p []byte) (int, error) {
	w.writes++
	if w.writes == 3 {
		return 0, w.fail()
	}
	return len(p), nil
}

// TestMain checks that no goroutine is left.
func TestFailureAndCancellingStopEveryOutput(t *testing.T) {
	p, full := picture("maze", render.Options{Cell: 6}), errors.New("disk full")
	for name, write := range map[string]func(context.Context, io.Writer) (render.Output, error){
		"PNG": p.PNG, "GIF": p.GIF,
		"frames": func(ctx context.Context, w io.Writer) (render.Output, error) {
			return p.Frames(ctx, func(_ int, file []byte) error { _, err := w.Write(file); return err })
		},
	} {
		if _, err := write(t.Context(), &failingWriter{fail: func() error { return full }}); !errors.Is(err, full) {
			t.Errorf("%s on a full disk: got %v", name, err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := write(ctx, &failingWriter{fail: func() error { cancel(); return nil }}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled: got %v", name, err)
		}
		cancel()
	}
}

func TestMaxSizeShrinksABoardPastAPixelATile(t *testing.T) {
	if testing.Short() {
		t.Skip("draws many GIFs")
	}
	maze := must(generate.Board(t.Context(), "maze", generate.Options{Width: 501}))
	if out := must(picture(string(maze), render.Options{MaxSize: 150_000}).GIF(t.Context(), io.Discard)); out.Bytes > 150_000 || out.Width > 501 {
		t.Errorf("got %+v", out)
	}
}

func TestRunningFiguresLeaveTheLineAboveThemWhole(t *testing.T) {
	opts := render.Options{Width: 320, Subtitle: new("gjpqy gjpqy gjpqy gjpqy gjpqy"), FPS: 5, Duration: time.Second}
	p := picture("swamp", opts)
	if !bytes.Equal(newViewer(gifOf(p)).at(1e9).Pix, pixels(p.Image())) {
		t.Error("the last frame is not the still")
	}
}
