package diff

import (
	"cmp"
	"image"

	"example.com/hoofprint.git/solver"
)

// firstTooHigh finds the first tile along a best path that the solver pays too much for, or never reaches.
func (c *routeCheck) firstTooHigh() *Difference {
	if c.backwards {
		return nil
	}
	if c.fault != nil && c.fault.Cause != Forbidden {
		return c.fault // it solves for other ends
	}
	result, _ := c.expected.Result()
	best := pathTo(c.expected, result.Goals[0])
	paid := c.paidAlong(best)
	if c.passesOverTiles() {
		return cmp.Or(firstOverpaidStop(best, paid, c.gait.leaps), c.fault)
	}
	return cmp.Or(firstOverpaid(best, paid), c.fault)
}

func (c *routeCheck) paidAlong(best path) tileCosts {
	paid := costsAlong(best, c.mine, c.search)
	goal := best[len(best)-1].at
	switch {
	case c.search.Given > 0 && paid[goal] == none:
		// The search is not all traced, so the solver's own path stands in, at the rules' prices.
		for _, v := range c.allowed {
			paid.lower(v.at, v.cost)
		}
	case len(c.search.Goals) > 0 && c.mine.DAG.Point(c.search.Goals[0]) == goal:
		// A cheaper state on the goal's tile is one in which the solver may not stop.
		paid[goal] = score(c.mine)
	}
	return paid
}

// passesOverTiles reports whether the solver's moves are longer than the puzzle's,
// so that it rightly has no state on some tiles of a best path.
func (c *routeCheck) passesOverTiles() bool {
	puzzle := gaitOf(c.expected)
	if c.gait.longest > 0 || c.gait.leaps {
		return c.gait.longest > puzzle.longest || c.gait.leaps && !puzzle.leaps
	}
	// The trace has no moves, so look for a tile that no step can have led to.
	reached := map[image.Point]bool{}
	for n := range searched(c.search) {
		at := c.mine.DAG.Point(n)
		if len(reached) > 0 && puzzle.longest == 1 && !hasNeighbour(reached, at) {
			return true
		}
		reached[at] = true
	}
	return false
}

func hasNeighbour(tiles map[image.Point]bool, at image.Point) bool {
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			if tiles[at.Add(image.Pt(dx, dy))] {
				return true
			}
		}
	}
	return false
}

// firstOverpaid is for a solver that stops on every tile. It blames the first that costs it too much.
func firstOverpaid(best path, paid tileCosts) *Difference {
	from := 0
	for i, v := range best {
		switch {
		case v.cost == none:
		case below(v.cost, paid[v.at]):
			return overpaid(best, paid, from, i)
		default:
			from = i
		}
	}
	return nil
}

// firstOverpaidStop is for a solver that passes over tiles. After the last tile that it has right,
// it blames the first on which the solver has a state, or must have one: the goal or, unless it leaps, a corner.
func firstOverpaidStop(best path, paid tileCosts, leaps bool) *Difference {
	lastRight := 0
	for i, v := range best {
		if v.cost != none && !below(v.cost, paid[v.at]) {
			lastRight = i
		}
	}
	for i := lastRight + 1; i < len(best); i++ {
		mustStop := i == len(best)-1 || !leaps && best.heading(i) != best.heading(i+1)
		if best[i].cost != none && (mustStop || paid[best[i].at] != none) {
			return overpaid(best, paid, lastRight, i)
		}
	}
	return nil
}

func overpaid(best path, paid tileCosts, from, to int) *Difference {
	v := best[to]
	d := &Difference{At: &v.at, Cause: Overpaid, Costs: [2]float64{paid[v.at], v.cost}, Move: best.move(from, to)}
	if d.Costs[0] == none {
		d.Cause = Missed
	}
	return d
}

// firstTooLow finds the first move of the solver's path that the rules forbid or price higher.
func (c *routeCheck) firstTooLow() *Difference {
	if c.backwards {
		return nil
	}
	if c.hasPathCosts() {
		if d := firstUnderpaid(c.path, c.allowed); d != nil {
			return d
		}
	}
	if c.fault != nil || c.search.Given > 0 {
		return c.fault
	}
	return c.cheapestUnderpaid()
}

// hasPathCosts is false for a solver's own path whose search does not bear out the costs along it.
func (c *routeCheck) hasPathCosts() bool {
	if c.search.Given == 0 {
		return true
	}
	unseen := map[image.Point]float64{}
	for _, v := range c.path {
		if v.cost != none {
			unseen[v.at] = v.cost
		}
	}
	for n := range searched(c.search) {
		at := c.mine.DAG.Point(n)
		if solver.Equal(unseen[at], costOf(c.mine, n)) {
			delete(unseen, at)
		}
	}
	return len(unseen) == 0 && !c.mine.Unpriced
}

func firstUnderpaid(mine, allowed path) *Difference {
	from := 0
	for i, v := range allowed {
		switch {
		case v.cost == none || mine[i].cost == none:
		case below(mine[i].cost, v.cost):
			return &Difference{At: &v.at, Cause: Underpaid, Costs: [2]float64{mine[i].cost, v.cost}, Move: mine.move(from, i)}
		default:
			from = i
		}
	}
	return nil
}

// cheapestUnderpaid is for a solver whose moves are not known. It finds the cheapest tile that is a wall, or
// for which the solver pays less than any path can.
func (c *routeCheck) cheapestUnderpaid() *Difference {
	least := c.leastCosts()
	board := c.expected.Board
	var first *Difference
	for n := range searched(c.search) {
		at, cost := c.mine.DAG.Point(n), costOf(c.mine, n)
		switch {
		case first != nil && cost >= first.Costs[0]:
		case board.IsWall(board.Tiles[board.Cell(at)]):
			first = &Difference{At: &at, Cause: Forbidden, Costs: [2]float64{cost, none}}
		case least[at] != none && below(cost, least[at]):
			first = &Difference{At: &at, Cause: Underpaid, Costs: [2]float64{cost, least[at]}}
		}
	}
	return first
}

// leastCosts returns the lowest cost of each tile that the solver reached, where the expected search proves one. A* may never
// settle a tile's cheapest state, and a puzzle of long moves has no state for the middle of one.
func (c *routeCheck) leastCosts() tileCosts {
	least := tileCosts{}
	for n := range searched(c.search) {
		least[c.mine.DAG.Point(n)] = none
	}
	inOrder := c.expected.Order() == solver.Dijkstra || c.expected.Order() == solver.BFS
	if !inOrder || gaitOf(c.expected).shortest > 1 {
		return least
	}
	result, _ := c.expected.Result()
	for n := range searched(result) {
		if c.expected.DAG.Settled(n) {
			least.lower(c.expected.DAG.Point(n), costOf(c.expected, n))
		}
	}
	return least
}
