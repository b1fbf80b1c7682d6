package diff

import (
	"image"
	"slices"

	"example.com/hoofprint.git/solver"
)

// dropsTies reports whether a solver lacks a best tile that it would have if it were correct.
// Stopping at the first goal is no fault, so a tile counts as found if it leads to any goal at the best cost.
func (c *routeCheck) dropsTies(missing []image.Point) bool {
	if !c.seesEveryTie() {
		return false
	}
	d := c.mine.DAG
	isGoal := map[int]bool{}
	result, _ := c.expected.Result()
	for _, goal := range result.Goals {
		isGoal[c.expected.DAG.Cell(goal)] = true
	}
	var pending []solver.Node
	best := score(c.mine)
	for n := range searched(c.search) {
		if isGoal[d.Cell(n)] && solver.Equal(costOf(c.mine, n), best) {
			pending = append(pending, n)
		}
	}

	found := make([]bool, len(c.mine.Board.Tiles))
	seen := make([]bool, d.Len())
	for len(pending) > 0 {
		n := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for pred := range d.Preds(n) {
			for at := range d.Covered(pred, n) {
				found[c.mine.Board.Cell(at)] = true
			}
			if pred != solver.None && !seen[pred] {
				seen[pred] = true
				pending = append(pending, pred)
			}
		}
	}
	return slices.ContainsFunc(missing, func(at image.Point) bool { return !found[c.mine.Board.Cell(at)] })
}

// seesEveryTie reports whether a correct solver of this style has met every best path by the time
// that it stops. It must settle states in order of cost, note ties as it queues them, and settle a goal.
// A free move rules that out too, since a trace leaves out those that would close a cycle.
func (c *routeCheck) seesEveryTie() bool {
	inOrder := c.mine.Order() == solver.Dijkstra || c.mine.Order() == solver.BFS
	if !inOrder || c.gait.free || c.backwards || c.search.Given > 0 || c.mine.Log == nil {
		return false
	}
	settled := make([]bool, c.mine.DAG.Len())
	queuesTies, settlesGoal := false, false
	lastCost := 0.0
	for event := range c.mine.Log.Events() {
		switch event.Kind {
		case solver.Begin:
			lastCost = 0
		case solver.Tie:
			queuesTies = queuesTies || !settled[event.Node]
		case solver.Settle:
			if below(costOf(c.mine, event.Node), lastCost) {
				return false
			}
			lastCost = costOf(c.mine, event.Node)
			settled[event.Node] = true
			settlesGoal = settlesGoal || slices.Contains(c.search.Goals, event.Node)
		}
	}
	return queuesTies && settlesGoal
}
