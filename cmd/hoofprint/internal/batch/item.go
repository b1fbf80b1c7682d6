package batch

import (
	"cmp"
	"context"
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"

	"example.com/hoofprint.git/cmd/hoofprint/internal/fault"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
	"example.com/hoofprint.git/cmd/hoofprint/internal/report"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver/option"
	"example.com/hoofprint.git/solver/puzzles"
)

// A result is what became of one item. It keeps no picture, so that memory does not grow with the batch.
type result struct {
	report.Report
	relative string
	err      error
}

// draw draws an input, going without any position that does not fit its board.
func (b *Batch) draw(ctx context.Context, it item) result {
	fitted := *b
	var unfit []string
	for {
		r, err := fitted.attempt(ctx, it)
		if err == nil {
			r.Unfit = unfit
			return r
		}
		name, dropped := fitted.dropUnfit(err)
		if !dropped {
			err = fault.InFile(it.Name, err)
			return result{Report: report.Report{Input: it.Name, Error: fault.Text(err)}, relative: it.relative, err: err}
		}
		unfit = append(unfit, fault.Flag(option.Name(name)))
	}
}

func (b *Batch) attempt(ctx context.Context, it item) (result, error) {
	if err := cmp.Or(ctx.Err(), it.err); err != nil {
		return result{}, err
	}
	in, err := it.Read(ctx, b.Rules)
	if err != nil {
		return result{}, err
	}
	// Not staged: another input may be about to use the same folder.
	dir := filepath.Dir(filepath.Join(b.Dir, it.stem))
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return result{}, fault.Cannot(fault.Write, dir, err)
	}
	drawn, err := b.Settings.Run(ctx, []pipeline.Panel{{Input: in}}, b.targets(it))
	if err != nil {
		return result{}, err
	}
	return result{Report: drawn.Reports[0], relative: it.relative}, nil
}

// dropUnfit unsets the flag that an error blames, if it is a place on the board or in the search.
func (b *Batch) dropUnfit(err error) (name string, dropped bool) {
	if wrong, ok := errors.AsType[*puzzles.RuleError](err); ok {
		dropped = slices.Contains([]string{"start", "goal", "focus"}, wrong.Rule) && slices.Contains(b.Rules.Given(), wrong.Rule)
		b.Rules.Clear(wrong.Rule)
		return wrong.Rule, dropped
	}
	switch wrong, ok := errors.AsType[*render.OptionError](err); {
	case ok && wrong.Option == "crop":
		b.Options.Crop = image.Rectangle{}
		return wrong.Option, true
	case ok && wrong.Option == "at":
		b.Options.At = nil
		return wrong.Option, true
	}
	return "", false
}
