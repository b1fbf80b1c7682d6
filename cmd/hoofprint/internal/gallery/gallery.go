// Package gallery writes the web page that shows a batch: a grid of thumbnails, each of
// which opens into a large picture. The page is one file, and works without its script.
package gallery

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io"
	"net/url"
	"path/filepath"
	"regexp"
	"time"

	"github.com/dustin/go-humanize/english"

	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render"
)

// A Page is a gallery's contents.
type Page struct {
	Dir   string // the folder that holds the page
	Title string // may be empty
	// Light and Dark are the pictures' backgrounds in each colour scheme, which fill their cards.
	Light, Dark palettes.Color
	Entries     []Entry
}

// An Entry is one input.
type Entry struct {
	// Path is the input's place in the batch, with forward slashes.
	Path    string
	Example bool
	// Failure is why the input could not be drawn. It must hold no private path.
	Failure string

	Title, Description, Alt string
	Figures                 []render.Figure
	Files                   []output.File
	// StopsAfter is the length of an animation that plays once, and 0 for one that loops.
	StopsAfter time.Duration
}

//go:embed gallery.html gallery.css gallery.js
var templates embed.FS

// Write writes the page.
func (p Page) Write(w io.Writer) error {
	page, err := template.New("gallery.html").Funcs(template.FuncMap{"plural": english.Plural, "hex": hex}).ParseFS(templates, "*")
	if err != nil {
		return err
	}
	v, err := newView(p)
	if err != nil {
		return err
	}
	var html bytes.Buffer
	if err := page.Execute(&html, v); err != nil {
		return err
	}
	return render.WriteHTML(w, html.Bytes())
}

func hex(c palettes.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

var downloadLink = regexp.MustCompile(`href="([^"]*)" download>`)

// Listed returns the paths of the files that a gallery in dir offers for download.
func Listed(page []byte, dir string) map[string]bool {
	paths := map[string]bool{}
	for _, match := range downloadLink.FindAllSubmatch(page, -1) {
		if path, err := url.PathUnescape(string(match[1])); err == nil {
			paths[filepath.Join(dir, path)] = true
		}
	}
	return paths
}
