package puzzles

import (
	"errors"
	"image"
	"math"
	"math/bits"
	"strings"

	"github.com/dustin/go-humanize"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

// A maze is walked up, down, left and right, with no facing.
type maze struct {
	course
	step solver.Cost
	// stride is how many tiles make a step: 2 from room to room, and otherwise 1.
	stride int
	open   [256]uint8 // 1 for each tile that can be entered
}

func newMaze(src *source, rules Rules) (*Input, error) {
	m, err := readMaze(src, rules)
	if err != nil {
		return nil, err
	}
	return m.input(m, rules, solver.Caption{Title: "Maze", Rules: m.describeStep()}), nil
}

func (m *maze) describeStep() string {
	if m.stride > 1 {
		return "room " + humanize.Comma(int64(m.step))
	}
	return "step " + humanize.Comma(int64(m.step))
}

func (m *maze) Next(dst []solver.Edge, s solver.State) []solver.Edge {
	around := neighbours(m.Board, int(s))
	for open := m.openSides(&around); open != 0; open &= open - 1 {
		dst = append(dst, solver.Edge{To: solver.State(around[bits.TrailingZeros(open)&3]), Cost: m.step})
	}
	return dst
}

// openSides has a bit for each way out of a cell, and moves around to where each leads.
// Looping over the bits costs one branch that cannot be predicted, where testing
// each side costs four.
func (m *maze) openSides(around *[4]int) (open uint) {
	for side, cell := range around {
		if cell != offBoard {
			open |= uint(m.open[m.Tiles[cell]]) << side
		}
	}
	if m.stride == 1 {
		return open
	}
	for side, door := range around {
		if around[side] = neighbours(m.Board, door)[side]; around[side] == offBoard {
			open &^= 1 << side
		}
	}
	return open
}

func (m *maze) Estimate(s solver.State) solver.Cost { return m.costOfSteps(m.toGoal(int(s))) }

// costOfSteps prices the fewest steps that go so far across and down.
func (m *maze) costOfSteps(d image.Point) solver.Cost {
	return solver.Cost((abs(d.X)+abs(d.Y))/m.stride) * m.step
}

func (m *maze) Prices() solver.Prices { return solver.Prices{Step: float64(m.step), Stride: m.stride} }

// readMaze reads a maze in any spelling, or a map to be walked as one.
func readMaze(src *source, rules Rules) (m *maze, err error) {
	m = &maze{step: orDefault(rules.StepCost, 1), stride: 1}
	if src.isMap() {
		m.course, err = readMap(src, rules)
	} else {
		err = m.readWalls(src, rules)
	}
	if err != nil {
		return nil, err
	}
	m.open = reachableTiles(m.Board, m.start)
	return m, checkCosts(m.Board, rules)
}

func (m *maze) readWalls(src *source, rules Rules) error {
	read, err := src.readMaze(rules)
	if err != nil {
		return err
	}
	if m.course, err = newCourse(new(read.Board), rules); err != nil {
		return explainPositions(err, read)
	}
	if read.Rooms {
		m.stride = 2
		if err := m.checkInRooms(rules); err != nil {
			return explainPositions(err, read)
		}
	}
	m.Tiles[m.start] = 'S'
	for _, goal := range m.Goals {
		m.Tiles[m.Cell(goal)] = 'E'
	}
	return nil
}

func (m *maze) checkInRooms(rules Rules) error {
	for i, p := range []image.Point{m.Point(m.start), m.Goals[0]} {
		if p.X%2 == 0 || p.Y%2 == 0 {
			return ruleErrorf([]string{"start", rules.goalRule()}[i], "%d,%d is a door", p.X, p.Y)
		}
	}
	return nil
}

// explainPositions says how tiles are counted, where that is not how the input shows them.
func explainPositions(err error, read *reader.Maze) error {
	wrong, ok := errors.AsType[*RuleError](err)
	switch {
	case ok && read.Rooms:
		return ruleErrorf(wrong.Rule, "%s; walls count as tiles, so the rooms are at 1,1, then 3,1, and so on", wrong.cause())
	case ok && read.Scale > 1:
		return ruleErrorf(wrong.Rule, "%s; positions count tiles of %d pixels, from the maze's corner", wrong.cause(), read.Scale)
	}
	return err
}

// reachableTiles marks the tiles that are not wall, on the same side of any shore as the start.
func reachableTiles(b *solver.Board, start int) (open [256]uint8) {
	isWater := func(tile byte) bool { return strings.IndexByte(b.Water, tile) >= 0 }
	for tile := range open {
		if !b.IsWall(byte(tile)) && isWater(byte(tile)) == isWater(b.Tiles[start]) {
			open[tile] = 1
		}
	}
	return open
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
