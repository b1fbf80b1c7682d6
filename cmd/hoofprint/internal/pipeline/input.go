package pipeline

import (
	"bufio"
	"context"
	"io"
	"io/fs"
	"slices"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/report"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
	"example.com/hoofprint.git/solver/trace"
)

// An Input is a source that has been read: a puzzle to search, or a trace's finished search.
type Input struct {
	Name string
	File fs.FileInfo // nil for an example

	puzzle *puzzles.Input
	traced *solver.Solution
}

// Read reads the source under some rules.
func (s Source) Read(ctx context.Context, rules puzzles.Rules) (*Input, error) {
	if err := rules.Validate(); err != nil { // first, so that the file is not blamed
		return nil, err
	}
	file, info, err := s.open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	in := &Input{Name: s.Name, File: info}
	if err := in.parse(ctx, file, rules); err != nil {
		return nil, console.InFile(s.Name, err)
	}
	return in, nil
}

func (in *Input) parse(ctx context.Context, from io.Reader, rules puzzles.Rules) (err error) {
	r := bufio.NewReader(from)
	head, _ := r.Peek(r.Size()) // an error here comes again when reading
	given := rules.Given()
	switch {
	case !trace.Sniff(head):
		in.puzzle, err = puzzles.Read(r, rules)
	case len(given) > 0 && !rules.SkipUnfit:
		err = console.Usagef("--%s does not apply to a trace, whose search is already done", given[0])
	default:
		in.traced, err = trace.Read(ctx, r)
	}
	return err
}

// IsTrace reports whether the search was done by another solver.
func (in *Input) IsTrace() bool { return in.traced != nil }

// IsPicture reports whether the board was read from a picture.
func (in *Input) IsPicture() bool { return !in.IsTrace() && in.puzzle.Reading != "" }

// Puzzle names the puzzle, or is "trace".
func (in *Input) Puzzle() string {
	if in.IsTrace() {
		return "trace"
	}
	return in.puzzle.Puzzle
}

// Takes reports whether a rule applies to the input.
func (in *Input) Takes(rule string) bool { return !in.IsTrace() && in.puzzle.Takes(rule) }

// Prices reports whether the board has any of a terrain, at a price.
func (in *Input) Prices(terrain puzzles.Terrain) bool {
	board := in.Board()
	isNamed := func(tile byte) bool { return strings.Contains(terrain.Chars, board.Char(tile)) }
	return in.Takes("cost") && slices.ContainsFunc(board.Kinds, func(kind solver.TileKind) bool {
		return slices.ContainsFunc([]byte(kind.Chars), isNamed)
	})
}

// Board returns the board, which needs no search.
func (in *Input) Board() *solver.Board {
	if in.IsTrace() {
		return in.traced.Board
	}
	return in.puzzle.Board()
}

// Solve returns the search with its log, for drawing.
func (in *Input) Solve(ctx context.Context) (*solver.Solution, error) {
	return in.search(ctx, in.puzzle.Solve)
}

// Answer returns the search for its answers alone.
func (in *Input) Answer(ctx context.Context) (*solver.Solution, error) {
	return in.search(ctx, in.puzzle.Answer)
}

func (in *Input) search(ctx context.Context, run func(context.Context) (*solver.Solution, error)) (*solver.Solution, error) {
	if in.IsTrace() {
		return in.traced, nil
	}
	solution, err := run(ctx)
	return solution, console.InFile(in.Name, err)
}

// Report gives the answers of the input's solution.
func (in *Input) Report(solution *solver.Solution) report.Report {
	r := report.New(in.Name, in.Puzzle(), solution)
	if !in.IsTrace() {
		r.Reading = in.puzzle.Reading
	}
	return r
}

// IsPositionRule reports whether a rule can name a tile, as X,Y.
func IsPositionRule(rule string) bool {
	return slices.Contains([]string{"start", "goal", "focus", "rival"}, rule)
}
