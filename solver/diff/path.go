package diff

import (
	"cmp"
	"image"
	"iter"
	"math"
	"slices"

	"example.com/hoofprint.git/solver"
)

// none is the cost of what does not exist.
var none = math.Inf(1)

// below reports whether a cost is lower than another by more than rounding.
// It forgives more than [solver.Equal] does, for a solver that types √2 to eight places.
func below(a, b float64) bool {
	const tolerance = 1e-7
	if b == none || a == math.Trunc(a) && b == math.Trunc(b) {
		return a < b
	}
	return a < b*(1-tolerance)
}

func costOf(s *solver.Solution, n solver.Node) float64 { return s.Scale.Float(s.DAG.Cost(n)) }

// score is the cost of a solution's best path, or none.
func score(s *solver.Solution) float64 {
	cost, found := s.Score()
	if !found {
		return none
	}
	return s.Scale.Float(cost)
}

// A visit is a path's stay on one tile, however it turns there.
type visit struct {
	at   image.Point
	cost float64 // the total on arrival; none on a tile that a long move only crosses
	leap bool    // whether the path does not say how it came from the tile before
}

type path []visit

// pathTo returns one of the cheapest paths to a node, tile by tile.
func pathTo(s *solver.Solution, end solver.Node) path {
	var nodes []solver.Node
	for n := end; n != solver.None; n = s.DAG.FirstPred(n) {
		nodes = append(nodes, n)
	}
	var p path
	from := solver.None
	for _, to := range slices.Backward(nodes) {
		switch {
		case from == solver.None || isLeap(s.DAG, from, to):
			p = append(p, visit{at: s.DAG.Point(to), cost: costOf(s, to), leap: from != solver.None})
		case s.DAG.Cell(from) != s.DAG.Cell(to):
			for at := range s.DAG.Covered(from, to) {
				p = append(p, visit{at: at, cost: none})
			}
			p[len(p)-1].cost = costOf(s, to)
		}
		from = to
	}
	return p
}

// isLeap reports whether an edge leaves out the tiles on its way, as one between two junctions does.
// A winding edge is one too, since its way is hoofprint's guess.
func isLeap(d *solver.DAG, from, to solver.Node) bool {
	return d.IsJump(from, to) || d.Way(from, to) != nil
}

// move returns the tiles of the path from one index to another, with both ends.
func (p path) move(from, to int) []image.Point {
	if from == to {
		return nil
	}
	var tiles []image.Point
	for _, v := range p[from : to+1] {
		tiles = append(tiles, v.at)
	}
	return tiles
}

// heading is the step by which the path comes to an index above 0.
func (p path) heading(i int) image.Point { return p[i].at.Sub(p[i-1].at) }

// searched yields the nodes of a search, without those of a path that the solver gave itself.
func searched(search solver.Summary) iter.Seq[solver.Node] {
	return func(yield func(solver.Node) bool) {
		for n := search.First; n < search.End-solver.Node(search.Given); n++ {
			if !yield(n) {
				return
			}
		}
	}
}

// tileCosts holds the least that a search paid to be on each of some chosen tiles.
type tileCosts map[image.Point]float64

// costsAlong returns what a search paid for the tiles of a path.
func costsAlong(p path, s *solver.Solution, search solver.Summary) tileCosts {
	costs := tileCosts{}
	for _, v := range p {
		costs[v.at] = none
	}
	if s.Unpriced {
		return costs
	}
	for n := range searched(search) {
		costs.lower(s.DAG.Point(n), costOf(s, n))
	}
	return costs
}

// lower ignores a tile that is not among the chosen.
func (c tileCosts) lower(at image.Point, cost float64) {
	if cost < c[at] {
		c[at] = cost
	}
}

// A gait is what kinds of move a search makes.
type gait struct {
	shortest, longest int  // the fewest and the most tiles that a move to another tile enters
	leaps             bool // see isLeap
	free              bool // whether any move costs nothing
}

func gaitOf(s *solver.Solution) gait {
	var g gait
	for from, to := range s.DAG.Edges(0, solver.Node(s.DAG.Len())) {
		steps := s.DAG.Steps(from, to)
		if steps > 0 {
			g.shortest = min(cmp.Or(g.shortest, steps), steps)
		}
		g.longest = max(g.longest, steps)
		g.leaps = g.leaps || isLeap(s.DAG, from, to)
		g.free = g.free || s.DAG.Cost(from) == s.DAG.Cost(to)
	}
	return g
}
