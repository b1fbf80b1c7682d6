// Package diff finds where one solver departs from another on the same board.
package diff

import (
	"image"
	"math"
	"strings"

	"example.com/hoofprint.git/solver"
)

// A Difference is where one solution departs from another. It compares tiles and
// not states, since right solvers model a turn in different ways.
type Difference struct {
	// At is the cheapest tile that both settled and whose lowest cost differs, or nil.
	At *image.Point
	// Costs are that tile's: mine, then the expected one.
	Costs [2]float64
	// Missing are the expected best-path tiles that mine lacks, and Extra those that it alone has.
	Missing, Extra []image.Point
}

// Solutions compares two solutions. It reports false unless they share a board that does
// not change and both have costs, and returns nil if they agree. If only their
// scores differ, the Difference is empty.
func Solutions(mine, expected *solver.Solution) (d *Difference, ok bool) {
	if !sameGround(mine.Board, expected.Board) || mine.Unpriced || expected.Unpriced ||
		len(mine.Changes)+len(expected.Changes) > 0 {
		return nil, false
	}
	d = new(Difference)
	if knowsPaths(mine) && knowsPaths(expected) {
		d.compareBestTiles(mine, expected)
	}
	agree := len(d.Missing)+len(d.Extra) == 0 && sameScore(mine, expected)
	// With the answers alike, a more expensive tile is a mistake only if its cheapest state had to be settled.
	if !agree || settlesCheapestFirst(mine) && settlesCheapestFirst(expected) {
		d.compareCosts(mine, expected)
	}
	if agree && d.At == nil {
		return nil, true
	}
	return d, true
}

// sameGround allows for one maze being spelt in two ways.
func sameGround(a, b *solver.Board) bool {
	if a.Bounds() != b.Bounds() {
		return false
	}
	var checked [256][256]bool
	for cell, x := range a.Tiles {
		y := b.Tiles[cell]
		if checked[x][y] {
			continue
		}
		checked[x][y] = true
		terrain := strings.IndexByte(a.Levels, x) >= 0 && strings.IndexByte(b.Levels, y) >= 0
		if a.Char(x) != b.Char(y) && (terrain || a.IsWall(x) != b.IsWall(y)) {
			return false
		}
	}
	return true
}

// knowsPaths is false for a flood, and for a trace that gives no edges.
func knowsPaths(s *solver.Solution) bool {
	for range s.DAG.Edges(0, solver.Node(s.DAG.Len())) {
		return s.Outcome != solver.Flood
	}
	return s.Outcome == solver.NoPath
}

func sameScore(a, b *solver.Solution) bool {
	x, foundX := a.Score()
	y, foundY := b.Score()
	return a.Outcome == solver.Flood || b.Outcome == solver.Flood || foundX == foundY && solver.Equal(a.Scale.Float(x), b.Scale.Float(y))
}

// settlesCheapestFirst reports whether the first state settled on a tile is the cheapest
// way onto it. A* may skip that state, and a long move crosses tiles without stopping.
func settlesCheapestFirst(s *solver.Solution) bool {
	if s.Order() != solver.Dijkstra && s.Order() != solver.BFS {
		return false
	}
	for from, to := range s.DAG.Edges(0, solver.Node(s.DAG.Len())) {
		if s.DAG.Steps(from, to) > 1 {
			return false
		}
	}
	return true
}

func (d *Difference) compareBestTiles(mine, expected *solver.Solution) {
	has := mine.BestTiles()
	for cell, want := range expected.BestTiles() {
		switch {
		case want && !has[cell]:
			d.Missing = append(d.Missing, mine.Board.Point(cell))
		case !want && has[cell]:
			d.Extra = append(d.Extra, mine.Board.Point(cell))
		}
	}
}

func (d *Difference) compareCosts(mine, expected *solver.Solution) {
	got, cheapest := cheapestNodes(mine), math.Inf(1)
	for cell, n := range cheapestNodes(expected) {
		if n == 0 || got[cell] == 0 {
			continue
		}
		a, b := mine.Scale.Float(mine.DAG.Cost(got[cell]-1)), expected.Scale.Float(expected.DAG.Cost(n-1))
		if least := min(a, b); !solver.Equal(a, b) && (least < cheapest || least == cheapest && b < d.Costs[1]) {
			cheapest, d.At, d.Costs = least, new(mine.Board.Point(cell)), [2]float64{a, b}
		}
	}
}

// cheapestNodes returns each tile's cheapest settled node, plus one. In a log with
// no settles, every node counts.
func cheapestNodes(s *solver.Solution) []solver.Node {
	d, cheapest := s.DAG, make([]solver.Node, len(s.Board.Tiles))
	searches := d.Searches()
	if result, found := s.Result(); found {
		searches = []solver.Summary{result}
	}
	for _, search := range searches {
		for n := search.First; n < search.End-solver.Node(search.Given); n++ {
			slot := &cheapest[d.Cell(n)]
			if (s.Settled() == 0 || d.Settled(n)) && (*slot == 0 || d.Cost(n) < d.Cost(*slot-1)) {
				*slot = n + 1
			}
		}
	}
	return cheapest
}
