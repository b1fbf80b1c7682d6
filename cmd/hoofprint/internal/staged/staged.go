// Package staged writes outputs under temporary names, and puts them in place
// only once all are whole. A failed or interrupted run then changes nothing.
package staged

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
)

// A Set is the outputs of one run. The zero value is ready; defer its Discard.
type Set struct {
	files     []change
	folders   []*Folder
	opened    []*os.File
	temporary []string
	created   []string // folders, outermost first
}

// File stages one file. A symbolic link is written through, and stays a link.
func (s *Set) File(path string, write func(io.Writer) error) error {
	target, err := Resolve(path)
	if err != nil {
		return describe(path, err)
	}
	old, err := replaceable(target)
	if err != nil {
		return describe(path, err)
	}
	name := temporaryName(filepath.Dir(target))
	var file *os.File
	err = s.locked(func() (err error) {
		// Not os.CreateTemp, whose mode would make the output private.
		file, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			s.opened = append(s.opened, file)
			s.temporary = append(s.temporary, name)
		}
		return err
	})
	if err != nil {
		return describe(path, err)
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no modes to keep
	}
	if err := cmp.Or(Buffered(file, write), file.Close()); err != nil {
		return describe(path, err)
	}
	s.files = append(s.files, change{path, target, name})
	return nil
}

// Buffered calls write with a buffer in front of w.
func Buffered(w io.Writer, write func(io.Writer) error) error {
	buffer := bufio.NewWriterSize(w, 64<<10)
	if err := write(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}

// makeFolder makes a folder and its parents, which go again if nothing is committed to them.
func (s *Set) makeFolder(path string) error {
	var missing []string
	for dir := filepath.Clean(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = append(missing, dir)
	}
	slices.Reverse(missing)
	s.created = append(s.created, missing...)
	return describe(path, os.MkdirAll(path, 0o777))
}

func temporaryName(dir string) string { return filepath.Join(dir, ".hoofprint-"+rand.Text()[:12]) }

// Resolve follows symbolic links, even to a file that does not exist yet.
func Resolve(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		dir, name := filepath.Split(path)
		dir, err := filepath.EvalSymlinks(cmp.Or(dir, "."))
		if err != nil {
			return "", err
		}
		path = filepath.Join(dir, name)
		if info, _ := os.Lstat(path); info == nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, nil
		}
		path, err = os.Readlink(path)
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(path) {
			path = dir + string(filepath.Separator) + path
		}
	}
	return "", errors.New("too many symbolic links")
}

// replaceable returns the file at path, if any, or the reason that it must stay.
func replaceable(path string) (fs.FileInfo, error) {
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder")
	case info.Mode().Perm()&0o222 == 0:
		return nil, errors.New("it is read-only")
	}
	return info, nil
}

func describe(path string, err error) error { return console.Cannot(console.Write, path, err) }
