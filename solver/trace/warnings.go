package trace

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/dustin/go-humanize"

	"example.com/hoofprint.git/solver"
)

// warnings looks for the usual mistakes. The solution stays as the solver had it.
func (b *builder) warnings() []string {
	s := b.solution
	var onWall, onScore string
	result, solved := s.Result()
	switch {
	case solved && result.Given > 0:
		onWall = b.wallWarning(givenChain(result))
		onScore = b.pathWarning
	case solved:
		chain := b.chainTo(result.Goals[0])
		onWall = b.wallWarning(chain)
		onScore = b.scoreWarning(chain)
	case s.Outcome == solver.NoPath && !b.seen.reach:
		onScore = b.stoppedShortWarning()
	}
	// One mistake, such as swapped axes, often runs into walls in all three ways.
	found := append(slices.Clone(b.header.warnings), cmp.Or(b.startWarning(), onWall, b.moveWarning), onScore)
	return slices.DeleteFunc(found, func(warning string) bool { return warning == "" })
}

// isOpen reports whether a position is on the board as it starts, and no wall.
func (b *builder) isOpen(p image.Point) bool {
	return p.In(b.board.Bounds()) && !b.board.IsWall(b.board.Tiles[b.board.Cell(p)])
}

func (b *builder) swapAdvice() string {
	if b.header.dialect().rowFirst {
		return `if the solver writes x first, take "order" out of the header`
	}
	return `if the solver writes the row first, put "order":"row,col" in a header of version 2 or later`
}

func (b *builder) startWarning() string {
	if b.dag.Len() == 0 || b.solution.Story == solver.Regions {
		return ""
	}
	start := b.dag.Point(0)
	changed := slices.ContainsFunc(b.solution.Changes, func(c solver.TileChange) bool { return c.At == start })
	if b.isOpen(start) || changed {
		return ""
	}
	cause := `check the solver's start, and the header's "walls"`
	if b.isOpen(swapped(start)) {
		cause = "x and y are probably swapped: " + b.swapAdvice()
	}
	return fmt.Sprintf("the start %d,%d is on a wall; %s", start.X, start.Y, cause)
}

// chainTo follows the edges that set each cost, from a goal back to its start.
func (b *builder) chainTo(goal solver.Node) (chain []solver.Node) {
	for n := goal; n != solver.None; n = b.edges.leading[n].from {
		chain = append(chain, n)
	}
	return chain
}

// givenChain returns the solver's own path, from its goal back.
func givenChain(search solver.Summary) []solver.Node {
	chain := make([]solver.Node, search.Given)
	for i := range chain {
		chain[i] = search.End - 1 - solver.Node(i)
	}
	return chain
}

// wallWarning looks for a path that steps on a wall, on a board that never changes.
func (b *builder) wallWarning(chain []solver.Node) string {
	onWall := slices.IndexFunc(chain, func(n solver.Node) bool { return !b.isOpen(b.dag.Point(n)) })
	if onWall < 0 || len(b.solution.Changes) > 0 {
		return ""
	}
	cause := "x and y are probably swapped: " + b.swapAdvice()
	if slices.ContainsFunc(chain, func(n solver.Node) bool { return !b.isOpen(swapped(b.dag.Point(n))) }) {
		cause = `check the solver's moves, and the header's "walls"`
	}
	at := b.dag.Point(chain[onWall])
	return fmt.Sprintf("the path crosses the wall at %d,%d; %s", at.X, at.Y, cause)
}

// throughWallWarning looks for a wall between the ends of a straight move.
func (b *builder) throughWallWarning(from, to image.Point) string {
	wall, blocked := b.floor.wallBetween(from, to)
	if !blocked {
		return ""
	}
	advice := `if it skips the tiles between, give it "jump":true; if it goes round, put "walk":true in a header of version 3`
	if b.header.Walk {
		advice = `there is no way round; if it skips the tiles between, give it "jump":true`
	}
	return fmt.Sprintf("the move from %d,%d to %d,%d crosses the wall at %d,%d; %s", from.X, from.Y, to.X, to.Y, wall.X, wall.Y, advice)
}

func (b *builder) scoreWarning(chain []solver.Node) string {
	score, sum, stale := b.cost(chain[0]), 0.0, solver.None
	// A solver that prints each move's own cost makes the total fall, or stay flat after the first move.
	falls, flat := false, len(chain) > 3 && score > 0
	for i, n := range chain {
		edge := b.edges.leading[n]
		sum += edge.price
		if edge.from == solver.None {
			break
		}
		if b.edges.leading[edge.from].line > edge.line {
			stale = edge.from
		}
		falls = falls || edge.price < 0
		flat = flat && (edge.price == 0 || i == len(chain)-2)
	}
	switch {
	case stale != solver.None && !solver.Equal(sum, score):
		at := b.dag.Point(stale)
		return fmt.Sprintf("%s; %d,%d got cheaper after the moves out of it were printed, so the solver "+
			"probably marks a state as visited before its cost is final", mismatch(score, sum), at.X, at.Y)
	case falls || flat && b.nothingCostsMore(score):
		return fmt.Sprintf(`the cost does not add up along the path to the score of %s; a "cost" is the total `+
			"from the start, and the solver probably prints that of one move", humanize.Commaf(score))
	}
	return ""
}

func (b *builder) nothingCostsMore(score float64) bool {
	for n := range solver.Node(b.dag.Len()) {
		if b.cost(n) > score {
			return false
		}
	}
	return true
}

func mismatch(score, sum float64) string {
	const places = 1e6 // enough to hide the rounding in a sum
	return fmt.Sprintf("the score is %s, but the moves of its path add up to %s",
		humanize.Commaf(score), humanize.Commaf(math.Round(sum*places)/places))
}

// pathWarning sets the cost of the solver's own path against its moves, if their sum is known.
func pathWarning(score, sum float64, given bool) string {
	cause := "the path and its cost probably come from different records, such as a parent that is not updated with a cost"
	switch {
	case math.IsNaN(sum) || solver.Equal(score, sum):
		return ""
	case !given:
		cause = `a path with no "cost" scores its steps`
	case math.Abs(score-sum) == 1:
		cause = "the solver probably counts tiles and not steps, or lists a state twice"
	case math.Abs(2*score-sum) <= 1:
		cause = "the score is probably that of one half, as in a search from both ends"
	}
	return mismatch(score, sum) + "; " + cause
}

// stoppedShortWarning is for a log of settles alone, whose loop may end before it prints the goal's.
func (b *builder) stoppedShortWarning() string {
	if len(b.goals) == 0 {
		return ""
	}
	goal := b.board.Point(int(b.goals[0].cell))
	if !b.isOpen(goal) {
		return ""
	}
	for n := b.states.first; int(n) < b.dag.Len(); n++ {
		d := goal.Sub(b.dag.Point(n))
		if d.X*d.X+d.Y*d.Y == 1 {
			return fmt.Sprintf("the goal %d,%d is next to a settled tile, but was never settled; "+
				"the solver probably stops before it prints that event", goal.X, goal.Y)
		}
	}
	return ""
}
