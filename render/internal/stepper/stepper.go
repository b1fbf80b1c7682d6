// Package stepper writes the web page that steps through a search: one file, which needs nothing else.
//
// Go works out every frame's pixels and words, and the page's script only shows them. The
// types that are sent as JSON are described again, for the script, in types.js.
package stepper

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"image"
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/gzip"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/encode"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/page"
	"example.com/hoofprint.git/render/internal/theme"
)

// A Request is a picture, and the part of its search to step through.
type Request struct {
	Subject *page.Subject
	Page    *page.Page
	// First and Last bound the ticks that are shown, and the page opens at Opening. A tick past the search's end is its answer.
	First, Last, Opening int
}

// A story is all that the script knows, but for the pixels of the blocks.
type story struct {
	Frames  []frame         `json:"frames"`
	Opening int             `json:"opening"`
	Legends [][]legendEntry `json:"legends"`
	Film    *film           `json:"film"`
	// Histories has one for each panel, or none if the search is too long.
	Histories []*history `json:"histories"`
}

// Write writes the page, and returns how many frames it has.
func Write(ctx context.Context, w io.Writer, r Request) (frames int, err error) {
	boards := r.Page.Boards(densityFor(r.Page))
	plan := newPlan(boards, r.First, r.Last)
	s := story{Opening: plan.find(r.Opening)}
	v := newView(r, plan)

	var group sync.WaitGroup
	group.Go(func() {
		s.Film = record(ctx, boards, plan)
		v.Blocks = pack(s.Film.blocks.pixels)
	})
	s.Frames = narrate(ctx, boards, plan)
	histories, fit := newHistories(boards, s.Frames[len(s.Frames)-1])
	s.Histories = histories
	if !r.Subject.HideLegend {
		s.Legends = addLegends(boards, plan, s.Frames)
	}
	v.Inspects = len(s.Histories) > 0
	v.Guesses = v.Inspects && hasGuesses(s.Frames)
	v.Notice = notice(plan, fit)
	v.Still = pngAddress(r.Page.Still(ctx, plan.stops[len(plan.stops)-1].moments))
	group.Wait()

	data, err := json.Marshal(s)
	if err != nil {
		return 0, err
	}
	v.Story = pack(data)
	return len(s.Frames), v.write(w)
}

// FrameSize returns the size of an iframe in which the page is seen whole.
func FrameSize(p *page.Page) image.Point {
	if len(p.Stacks) > 1 {
		return image.Pt(960, 900)
	}
	return image.Pt(960, 680)
}

// densityFor doubles a picture's pixels for dense screens, unless a phone's browser would then refuse the canvas.
func densityFor(p *page.Page) int {
	const dense, largestCanvas = 2, 4096 * 4096
	if size := p.Layout.Size.Mul(dense); size.X*size.Y > largestCanvas {
		return p.Density
	}
	return max(p.Density, dense)
}

// A view is what the page's template is given.
type view struct {
	Title             string
	Heading, Subtitle string
	Panels            []panelView
	Notice            string
	Inspects, Guesses bool
	LastFrame         int

	Palette *theme.Palette
	Dark    bool

	// Still and Alt stand in for the rest where there is no script.
	Still     template.URL
	StillSize image.Point
	Alt       string

	Story, Blocks template.JS
}

type panelView struct {
	Heading, Subtitle, Alt string
	// Roomy is whether tiles have things in their middles, which a way back must not cover.
	Roomy bool
}

func newView(r Request, p plan) *view {
	content := r.Page.Content
	v := &view{
		Title: r.Subject.Title, Heading: content.Title, Subtitle: content.Subtitle, LastFrame: len(p.stops) - 1,
		Palette: r.Page.Palette, StillSize: r.Page.Layout.Size,
	}
	black := palettes.Color{}
	v.Dark = palettes.Contrast(v.Palette.Background, black) < palettes.Contrast(v.Palette.Text, black)
	for i, stack := range r.Page.Stacks {
		panel := panelView{Roomy: stack.Detail == layer.Large}
		if len(r.Page.Stacks) == 1 {
			v.Heading = content.Panels[i].Title
			v.Subtitle = content.Panels[i].Subtitle
		} else {
			panel.Heading = content.Panels[i].Title
			panel.Subtitle = content.Panels[i].Subtitle
		}
		panel.Alt = stack.Spec.Captions.Introduce(cmp.Or(panel.Heading, v.Title))
		v.Panels = append(v.Panels, panel)
	}
	if v.Heading == "" {
		v.Subtitle = ""
	}
	v.Alt = r.Subject.Alt(r.Page, slices.Repeat([]int{r.Last}, len(v.Panels)), false)
	return v
}

var (
	//go:embed page.html page.css
	templates embed.FS
	//go:embed page.js
	script string
)

func (v *view) write(w io.Writer) error {
	funcs := template.FuncMap{
		"hex":    func(c palettes.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) },
		"script": func() template.JS { return template.JS(script) },
	}
	t, err := template.New("page.html").Funcs(funcs).ParseFS(templates, "*")
	if err != nil {
		return err
	}
	var html bytes.Buffer
	if err := t.Execute(&html, v); err != nil {
		return err
	}
	return encode.WriteMarkup(w, html.Bytes())
}

// pack returns data as a JSON string of gzip in base64, in which no text of a user's can pass for markup.
func pack(data []byte) template.JS {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	_, _ = compressor.Write(data) // a buffer cannot fail
	_ = compressor.Close()
	return template.JS(`"` + base64.StdEncoding.EncodeToString(packed.Bytes()) + `"`)
}

func pngAddress(m *image.Paletted) template.URL {
	var file bytes.Buffer
	_ = encode.WritePNG(&file, m, "") // which fails only for an empty image
	return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes()))
}
