package stepper

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"image"
	"io"
	"slices"

	"github.com/klauspost/compress/gzip"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/encode"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/theme"
)

// A view is what the page's template is given.
type view struct {
	Title             string
	Heading, Subtitle string
	Panels            []panelView
	Notice            string
	Inspects, Guesses bool
	LastFrame         int

	Palette *theme.Palette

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
	// LeastTile is the side in CSS pixels below which its figures cannot be read, or 0 if it has none.
	LeastTile int
	// HasWays is whether its states have ways back to show.
	HasWays bool
	// Numbering explains the names of its states, if they need it.
	Numbering string
}

func newView(r Request, p plan) *view {
	content := r.Page.Content
	v := &view{
		Title: r.Subject.Title, Heading: content.Title, Subtitle: content.Subtitle, LastFrame: len(p.stops) - 1,
		Palette: r.Page.Palette, StillSize: r.Fallback.Layout.Size,
	}
	for i, stack := range r.Page.Stacks {
		panel := panelView{Roomy: stack.Detail == layer.Large, HasWays: hasWays(stack.Spec.Scene)}
		panel.LeastTile = leastTile(stack.Spec)
		if stack.Spec.Scene.Names().Numbered() {
			panel.Numbering = "A tile can have several states: " + caption.StateNumbers + "."
		}
		if len(r.Page.Stacks) == 1 {
			v.Heading = content.Panels[i].Title
			v.Subtitle = content.Panels[i].Subtitle
		} else {
			panel.Heading = content.Panels[i].Title
			panel.Subtitle = content.Panels[i].Subtitle
		}
		panel.Alt = stack.Spec.Captions.Introduce(cmp.Or(panel.Heading, v.Title), r.Subject.Subtitle)
		v.Panels = append(v.Panels, panel)
	}
	if v.Heading == "" {
		v.Subtitle = ""
	}
	v.Alt = r.Subject.Alt(r.Fallback, slices.Repeat([]int{r.Last}, len(v.Panels)), false)
	return v
}

func leastTile(spec *layer.Spec) int {
	switch {
	case spec.Shows(layer.Estimates): // g + h is in small type
		return 48
	case spec.Shows(layer.Costs), spec.Shows(layer.Order):
		return 22
	}
	return 0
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
