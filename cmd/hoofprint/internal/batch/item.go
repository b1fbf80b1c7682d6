package batch

import (
	"context"
	"os"
	"path/filepath"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/gallery"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
	"example.com/hoofprint.git/cmd/hoofprint/internal/report"
)

// A result is what became of one item. It keeps no picture, so that memory does not grow with the batch.
type result struct {
	report report.Report
	entry  gallery.Entry
	item   item
	err    error
}

// draw draws an input, leaving out any flag that names a place which it lacks.
func (b *Batch) draw(ctx context.Context, it item) result {
	var drawn pipeline.Result
	f, err := b.fit(ctx, it, func(f *fitting) (err error) {
		// The folder stays even if this input fails, since another may be about to use it.
		dir := filepath.Dir(filepath.Join(b.Dir, it.stem))
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return console.Cannot(console.Write, dir, err)
		}
		drawn, err = f.settings.Run(ctx, []pipeline.Panel{{Input: f.input}}, b.targets(it))
		return err
	})
	if err != nil {
		err = console.InFile(it.source.Name, err)
		return result{report: report.Report{Input: it.source.Name, Error: console.ErrorText(err)}, item: it, err: err}
	}
	r := result{report: drawn.Reports[0], item: it, entry: describe(drawn)}
	for _, name := range f.dropped {
		r.report.Unfit = append(r.report.Unfit, console.Flag(name))
	}
	return r
}
