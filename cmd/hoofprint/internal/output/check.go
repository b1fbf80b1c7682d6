package output

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/staged"
)

// Check refuses targets that overlap, or that would replace one of the run's inputs. Unless forced,
// a name that the user did not type may replace only a file that is as hoofprint wrote it.
func Check(targets []Target, inputs []fs.FileInfo, force bool) error {
	for i, t := range targets {
		if j := slices.IndexFunc(targets[:i], t.overlaps); j >= 0 {
			return console.Usagef("%s and %s would write the same file twice (on macOS and Windows, case makes no difference); change one", targets[j].Path, t.Path)
		}
		for _, path := range t.replaces() {
			if err := checkFile(path, inputs, force || t.Typed && !t.Format.Folder); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkFile(path string, inputs []fs.FileInfo, mayBeForeign bool) error {
	existing, err := os.Stat(path)
	if path == Stdout {
		existing, err = os.Stdout.Stat()
	}
	switch {
	case err != nil || !existing.Mode().IsRegular():
		return nil // there is no file to lose; any other fault shows when writing
	case IsAmong(existing, inputs):
		return console.Usagef("the output %s is also an input; choose another name with -o", path)
	case !mayBeForeign && !isSigned(path):
		return fmt.Errorf("%s would be lost: it has been edited, or this version of hoofprint did not write it; choose another name with -o, or replace it with --force", path)
	}
	return nil
}

// IsAmong reports whether a file is one of some others, under whatever name.
func IsAmong(file fs.FileInfo, others []fs.FileInfo) bool {
	return slices.ContainsFunc(others, func(other fs.FileInfo) bool { return os.SameFile(file, other) })
}

// replaces lists the paths at which writing the target would replace or remove a file.
func (t Target) replaces() (paths []string) {
	if !t.Format.Folder {
		return []string{t.Path}
	}
	entries, _ := os.ReadDir(t.Path) // no folder, no frames to replace
	for _, entry := range entries {
		// Where case is ignored, the folded name finds FRAME-0001.PNG too.
		if name := Fold(entry.Name()); isFrameName(name) {
			paths = append(paths, filepath.Join(t.Path, name))
		}
	}
	return paths
}

// overlaps reports whether two targets would write the same file, on any system.
func (t Target) overlaps(other Target) bool {
	a, b := Fold(t.destination()), Fold(other.destination())
	isFrameIn := func(file, folder string) bool {
		return filepath.Dir(file) == folder && isFrameName(filepath.Base(file))
	}
	return a == b || isFrameIn(a, b) || isFrameIn(b, a)
}

// destination is where the output would land, after any links.
func (t Target) destination() string {
	path := Absolute(t.Path)
	if resolved, err := staged.Resolve(path); err == nil {
		return resolved
	}
	return path
}

// Fold gives two names the same form if macOS or Windows would take them for one file.
func Fold(name string) string { return strings.ToLower(strings.ToUpper(norm.NFC.String(name))) }
