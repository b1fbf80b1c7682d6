package puzzles

import (
	"fmt"
	"math/bits"
	"strings"

	"example.com/hoofprint.git/solver"
)

// A terrain is a board with a price for entering each tile, crossed in four or eight
// directions. It is the whole of maze, weights and map, and the ground under reindeer
// and crucible. A state is a cell.
type terrain struct {
	board         *solver.Board
	starts, goals cellSet
	order         sideOrder
	// These are by place in the order: what a step adds to a cell, and the place of the next side clockwise.
	steps, clockwise [4]int
	diagonals        bool
	open             [256]uint8 // 1 for each tile that can be entered
	prices           prices
	units            units
	estimator        estimator
}

// newTerrain checks the rules against a board whose ends are set.
func newTerrain(board *solver.Board, prices prices, rules Rules) (*terrain, error) {
	if err := checkPlaces(board, rules); err != nil {
		return nil, err
	}
	t := &terrain{
		board:     board,
		starts:    newCellSet(board, board.Starts),
		goals:     newCellSet(board, board.Goals),
		order:     orderOf(rules.Order),
		diagonals: rules.Moves == 8,
		prices:    prices,
	}
	if t.diagonals && board.Stride > 1 {
		return nil, ruleErrorf("moves", "must be 4 in a maze of rooms, whose corners are posts")
	}
	for i, side := range t.order {
		t.steps[i] = board.Cell(solver.North.Turn(int(side)).Step()) * max(board.Stride, 1)
		t.clockwise[i] = t.order.place(side + 1)
	}
	t.open = reachableTiles(board, t.starts.first)
	var err error
	t.units, err = chooseUnits(len(board.Tiles), &t.prices, rules)
	if err != nil {
		return nil, err
	}
	if rules.algorithm().NeedsEstimate() {
		t.estimator = newEstimator(t, rules)
	}
	return t, nil
}

// reachableTiles marks the tiles that are not wall, on the same side of any shore as the start.
func reachableTiles(b *solver.Board, start int) [256]uint8 {
	isWater := func(tile byte) bool { return strings.IndexByte(b.Water, tile) >= 0 }
	var open [256]uint8
	for tile := range open {
		if !b.IsWall(byte(tile)) && isWater(byte(tile)) == isWater(b.Tiles[start]) {
			open[tile] = 1
		}
	}
	return open
}

// input wraps a problem on this terrain, and completes its caption.
func (t *terrain) input(problem solver.Problem, rules Rules, caption solver.Caption) *Input {
	if rules.Moves != 0 {
		caption.Rules = joinFacts(caption.Rules, fmt.Sprintf("%d moves", rules.Moves))
	}
	if rules.Focus != nil {
		caption.Rules = joinFacts(caption.Rules, fmt.Sprintf("to (%d, %d)", rules.Focus.X, rules.Focus.Y))
	}
	if problem == t && rules.Heuristic == "" && rules.algorithm().NeedsEstimate() {
		caption.Rules = joinFacts(caption.Rules, rules.heuristic().describe())
	}
	if caption.Figures == nil && rules.Paths == OnePath {
		caption.Figures = routeFigures("lowest cost", rules)
	}
	return &Input{
		board:   t.board,
		problem: problem,
		scale:   solver.Scale(t.units.one),
		caption: caption,
		options: solver.Options{Overestimates: t.estimator.overestimates},
	}
}

// routeFigures are a route's answers, with a label for its score.
func routeFigures(label string, rules Rules) []solver.Figure {
	score := solver.Figure{Key: "score", Label: label, Measure: solver.Score}
	if rules.Paths == OnePath {
		return []solver.Figure{
			score,
			{Key: "steps", Label: "steps", Measure: solver.PathSteps},
			{Key: "settled", Label: "states settled", Measure: solver.Settled},
		}
	}
	return []solver.Figure{
		score,
		{Key: "tiles", Label: "best tiles", Measure: solver.Tiles},
		{Key: "paths", Label: "best paths", Measure: solver.Paths},
	}
}

func (t *terrain) Starts() []solver.State {
	starts := make([]solver.State, len(t.board.Starts))
	for i, p := range t.board.Starts {
		starts[i] = solver.State(t.board.Cell(p))
	}
	return starts
}

func (t *terrain) Goal(s solver.State) bool { return t.goals.has(int(s)) }

func (t *terrain) Place(s solver.State) solver.Place { return solver.Place{Cell: int(s)} }

func (t *terrain) Estimate(s solver.State) solver.Cost {
	return t.estimator.estimate(t.board.Point(int(s)))
}

func (t *terrain) Next(dst []solver.Edge, s solver.State) []solver.Edge {
	if t.diagonals {
		return t.appendEight(dst, int(s))
	}
	for exits := t.exits(int(s)); exits != 0; exits &= exits - 1 {
		cell := int(s) + t.steps[firstExit(exits)]
		dst = append(dst, solver.Edge{To: solver.State(cell), Cost: t.price(cell) * t.units.straight})
	}
	return dst
}

// appendEight follows each side with the diagonal that is clockwise from it.
// A diagonal needs both of the tiles beside it to be open.
func (t *terrain) appendEight(dst []solver.Edge, from int) []solver.Edge {
	all := t.exits(from)
	for exits := all; exits != 0; exits &= exits - 1 {
		i := firstExit(exits)
		cell := from + t.steps[i]
		dst = append(dst, solver.Edge{To: solver.State(cell), Cost: t.price(cell) * t.units.straight})
		beside := t.clockwise[i] & 3
		corner := cell + t.steps[beside]
		if all>>beside&1 != 0 && t.open[t.board.Tiles[corner]] != 0 {
			dst = append(dst, solver.Edge{To: solver.State(corner), Cost: t.price(corner) * t.units.diagonal})
		}
	}
	return dst
}

func (t *terrain) isOpen(cell int) bool { return cell != offBoard && t.open[t.board.Tiles[cell]] != 0 }

// price is that of entering a cell, before it is multiplied by the move's units.
func (t *terrain) price(cell int) solver.Cost {
	if t.prices.byCell != nil {
		return solver.Cost(t.prices.byCell[cell])
	}
	return t.prices.byTile[t.board.Tiles[cell]]
}

// exits has a bit for each way out of a cell, in the order of trying. Looping over the
// bits costs one branch that cannot be predicted, where testing each side costs four.
func (t *terrain) exits(cell int) uint {
	tiles, width := t.board.Tiles, t.board.Width
	x := int(uint32(cell) % uint32(width))
	if t.board.Stride > 1 || x == 0 || x == width-1 || cell < width || cell+width >= len(tiles) {
		return t.edgeExits(cell)
	}
	return uint(t.open[tiles[cell+t.steps[0]]] | t.open[tiles[cell+t.steps[1]]]<<1 |
		t.open[tiles[cell+t.steps[2]]]<<2 | t.open[tiles[cell+t.steps[3]]]<<3)
}

// edgeExits is exits where a step could leave the board: on its edge, or through a room's door.
func (t *terrain) edgeExits(cell int) uint {
	var exits uint
	around := neighbours(t.board, cell)
	for i, side := range t.order {
		next := around[side]
		if t.isOpen(next) && (t.board.Stride <= 1 || neighbours(t.board, next)[side] != offBoard) {
			exits |= 1 << i
		}
	}
	return exits
}

// firstExit returns the place in the order of the first of some exits.
func firstExit(exits uint) int { return bits.TrailingZeros(exits) & 3 }
