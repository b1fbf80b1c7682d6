// Package puzzles reads and solves hoofprint's own puzzles. Each is one file in
// this package and one row of its table.
package puzzles

import (
	"cmp"
	"context"
	"io"
	"slices"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/grid"
)

// A kind is one puzzle: the rules that it takes, and how a text becomes its problem.
type kind struct {
	name  string
	rules []string // besides those that every puzzle takes
	build func(*grid.Text, Rules) (*Input, error)
}

var kinds = []kind{
	{"reindeer", []string{"start", "goal", "step-cost", "turn-cost", "facing"}, newReindeer},
	{"trails", nil, newTrails},
	{"maze", []string{"start", "goal", "step-cost"}, newMaze},
	{"weights", []string{"start", "goal"}, newWeights},
	{"crucible", []string{"start", "goal", "min-run", "max-run"}, newCrucible},
	{"map", []string{"start", "goal"}, newMap},
}

func kindNamed(name string) kind { return kinds[slices.Index(Names(), name)] }

func (k kind) takes(rule string) bool {
	return rule == "puzzle" || rule == "algorithm" || rule == "focus" || slices.Contains(k.rules, rule)
}

// Names lists the puzzles.
func Names() []string {
	names := make([]string, len(kinds))
	for i, k := range kinds {
		names[i] = k.name
	}
	return names
}

// Extensions lists the file extensions that boards are saved under as text.
func Extensions() []string {
	return []string{".txt", ".in", ".input", ".csv", ".tsv", ".map", ".lay", ".maze", ".mz", ".json"}
}

// An Input is a board under its rules, ready to solve.
type Input struct {
	// Puzzle is the name of the puzzle that was recognised or asked for.
	Puzzle string
	// Bitmap reports that the board was read from an image.
	Bitmap bool

	board     *solver.Board
	problem   solver.Problem
	algorithm solver.Algorithm
	story     solver.Story
	scale     solver.Scale
	caption   solver.Caption
	// note, if set, sums up a solution in a line for the legend.
	note func(*solver.Solution) string
}

// Read reads a board. A fault in the text is a [*grid.Error], and a rule that is
// wrong for the board is a [*RuleError].
func Read(r io.Reader, rules Rules) (*Input, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	text, err := grid.ReadText(grid.Decode(r))
	if err != nil {
		return nil, err
	}
	header, err := readDirective(text)
	if err != nil {
		return nil, err
	}
	name := cmp.Or(rules.Puzzle, header.rules.Puzzle)
	if name == "" {
		name = recognise(text)
	}
	k := kindNamed(name)
	if rules, err = rules.fitTo(k); err != nil {
		return nil, err
	}
	input, err := header.build(k, text, rules)
	if err != nil {
		return nil, err
	}
	input.Puzzle = name
	input.caption.Title = cmp.Or(header.title, input.caption.Title)
	return input, nil
}

// Takes reports whether the puzzle has a rule, named as its flag is.
func (in *Input) Takes(rule string) bool { return kindNamed(in.Puzzle).takes(rule) }

// Board returns the board that will be searched.
func (in *Input) Board() *solver.Board { return in.board }

// Solve searches the board and keeps the log, for drawing.
func (in *Input) Solve(ctx context.Context) (*solver.Solution, error) { return in.search(ctx, false) }

// Answer searches the board for its answers alone, and keeps no log.
func (in *Input) Answer(ctx context.Context) (*solver.Solution, error) { return in.search(ctx, true) }

func (in *Input) search(ctx context.Context, noLog bool) (*solver.Solution, error) {
	opts := solver.Options{Algorithm: in.algorithm, EachStart: in.story != solver.Route, NoLog: noLog}
	solution, err := solver.Search(ctx, in.board, in.problem, opts)
	if err != nil {
		return nil, err
	}
	solution.Story, solution.Scale, solution.Caption = in.story, in.scale, in.caption
	solution.Caption.Algorithm = in.algorithm.String()
	if in.note != nil {
		solution.Caption.Note = in.note(solution)
	}
	return solution, nil
}

// recognise names the puzzle from the text alone.
func recognise(text *grid.Text) string {
	switch {
	case mapHeaderLine(text) >= 0:
		return "map"
	case text.Fit(mazeAlphabet) >= text.Fit(trailsAlphabet):
		return "reindeer"
	}
	return "trails"
}
