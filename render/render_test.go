package render_test

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"log"
	"math"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
	"golang.org/x/image/font/gofont/gomono"

	"example.com/hoofprint.git/examples"
	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/render/internal/testscene"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
)

var update = flag.Bool("update", false, "draw the pixel goldens again")

func TestMain(m *testing.M) {
	_, _ = flag.Set("rapid.seed", "2024"), flag.Set("rapid.checks", "60") // the command line still wins
	goleak.VerifyTestMain(m)
}

func Example() {
	ctx := context.Background()
	input, err := puzzles.Read(strings.NewReader("..E\nS.#\n"), puzzles.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	solution, err := input.Solve(ctx)
	if err != nil {
		log.Fatal(err)
	}
	picture, err := render.New(solution, render.Options{Title: "Tiny", Width: 600})
	if err != nil {
		log.Fatal(err)
	}
	out, err := picture.GIF(ctx, io.Discard)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(out.Width)
	fmt.Println(picture.Alt())
	// Output:
	// 600
	// Tiny, a grid (3 × 2; Dijkstra; a step costs 1, a turn 1,000). Every best path from (0, 1) to (2, 0) is highlighted: lowest score 2,003; 5 best tiles; 2 best paths.
}

func ExampleCompare() {
	var panels []render.Panel
	for _, algorithm := range []solver.Algorithm{solver.Dijkstra, solver.AStar} {
		input, err := puzzles.Read(strings.NewReader("...S..E"), puzzles.Rules{Puzzle: "maze", Algorithm: &algorithm})
		if err != nil {
			log.Fatal(err)
		}
		solution, err := input.Solve(context.Background())
		if err != nil {
			log.Fatal(err)
		}
		panels = append(panels, render.Panel{Label: algorithm.String(), Solution: solution})
	}
	picture, err := render.Compare(panels, render.Options{Size: image.Pt(1200, 630), Show: []render.Layer{render.Costs}})
	if err != nil {
		log.Fatal(err)
	}
	format, _ := render.FormatNamed("png")
	out, err := picture.Write(context.Background(), io.Discard, format)
	fmt.Println(out.Width, out.Height, err)
	// Output: 1200 630 <nil>
}

func must[T any](value T, err error) T { return testscene.Must(value, err) }

var solved, room = testscene.Solve, testscene.Room

func picture(board string, opts render.Options) *render.Picture {
	return must(render.New(solved(board, puzzles.Rules{}), opts))
}

func gifOf(p *render.Picture) []byte {
	var file bytes.Buffer
	must(p.GIF(context.Background(), &file))
	return file.Bytes()
}

func pixels(m image.Image) []byte {
	flat := image.NewRGBA(m.Bounds())
	draw.Draw(flat, flat.Rect, m, image.Point{}, draw.Src)
	return flat.Pix
}

func TestGoldens(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors may round a few edges differently")
	}
	for name, p := range map[string]*render.Picture{
		"detail":   picture("u-turn", render.Options{Cell: 32}),
		"facings":  picture("reindeer", render.Options{Cell: 24, At: &render.Instant{Step: 40}}),
		"lines":    picture("maze", render.Options{Cell: 6, Palette: must(palettes.Named("paper"))}),
		"flat":     picture("reindeer-141", render.Options{Cell: 1, Bare: true}),
		"no-path":  picture("no-path", render.Options{Width: 320, Title: "Ωραίο, déjà vu, Дорога: a title too long for its line"}),
		"survey":   picture("trails-55", render.Options{Cell: 14, Crop: image.Rect(0, 0, 24, 20), At: &render.Instant{Part: 0.2}}),
		"tally":    must(render.New(solved("trails", puzzles.Rules{Focus: &image.Point{3, 0}}), render.Options{Cell: 48})),
		"tints":    picture("crucible", render.Options{Cell: 22, Crop: image.Rect(0, 0, 16, 12)}),
		"diagonal": picture("map", render.Options{Cell: 14, Crop: image.Rect(36, 36, 62, 62)}),
		"layers": must(render.New(solved("tie", puzzles.Rules{}), render.Options{
			Show: render.ShowLayers(), At: &render.Instant{Step: 6}, Notes: []render.Note{{At: image.Pt(1, 1), Text: "A note"}},
		})),
		"rival":  must(render.New(solved("reindeer", puzzles.Rules{Rival: new(solver.RivalQuery)}), render.Options{Size: image.Pt(800, 420)})),
		"strip":  picture("tie", render.Options{Strip: []render.Instant{{}, {Part: 0.5}, {End: true}}, Cell: 24}),
		"merged": picture("reindeer-141", render.Options{Size: image.Pt(100, 100), Bare: true}),
		"trace":  picture(testscene.Portal, render.Options{Cell: 40}),
		"compare": must(render.Compare([]render.Panel{
			{Label: "one", Solution: solved("tie", puzzles.Rules{})}, {Label: "two", Solution: solved("u-turn", puzzles.Rules{})},
		}, render.Options{Cell: 20})),
	} {
		path := "testdata/" + name + ".png"
		var file bytes.Buffer
		must(p.PNG(t.Context(), &file))
		if *update {
			must(0, os.WriteFile(path, file.Bytes(), 0o666))
		}
		if want := must(png.Decode(bytes.NewReader(must(os.ReadFile(path))))); !bytes.Equal(pixels(must(png.Decode(&file))), pixels(want)) {
			t.Errorf("%s differs; if that is meant, run go test ./render -update and look at it", path)
		}
	}
}

