package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/render"
)

// targetFlags choose the outputs of one picture.
type targetFlags struct {
	paths  []string
	format render.Format
}

func (t *targetFlags) addFlags(flags *pflag.FlagSet) {
	flags.VarP(appendTo(&t.paths, parseName), "output", "o", "write `OUT`: x.png, x.svg, x.pdf, x.gif, x.mp4, x.webp, x.html to step through, x/ for numbered frames, or - for a pipe; may repeat")
	flags.Func("format", "write this `KIND`, if there is no -o or its name does not say: "+anyOf(output.FormatNames(nil)), into(&t.format, output.ParseFormat))
}

// areDefault reports whether the user has chosen neither names nor a format.
func (t *targetFlags) areDefault() bool { return len(t.paths) == 0 && t.format == render.Format{} }

// foreignExtensions promise a kind of file that no format gives.
var foreignExtensions = strings.Fields(".apng .avi .avif .bmp .eps .heic .htm .ico .jpeg .jpg .json .jsonl .jxl .m4v .mkv .mov .ppm .tif .tiff .txt .webm")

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
	formatNeeded := false
	for _, path := range t.paths {
		format, named := output.FormatOf(path)
		ext := strings.ToLower(filepath.Ext(path))
		switch {
		case named:
		case slices.Contains(foreignExtensions, ext):
			return nil, console.Usagef("-o %s: hoofprint does not write %s files; end the name in %s", path, ext, knownEndings())
		case !hasFormat && path != os.DevNull:
			return nil, console.Usagef("-o %s does not say its format; end it in %s, or add --format", path, knownEndings())
		case path == output.Stdout && t.format.Folder:
			return nil, console.Usagef("frames need a folder, not a pipe")
		default:
			format = usual[len(usual)-1]
			formatNeeded = true
		}
		targets = append(targets, output.Target{Path: path, Format: format, Typed: true})
	}
	other := slices.IndexFunc(targets, func(target output.Target) bool { return target.Format != t.format })
	if hasFormat && !formatNeeded && other >= 0 {
		return nil, console.Usagef("--format %s disagrees with -o %s; leave out --format, since the name gives the format", t.format, t.paths[other])
	}
	return targets, nil
}

func knownEndings() string {
	var endings []string
	for _, f := range render.Formats() {
		endings = append(endings, cmp.Or(f.Extension, "/"))
	}
	return anyOf(endings)
}
