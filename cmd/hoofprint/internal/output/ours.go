package output

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/render"
)

// IsOurs reports whether a file is as hoofprint wrote it. A folder must have a name
// that [Named] could give, and is judged by its first frame.
func IsOurs(path string) bool {
	format, known := FormatOf(path)
	if format.Folder {
		known = strings.HasSuffix(strings.TrimSuffix(filepath.Clean(path), DarkSuffix), "-"+format.Name)
		path = filepath.Join(path, FrameName(1))
	}
	info, err := os.Stat(path)
	return known && err == nil && info.Mode().IsRegular() && isSigned(path)
}

func isSigned(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	info, err := file.Stat()
	return err == nil && render.IsSigned(file, info.Size())
}

// WarnIfLeftOver tells the user of an earlier run's output, at a target that this run does not write.
func (t Target) WarnIfLeftOver() {
	if IsOurs(t.Path) {
		console.Warn(t.Path + " is from another run, and may be out of date; delete it if you do not need it")
	}
}

// FirstFile returns the target's path or, for a folder, that of its first frame.
func (t Target) FirstFile() string {
	if t.Format.Folder {
		return filepath.Join(t.Path, FrameName(1))
	}
	return t.Path
}

// Remove removes what an earlier run wrote to the target, unless its user has edited or protected any of it.
func (t Target) Remove() error {
	paths := t.replaces()
	for _, path := range paths {
		if !isSigned(path) {
			return errors.New("it has been edited, or another version of hoofprint wrote it")
		}
		if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o222 == 0 {
			return errors.New("it is read-only")
		}
	}
	for _, path := range paths {
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	if t.Format.Folder {
		_ = os.Remove(t.Path) // it stays if it holds anything else
	}
	return nil
}
