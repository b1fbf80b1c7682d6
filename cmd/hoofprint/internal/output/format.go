package output

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/hoofprint.git/render"
)

// The formats that are written by default.
var (
	PNG, _ = render.FormatNamed("png")
	GIF, _ = render.FormatNamed("gif")
)

// FormatNames lists the formats that a test accepts, or all of them if it is nil.
func FormatNames(test func(render.Format) bool) (names []string) {
	for _, f := range render.Formats() {
		if test == nil || test(f) {
			names = append(names, f.Name)
		}
	}
	return names
}

// ParseFormat returns the format with a name.
func ParseFormat(name string) (render.Format, error) {
	f, ok := render.FormatNamed(strings.ToLower(strings.TrimSpace(name)))
	if !ok {
		return f, errors.New("want one of " + strings.Join(FormatNames(nil), ", "))
	}
	return f, nil
}

// FormatOf returns the format that a path stands for, by its extension or by being a folder.
func FormatOf(path string) (render.Format, bool) {
	if path == "" || path == Stdout {
		return render.Format{}, false
	}
	formats := render.Formats()
	ext := strings.ToLower(filepath.Ext(path))
	if i := slices.IndexFunc(formats, func(f render.Format) bool { return !f.Folder && f.Extension == ext }); i >= 0 {
		return formats[i], true
	}
	if info, err := os.Stat(path); os.IsPathSeparator(path[len(path)-1]) || err == nil && info.IsDir() {
		return formats[slices.IndexFunc(formats, func(f render.Format) bool { return f.Folder })], true
	}
	return render.Format{}, false
}

// Formats returns each target's format.
func Formats(targets []Target) []render.Format {
	formats := make([]render.Format, len(targets))
	for i, t := range targets {
		formats[i] = t.Format
	}
	return formats
}

// IsStill reports whether a format holds one picture that a web page can show.
func IsStill(f render.Format) bool { return !f.Animated && !f.Document }
