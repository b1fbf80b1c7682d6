package render_test

import (
	"bytes"
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/render/internal/testscene"
	"example.com/hoofprint.git/solver/generate"
	"example.com/hoofprint.git/solver/puzzles"
)

func fileOf(p *render.Picture, format string) []byte {
	var file bytes.Buffer
	f, _ := render.FormatNamed(format)
	must(p.Write(context.Background(), &file, f))
	return file.Bytes()
}

func generated(puzzle string, side int) string {
	return string(must(generate.Board(context.Background(), puzzle, generate.Options{Width: side, Height: side, Seed: 5})))
}

// viewers each draw a picture's file, at a zoom.
var viewers = map[string]func(*testing.T, *render.Picture, float64) image.Image{
	"librsvg": func(t *testing.T, p *render.Picture, zoom float64) image.Image {
		t.Helper()
		return testscene.Librsvg(t, fileOf(p, "svg"), zoom)
	},
	"poppler": func(t *testing.T, p *render.Picture, zoom float64) image.Image {
		t.Helper()
		return testscene.Poppler(t, fileOf(p, "pdf"), 1, zoom)
	},
	"chromium": chromium,
}

func chromium(t *testing.T, p *render.Picture, zoom float64) image.Image {
	t.Helper()
	const toolbars = 200
	if testing.Short() {
		t.Skip("a browser is slow to start")
	}
	path, size := testscene.Save(t, "a.svg", fileOf(p, "svg")), p.Size()
	testscene.Run(t, "chromium", "--headless", "--no-sandbox", "--disable-gpu", "--hide-scrollbars",
		"--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND", "--user-data-dir="+path+".profile",
		fmt.Sprint("--force-device-scale-factor=", zoom), fmt.Sprintf("--window-size=%d,%d", size.X, size.Y+toolbars),
		"--screenshot="+path+".png", path)
	screen := testscene.RGBA(must(png.Decode(bytes.NewReader(must(os.ReadFile(path + ".png"))))))
	return testscene.RGBA(screen.SubImage(image.Rect(0, 0, int(zoom*float64(size.X)), int(zoom*float64(size.Y)))))
}

func TestViewersDrawWhatThePNGShows(t *testing.T) {
	mixed := must(render.Compare([]render.Panel{
		{Label: "turns", Solution: solved("reindeer", puzzles.Rules{})},
		{Label: "trails", Solution: solved("trails", puzzles.Rules{})},
		{Label: "shapes", Solution: solved("reindeer-141", puzzles.Rules{})},
		{Label: "a bitmap", Solution: solved(generated("maze", 301), puzzles.Rules{Puzzle: "maze"})},
	}, render.Options{Size: image.Pt(900, 1000), Font: gomono.TTF, Palette: must(palettes.Named("paper"))}))
	for name, draw := range viewers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			testscene.CheckAlike(t, name, draw(t, mixed, 1), mixed.Image())
		})
	}
}

// Between whole zooms the tiles' edges fall within pixels, which is where hairlines come from.
func TestNoHairlinesShowBetweenTiles(t *testing.T) {
	loud := must(palettes.Read(strings.NewReader("extends = \"night\"\nbackground = \"#000000\"\nterrain = [\"#d0d0d0\", \"#ffffff\"]")))
	p := must(render.Compare([]render.Panel{
		{Solution: solved(generated("weights", 12), puzzles.Rules{Puzzle: "weights"})},
		{Solution: solved("reindeer", puzzles.Rules{})},
	}, render.Options{Cell: 12, Palette: loud, Hide: []render.Layer{render.Header, render.Legend}, At: &render.Instant{Step: 70}}))
	for name, draw := range viewers {
		for _, zoom := range []float64{1, 1.37, 8} {
			t.Run(fmt.Sprint(name, zoom), func(t *testing.T) {
				t.Parallel()
				if found := hairlines(testscene.RGBA(draw(t, p, zoom)), testscene.RGBA(p.Image()), zoom); len(found) > 0 {
					t.Errorf("%d pixels let the ground show through, from %v", len(found), found[0])
				}
			})
		}
	}
}

func TestNoHairlinesShowWhereARouteGainsABorder(t *testing.T) {
	p := picture(testscene.Keys, render.Options{Cell: 40, Bare: true})
	if found := hairlines(testscene.RGBA(viewers["librsvg"](t, p, 1.37)), testscene.RGBA(p.Image()), 1.37); len(found) > 0 {
		t.Errorf("%d pixels let the border show through, from %v", len(found), found[0])
	}
}

// hairlines returns the pixels that are darker than all of the PNG around them, away from its edges.
func hairlines(got, want *image.RGBA, zoom float64) (found []image.Point) {
	const reach, edge, slack = 2, 64, 20
	floors := make([]int, len(want.Pix)/4)
	for i := range floors {
		around := image.Rect(-reach, -reach, reach+1, reach+1).Add(image.Pt(i%want.Rect.Dx(), i/want.Rect.Dx()))
		darkest, lightest := 255, 0
		for k := range around.Dx() * around.Dy() {
			green := int(want.RGBAAt(around.Min.X+k%around.Dx(), around.Min.Y+k/around.Dx()).G)
			darkest, lightest = min(darkest, green), max(lightest, green)
		}
		if lightest-darkest < edge {
			floors[i] = darkest - slack
		}
	}
	for y := range min(got.Rect.Dy(), int(zoom*float64(want.Rect.Dy()))) {
		for x := range min(got.Rect.Dx(), int(zoom*float64(want.Rect.Dx()))) {
			if int(got.RGBAAt(x, y).G) < floors[int(float64(y)/zoom)*want.Rect.Dx()+int(float64(x)/zoom)] {
				found = append(found, image.Pt(x, y))
			}
		}
	}
	return found
}

