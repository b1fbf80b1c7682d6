package puzzles

import (
	"fmt"
	"math/bits"
	"strings"

	"example.com/hoofprint.git/solver"
)

// A ground is a board with a price for entering each tile, crossed in four or eight
// directions. It is the whole of maze, weights and map, and what reindeer
// and crucible move over. A state is a cell.
type ground struct {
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

// newGround checks the rules against a board whose ends are set.
func newGround(board *solver.Board, prices prices, rules Rules) (*ground, error) {
	if err := checkPlaces(board, rules); err != nil {
		return nil, err
	}
	g := &ground{
		board:     board,
		starts:    newCellSet(board, board.Starts),
		goals:     newCellSet(board, board.Goals),
		order:     orderOf(rules.Order),
		diagonals: rules.Moves == 8,
		prices:    prices,
	}
	if g.diagonals && board.Stride > 1 {
		return nil, ruleErrorf("moves", "must be 4 in a maze of rooms, whose corners are posts")
	}
	for i, side := range g.order {
		g.steps[i] = board.Cell(solver.North.Turn(int(side)).Step()) * max(board.Stride, 1)
		g.clockwise[i] = g.order.place(side + 1)
	}
	g.open = reachableTiles(board, g.starts.first)
	var err error
	g.units, err = chooseUnits(len(board.Tiles), &g.prices, rules)
	if err != nil {
		return nil, err
	}
	if rules.algorithm().NeedsEstimate() {
		g.estimator = newEstimator(g, rules)
	}
	return g, nil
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

// input wraps a problem on this ground, and completes its caption.
func (g *ground) input(problem solver.Problem, rules Rules, caption solver.Caption) *Input {
	if rules.Moves != 0 {
		caption.Rules = joinFacts(caption.Rules, fmt.Sprintf("%d moves", rules.Moves))
	}
	if rules.Focus != nil {
		caption.Rules = joinFacts(caption.Rules, fmt.Sprintf("to (%d, %d)", rules.Focus.X, rules.Focus.Y))
	}
	if problem == g && rules.Heuristic == "" && rules.algorithm().NeedsEstimate() {
		caption.Rules = joinFacts(caption.Rules, rules.heuristic().describe())
	}
	if caption.Figures == nil && rules.Paths == OnePath {
		caption.Figures = routeFigures("lowest cost", rules)
	}
	return &Input{
		board:   g.board,
		problem: problem,
		scale:   solver.Scale(g.units.one),
		caption: caption,
		options: solver.Options{Overestimates: g.estimator.overestimates},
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

func (g *ground) Starts() []solver.State {
	starts := make([]solver.State, len(g.board.Starts))
	for i, p := range g.board.Starts {
		starts[i] = solver.State(g.board.Cell(p))
	}
	return starts
}

func (g *ground) Goal(s solver.State) bool { return g.goals.has(int(s)) }

func (g *ground) Place(s solver.State) solver.Place { return solver.Place{Cell: int(s)} }

func (g *ground) Estimate(s solver.State) solver.Cost {
	return g.estimator.estimate(g.board.Point(int(s)))
}

func (g *ground) Next(dst []solver.Edge, s solver.State) []solver.Edge {
	if g.diagonals {
		return g.appendEight(dst, int(s))
	}
	for exits := g.exits(int(s)); exits != 0; exits &= exits - 1 {
		cell := int(s) + g.steps[firstExit(exits)]
		dst = append(dst, solver.Edge{To: solver.State(cell), Cost: g.price(cell) * g.units.straight})
	}
	return dst
}

// appendEight follows each side with the diagonal that is clockwise from it.
// A diagonal needs both of the tiles beside it to be open.
func (g *ground) appendEight(dst []solver.Edge, from int) []solver.Edge {
	all := g.exits(from)
	for exits := all; exits != 0; exits &= exits - 1 {
		i := firstExit(exits)
		cell := from + g.steps[i]
		dst = append(dst, solver.Edge{To: solver.State(cell), Cost: g.price(cell) * g.units.straight})
		beside := g.clockwise[i] & 3
		corner := cell + g.steps[beside]
		if all>>beside&1 != 0 && g.open[g.board.Tiles[corner]] != 0 {
			dst = append(dst, solver.Edge{To: solver.State(corner), Cost: g.price(corner) * g.units.diagonal})
		}
	}
	return dst
}

func (g *ground) isOpen(cell int) bool { return cell != offBoard && g.open[g.board.Tiles[cell]] != 0 }

// price is that of entering a cell, before it is multiplied by the move's units.
func (g *ground) price(cell int) solver.Cost {
	if g.prices.byCell != nil {
		return solver.Cost(g.prices.byCell[cell])
	}
	return g.prices.byTile[g.board.Tiles[cell]]
}

// exits has a bit for each way out of a cell, in the order of trying. Looping over the
// bits costs one branch that cannot be predicted, where testing each side costs four.
func (g *ground) exits(cell int) uint {
	tiles, width := g.board.Tiles, g.board.Width
	x := int(uint32(cell) % uint32(width))
	if g.board.Stride > 1 || x == 0 || x == width-1 || cell < width || cell+width >= len(tiles) {
		return g.edgeExits(cell)
	}
	return uint(g.open[tiles[cell+g.steps[0]]] | g.open[tiles[cell+g.steps[1]]]<<1 |
		g.open[tiles[cell+g.steps[2]]]<<2 | g.open[tiles[cell+g.steps[3]]]<<3)
}

// edgeExits is exits where a step could leave the board: on its edge, or through a room's door.
func (g *ground) edgeExits(cell int) uint {
	var exits uint
	around := neighbours(g.board, cell)
	for i, side := range g.order {
		next := around[side]
		if g.isOpen(next) && (g.board.Stride <= 1 || neighbours(g.board, next)[side] != offBoard) {
			exits |= 1 << i
		}
	}
	return exits
}

// firstExit returns the place in the order of the first of some exits.
func firstExit(exits uint) int { return bits.TrailingZeros(exits) & 3 }