func TestDefaultGIFsAreFitToPost(t *testing.T) {
	for _, board := range append(examples.Names(), room(7, 7), room(2, 1), room(100, 141), room(3, 900), "; hoofprint --puzzle maze\n"+room(1000, 512)) {
		p := picture(board, render.Options{})
		if size, seconds := p.Size(), p.Duration().Seconds(); max(size.X, size.Y) < 600 || size.X*size.Y > 921_600 || size.X%2+size.Y%2 != 0 || seconds < 9 || seconds > 12 {
			t.Errorf("%.20q comes out %v, and lasts %v s", board, size, seconds)
		}
	}
	for board, bytes := range map[string]int{"reindeer-141": 550_000, "trails-55": 550_000, "reindeer": 400_000} {
		if out := must(picture(board, render.Options{}).GIF(t.Context(), io.Discard)); out.Frames*out.Width*out.Height > 100_000_000 || out.Bytes > bytes {
			t.Errorf("%s comes out as %+v", board, out)
		}
	}
}

func TestTextNeverReachesTheEdges(t *testing.T) {
	const margin = 10
	for _, board := range []string{room(2, 1), room(1, 90), room(250, 2), "forks", "trails"} {
		for _, title := range []string{"", strings.Repeat("W", 300), strings.Repeat("many words ", 40)} {
			for _, width := range []int{0, 320, 455, 1400} {
				m := picture(board, render.Options{Title: title, Width: width}).Image()
				if width != 0 && m.Rect.Dx() != width&^1 {
					t.Errorf("asked for a width of %d, and got %d", width, m.Rect.Dx())
				}
				for y := range m.Rect.Dy() {
					if m.ColorIndexAt(0, y) != m.Pix[0] || m.ColorIndexAt(m.Rect.Dx()-1, y) != m.Pix[0] || y < 60 && m.ColorIndexAt(m.Rect.Dx()-margin, y) != m.Pix[0] {
						t.Fatalf("%.12q, title %.12q, width %d: row %d reaches the margin", board, title, width, y)
					}
				}
			}
		}
	}
}

func TestAScaleIsTheSamePictureDrawnFiner(t *testing.T) {
	for board, opts := range map[string]render.Options{"reindeer": {Show: []render.Layer{render.Queue}}, "maze": {Size: image.Pt(600, 400)}, "trails-55": {Cell: 10}} {
		plain := picture(board, opts).Image()
		opts.Scale = 2
		p := picture(board, opts)
		fine := p.Image()
		if fine.Rect.Max != plain.Rect.Max.Mul(2) || p.LogicalSize() != plain.Rect.Max {
			t.Fatalf("%s: %v became %v", board, plain.Rect, fine.Rect)
		}
		same, detailed := 0, 0
		for i, ink := range plain.Pix {
			block := fine.Pix[fine.PixOffset(i%plain.Stride*2, i/plain.Stride*2):]
			if block[0] != block[fine.Stride+1] {
				detailed++
			} else if block[0] == ink {
				same++
			}
		}
		if same < len(plain.Pix)*4/5 || detailed < len(plain.Pix)/200 {
			t.Errorf("%s: of %d pixels, %d are the same and %d have finer detail", board, len(plain.Pix), same, detailed)
		}
	}
}