func TestVectorFilesAreValidSignedAndRepeatable(t *testing.T) {
	bitmaps := solved(generated("maze", 301), puzzles.Rules{Puzzle: "maze"})
	for _, lay := range []func() *render.Picture{
		func() *render.Picture { return picture("tie", render.Options{Show: render.ShowLayers()}) },
		func() *render.Picture {
			return must(render.New(bitmaps, render.Options{Cell: 1, Strip: []render.Instant{{}, {Part: 0.3}, {Part: 0.6}, {End: true}}}))
		},
	} {
		for format, check := range map[string][]string{"svg": {"xmllint", "--noout"}, "pdf": {"qpdf", "--check"}} {
			file := fileOf(lay(), format)
			if !bytes.Equal(file, fileOf(lay(), format)) {
				t.Errorf("the %s differs from run to run", format)
			}
			edited := bytes.Replace(file, []byte("0"), []byte("1"), 1)
			if !render.IsSigned(bytes.NewReader(file), int64(len(file))) || render.IsSigned(bytes.NewReader(edited), int64(len(file))) {
				t.Errorf("the %s's signature does not tell it from an edited copy", format)
			}
			testscene.Run(t, check[0], check[1], testscene.Save(t, "a."+format, file))
		}
	}
}

func TestWordsStayTextInVectorFiles(t *testing.T) {
	const words = `</title><a href="x">&amp; --> ]]> \) /URI (é`
	solution := solved("tie", puzzles.Rules{})
	solution.Caption.Title = words + "😀č" // which a bare picture does not draw; č has a carriage return's byte in UTF-16
	p := must(render.New(solution, render.Options{Bare: true, Notes: []render.Note{{At: image.Pt(1, 1), Text: words}}}))

	svg := fileOf(p, "svg")
	var said struct {
		Title string `xml:"title"`
		Desc  string `xml:"desc"`
	}
	if err := xml.Unmarshal(svg, &said); err != nil || said.Title != solution.Caption.Title || said.Desc != p.Alt() {
		t.Errorf("the SVG says %q, %v", said, err)
	}
	for tokens := xml.NewDecoder(bytes.NewReader(svg)); tokens.InputOffset() < int64(len(svg)); {
		element, starts := must(tokens.Token()).(xml.StartElement)
		if starts && !slices.Contains([]string{"svg", "title", "desc", "defs", "g", "path", "use"}, element.Name.Local) {
			t.Errorf("the SVG has an element %s", element.Name.Local)
		}
	}

	objects := testscene.Run(t, "qpdf", "--json", "--json-key=qpdf", testscene.Save(t, "a.pdf", fileOf(p, "pdf")))
	var parsed any
	if err := json.Unmarshal(objects, &parsed); err != nil {
		t.Fatal(err)
	}
	for _, entry := range []string{"/Title:u:" + solution.Caption.Title, "/Subject:u:" + p.Alt()} {
		if !strings.Contains(fmt.Sprint(parsed), entry) {
			t.Errorf("the PDF lacks %s", entry)
		}
	}
}

func TestAPDFHasAPageForEachStep(t *testing.T) {
	lay := func(opts render.Options) *render.Picture {
		opts.Show = []render.Layer{render.Queue, render.Costs}
		return picture("tie", opts)
	}
	forward := fileOf(lay(render.Options{Span: &render.Span{From: render.Instant{Step: 3}, To: render.Instant{Step: 5}}}), "pdf")
	backward := fileOf(lay(render.Options{Strip: []render.Instant{{Step: 5}, {Step: 4}, {Step: 3}}}), "pdf")
	if pages := testscene.Run(t, "qpdf", "--show-npages", testscene.Save(t, "a.pdf", forward)); string(pages) != "3\n" {
		t.Fatalf("3..5 has %s pages", pages)
	}
	for page := 1; page <= 3; page++ {
		got := testscene.Poppler(t, forward, page, 1)
		if !bytes.Equal(pixels(got), pixels(testscene.Poppler(t, backward, 4-page, 1))) {
			t.Errorf("page %d depends on the pages before it", page)
		}
		if page == 3 {
			testscene.CheckAlike(t, "the last page", got, lay(render.Options{Strip: []render.Instant{{Step: 3}, {Step: 5}}, Paged: true}).Image())
		}
	}
}

func TestVectorFilesAreSmall(t *testing.T) {
	for board, most := range map[string]map[string]int{
		"reindeer":                 {"svg": 100_000, "pdf": 100_000},
		generated("reindeer", 141): {"svg": 700_000, "pdf": 300_000},
	} {
		p := picture(board, render.Options{})
		for format := range most {
			if size := len(fileOf(p, format)); size > most[format] {
				t.Errorf("%.9q takes %d bytes as %s", board, size, format)
			}
		}
	}
}

func TestVectorFilesThatAreTooLargeAreRefused(t *testing.T) {
	upTo := func(step int) render.Options {
		return render.Options{Span: &render.Span{To: render.Instant{Step: step}}}
	}
	for want, p := range map[string]*render.Picture{
		"501 pages, past the limit of 500": picture("reindeer-141", upTo(500)),
		"may have 100":                     picture("reindeer-141", upTo(100)),
		"at most 250,000 tiles":            picture("SE"+strings.TrimSuffix(room(501, 500)[2:], "E")+".", render.Options{Cell: 4}),
	} {
		if _, err := p.PDF(t.Context(), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestVectorFilesStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := picture("tie", render.Options{})
	var file bytes.Buffer
	for _, write := range []func(context.Context, io.Writer) (render.Output, error){p.SVG, p.PDF} {
		if _, err := write(ctx, &file); !errors.Is(err, context.Canceled) || file.Len() > 0 {
			t.Errorf("wrote %d bytes, and %v", file.Len(), err)
		}
	}
}
