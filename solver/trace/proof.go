package trace

import (
	"math"
	"regexp"

	"example.com/hoofprint.git/solver"
)

// conduct is what one search has shown of how it works. It decides whether the
// search's score may be called the lowest.
type conduct struct {
	settles  rising // each state's cost plus estimate, as it is settled
	sources  rising // the same for each state that a move leaves, for a trace with no settles
	settled  bool
	improved bool // whether a cheaper way ever replaced another

	cheapestMove, dearestMove float64
}

func newConduct() conduct { return conduct{cheapestMove: math.Inf(1), dearestMove: math.Inf(-1)} }

func (c *conduct) offer(price float64) {
	c.cheapestMove = min(c.cheapestMove, price)
	c.dearestMove = max(c.dearestMove, price)
}

func (c *conduct) movesCostTheSame() bool { return !less(c.cheapestMove, c.dearestMove) }

// cheapestFirst reports whether states left the queue in order of cost plus estimate.
func (c *conduct) cheapestFirst() bool {
	if c.settled {
		return !c.settles.fell
	}
	return !c.sources.fell
}

// rising watches whether a sequence of numbers ever falls.
type rising struct {
	last float64
	fell bool
}

func (r *rising) add(x float64) {
	r.fell = r.fell || less(x, r.last)
	r.last = x
}

// less compares two costs, but for rounding.
func less(a, b float64) bool { return a < b && !solver.Equal(a, b) }

// key returns a node's cost plus its estimate, if it has one.
func (b *builder) key(n solver.Node) float64 {
	if !b.seen.estimate {
		return b.cost(n)
	}
	estimate, _ := b.solution.Estimate(n)
	return b.cost(n) + solver.Floating.Float(estimate)
}

var weightedName = regexp.MustCompile(`(?i)weighted a(\*|.?star)|\bbeam\b`)

// proves reports whether the events of a search that reached a goal, or the name
// of its algorithm, support the claim that no path is cheaper.
func (b *builder) proves(search solver.Summary) bool {
	named, c := b.named, &b.conduct
	score := b.cost(search.Goals[0])
	switch {
	case named == solver.DFS || named == solver.Greedy || b.weighted:
		return false
	case b.pathRefutes(search.Goals[0], score):
		return false
	case named == solver.AStar:
		return true
	case named == solver.Dijkstra && c.cheapestFirst():
		return true
	case named == solver.BFS && c.movesCostTheSame() && c.cheapestFirst():
		return true
	case !b.leftNothingCheaper(search, score):
		return false
	case c.improved && c.settled:
		// A search in any order is right if it goes on correcting costs until none is left.
		return true
	}
	return named != solver.BFS && c.cheapestFirst()
}

// pathRefutes reports whether the best path shows the score to be unsound: one of its
// states got cheaper too late, or was estimated to be further from the goal than it is.
func (b *builder) pathRefutes(goal solver.Node, score float64) bool {
	sum := 0.0
	for _, n := range b.chainTo(goal) {
		if less(score, b.key(n)) {
			return true
		}
		sum += b.edges.leading[n].price
	}
	return less(sum, score)
}

// leftNothingCheaper reports whether every state that might lead to a lower score
// was settled at its final cost. A trace with no settles cannot show otherwise.
func (b *builder) leftNothingCheaper(search solver.Summary, score float64) bool {
	if !b.conduct.settled {
		return true
	}
	for n := search.First; n < search.End; n++ {
		least := max(b.key(n), b.cost(n)+b.conduct.cheapestMove)
		if b.meter.usage[n].waiting && less(least, score) {
			return false
		}
	}
	return true
}
