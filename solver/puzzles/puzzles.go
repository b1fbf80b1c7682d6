// Package puzzles reads and solves hoofprint's own puzzles. Each is one file in
// this package and one row of its table.
package puzzles

import (
	"cmp"
	"context"
	"io"
	"slices"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/rival"
)

// An Input is a board under its rules, ready to solve.
type Input struct {
	// Puzzle is the name of the puzzle that was recognized or asked for.
	Puzzle string
	// Reading says what a picture was read as, such as "20 × 20 rooms", and how its
	// positions count. It is empty for text.
	Reading string

	board   *solver.Board
	problem solver.Problem
	options solver.Options
	idle    []string // the rules that the puzzle takes, but this board or algorithm has no use for
	rival   *solver.RivalQuery
	story   solver.Story
	scale   solver.Scale
	caption solver.Caption
	// note, if set, sums up a solution in a line for the legend.
	note func(*solver.Solution) string
}

// Read reads a board from text or a picture. A fault in it is a *grid.Error, and a rule that is
// wrong for the board is a [*RuleError].
func Read(r io.Reader, rules Rules) (*Input, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	src, err := openSource(r)
	if err != nil {
		return nil, err
	}
	file, err := readDirective(src.text)
	if err != nil {
		return nil, err
	}
	input, err := build(src, rules, file)
	if err != nil {
		return nil, file.blame(err, rules)
	}
	return input, nil
}

func build(src *source, callers Rules, file directive) (*Input, error) {
	p, err := src.puzzle(callers.over(file.rules))
	if err != nil {
		return nil, err
	}
	rules, err := file.merge(callers, p)
	if err != nil {
		return nil, err
	}
	if src.text == nil {
		if !p.pictures {
			readers := namesWhere(func(other puzzle) bool { return other.pictures })
			return nil, ruleErrorf("puzzle", "must be %s for a picture", oneOf(readers))
		}
		maze, err := src.readMaze(rules)
		if err != nil {
			return nil, err
		}
		if maze.Pixels { // a wide corridor holds countless tied paths, which say nothing of the maze
			rules.Paths = cmp.Or(rules.Paths, OnePath)
		}
	}
	idle := rules.Idle()
	if err := rules.dropIdle(callers); err != nil {
		return nil, err
	}
	input, err := p.build(src, rules)
	if err != nil {
		return nil, err
	}
	input.Puzzle = p.name
	if src.maze != nil {
		input.Reading = src.maze.Reading
	}
	input.idle = idle
	isOnBoard := func(t Terrain) bool { return tilesOf(input.board, t.Chars) != "" }
	if len(callers.Costs) > 0 && !slices.ContainsFunc(callers.Costs, isOnBoard) {
		input.idle = append(input.idle, "cost")
	}
	input.rival = rules.Rival
	input.options.Algorithm = rules.algorithm()
	input.options.Ties = rules.Ties
	input.options.OnePath = rules.Paths == OnePath
	input.options.EachStart = input.story != solver.Route
	input.caption.Rules = joinFacts(input.caption.Rules, rules.describeSearch())
	input.caption.Title = cmp.Or(file.title, input.caption.Title)
	return input, nil
}

// Takes reports whether a rule, named as its flag is, bears on the puzzle and its search.
func (in *Input) Takes(rule string) bool {
	return puzzleNamed(in.Puzzle).takes(rule) && !slices.Contains(in.idle, rule)
}

// Board returns the board that will be searched.
func (in *Input) Board() *solver.Board { return in.board }

// Solve searches the board and keeps the log, for drawing.
func (in *Input) Solve(ctx context.Context) (*solver.Solution, error) { return in.search(ctx, false) }

// Answer searches the board for its answers alone, and keeps no log.
func (in *Input) Answer(ctx context.Context) (*solver.Solution, error) { return in.search(ctx, true) }

func (in *Input) search(ctx context.Context, noLog bool) (*solver.Solution, error) {
	opts := in.options
	opts.NoLog = noLog
	solution, err := solver.Search(ctx, in.board, in.problem, opts)
	if err != nil {
		return nil, err
	}
	solution.Story = in.story
	solution.Scale = in.scale
	solution.Caption = in.caption
	if in.story == solver.Route { // a survey finds every path, in whatever order
		solution.Caption.Algorithm = opts.Algorithm.String()
	}
	if in.note != nil && !noLog { // only a picture shows it
		solution.Caption.Note = in.note(solution)
	}
	if in.rival != nil {
		solution.Rival, err = rival.Find(ctx, solution, *in.rival)
		if err != nil {
			return nil, err
		}
	}
	return solution, nil
}
