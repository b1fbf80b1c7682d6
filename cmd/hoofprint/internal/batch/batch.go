// Package batch draws many inputs into one folder, with a gallery.
package batch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"github.com/dustin/go-humanize/english"
	"golang.org/x/sync/errgroup"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/gallery"
	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
	"example.com/hoofprint.git/cmd/hoofprint/internal/staged"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver/puzzles"
)

// ErrSomeFailed ends a run whose failures have each been printed.
var ErrSomeFailed = errors.New("some inputs failed")

// A Batch is one run over many inputs.
type Batch struct {
	Settings pipeline.Settings
	Rules    puzzles.Rules
	Paths    []string // files and folders
	Examples bool     // draw the embedded examples too
	Dir      string
	Formats  []render.Format
	Jobs     int // the most inputs to draw at once
	JSON     bool
}

// Run draws every input, writes the gallery and prints a summary. A bad input does not stop the rest.
func (b Batch) Run(ctx context.Context) error {
	b.Rules.SkipUnfit = true
	if !slices.Contains(b.Formats, output.PNG) { // the gallery shows each input by its PNG
		b.Formats = append([]render.Format{output.PNG}, b.Formats...)
	}
	found := findInputs(b.Paths, b.Examples, b.Dir)
	if len(found.items) == 0 {
		return fmt.Errorf("found no input to draw, and skipped %d files; see hoofprint help batch", found.skipped)
	}
	nameOutputs(found.items, b.Settings.Dark != nil, slices.ContainsFunc(b.Formats, func(f render.Format) bool { return f.Interactive }))
	page := output.Target{Path: b.pagePath()}
	if err := b.checkOutputs(found, page); err != nil {
		return err
	}
	b.Settings.Protected = nil // checked once, for every item
	if err := b.checkFlagsFit(ctx, found.items); err != nil {
		return err
	}
	if err := os.MkdirAll(b.Dir, 0o777); err != nil {
		return console.Cannot(console.Write, b.Dir, err)
	}
	results, err := staged.Guard(ctx, func(ctx context.Context) ([]result, error) { return b.drawAll(ctx, found.items) })
	if err != nil {
		return err
	}
	outcome, err := b.replaceGallery(ctx, page, results, found.named)
	if err != nil {
		return err
	}
	return b.summarise(results, found.skipped, outcome)
}

// replaceGallery writes the page, unless that would swap a whole gallery for one with pictures missing.
func (b *Batch) replaceGallery(ctx context.Context, page output.Target, results []result, inputs []fs.FileInfo) (outcome string, err error) {
	earlier, err := os.ReadFile(page.Path)
	if err == nil {
		for _, path := range b.orphans(results) {
			console.Warn(path + " belongs to none of these inputs; delete it if its input has gone")
		}
		if slices.ContainsFunc(results, func(r result) bool { return console.IsFailedWrite(r.err) }) {
			return "kept the earlier " + page.Path + ", since some pictures could not be written", nil
		}
	}
	if err := output.WriteOther(ctx, page, func(w io.Writer) error { return b.writeGallery(w, results) }); err != nil {
		return "", err
	}
	outcome = "wrote " + page.Path
	if removed := b.removeStale(results, gallery.Listed(earlier, b.Dir), inputs); removed > 0 {
		outcome += ", and removed " + english.Plural(removed, "picture", "") + " that it no longer shows"
	}
	return outcome, nil
}

// checkOutputs refuses, before anything is drawn, a run that would lose a file.
func (b *Batch) checkOutputs(found *findings, page output.Target) error {
	protected := slices.Concat(b.Settings.Protected, found.named)
	for _, it := range found.items {
		if err := output.Check(b.Settings.Expand(b.targets(it)), protected, b.Settings.Force); err != nil {
			return err
		}
	}
	return output.Check([]output.Target{page}, protected, b.Settings.Force)
}

func (b *Batch) pagePath() string { return filepath.Join(b.Dir, "index.html") }

func (b *Batch) targets(it item) []output.Target {
	return output.Named(filepath.Join(b.Dir, it.stem), b.Formats)
}

// drawAll runs one pool over the inputs, and announces each as soon as those before it are done.
func (b *Batch) drawAll(ctx context.Context, items []item) ([]result, error) {
	pool, ctx := errgroup.WithContext(ctx)
	cores := min(b.Jobs, runtime.GOMAXPROCS(0))
	pool.SetLimit(cores)
	// With too few inputs to go round, the spare cores encode frames.
	b.Settings.Options.Workers = (cores + len(items) - 1) / len(items)

	var mu sync.Mutex
	results := make([]result, len(items))
	finished := make([]bool, len(items))
	done := 0
	announced := 0
	bar := console.NewProgress("inputs")
	defer bar.Clear()
	for i, it := range items {
		pool.Go(func() error {
			r := b.draw(ctx, it)
			if ctx.Err() != nil {
				return ctx.Err()
			}
			mu.Lock()
			defer mu.Unlock()
			results[i] = r
			finished[i] = true
			done++
			for ; announced < len(items) && finished[announced]; announced++ {
				if err := b.announce(results[announced].report, bar); err != nil {
					return err
				}
			}
			bar.Update(done, len(items))
			return nil
		})
	}
	return results, pool.Wait()
}