func TestBestPathsStayWholeWithSeveralTilesToAPixel(t *testing.T) {
	m := picture("reindeer-141", render.Options{Size: image.Pt(100, 100), Bare: true}).Image()
	for x := range m.Rect.Dx() {
		if got := answerWidth(m, x, 0, m.Rect.Dy()); got < 2 && x > 20 && x < 80 { // clear of the badges
			t.Errorf("in column %d the answer is %d px wide", x, got)
		}
	}
}

func TestHidingALayerRemovesIt(t *testing.T) {
	whole := picture("reindeer", render.Options{Cell: 24}).Image()
	for _, layer := range render.HideLayers() {
		m := picture("reindeer", render.Options{Cell: 24, Hide: []render.Layer{layer}}).Image()
		if layer != render.Explored && m.Rect.Dy() >= whole.Rect.Dy() || bytes.Equal(m.Pix, whole.Pix) {
			t.Errorf("without %s the picture is %v, and with it %v", layer, m.Rect, whole.Rect)
		}
	}
}

// answerWidth counts the answer's pixels across one column of a bare picture, between two rows.
func answerWidth(m image.Image, x, top, bottom int) (n int) {
	answer := color.RGBAModel.Convert(must(palettes.Named("")).Answer)
	for y := top; y < bottom; y++ {
		if m.At(x, y) == answer {
			n++
		}
	}
	return n
}

func TestWidthFollowsShare(t *testing.T) {
	m := picture("forks", render.Options{Bare: true, Cell: 12}).Image()
	trunk := answerWidth(m, 6*12+11, 2*12, 3*12)
	branch := answerWidth(m, 8*12+6, 12, 2*12)
	if branch < 2 || trunk <= branch {
		t.Errorf("all the paths are %d px wide, and half of them %d", trunk, branch)
	}
}

func TestTheAnswerIsTwoPixelsWideOnTheSmallestTiles(t *testing.T) {
	blank := strings.Repeat(".", 40) + "\n"
	for _, board := range []string{room(40, 1) + "\n" + blank + blank + blank, blank + blank + blank + room(40, 1)} {
		if got := answerWidth(picture(board, render.Options{Bare: true, Cell: 1}).Image(), 20, 0, 4); got != 2 {
			t.Errorf("it is %d px wide", got)
		}
	}
}

func TestGroundGainedLongAgoHasCooledInEveryStill(t *testing.T) {
	s := solved("reindeer", puzzles.Rules{})
	colourAt := func(step int) color.Color {
		return must(render.New(s, render.Options{Bare: true, Cell: 8, At: &render.Instant{Step: step}})).Image().At(2*8+4, 13*8+4)
	}
	for step := 20; step < s.Settled(); step++ {
		if got, want := colourAt(step), colourAt(s.Settled()); got != want {
			t.Fatalf("at step %d the tile beside the start is %v, and at the end %v", step, got, want)
		}
	}
}

func TestAStillOfAShortSearchLightsOnlyTheTileOfItsStep(t *testing.T) {
	const cell = 8
	s, step := solved("reindeer", puzzles.Rules{}), 0
	for e := range s.Log.Events() {
		if e.Kind != solver.Settle {
			continue
		}
		step++
		if step < 24 || step > 30 { // which settle some tiles again, in another facing
			continue
		}
		m := must(render.New(s, render.Options{Bare: true, Cell: cell, At: &render.Instant{Step: step}})).Image()
		middle := func(at image.Point) color.Color { return m.At(at.X*cell+cell/2, at.Y*cell+cell/2) }
		settled := s.DAG.Point(e.Node)
		for i := range s.Board.Tiles {
			at := s.Board.Point(i)
			nearBadge := at.X <= 3 && at.Y >= 11 || at.X >= 11 && at.Y <= 3
			if at != settled && !nearBadge && middle(at) == middle(settled) {
				t.Fatalf("step %d settles %v, and %v looks the same", step, settled, at)
			}
		}
		if r, g, b, _ := middle(settled).RGBA(); min(r, g, b) < 0xe000 {
			t.Fatalf("step %d settles %v, which is not lit", step, settled)
		}
	}
}

