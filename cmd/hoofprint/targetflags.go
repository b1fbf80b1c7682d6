package main

import (
	"cmp"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"example.com/hoofprint.git/cmd/hoofprint/internal/fault"
	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/render"
)

// targetFlags choose the outputs of one picture.
type targetFlags struct {
	paths  []string
	format render.Format
}

func (t *targetFlags) addFlags(flags *pflag.FlagSet) {
	flags.VarP(appendTo(&t.paths, parseName), "output", "o", "write `OUT`: x.png, x.gif, x/ for numbered frames, or - for a pipe; may repeat")
	flags.Func("format", "the `KIND` of an output whose name does not say: "+anyOf(output.FormatNames(nil)), into(&t.format, output.ParseFormat))
}

// targets settles each output's format. With no -o they are named after stem.
func (t *targetFlags) targets(stem string, usual []render.Format) ([]output.Target, error) {
	hasFormat := t.format != render.Format{}
	if hasFormat {
		usual = []render.Format{t.format}
	}
	if len(t.paths) == 0 {
		return output.Named(stem, usual), nil
	}
	var targets []output.Target
	for _, path := range t.paths {
		named, _ := output.FormatOf(path)
		if path == os.DevNull {
			named = usual[len(usual)-1]
		}
		next := output.Target{Path: path, Format: cmp.Or(named, t.format), Typed: true}
		switch {
		case next.Format == render.Format{}:
			return nil, fault.Usagef("-o %s does not say its format; end it in .png, .gif or /, or add --format png or --format gif", path)
		case path == output.Stdout && next.Format.Folder:
			return nil, fault.Usagef("frames need a folder, not a pipe")
		}
		targets = append(targets, next)
	}
	if hasFormat && !slices.Contains(output.Formats(targets), t.format) {
		return nil, fault.Usagef("--format %s disagrees with -o %s", t.format, t.paths[0])
	}
	return targets, nil
}
