package batch

import (
	"cmp"
	"io"
	"path/filepath"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/gallery"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
	"example.com/hoofprint.git/examples"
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
			entry.Failure = console.PublicError(r.err)
		}
		page.Entries = append(page.Entries, entry)
	}
	return page.Write(w)
}
