package replay

import (
	"cmp"
	"math/big"
	"slices"

	"example.com/hoofprint.git/solver"
)

// A tally is what one search has added to the totals while it climbs, until its exact results replace that.
type tally struct {
	goals int
	paths int64
}

// retally counts a climbing search's goals and paths again, over the steps that it has taken.
// It starts afresh because a depth-first search finds new ways into states that it has already left.
func (r *survey) retally(i int) {
	const exactBelow = 1 << 40
	s, c := r.scene, &r.climbs[i]
	search := s.DAG.Searches()[i]
	taken := slices.Clone(s.Order[s.Spans[i].First:][:c.taken])
	slices.SortStableFunc(taken, func(a, b solver.Node) int { return cmp.Compare(s.DAG.Cost(a), s.DAG.Cost(b)) })
	r.untally(c)

	ways := make([]float64, search.End-search.First)
	var goalTiles []int
	for _, n := range taken {
		if ways[n-search.First] > 0 { // a trace may settle a state twice
			continue
		}
		for pred := range s.DAG.Preds(n) {
			arriving := 1.0
			if pred != solver.None {
				arriving = ways[pred-search.First]
			}
			ways[n-search.First] += arriving
			r.showWays(pred, n, arriving)
		}
		if isGoal(search, n) && ways[n-search.First] < exactBelow {
			goalTiles = append(goalTiles, s.DAG.Cell(n))
			c.tally.paths += int64(ways[n-search.First])
			r.flagNode(n, Summit)
		}
	}
	slices.Sort(goalTiles)
	c.tally.goals = len(slices.Compact(goalTiles))
	r.totals.Goals += c.tally.goals
	r.totals.Paths.Add(&r.totals.Paths, big.NewInt(c.tally.paths))
}

// showWays adds the ways along an edge to the count on its tile, in a survey small enough to show them.
func (r *survey) showWays(pred, n solver.Node, ways float64) {
	if !r.scene.FeaturesAll() {
		return
	}
	if tile := r.tileEntered(pred, n); tile != Outside {
		r.field.Ways[tile] += ways
		r.field.change(tile)
	}
}

func (r *survey) untally(c *climb) {
	if c.tally != (tally{}) {
		r.totals.Goals -= c.tally.goals
		r.totals.Paths.Sub(&r.totals.Paths, big.NewInt(c.tally.paths))
		c.tally = tally{}
	}
	for tile := range r.field.Ways {
		r.field.change(tile)
	}
	clear(r.field.Ways)
}
