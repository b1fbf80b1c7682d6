package batch

import (
	"errors"
	"io"
	"path/filepath"

	"example.com/hoofprint.git/cmd/hoofprint/internal/fault"
	"example.com/hoofprint.git/cmd/hoofprint/internal/gallery"
	"example.com/hoofprint.git/solver/grid"
)

// writeGallery shows paths only below the inputs' shared folder, since the page is for publishing.
func (b *Batch) writeGallery(w io.Writer, results []result) error {
	page := gallery.Page{Dir: b.Dir, Background: b.Options.Palette.Background}
	for _, r := range results {
		entry := gallery.Entry{Name: filepath.ToSlash(r.relative), Puzzle: r.Puzzle, Alt: r.Alt, Solved: r.Solved, Answers: r.Answers, Files: r.Outputs}
		if r.err != nil {
			entry.Cause = fault.Cause(r.err)
		}
		if at, ok := errors.AsType[*grid.Error](r.err); ok {
			entry.Line = at.Line
		}
		page.Entries = append(page.Entries, entry)
	}
	return page.Write(w)
}
