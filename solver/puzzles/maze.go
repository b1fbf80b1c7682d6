package puzzles

import (
	"errors"
	"image"
	"slices"

	"github.com/dustin/go-humanize"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

// newMaze reads walls and floor, with any terrain that the rules price.
func newMaze(src *source, rules Rules) (*Input, error) {
	g, err := readMaze(src, rules)
	if err != nil {
		return nil, err
	}
	caption := solver.Caption{Title: "Maze", Rules: describePrices(g.board, rules)}
	if src.maze != nil && src.maze.Pixels && orDefault(rules.StepCost, 1) == 1 {
		caption.Rules = "a step is a pixel"
		caption.Terms.Cost = "distance"
		caption.Figures = slices.DeleteFunc(routeFigures("length in pixels", rules), isSteps) // which are the length again
	}
	return g.input(g, rules, caption), nil
}

func isSteps(f solver.Figure) bool { return f.Measure == solver.PathSteps }

// describePrices lists, for a subtitle, whatever does not cost 1 a tile.
func describePrices(board *solver.Board, rules Rules) string {
	var facts []string
	step := orDefault(rules.StepCost, 1)
	if board.Stride > 1 || step != 1 {
		facts = append(facts, describeStep(board, step))
	}
	for _, kind := range board.Kinds {
		name := kind.Label
		if name == "" {
			for _, tile := range []byte(kind.Chars) {
				name += board.Char(tile)
			}
		}
		facts = append(facts, name+" costs "+humanize.Commaf(kind.Cost))
	}
	return joinFacts(facts...)
}

func describeStep(board *solver.Board, step solver.Cost) string {
	if board.Stride > 1 {
		return "a room costs " + humanize.Comma(int64(step))
	}
	return "a step costs " + humanize.Comma(int64(step))
}

// readMaze reads a maze in any spelling, or a map to be walked as one.
func readMaze(src *source, rules Rules) (*ground, error) {
	if src.isMap() {
		return readMap(src, rules)
	}
	maze, err := src.readMaze(rules)
	if err != nil {
		return nil, err
	}
	board := new(maze.Grid.Board)
	if maze.Rooms {
		board.Stride = 2
	}
	prices, err := priceTerrain(board, rules)
	if err != nil {
		return nil, err
	}
	if err := checkPlaces(board, rules); err != nil {
		return nil, explainPositions(err, maze)
	}
	writeLetter(board, board.Starts, 'S')
	if maze.GoalIsG {
		writeLetter(board, board.Goals, 'G')
	} else {
		writeLetter(board, board.Goals, 'E')
	}
	return newGround(board, prices, rules)
}

// writeLetter marks ends on the board, but for those on terrain, which keep their price.
func writeLetter(board *solver.Board, ends []image.Point, letter byte) {
	for _, p := range ends {
		cell := board.Cell(p)
		if board.KindOf(board.Tiles[cell]) < 0 {
			board.Tiles[cell] = letter
		}
	}
}

// explainPositions says how tiles are counted, where that is not how the input shows them.
func explainPositions(err error, maze *reader.Maze) error {
	wrong, ok := errors.AsType[*RuleError](err)
	switch {
	case ok && maze.Reading != "":
		return ruleErrorf(wrong.Rule, "%s; the picture was read as %s", wrong.cause(), maze.Reading)
	case ok && maze.Rooms:
		return ruleErrorf(wrong.Rule, "%s; walls count as tiles, so the rooms are at 1,1, then 3,1, and so on", wrong.cause())
	}
	return err
}
