package console

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver/grid"
	"example.com/hoofprint.git/solver/option"
	"example.com/hoofprint.git/solver/puzzles"
)

type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// Usagef returns a mistake in the command line.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// IsUsage reports whether the command line is to blame for an error.
func IsUsage(err error) bool {
	return is[usageError](err) || is[*puzzles.RuleError](err) || is[*render.OptionError](err)
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// An Op is what could not be done to a file.
type Op string

// The operations.
const (
	Read  Op = "read"
	Write Op = "write"
)

// A FileError is a file that could not be read or written or, with no Op, a fault in its contents.
type FileError struct {
	Op   Op
	Path string
	Err  error
}

func (e *FileError) Error() string {
	switch {
	case e.Op != "":
		return fmt.Sprintf("cannot %s %s: %v", e.Op, e.Path, e.Err)
	case hasLine(e.Err):
		return e.Path + ":" + e.Err.Error()
	}
	return e.Path + ": " + e.Err.Error()
}

func (e *FileError) Unwrap() error { return e.Err }

func hasLine(err error) bool {
	at, ok := errors.AsType[*grid.Error](err)
	return ok && at.Line > 0 || is[*palettes.Error](err)
}

// IsFailedWrite reports whether an output could not be written, for a reason other than its options.
func IsFailedWrite(err error) bool {
	file, ok := errors.AsType[*FileError](err)
	return ok && (file.Op == Write && !is[spellingError](err) || IsFailedWrite(file.Err))
}

// InputName is what a message calls the input at a path.
func InputName(path string) string {
	if path == "-" {
		return "<stdin>"
	}
	return path
}

// InFile names the file that an error is about, unless the error names it already.
func InFile(path string, err error) error {
	path = InputName(path)
	if named, ok := errors.AsType[*FileError](err); err == nil || ok && named.Path == path {
		return err
	}
	return &FileError{Path: path, Err: err}
}

// Cannot names the user's path in an error from the system, in place of the one that failed.
func Cannot(op Op, path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	if err == nil {
		return nil
	}
	if op == Write && errors.Is(err, fs.ErrNotExist) {
		err = errors.New("its folder does not exist")
	}
	return &FileError{op, path, err}
}

// Flag spells an option as the command line does.
func Flag(name option.Name) string { return "--" + string(name) }

type spellingError interface {
	error
	option.Speller
}

// ErrorText words an error on one line, with its options as flags.
func ErrorText(err error) string {
	text := err.Error()
	// Each wrapper has put its own words around the plain spelling.
	if inner, ok := errors.AsType[spellingError](err); ok {
		text = strings.Replace(text, inner.Error(), inner.Spell(Flag), 1)
	}
	return Printable(text)
}

// ErrorLine is the line for standard error. FILE:LINE:COL stays at its start, where editors look for it.
func ErrorLine(err error) string {
	if hasLine(err) {
		return ErrorText(err)
	}
	return "hoofprint: " + ErrorText(err)
}
