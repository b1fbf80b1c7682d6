package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"example.com/hoofprint.git/cmd/hoofprint/internal/staged"
)

type format string

const (
	pngFormat    format = "png"
	gifFormat    format = "gif"
	framesFormat format = "frames"
)

var parseFormat = oneOf(pngFormat, gifFormat, framesFormat)

// A target is one output.
type target struct {
	path   string // "-" for standard output
	format format
}

func frameName(number int) string { return fmt.Sprintf("frame-%04d.png", number) }

var framePattern = regexp.MustCompile(`^frame-\d{4}\.png$`)

func isFrameName(name string) bool { return framePattern.MatchString(name) && name != frameName(0) }

// targetFlags choose the outputs of one picture.
type targetFlags struct {
	paths  []string
	format format
}

func (t *targetFlags) addFlags(flags *pflag.FlagSet) {
	flags.StringArrayVarP(&t.paths, "output", "o", nil, "write `OUT`: x.png, x.gif, x/ for numbered frames, or - for a pipe; may repeat")
	flags.Func("format", "the `KIND` of an output whose name does not say: png, gif or frames", into(&t.format, parseFormat))
}

// targets settles each output's format. With no -o they are named after stem.
func (t *targetFlags) targets(stem string, usual []format) ([]target, error) {
	if t.format != "" {
		usual = []format{t.format}
	}
	if len(t.paths) == 0 {
		return namedTargets(stem, usual), nil
	}
	var targets []target
	for _, path := range t.paths {
		named := formatNamed(path)
		if path == os.DevNull {
			named = usual[len(usual)-1]
		}
		next := target{path, cmp.Or(named, t.format)}
		switch {
		case path == "":
			return nil, usageErrorf("--output needs a name")
		case next.format == "":
			return nil, usageErrorf("-o %s does not say its format; end it in .png, .gif or /, or add --format png or --format gif", path)
		case path == "-" && next.format == framesFormat:
			return nil, usageErrorf("frames need a folder, not a pipe")
		case slices.ContainsFunc(targets, next.overlaps):
			return nil, usageErrorf("-o %s would be written twice", path)
		}
		targets = append(targets, next)
	}
	if t.format != "" && !slices.Contains(formatsOf(targets), t.format) {
		return nil, usageErrorf("--format %s disagrees with -o %s", t.format, t.paths[0])
	}
	return targets, nil
}

func namedTargets(stem string, formats []format) []target {
	targets := make([]target, len(formats))
	for i, f := range formats {
		targets[i] = target{stem + "." + string(f), f}
		if f == framesFormat {
			targets[i].path = stem + "-frames" + string(filepath.Separator)
		}
	}
	return targets
}

func formatNamed(path string) format {
	switch ext := strings.ToLower(filepath.Ext(path)); {
	case path == "" || path == "-":
		return ""
	case os.IsPathSeparator(path[len(path)-1]):
		return framesFormat
	case ext == ".png" || ext == ".gif":
		return format(ext[1:])
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return framesFormat
	}
	return ""
}

func formatsOf(targets []target) []format {
	formats := make([]format, len(targets))
	for i, t := range targets {
		formats[i] = t.format
	}
	return formats
}

func (t target) overlaps(other target) bool {
	a, b := t.destination(), other.destination()
	isFrameIn := func(file, folder string) bool {
		return filepath.Dir(file) == folder && isFrameName(filepath.Base(file))
	}
	return a == b || isFrameIn(a, b) || isFrameIn(b, a)
}

// destination is where the output would land, after any links.
func (t target) destination() string {
	path := absolute(t.path)
	if resolved, err := staged.Resolve(path); err == nil {
		return resolved
	}
	return path
}

// isStream reports a pipe or a device, which can be neither staged nor replaced.
func (t target) isStream() bool {
	info, err := os.Stat(t.path)
	return t.path == "-" || t.format != framesFormat && err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// takesStdout reports whether the picture goes where the report otherwise would.
func (t target) takesStdout() bool {
	stdout, _ := os.Stdout.Stat()
	return t.path == "-" || t.path != os.DevNull && sameFile(t.path, stdout)
}

// checkSpares refuses a target that would replace a file that was read.
func (t target) checkSpares(read []fs.FileInfo) error {
	paths := []string{t.path}
	if t.format == framesFormat {
		entries, _ := os.ReadDir(t.path) // no folder, no frames to replace
		for _, entry := range entries {
			if isFrameName(entry.Name()) {
				paths = append(paths, filepath.Join(t.path, entry.Name()))
			}
		}
	}
	for _, path := range paths {
		existing, err := os.Stat(path)
		if path == "-" {
			existing, err = os.Stdout.Stat()
		}
		if err == nil && existing.Mode().IsRegular() && slices.ContainsFunc(read, func(info fs.FileInfo) bool { return os.SameFile(existing, info) }) {
			return usageErrorf("the output %s is also an input; choose another name with -o", path)
		}
	}
	return nil
}

func sameFile(path string, other fs.FileInfo) bool {
	info, err := os.Stat(path)
	return err == nil && os.SameFile(info, other)
}
