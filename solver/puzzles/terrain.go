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
	diagonals     bool
	open          [256]uint8 // 1 for each tile that can be entered
	prices        prices
	units         units
	estimator     estimator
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

// input wraps a problem on this terrain, with a caption that mentions any focus.
func (t *terrain) input(problem solver.Problem, rules Rules, caption solver.Caption) *Input {
	if t.diagonals {
		caption.Rules += ", diagonal √2"
	}
	if rules.Focus != nil {
		caption.Rules += fmt.Sprintf(" · to %d,%d", rules.Focus.X, rules.Focus.Y)
	}
	if rules.Paths == OnePath {
		caption.Figures = onePathFigures(caption.Figures)
	}
	return &Input{
		board:   t.board,
		problem: problem,
		scale:   solver.Scale(t.units.one),
		caption: caption,
		options: solver.Options{Overestimates: t.estimator.overestimates},
	}
}

// onePathFigures keeps the score, and drops the answers that need every best path.
func onePathFigures(all []solver.Figure) []solver.Figure {
	score := solver.Figure{Key: "score", Label: "lowest score", Measure: solver.Score}
	if len(all) > 0 {
		score = all[0]
	}
	return []solver.Figure{
		score,
		{Key: "steps", Label: "steps", Measure: solver.PathSteps},
		{Key: "settled", Label: "states settled", Measure: solver.Settled},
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
	around := neighbours(t.board, int(s))
	if t.diagonals {
		return t.appendEight(dst, int(s), &around)
	}
	for open := t.openSides(&around); open != 0; open &= open - 1 {
		cell := around[t.firstSide(open)]
		dst = append(dst, solver.Edge{To: solver.State(cell), Cost: t.price(cell) * t.units.straight})
	}
	return dst
}

// appendEight follows each side with the diagonal that is clockwise from it.
// A diagonal needs both of the tiles beside it to be open.
func (t *terrain) appendEight(dst []solver.Edge, from int, around *[4]int) []solver.Edge {
	for _, side := range t.order {
		cell := around[side&3]
		if !t.isOpen(cell) {
			continue
		}
		dst = append(dst, solver.Edge{To: solver.State(cell), Cost: t.price(cell) * t.units.straight})
		beside := around[(side+1)&3]
		corner := cell + beside - from
		if t.isOpen(beside) && t.isOpen(corner) {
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

// openSides has a bit for each way out of a cell, in the order of trying. Looping over
// the bits costs one branch that cannot be predicted, where testing each side costs four.
// In a maze of rooms it also moves around from each door to the room behind it.
func (t *terrain) openSides(around *[4]int) uint {
	var open uint
	tiles := t.board.Tiles
	for i, side := range &t.order {
		cell := around[side&3]
		if cell != offBoard {
			open |= uint(t.open[tiles[cell]]) << i
		}
	}
	if t.board.Stride <= 1 {
		return open
	}
	for i, side := range t.order {
		around[side] = neighbours(t.board, around[side])[side]
		if around[side] == offBoard {
			open &^= 1 << i
		}
	}
	return open
}

// firstSide returns the side of the lowest bit from openSides.
func (t *terrain) firstSide(open uint) int { return int(t.order[bits.TrailingZeros(open)&3] & 3) }
