package puzzles

import (
	"image"
	"math"
	"math/bits"

	"github.com/dustin/go-humanize"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/grid"
)

var mazeAlphabet = grid.Alphabet{Tiles: "#.SE", Aliases: map[byte]byte{'s': 'S', 'e': 'E', ' ': '.'}}

// A maze is walked from S to E, up, down, left and right, with no facing.
type maze struct {
	cellCourse
	step solver.Cost
}

func newMaze(text *grid.Text, rules Rules) (*Input, error) {
	c, err := readMaze(text, rules)
	if err != nil {
		return nil, err
	}
	m := &maze{cellCourse{c}, orDefault(rules.StepCost, 1)}
	return c.input(m, rules, solver.Caption{Title: "Maze", Rules: "step " + humanize.Comma(int64(m.step))}), nil
}

func (m *maze) Next(dst []solver.Edge, s solver.State) []solver.Edge {
	around := neighbours(m.Board, int(s))
	for open := openSides(m.Board, &around); open != 0; open &= open - 1 {
		dst = append(dst, solver.Edge{To: solver.State(around[bits.TrailingZeros(open)]), Cost: m.step})
	}
	return dst
}

// openSides has a bit for each neighbour that is not wall. Looping over the bits
// costs one branch that cannot be predicted, where testing each side costs four.
func openSides(b *solver.Board, around *[4]int) (open uint) {
	for side, cell := range around {
		if cell != offBoard {
			open |= isFloor[b.Tiles[cell]] << side
		}
	}
	return open
}

var isFloor = [256]uint{'.': 1, 'S': 1, 'E': 1}

func (m *maze) Estimate(s solver.State) solver.Cost { return m.stepsToGoal(int(s)) * m.step }

func readMaze(text *grid.Text, rules Rules) (course, error) {
	g, err := text.Grid(mazeAlphabet)
	if err != nil {
		return course{}, err
	}
	g.Walls = "#"
	start, err := takeMarker(g, 'S', "start", rules.Start != nil)
	if err != nil {
		return course{}, err
	}
	goal, err := takeMarker(g, 'E', "end", rules.Goal != nil || rules.Focus != nil)
	if err != nil {
		return course{}, err
	}
	c, err := newCourse(&g.Board, rules, start, goal)
	if err != nil {
		return course{}, err
	}
	c.Tiles[c.start], c.Tiles[c.goal] = 'S', 'E'
	return c, checkCosts(c.Board, rules)
}

// takeMarker finds the one S or E and lifts it off the board, since a rule may move it.
func takeMarker(g *grid.Grid, marker byte, meaning string, moved bool) (image.Point, error) {
	found := g.Find(marker)
	for _, p := range found {
		g.Tiles[g.Cell(p)] = '.'
	}
	switch {
	case moved:
		return image.Point{}, nil
	case len(found) == 0:
		return image.Point{}, grid.Errorf(0, 0, "the maze has no %c to mark its %s", marker, meaning)
	case len(found) > 1:
		return image.Point{}, g.Errorf(found[1], "a second %c; a maze has one %s", marker, meaning)
	}
	return found[0], nil
}

// checkCosts refuses costs with which a path, or A*'s estimate of one, could overflow.
func checkCosts(board *solver.Board, rules Rules) error {
	limit := solver.Cost(math.MaxInt64 / 4 / int64(len(board.Tiles)+2))
	const cause = "can be at most %d on this board, for costs to fit in 64 bits"
	if orDefault(rules.StepCost, 0) > limit {
		return ruleErrorf("step-cost", cause, limit)
	}
	if orDefault(rules.TurnCost, 0) > limit {
		return ruleErrorf("turn-cost", cause, limit)
	}
	return nil
}
