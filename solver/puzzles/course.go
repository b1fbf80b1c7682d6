package puzzles

import (
	"fmt"
	"image"
	"strings"

	"example.com/hoofprint.git/solver"
)

// A course is a board with one start and one goal: what most puzzles are built on.
type course struct {
	*solver.Board
	start, goal int
}

// newCourse settles the ends of a path: the rules' if given, else the usual ones.
func newCourse(board *solver.Board, rules Rules, start, goal image.Point) (course, error) {
	for _, end := range []struct {
		rule  string
		given *image.Point
		at    *image.Point
	}{{"start", rules.Start, &start}, {"goal", rules.Goal, &goal}, {"focus", rules.Focus, &goal}} {
		if end.given == nil || end.rule == "goal" && rules.Focus != nil {
			continue
		}
		if err := checkOpen(board, end.rule, *end.given); err != nil {
			return course{}, err
		}
		*end.at = *end.given
	}
	board.Starts, board.Goals = []image.Point{start}, []image.Point{goal}
	return course{board, board.Cell(start), board.Cell(goal)}, nil
}

func checkOpen(board *solver.Board, rule string, p image.Point) error {
	if !p.In(board.Bounds()) {
		return ruleErrorf(rule, "%d,%d is off the %d × %d board", p.X, p.Y, board.Width, board.Height)
	}
	if tile := board.Tiles[board.Cell(p)]; strings.IndexByte(board.Walls, tile) >= 0 {
		return ruleErrorf(rule, "%d,%d is %q, which cannot be entered", p.X, p.Y, tile)
	}
	return nil
}

// input wraps a problem on this course, with a caption that mentions any focus.
func (c course) input(problem solver.Problem, rules Rules, caption solver.Caption) *Input {
	if p := rules.Focus; p != nil {
		caption.Rules += fmt.Sprintf(" · to %d,%d", p.X, p.Y)
	}
	return &Input{board: c.Board, problem: problem, caption: caption}
}

// toGoal returns how far the goal lies across and down from a cell.
func (c course) toGoal(cell int) image.Point { return c.Goals[0].Sub(c.Point(cell)) }

// stepsToGoal is the fewest steps up, down, left and right from a cell to the goal.
func (c course) stepsToGoal(cell int) solver.Cost {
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

// cellCourse is a course whose states are its cells.
type cellCourse struct{ course }

func (c cellCourse) Starts() []solver.State { return []solver.State{solver.State(c.start)} }

func (c cellCourse) Goal(s solver.State) bool { return int(s) == c.goal }

func (c cellCourse) Place(s solver.State) solver.Place { return solver.Place{Cell: int(s)} }
