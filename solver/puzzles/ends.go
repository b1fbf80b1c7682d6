package puzzles

import (
	"image"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

// markEnds moves a grid's ends to where the rules put them.
func markEnds(g *reader.Grid, rules Rules) error {
	var err error
	g.Starts, err = locate(g, "start", rules.Start, rules.StartChar, g.Starts)
	if err != nil {
		return err
	}
	g.Goals, err = locate(g, "goal", rules.goal(), rules.GoalChar, g.Goals)
	return err
}

func locate(g *reader.Grid, rule string, given *image.Point, char string, usual []image.Point) ([]image.Point, error) {
	switch {
	case given != nil:
		return []image.Point{*given}, nil
	case char == "" && usual == nil:
		return nil, ruleErrorf(rule, "X,Y is needed: a map marks no start or goal of its own")
	case char == "":
		return usual, nil
	}
	found := g.Find(char[0])
	if found == nil {
		return nil, ruleErrorf(rule, "%q is not on the board", char)
	}
	return found, nil
}

// checkPlaces checks a board's ends, and the other places that the rules name.
func checkPlaces(board *solver.Board, rules Rules) error {
	if rules.FocusBest {
		return ruleErrorf("focus", "best picks a trailhead, and this puzzle has none; give a tile as X,Y")
	}
	if err := checkEnds(board, "start", board.Starts); err != nil {
		return err
	}
	if rules.Rival != nil && rules.Rival.Through != nil {
		if err := checkOnBoard(board, "rival", *rules.Rival.Through); err != nil {
			return err
		}
	}
	return checkEnds(board, rules.goalRule(), board.Goals)
}

func checkEnds(board *solver.Board, rule string, ends []image.Point) error {
	for _, p := range ends {
		if err := checkOpen(board, rule, p); err != nil {
			return err
		}
		if board.Stride > 1 && (p.X%2 == 0 || p.Y%2 == 0) {
			return ruleErrorf(rule, "%d,%d is a door", p.X, p.Y)
		}
	}
	return nil
}

func checkOnBoard(board *solver.Board, rule string, p image.Point) error {
	if !p.In(board.Bounds()) {
		return ruleErrorf(rule, "%d,%d is off the %d × %d board", p.X, p.Y, board.Width, board.Height)
	}
	return nil
}

func checkOpen(board *solver.Board, rule string, p image.Point) error {
	if err := checkOnBoard(board, rule, p); err != nil {
		return err
	}
	if board.IsWall(board.Tiles[board.Cell(p)]) {
		return ruleErrorf(rule, "%d,%d is a wall, which cannot be entered", p.X, p.Y)
	}
	return nil
}

// A cellSet holds a board's starts or its goals. Most have one, which needs no table.
type cellSet struct {
	first int
	all   []bool // nil for a set of one
}

func newCellSet(board *solver.Board, points []image.Point) cellSet {
	set := cellSet{first: board.Cell(points[0])}
	if len(points) > 1 {
		set.all = make([]bool, len(board.Tiles))
		for _, p := range points {
			set.all[board.Cell(p)] = true
		}
	}
	return set
}

func (s *cellSet) has(cell int) bool { return cell == s.first || s.all != nil && s.all[cell] }
