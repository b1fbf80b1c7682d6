package batch

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/gallery"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
	"example.com/hoofprint.git/cmd/hoofprint/internal/report"
	"example.com/hoofprint.git/examples"
	"example.com/hoofprint.git/solver/grid"
)

// describe keeps what the gallery shows of a picture, so that the picture itself can go.
func describe(drawn pipeline.Result) gallery.Entry {
	r := drawn.Reports[0]
	entry := gallery.Entry{Title: drawn.Picture.Title(), Figures: drawn.Picture.Figures(), Alt: r.Alt, Files: r.Outputs}
	if r.IsUnproven() && len(entry.Figures) > 0 {
		entry.Figures[0].Label += " (" + report.UnprovenNote + ")"
	}
	if drawn.Picture.PlaysOnce() {
		entry.StopsAfter = drawn.Picture.Duration()
	}
	return entry
}

// writeGallery shows paths only below the inputs' shared folder, since the page is for publishing.
func (b *Batch) writeGallery(w io.Writer, results []result) error {
	light := b.Settings.Options.Palette
	page := gallery.Page{Dir: b.Dir, Title: b.Settings.Options.Title, Light: light.Background, Dark: cmp.Or(b.Settings.Dark, light).Background}
	for _, r := range results {
		entry := r.entry
		entry.Path = filepath.ToSlash(r.item.relative)
		entry.Example = r.item.source.Example
		if r.item.source.Example {
			entry.Description = examples.Description(r.item.source.Name)
		}
		if r.err != nil {
			entry.Failure = publicCause(r.err)
		}
		page.Entries = append(page.Entries, entry)
	}
	return page.Write(w)
}

var quotation = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// publicCause words an error for a page that will be published. A folder may hold any
// stray file, so the page gives neither a file's path nor any of its text.
func publicCause(err error) string {
	if file, ok := errors.AsType[*console.FileError](err); ok {
		if file.Op == "" {
			return publicCause(file.Err)
		}
		return fmt.Sprintf("cannot %s the file: %s", file.Op, publicCause(file.Err))
	}
	place := ""
	if at, ok := errors.AsType[*grid.Error](err); ok {
		if at.Line > 0 {
			place = fmt.Sprintf("line %d, column %d: ", at.Line, at.Column)
		}
		bare := *at
		bare.Line = 0
		bare.Quote = ""
		err = &bare
	}
	// Our own messages put the input's text in quotes. What follows a colon may be
	// another library's message, which need not.
	cause := quotation.ReplaceAllString(console.ErrorText(err), `"…"`)
	cause, _, _ = strings.Cut(cause, ": ")
	return place + cause
}
