package batch

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/fault"
	"example.com/hoofprint.git/cmd/hoofprint/internal/gallery"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
	"example.com/hoofprint.git/examples"
	"example.com/hoofprint.git/solver/grid"
)

// describe keeps what the gallery shows of a picture, so that the picture itself can go.
func describe(drawn pipeline.Result) gallery.Entry {
	r := drawn.Reports[0]
	entry := gallery.Entry{Title: drawn.Picture.Title(), Figures: drawn.Picture.Figures(), Alt: r.Alt, Files: r.Outputs}
	if drawn.Picture.PlaysOnce() {
		entry.StopsAfter = drawn.Picture.Duration()
	}
	return entry
}

// writeGallery shows paths only below the inputs' shared folder, since the page is for publishing.
func (b *Batch) writeGallery(w io.Writer, results []result) error {
	light := b.Options.Palette
	page := gallery.Page{Dir: b.Dir, Title: b.Options.Title, Light: light.Background, Dark: cmp.Or(b.Dark, light).Background}
	for _, r := range results {
		entry := r.entry
		entry.Path, entry.Example = filepath.ToSlash(r.relative), r.Example
		if r.Example {
			entry.Description = examples.Description(r.Name)
		}
		if r.err != nil {
			entry.Failure = failure(r.err)
		}
		page.Entries = append(page.Entries, entry)
	}
	return page.Write(w)
}

// failure spells out the place that an error gives as LINE:COLUMN for editors.
func failure(err error) string {
	cause := fault.Cause(err)
	if at, ok := errors.AsType[*grid.Error](err); ok && at.Line > 0 {
		return strings.Replace(cause, fmt.Sprintf("%d:%d: ", at.Line, at.Column), fmt.Sprintf("line %d, column %d: ", at.Line, at.Column), 1)
	}
	return cause
}
