package puzzles

import (
	"fmt"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/option"
)

// A crucible crosses a weights board in straight runs of limited length, turning
// after each. A move is a whole run, so a state is only cell × 2 + the axis of the
// run that ended there, however long runs may be.
type crucible struct {
	ground         *weights
	minRun, maxRun int
}

const (
	afterDown   = 0
	afterAcross = 1
)

func newCrucible(src *source, rules Rules) (*Input, error) {
	c := &crucible{minRun: orDefault(rules.MinRun, 1), maxRun: orDefault(rules.MaxRun, 3)}
	if c.minRun > c.maxRun {
		return nil, ruleErrorf("min-run", "%d is more than %s, which is %d", c.minRun, option.Name("max-run"), c.maxRun)
	}
	var err error
	if c.ground, err = readWeights(src, rules); err != nil {
		return nil, err
	}
	if err := c.checkSize(); err != nil {
		return nil, err
	}
	return c.ground.input(c, rules, solver.Caption{
		Title: "Clumsy Crucible",
		Rules: fmt.Sprintf("straight runs of %d to %d", c.minRun, c.maxRun),
		Terms: solver.Terms{Level: "weight"},
	}), nil
}

// maxCovered limits the tiles that all of a board's runs cover. On even ground most
// runs tie, so this bounds the DAG, the time to draw it, and the length of its trace.
const maxCovered = 500_000_000

func (c *crucible) checkSize() error {
	width, height := int64(c.ground.Width), int64(c.ground.Height)
	var covered int64
	for run := int64(c.minRun); run <= int64(c.maxRun); run++ {
		places := max(width-run, 0)*height + max(height-run, 0)*width
		if covered += 2 * places * run; covered <= maxCovered {
			continue
		}
		const limit = "on a %d × %d board, for all its runs to cover at most 500 million tiles"
		if run == int64(c.minRun) {
			return ruleErrorf("min-run", "%d is too long "+limit, run, width, height)
		}
		return ruleErrorf("max-run", "can be at most %d "+limit, run-1, width, height)
	}
	return nil
}

// unmoved is the start, which has a state of its own: it may leave along either axis.
func (c *crucible) unmoved() solver.State { return solver.State(2 * len(c.ground.Tiles)) }

func (c *crucible) cell(s solver.State) int {
	if s == c.unmoved() {
		return c.ground.start
	}
	return int(s >> 1)
}

func (c *crucible) Starts() []solver.State { return []solver.State{c.unmoved()} }

func (c *crucible) Goal(s solver.State) bool { return c.ground.endsAt(c.cell(s)) }

func (c *crucible) Place(s solver.State) solver.Place { return solver.Place{Cell: c.cell(s)} }

func (c *crucible) Estimate(s solver.State) solver.Cost {
	return c.ground.Estimate(solver.State(c.cell(s)))
}

func (c *crucible) Next(dst []solver.Edge, s solver.State) []solver.Edge {
	cell, board := c.cell(s), c.ground.Board
	at := board.Point(cell)
	if s == c.unmoved() || s&1 == afterDown {
		dst = c.appendRuns(dst, cell, 1, board.Width-1-at.X, afterAcross)
		dst = c.appendRuns(dst, cell, -1, at.X, afterAcross)
	}
	if s == c.unmoved() || s&1 == afterAcross {
		dst = c.appendRuns(dst, cell, board.Width, board.Height-1-at.Y, afterDown)
		dst = c.appendRuns(dst, cell, -board.Width, at.Y, afterDown)
	}
	return dst
}

func (c *crucible) appendRuns(dst []solver.Edge, cell, stride, room, axis int) []solver.Edge {
	var cost solver.Cost
	for run := 1; run <= min(c.maxRun, room); run++ {
		cell += stride
		if cost += c.ground.weight(cell); run >= c.minRun {
			dst = append(dst, solver.Edge{To: solver.State(cell<<1 | axis), Cost: cost})
		}
	}
	return dst
}
