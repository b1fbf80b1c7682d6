// Package output names a picture's files, checks that writing them loses nothing, and writes them.
package output

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/hoofprint.git/render"
)

// Stdout is the path that stands for standard output.
const Stdout = "-"

// A Target is one output that is to be written.
type Target struct {
	Path   string
	Format render.Format
	Typed  bool // the user gave this very name
	Dark   bool // drawn in the second of two palettes
}

// FrameName is the name of a file in a folder of frames, numbered from 1.
func FrameName(number int) string { return fmt.Sprintf("frame-%04d.png", number) }

var framePattern = regexp.MustCompile(`^frame-\d{4}\.png$`)

func isFrameName(name string) bool { return framePattern.MatchString(name) && name != FrameName(0) }

// Named returns a target in each format, with a name made from stem.
func Named(stem string, formats []render.Format) []Target {
	targets := make([]Target, len(formats))
	for i, f := range formats {
		targets[i] = Target{Path: stem + f.Extension, Format: f}
		if f.Folder {
			targets[i].Path = stem + "-" + f.Name + string(filepath.Separator)
		}
	}
	return targets
}

// These end the names of outputs.
const (
	DarkSuffix   = "-dark"   // in the second of two palettes
	SolvedSuffix = "-solved" // of a maze's picture, whose own name may be an output's
)

// WithPoster adds x.png beside x.mp4, for a page to show until the video plays, unless there is a still already.
func WithPoster(targets []Target) []Target {
	i := slices.IndexFunc(targets, func(t Target) bool { return t.Format.Video && !t.IsStream() })
	if i < 0 || slices.ContainsFunc(Formats(targets), IsStill) {
		return targets
	}
	video := targets[i].Path
	return slices.Concat(targets, Named(strings.TrimSuffix(video, filepath.Ext(video)), []render.Format{PNG}))
}

// WithDark returns the targets, followed by a dark twin of each: x-dark.png, or x-dark/ for a folder.
func WithDark(targets []Target) []Target {
	all := slices.Clone(targets)
	for _, t := range targets {
		all = append(all, Target{Path: t.darkPath(), Format: t.Format, Dark: true})
	}
	return all
}

func (t Target) darkPath() string {
	if !t.Format.Folder {
		ext := filepath.Ext(t.Path)
		return strings.TrimSuffix(t.Path, ext) + DarkSuffix + ext
	}
	folder := filepath.Clean(t.Path)
	if name := filepath.Base(folder); name == "." || name == ".." {
		folder = Absolute(folder)
	}
	return folder + DarkSuffix + string(filepath.Separator)
}

// Absolute returns a path from the root, or as it is if the working folder is unknown.
func Absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return filepath.Clean(path)
}

// IsStream reports a pipe or a device, which can be neither staged nor replaced.
func (t Target) IsStream() bool {
	info, err := os.Stat(t.Path)
	return t.Path == Stdout || !t.Format.Folder && err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// TakesStdout reports whether the picture goes where the report otherwise would.
func (t Target) TakesStdout() bool {
	stdout, _ := os.Stdout.Stat()
	info, err := os.Stat(t.Path)
	return t.Path == Stdout || t.Path != os.DevNull && err == nil && os.SameFile(info, stdout)
}