func TestThePuzzleAloneSpoilsNothing(t *testing.T) {
	opts := render.Options{At: &render.Instant{}, Title: "Try it"}
	p := picture("reindeer", opts)
	m := p.Image()
	for x := range m.Rect.Dx() {
		if answerWidth(m, x, 0, m.Rect.Dy()) > 0 {
			t.Fatal("the answer's colour is in the picture")
		}
	}
	if strings.Contains(p.Alt(), "7,036") {
		t.Errorf("the alt text is %q", p.Alt())
	}
}

func TestAltHasTheRealNumbers(t *testing.T) {
	for want, p := range map[string]*render.Picture{
		"1.1 × 10^12 best paths":                  picture("forks", render.Options{}),
		"score 4; rating 13; 1 trailhead.":        picture("trails", render.Options{}),
		"There is no trail: score 0":              must(render.New(solved("09", puzzles.Rules{Puzzle: "trails"}), render.Options{})),
		"Every best path from (1, 2) to (1, 2)":   must(render.New(solved("tie", puzzles.Rules{Goal: &image.Point{1, 2}}), render.Options{})),
		"There is no path from (1, 9) to (13, 1)": picture("no-path", render.Options{}),
		"(2, 13) east, cost 1. It adds (3, 13) east. Queue: 2 waiting; (3, 13) east at 2; (1, 12) north at 1,001.":                                 picture("reindeer", render.Options{At: &render.Instant{Step: 2}, Show: render.ShowLayers()}),
		"dotted, costs 10,028 (28 steps + 10 turns × 1,000)":                                                                                       must(render.New(solved("reindeer", puzzles.Rules{Rival: new(solver.RivalQuery)}), render.Options{})),
		"A note at (5, 7) says: <b>here</b>.":                                                                                                      picture("reindeer", render.Options{Notes: []render.Note{{At: image.Pt(5, 7), Text: "<b>here</b>"}}}),
		"Step 2: The search from (1, 13) to (13, 1) is under way: cost so far 1; 2 states settled. The search goes on. Step 5: cost so far 1,002;": picture("reindeer", render.Options{Span: &render.Span{From: render.Instant{Step: 2}, To: render.Instant{Step: 5}}}),
		"There is no path from (1, 9) to (13, 1): 49 tiles":                                                                                        picture("no-path", render.Options{Hide: []render.Layer{render.Explored}}),
		"cost so far 1,002; 5 states settled.":                                                                                                     picture("reindeer", render.Options{At: &render.Instant{Step: 5}}),
	} {
		if !strings.Contains(p.Alt(), want) {
			t.Errorf("%q lacks %q", p.Alt(), want)
		}
	}
}

func TestFonts(t *testing.T) {
	s := solved("tie", puzzles.Rules{})
	if _, err := render.New(s, render.Options{Title: "迷路"}); err == nil || !strings.Contains(err.Error(), "'迷' (U+8FF7)") || !strings.Contains(err.Error(), `the option "font"`) {
		t.Errorf("got %v", err)
	}
	if p := picture("tie", render.Options{Title: strings.Repeat("caf\xe9 ", 40)}); !strings.HasPrefix(p.Alt(), "caf\uFFFD caf") || p.Image().Rect.Empty() {
		t.Errorf("a title in Latin-1 gives %q", p.Alt())
	}
	if _, err := render.New(solved(`{"hoofprint":2,"levels":"一二","grid":["一二"]}`+"\n"+`{"event":"reach","at":[0,0],"cost":0}`, puzzles.Rules{}), render.Options{}); err == nil {
		t.Error("levels that the font lacks are drawn as boxes")
	}
	draw := func(opts render.Options) []byte { return pixels(must(render.New(s, opts)).Image()) }
	if !bytes.Equal(draw(render.Options{Title: "Cafe\u0301\n x"}), draw(render.Options{Title: "Café x"})) {
		t.Error("an accent typed apart draws differently")
	}
	if bytes.Equal(draw(render.Options{Font: gomono.TTF}), draw(render.Options{})) {
		t.Error("the font given is not used")
	}
}

