package batch

import (
	"cmp"
	"context"
	"errors"
	"image"
	"slices"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/option"
	"example.com/hoofprint.git/solver/puzzles"
)

// A placement is a flag that names a place on a board or in a search, which some inputs may lack.
type placement struct {
	name  option.Name
	given func(render.Options) bool
	// drop removes what does not fit a board.
	drop func(*render.Options, *solver.Board)
}

var placements = []placement{
	{"crop", hasCrop, dropCrop},
	{"at", pipeline.NamesMoments, dropMoments},
	{"note", hasNotes, dropNotes},
}

func hasCrop(o render.Options) bool  { return !o.Crop.Empty() }
func hasNotes(o render.Options) bool { return len(o.Notes) > 0 }

func dropCrop(o *render.Options, _ *solver.Board) { o.Crop = image.Rectangle{} }

func dropMoments(o *render.Options, _ *solver.Board) {
	o.At = nil
	o.Strip = nil
	o.Span = nil
}

func dropNotes(o *render.Options, board *solver.Board) {
	view := cmp.Or(o.Crop, board.Bounds())
	o.Notes = slices.DeleteFunc(slices.Clone(o.Notes), func(note render.Note) bool { return !note.At.In(view) })
}

// A fitting is one input with the batch's flags, less those that do not fit it.
type fitting struct {
	settings pipeline.Settings
	rules    puzzles.Rules
	input    *pipeline.Input
	dropped  []option.Name
}

// fit reads an item and calls use, and tries again without any place that the input turns out to lack.
func (b *Batch) fit(ctx context.Context, it item, use func(*fitting) error) (*fitting, error) {
	f := &fitting{settings: b.Settings, rules: b.Rules}
	if err := cmp.Or(ctx.Err(), it.err); err != nil {
		return f, err
	}
	if err := f.read(ctx, it.source); err != nil {
		return f, err
	}
	for {
		err := use(f)
		if !f.dropOption(err) {
			return f, err
		}
	}
}

// read reads the input, without any position that is not on its board. If the board
// cannot be read without that position either, the error says why it did not fit.
func (f *fitting) read(ctx context.Context, source pipeline.Source) error {
	var first error
	for {
		input, err := source.Read(ctx, f.rules)
		if err == nil {
			f.input = input
			return nil
		}
		first = cmp.Or(first, err)
		if !f.dropRule(err) {
			return first
		}
	}
}

func (f *fitting) dropRule(err error) bool {
	wrong, ok := errors.AsType[*puzzles.RuleError](err)
	if !ok || !pipeline.IsPositionRule(wrong.Rule) || !slices.Contains(f.rules.Given(), wrong.Rule) {
		return false
	}
	f.rules.Clear(wrong.Rule)
	f.dropped = append(f.dropped, option.Name(wrong.Rule))
	return true
}

func (f *fitting) dropOption(err error) bool {
	wrong, ok := errors.AsType[*render.OptionError](err)
	if !ok {
		return false
	}
	name := option.Name(wrong.Option)
	i := slices.IndexFunc(placements, func(p placement) bool { return p.name == name })
	if i < 0 || slices.Contains(f.dropped, name) {
		return false
	}
	placements[i].drop(&f.settings.Options, f.input.Board())
	f.dropped = append(f.dropped, name)
	return true
}

// check finds the options that do not fit. Only a moment in the search needs the search itself.
func (f *fitting) check(ctx context.Context) error {
	if !pipeline.NamesMoments(f.settings.Options) {
		return f.settings.Options.Check(f.input.Board())
	}
	_, err := f.settings.Run(ctx, []pipeline.Panel{{Input: f.input}}, nil)
	return err
}

// uses reports whether a flag has an effect on the input.
func (f *fitting) uses(name string) bool {
	if slices.Contains(f.rules.Given(), name) {
		return f.input.Takes(name)
	}
	return slices.ContainsFunc(placements, func(p placement) bool { return string(p.name) == name && p.given(f.settings.Options) })
}

// checkFlagsFit refuses a flag that fits no input. It reads only as far as the first input that uses each.
func (b *Batch) checkFlagsFit(ctx context.Context, items []item) error {
	unused, unpriced := b.Rules.Given(), slices.Clone(b.Rules.Costs)
	read := false
	for _, p := range placements {
		if p.given(b.Settings.Options) {
			unused = append(unused, string(p.name))
		}
	}
	for _, it := range items {
		if len(unused) == 0 && len(unpriced) == 0 {
			break
		}
		// An input that fails under the flags is reported, with its cause, when it is drawn.
		f, err := b.fit(ctx, it, func(f *fitting) error { return f.check(ctx) })
		if errors.Is(err, context.Canceled) {
			return err
		}
		if wrong, ok := errors.AsType[*puzzles.RuleError](err); ok {
			unused = slices.DeleteFunc(unused, func(name string) bool { return option.Mentions(wrong, option.Name(name)) })
			if option.Mentions(wrong, "cost") {
				unpriced = nil
			}
		}
		if f.input != nil {
			unused = slices.DeleteFunc(unused, f.uses)
			unpriced = slices.DeleteFunc(unpriced, f.input.Prices)
			read = true
		}
	}
	if len(unused) > 0 && read {
		return console.Usagef("--%s fits none of these inputs; leave it out, or run hoofprint render on one of them to see why", unused[0])
	}
	if len(unpriced) > 0 && read {
		return console.Usagef("--cost names %q, which is on none of the boards that could be read", unpriced[0].Chars)
	}
	return nil
}
