package puzzles

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/option"
)

// A crucible crosses a weights board in straight runs of limited length, turning
// after each. A move is a whole run, so a state is only cell × 2 + the axis of the
// run that ended there (1 for across), however long runs may be.
type crucible struct {
	ground         *ground
	minRun, maxRun int
	// ringCosts bounds the cost to the goal from each number of steps away.
	// It is nil unless the search needs the crucible's own estimate.
	ringCosts []solver.Cost
}

const crucibleOrder = "EWSN"

func newCrucible(src *source, rules Rules) (*Input, error) {
	c := &crucible{minRun: orDefault(rules.MinRun, 1), maxRun: orDefault(rules.MaxRun, 3)}
	if c.minRun > c.maxRun {
		return nil, ruleErrorf("min-run", "%d is more than %s, which is %d", c.minRun, option.Name("max-run"), c.maxRun)
	}
	rules.Order = cmp.Or(rules.Order, crucibleOrder)
	var err error
	c.ground, err = readWeights(src, rules)
	if err != nil {
		return nil, err
	}
	if err := c.checkSize(); err != nil {
		return nil, err
	}
	if rules.algorithm().NeedsEstimate() && rules.Heuristic == "" {
		c.ringCosts = c.sumRings()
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
	width, height := int64(c.ground.board.Width), int64(c.ground.board.Height)
	var covered int64
	for run := int64(c.minRun); run <= int64(c.maxRun); run++ {
		places := max(width-run, 0)*height + max(height-run, 0)*width
		covered += 2 * places * run
		if covered <= maxCovered {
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

// unmoved is the state of the first start, which may leave along either axis. The others' follow it.
func (c *crucible) unmoved() solver.State { return solver.State(2 * len(c.ground.board.Tiles)) }

func (c *crucible) cell(s solver.State) int {
	if s >= c.unmoved() {
		return c.ground.board.Cell(c.ground.board.Starts[s-c.unmoved()])
	}
	return int(s >> 1)
}

func (c *crucible) Starts() []solver.State {
	starts := make([]solver.State, len(c.ground.board.Starts))
	for i := range starts {
		starts[i] = c.unmoved() + solver.State(i)
	}
	return starts
}

func (c *crucible) Goal(s solver.State) bool { return c.ground.goals.has(c.cell(s)) }

func (c *crucible) Place(s solver.State) solver.Place { return solver.Place{Cell: c.cell(s)} }

func (c *crucible) Next(dst []solver.Edge, s solver.State) []solver.Edge {
	cell, board := c.cell(s), c.ground.board
	at := board.Point(cell)
	room := [4]int{north: at.Y, east: board.Width - 1 - at.X, south: board.Height - 1 - at.Y, west: at.X}
	unmoved := s >= c.unmoved()
	for i, side := range &c.ground.order {
		axis := int(side & 1) // east and west are the odd sides
		if unmoved || axis != int(s&1) {
			dst = c.appendRuns(dst, cell, c.ground.steps[i], room[side&3], axis)
		}
	}
	return dst
}

func (c *crucible) appendRuns(dst []solver.Edge, cell, stride, room, axis int) []solver.Edge {
	ground := c.ground
	var price solver.Cost
	for run := 1; run <= min(c.maxRun, room); run++ {
		cell += stride
		if !ground.isOpen(cell) {
			break
		}
		price += ground.price(cell)
		if run >= c.minRun {
			dst = append(dst, solver.Edge{To: solver.State(cell<<1 | axis), Cost: price * ground.units.straight})
		}
	}
	return dst
}

func (c *crucible) Estimate(s solver.State) solver.Cost {
	if c.ringCosts == nil {
		return c.ground.Estimate(solver.State(c.cell(s)))
	}
	return c.ringCosts[c.stepsToGoal(c.cell(s))]
}

func (c *crucible) stepsToGoal(cell int) int {
	at, fewest := c.ground.board.Point(cell), math.MaxInt
	for _, target := range c.ground.estimator.targets {
		d := offset(at, target)
		fewest = min(fewest, abs(d.X)+abs(d.Y))
	}
	return fewest
}

// sumRings adds up the lightest weight at each number of steps from the goal. A path
// must enter every ring nearer than its own, so it cannot cost less.
func (c *crucible) sumRings() []solver.Cost {
	ground := c.ground
	sums := slices.Repeat([]solver.Cost{ground.prices.highest}, ground.board.Width+ground.board.Height)
	for cell := range ground.board.Tiles {
		if ground.isOpen(cell) {
			lightest := &sums[c.stepsToGoal(cell)+1]
			*lightest = min(*lightest, ground.price(cell))
		}
	}
	sums[0] = 0
	for ring := 1; ring < len(sums); ring++ {
		sums[ring] = sums[ring-1] + ground.units.weigh(sums[ring]*ground.units.straight)
	}
	return sums
}