func TestBadOptionsAreNamed(t *testing.T) {
	s := solved("reindeer-141", puzzles.Rules{})
	for _, c := range []struct {
		option string
		opts   render.Options
	}{
		{"cell", render.Options{Cell: -1}},
		{"cell", render.Options{Cell: math.MaxInt}},
		{"cell", render.Options{Cell: 200}},
		{"width", render.Options{Width: 100}},
		{"width", render.Options{Width: 2, Bare: true}},
		{"size", render.Options{Size: image.Pt(100, 900)}},
		{"size", render.Options{Size: image.Pt(800, 600), Cell: 5}},
		{"scale", render.Options{Scale: 5}},
		{"show", render.Options{Show: []render.Layer{render.Costs}}},
		{"show", render.Options{Show: []render.Layer{render.Header}}},
		{"hide", render.Options{Hide: []render.Layer{"walls"}}},
		{"note", render.Options{Notes: []render.Note{{At: image.Pt(141, 0)}}}},
		{"at", render.Options{Span: &render.Span{From: render.Instant{Step: 9}, To: render.Instant{Step: 3}}}},
		{"at", render.Options{Strip: make([]render.Instant, 13)}},
		{"width", render.Options{Width: 60_000}},
		{"width", render.Options{Width: 800, Cell: 5}},
		{"title", render.Options{Title: "x", Bare: true}},
		{"font", render.Options{Font: []byte("not a font")}},
		{"palette", render.Options{Palette: &palettes.Palette{}}},
		{"crop", render.Options{Crop: image.Rect(100, 100, 142, 120)}},
		{"crop", render.Options{Crop: image.Rect(3, 3, 3, 9)}},
		{"at", render.Options{At: &render.Instant{Part: math.NaN()}}},
		{"at", render.Options{At: &render.Instant{Step: math.MaxInt}}},
		{"fps", render.Options{FPS: 51}},
		{"duration", render.Options{Duration: math.MaxInt64}},
		{"duration", render.Options{Duration: 10 * time.Minute}},
		{"duration", render.Options{Duration: time.Millisecond}},
		{"hold", render.Options{Hold: 9 * time.Second}},
		{"hold", render.Options{Hold: -time.Second}},
		{"max-size", render.Options{MaxSize: -1}},
	} {
		_, err := render.New(s, c.opts)
		if wrong, ok := errors.AsType[*render.OptionError](err); !ok || wrong.Option != c.option {
			t.Errorf("%+v: got %v, want a fault in --%s", c.opts, err, c.option)
		}
	}
	unlogged := must(must(puzzles.Read(strings.NewReader("SE"), puzzles.Rules{})).Answer(t.Context()))
	for _, bad := range []*solver.Solution{nil, {}, unlogged} {
		_, errOne := render.New(bad, render.Options{})
		if _, errTwo := render.Compare([]render.Panel{{Solution: s}, {Solution: bad}}, render.Options{}); errOne == nil || errTwo == nil {
			t.Errorf("%+v gave %v and %v", bad, errOne, errTwo)
		}
	}
}

func TestManyStartsDoNotLengthenTheQueue(t *testing.T) {
	board := strings.Repeat(strings.Repeat("S", 20)+"\n", 15) + strings.Repeat(".", 19) + "E"
	solution := testscene.Solve(board, puzzles.Rules{Puzzle: "maze", StartChar: "S"})
	p := testscene.Must(render.New(solution, render.Options{Show: []render.Layer{render.Queue}}))
	if size := p.Size(); size.Y > 1200 {
		t.Errorf("the picture is %v", size)
	}
}

func TestATraceBesideItsPuzzleDoesNotCallItsCountsTheBest(t *testing.T) {
	mine := solved(`{"hoofprint":2,"grid":["11","11"]}
{"event":"reach","at":[1,0],"from":[0,0],"cost":1}
{"event":"reach","at":[0,1],"from":[0,0],"cost":1}
{"event":"reach","at":[1,1],"from":[1,0],"cost":2}
{"event":"reach","at":[1,1],"from":[0,1],"cost":3}
{"event":"goal","at":[1,1]}`, puzzles.Rules{})
	panels := []render.Panel{{Solution: mine}, {Solution: solved("11\n11\n", puzzles.Rules{Puzzle: "weights"})}}
	if alt := must(render.Compare(panels, render.Options{})).Alt(); strings.Contains(alt, "1 best path") || !strings.Contains(alt, "2 best paths") {
		t.Errorf("the alt text is %q", alt)
	}
}
