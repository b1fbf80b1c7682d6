package pipeline

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/examples"
)

// A Source is where an input comes from.
type Source struct {
	Name    string // a path, "-" for standard input, or an example's name
	Example bool

	pipe *recording
}

// A recording is an open pipe, and what has been read from it so far.
type recording struct {
	rest io.Reader
	info fs.FileInfo
	seen bytes.Buffer
}

// Rereadable returns a source that can be read more than once, even if it is a pipe.
func (s Source) Rereadable() Source {
	info, err := os.Stat(s.Name)
	isPipe := s.Name == "-" || err == nil && !info.Mode().IsRegular()
	if isPipe && !s.Example {
		s.pipe = new(recording)
	}
	return s
}

// Stem is the name that outputs take by default.
func (s Source) Stem() string {
	if s.Name == "-" {
		return "stdin"
	}
	return TrimExtension(filepath.Base(s.Name))
}

// TrimExtension removes a path's extension, but not the whole of a name such as .input.
func TrimExtension(path string) string {
	if ext := filepath.Ext(path); ext != filepath.Base(path) {
		return strings.TrimSuffix(path, ext)
	}
	return path
}

// open returns the source's bytes and, unless it is an example, its file.
func (s Source) open() (io.ReadCloser, fs.FileInfo, error) {
	switch {
	case s.pipe != nil:
		return s.pipe.replay(Source{Name: s.Name})
	case s.Example:
		text, err := examples.Read(s.Name)
		if err != nil {
			return nil, nil, console.Usagef("--example %w", err)
		}
		return io.NopCloser(bytes.NewReader(text)), nil, nil
	case s.Name == "-":
		info, _ := os.Stdin.Stat() // it may be a file, which no output must replace
		return io.NopCloser(os.Stdin), info, nil
	}
	return OpenFile(s.Name)
}

// replay leaves the pipe open, since an earlier reader may have stopped short of its end.
func (r *recording) replay(pipe Source) (io.ReadCloser, fs.FileInfo, error) {
	if r.rest == nil {
		file, info, err := pipe.open()
		if err != nil {
			return nil, nil, err
		}
		r.rest = io.TeeReader(file, &r.seen)
		r.info = info
	}
	return io.NopCloser(io.MultiReader(bytes.NewReader(r.seen.Bytes()), r.rest)), r.info, nil
}

// OpenFile opens a file that the user named.
func OpenFile(path string) (io.ReadCloser, fs.FileInfo, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, console.Cannot(console.Read, path, err)
	}
	if info.IsDir() {
		return nil, nil, console.Cannot(console.Read, path, errors.New("it is a folder, not a file; hoofprint batch draws folders"))
	}
	file, err := os.Open(path)
	return file, info, console.Cannot(console.Read, path, err)
}
