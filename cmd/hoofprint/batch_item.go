package main

import (
	"cmp"
	"context"
	"errors"
	"image"
	"os"
	"path/filepath"

	"example.com/hoofprint.git/cmd/hoofprint/internal/staged"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver/puzzles"
)

// drawOne draws an input, going without any position that does not fit its board.
func (c *batch) drawOne(ctx context.Context, it item) (report, error) {
	if err := cmp.Or(ctx.Err(), it.fault); err != nil {
		return report{}, err
	}
	fitted := c.drawing
	var unfit []string
	for {
		r, err := fitted.drawItem(ctx, it, namedTargets(filepath.Join(c.dir, it.stem), c.formats))
		flag := fitted.dropUnfit(err)
		if flag == "" {
			r.Unfit = unfit
			return r, err
		}
		unfit = append(unfit, "--"+flag)
	}
}

// dropUnfit unsets and names the flag that an error blames, if it is a place on the board or in the search.
func (d *drawing) dropUnfit(err error) string {
	if wrong, ok := errors.AsType[*puzzles.RuleError](err); ok {
		position := map[string]**image.Point{"start": &d.rules.Start, "goal": &d.rules.Goal, "focus": &d.rules.Focus}[wrong.Rule]
		if position != nil && *position != nil {
			*position = nil
			return wrong.Rule
		}
	}
	switch wrong, ok := errors.AsType[*render.OptionError](err); {
	case ok && wrong.Option == "crop":
		d.opts.Crop = image.Rectangle{}
		return wrong.Option
	case ok && wrong.Option == "at":
		d.opts.At = nil
		return wrong.Option
	}
	return ""
}

func (d *drawing) drawItem(ctx context.Context, it item, targets []target) (report, error) {
	j, err := it.read(ctx, d.rules)
	if err != nil {
		return report{}, err
	}
	r, err := d.drawJob(ctx, j, targets)
	return r, inFile(it.name, err)
}

func (d *drawing) drawJob(ctx context.Context, j *job, targets []target) (report, error) {
	if err := d.opts.Check(j.board()); err != nil {
		return report{}, err
	}
	solution, err := j.solve(ctx)
	if err != nil {
		return report{}, err
	}
	picture, err := render.New(solution, d.opts)
	if err != nil {
		return report{}, err
	}
	var set staged.Set
	defer set.Discard()
	// Not staged: another input may be about to use the same folder.
	if err := os.MkdirAll(filepath.Dir(filepath.Clean(targets[0].path)), 0o777); err != nil {
		return report{}, err
	}
	r := newReport(j, solution)
	for _, t := range targets {
		if err := t.checkSpares(d.read); err != nil {
			return report{}, err
		}
		output, err := t.stage(ctx, picture, &set)
		if err != nil {
			return report{}, err
		}
		r.Outputs = append(r.Outputs, output)
	}
	r.Alt = picture.Alt()
	r.Snippet = d.snippet.snippet(r.Alt, r.Outputs)
	return r, set.Commit()
}
