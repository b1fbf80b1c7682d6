package puzzles

import (
	"cmp"
	"image"
	"math"

	"example.com/hoofprint.git/solver"
)

// A Heuristic is a way to measure the distance to a goal, as if there were no walls.
// The estimate is that distance times the cost of the board's cheapest tile.
type Heuristic string

// The heuristics, for a goal dx across and dy down.
const (
	Manhattan Heuristic = "manhattan" // dx + dy; the default for four moves
	Octile    Heuristic = "octile"    // max + (√2 − 1) × min; the default for eight
	Euclidean Heuristic = "euclidean" // √(dx² + dy²)
	Chebyshev Heuristic = "chebyshev" // max
	Zero      Heuristic = "zero"
)

var heuristics = []Heuristic{Manhattan, Octile, Euclidean, Chebyshev, Zero}

var heuristicTitles = map[Heuristic]string{
	Manhattan: "Manhattan", Octile: "octile", Euclidean: "Euclidean", Chebyshev: "Chebyshev", Zero: "zero",
}

func (h Heuristic) describe() string { return heuristicTitles[h] + " estimate" }

func (h Heuristic) hasRoots() bool { return h == Octile || h == Euclidean }

// mostTargets is how many goals are measured to one by one. More are taken as the
// box around them all, which is quick and never too far.
const mostTargets = 16

// An estimator guesses the cost from a position to the nearest goal.
type estimator struct {
	heuristic          Heuristic
	targets            []image.Rectangle // with Max inside
	stride             int
	straight, diagonal solver.Cost // the cheapest moves, weighted
	overestimates      bool
}

func newEstimator(g *ground, rules Rules) estimator {
	cheapest, u := g.cheapestPrice(), g.units
	e := estimator{
		heuristic: rules.heuristic(),
		targets:   targetsOf(g.board.Goals),
		stride:    max(g.board.Stride, 1),
		straight:  u.weigh(cheapest * u.straight),
		diagonal:  u.weigh(cheapest * u.diagonal),
	}
	// Each heuristic is a norm, so it is never too high unless it is so for a single move.
	e.overestimates = e.distance(image.Pt(e.stride, 0)) > cheapest*u.straight ||
		g.diagonals && e.distance(image.Pt(1, 1)) > cheapest*u.diagonal
	return e
}

func (r Rules) heuristic() Heuristic {
	if r.Moves == 8 {
		return cmp.Or(r.Heuristic, Octile)
	}
	return cmp.Or(r.Heuristic, Manhattan)
}

// weigh multiplies an estimate by the heuristic's weight.
func (u *units) weigh(estimate solver.Cost) solver.Cost {
	if u.weight == u.perWeight {
		return estimate
	}
	return estimate / u.perWeight * u.weight
}

func (g *ground) cheapestPrice() solver.Cost {
	if g.prices.byCell == nil && g.board.Levels == "" && g.board.Kinds == nil {
		return g.price(g.starts.first)
	}
	cheapest := g.prices.highest
	for cell, tile := range g.board.Tiles {
		if g.price(cell) < cheapest && g.open[tile] != 0 {
			cheapest = g.price(cell)
		}
	}
	return cheapest
}

func targetsOf(goals []image.Point) []image.Rectangle {
	if len(goals) <= mostTargets {
		targets := make([]image.Rectangle, len(goals))
		for i, goal := range goals {
			targets[i] = image.Rectangle{goal, goal}
		}
		return targets
	}
	box := image.Rectangle{goals[0], goals[0]}
	for _, goal := range goals {
		box.Min = image.Pt(min(box.Min.X, goal.X), min(box.Min.Y, goal.Y))
		box.Max = image.Pt(max(box.Max.X, goal.X), max(box.Max.Y, goal.Y))
	}
	return []image.Rectangle{box}
}

// offset returns how far a target lies across and down from a position.
func offset(from image.Point, target image.Rectangle) image.Point {
	x := min(max(from.X, target.Min.X), target.Max.X)
	y := min(max(from.Y, target.Min.Y), target.Max.Y)
	return image.Pt(x, y).Sub(from)
}

func (e *estimator) estimate(from image.Point) solver.Cost {
	least := solver.Cost(math.MaxInt64)
	for _, target := range e.targets {
		least = min(least, e.distance(offset(from, target)))
	}
	return least
}

// distance prices an offset by the heuristic.
func (e *estimator) distance(d image.Point) solver.Cost {
	if e.stride > 1 {
		d = d.Div(e.stride)
	}
	long := solver.Cost(max(abs(d.X), abs(d.Y)))
	short := solver.Cost(min(abs(d.X), abs(d.Y)))
	switch e.heuristic {
	case Manhattan:
		return (long + short) * e.straight
	case Octile:
		return (long-short)*e.straight + short*e.diagonal
	case Euclidean:
		return e.root(long*long + short*short)
	case Chebyshev:
		return long * e.straight
	}
	return 0
}

// root prices a distance of √square. One that equals some number of straight
// or diagonal moves is priced as those are, so that it ties with them exactly.
func (e *estimator) root(square solver.Cost) solver.Cost {
	length := math.Sqrt(float64(square))
	straights := solver.Cost(length)
	diagonals := solver.Cost(math.Round(length / math.Sqrt2))
	switch square {
	case straights * straights:
		return straights * e.straight
	case 2 * diagonals * diagonals:
		return diagonals * e.diagonal
	}
	return solver.Cost(length * float64(e.straight))
}

func abs(n int) int { return max(n, -n) }
