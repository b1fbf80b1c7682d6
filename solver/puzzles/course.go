package puzzles

import (
	"cmp"
	"fmt"
	"image"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

// A course is a board with a start and at least one goal: what most puzzles are built on.
type course struct {
	*solver.Board
	start, goal int
	// isGoal is nil if there is only the one.
	isGoal []bool
	// topLeft and bottomRight are the corners of the box around the goals.
	topLeft, bottomRight image.Point
}

// markEnds moves a grid's ends to where the rules put them.
func markEnds(g *reader.Grid, rules Rules) (err error) {
	if g.Starts, err = locate(g, "start", rules.Start, rules.StartChar, g.Starts); err != nil {
		return err
	}
	if len(g.Starts) > 1 {
		return ruleErrorf("start", "%q marks %d tiles; give one as X,Y", rules.StartChar, len(g.Starts))
	}
	g.Goals, err = locate(g, "goal", cmp.Or(rules.Focus, rules.Goal), rules.GoalChar, g.Goals)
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
	if found := g.Find(char[0]); found != nil {
		return found, nil
	}
	return nil, ruleErrorf(rule, "%q is not on the board", char)
}

// newCourse checks a board's ends, and the other places that the rules name.
func newCourse(board *solver.Board, rules Rules) (course, error) {
	if rules.FocusBest {
		return course{}, ruleErrorf("focus", "best picks a trailhead, and this puzzle has none; give a tile as X,Y")
	}
	if err := checkOpen(board, "start", board.Starts[0]); err != nil {
		return course{}, err
	}
	if rival := rules.Rival; rival != nil && rival.Through != nil {
		if err := checkOnBoard(board, "rival", *rival.Through); err != nil {
			return course{}, err
		}
	}
	c := course{Board: board, start: board.Cell(board.Starts[0]), goal: board.Cell(board.Goals[0])}
	if len(board.Goals) > 1 {
		c.isGoal = make([]bool, len(board.Tiles))
	}
	var box image.Rectangle
	for _, goal := range board.Goals {
		if err := checkOpen(board, rules.goalRule(), goal); err != nil {
			return course{}, err
		}
		box = box.Union(image.Rectangle{goal, goal.Add(image.Pt(1, 1))})
		if c.isGoal != nil {
			c.isGoal[board.Cell(goal)] = true
		}
	}
	c.topLeft, c.bottomRight = box.Min, box.Max.Sub(image.Pt(1, 1))
	return c, nil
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

// input wraps a problem on this course, with a caption that mentions any focus.
func (c *course) input(problem solver.Problem, rules Rules, caption solver.Caption) *Input {
	if p := rules.Focus; p != nil {
		caption.Rules += fmt.Sprintf(" · to %d,%d", p.X, p.Y)
	}
	return &Input{board: c.Board, problem: problem, caption: caption}
}

func (c *course) endsAt(cell int) bool { return cell == c.goal || c.isGoal != nil && c.isGoal[cell] }

// toGoal returns how far the goal lies across and down from a cell. For several it
// measures to the box around them, which is quick and never too far.
func (c *course) toGoal(cell int) image.Point {
	p := c.Point(cell)
	return image.Pt(min(max(p.X, c.topLeft.X), c.bottomRight.X), min(max(p.Y, c.topLeft.Y), c.bottomRight.Y)).Sub(p)
}

// stepsToGoal is the fewest steps up, down, left and right from a cell to a goal.
func (c *course) stepsToGoal(cell int) solver.Cost {
	d := c.toGoal(cell)
	return solver.Cost(abs(d.X) + abs(d.Y))
}

func abs(n int) int { return max(n, -n) }

const offBoard = -1

// neighbours returns the cells north, east, south and west of one, or offBoard.
func neighbours(b *solver.Board, cell int) [4]int {
	around := [4]int{cell - b.Width, cell + 1, cell + b.Width, cell - 1}
	x := int(uint32(cell) % uint32(b.Width))
	if cell < b.Width {
		around[0] = offBoard
	}
	if x == b.Width-1 {
		around[1] = offBoard
	}
	if around[2] >= len(b.Tiles) {
		around[2] = offBoard
	}
	if x == 0 {
		around[3] = offBoard
	}
	return around
}

// Starts, Goal and Place serve the puzzles whose states are cells.

func (c *course) Starts() []solver.State { return []solver.State{solver.State(c.start)} }

func (c *course) Goal(s solver.State) bool { return c.endsAt(int(s)) }

func (c *course) Place(s solver.State) solver.Place { return solver.Place{Cell: int(s)} }
