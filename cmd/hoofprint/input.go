package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"example.com/hoofprint.git/examples"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/grid"
	"example.com/hoofprint.git/solver/puzzles"
	"example.com/hoofprint.git/solver/trace"
)

// An input is an open source, which can be posed under several sets of rules.
type input struct {
	source
	info   fs.FileInfo // nil for an example
	reader *bufio.Reader
	io.Closer
	// text holds the board between posings, since a pipe can be read only once.
	text *bytes.Buffer
}

func (s source) open() (*input, error) {
	in := &input{source: s, Closer: io.NopCloser(nil)}
	var r io.Reader
	switch {
	case s.example:
		text, err := examples.Read(s.name)
		if err != nil {
			return nil, usageErrorf("--example %w", err)
		}
		r = bytes.NewReader(text)
	case s.name == "-":
		r = os.Stdin
		in.info, _ = os.Stdin.Stat() // it may be a file, which no output must replace
	default:
		file, info, err := openFile(s.name)
		if err != nil {
			return nil, err
		}
		r, in.info, in.Closer = file, info, file
	}
	in.reader = bufio.NewReader(r)
	return in, nil
}

// A job is an input that has been read: a puzzle to search, or a trace's finished search.
type job struct {
	source
	info   fs.FileInfo
	puzzle *puzzles.Input
	traced *solver.Solution
}

func (s source) read(ctx context.Context, rules puzzles.Rules) (*job, error) {
	in, err := s.open()
	if err != nil {
		return nil, err
	}
	defer in.Close()
	return in.pose(ctx, rules)
}

func (in *input) pose(ctx context.Context, rules puzzles.Rules) (j *job, err error) {
	j = &job{source: in.source, info: in.info}
	head, _ := in.reader.Peek(in.reader.Size()) // an error here comes again when reading
	switch given := rules.Given(); {
	case !trace.Sniff(head):
		j.puzzle, err = puzzles.Read(in.board(), rules)
	case len(given) > 0 && !rules.SkipUnfit:
		err = &puzzles.RuleError{Rule: given[0], Cause: "does not apply to a trace, whose search is already done"}
	default:
		j.traced, err = trace.Read(ctx, in.reader)
	}
	return j, inFile(in.name, err)
}

func (in *input) board() io.Reader {
	if in.text == nil {
		return in.reader
	}
	return io.MultiReader(bytes.NewReader(in.text.Bytes()), io.TeeReader(in.reader, in.text))
}

func (j *job) puzzleName() string {
	if j.traced != nil {
		return "trace"
	}
	return j.puzzle.Puzzle
}

func (j *job) board() *solver.Board {
	if j.traced != nil {
		return j.traced.Board
	}
	return j.puzzle.Board()
}

func (j *job) solve(ctx context.Context) (*solver.Solution, error) {
	if j.traced != nil {
		return j.traced, nil
	}
	return j.puzzle.Solve(ctx)
}

// A placedError reads FILE:LINE:COL: cause.
type placedError struct {
	file string
	at   *grid.Error
}

func (e *placedError) Error() string { return e.file + ":" + e.at.Error() }

func inFile(name string, err error) error {
	if name == "-" {
		name = "<stdin>"
	}
	if at, ok := errors.AsType[*grid.Error](err); ok {
		return &placedError{name, at}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func openFile(path string) (*os.File, fs.FileInfo, error) {
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		return nil, nil, fmt.Errorf("%s is a folder, not a file; hoofprint batch draws folders", path)
	}
	var file *os.File
	if err == nil {
		file, err = os.Open(path)
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot read %s: %w", path, cause.Err)
	}
	return file, info, err
}
