package diff

import (
	"cmp"
	"image"
	"slices"

	"github.com/dustin/go-humanize/english"

	"example.com/hoofprint.git/solver"
)

// A rulebook plays paths by the rules of the expected search.
type rulebook struct {
	expected *solver.Solution
	starts   map[int][]solver.State // by cell
}

func newRulebook(expected *solver.Solution) rulebook {
	b := rulebook{expected, map[int][]solver.State{}}
	if expected.Problem == nil {
		return b
	}
	for _, start := range expected.Problem.Starts() {
		cell := expected.Problem.Place(start).Cell
		b.starts[cell] = append(b.starts[cell], start)
	}
	return b
}

// A replay is a solver's path as the puzzle's own moves. The puzzle may cross several tiles in
// one move, and have several states on a tile, so there can be many ways to read one path.
type replay struct {
	expected *solver.Solution
	path     path
	// readings holds, for each tile of the path, the states in which the rules let it stop there.
	readings [][]*reading
}

// A reading is the cheapest way to follow a path up to some tile, and be in some state there.
type reading struct {
	state    solver.State
	cost     solver.Cost
	index    int // in the path
	previous *reading
}

// follow returns the part of a path that the rules allow, at their prices, and the first thing
// that they forbid. It stops, with no fault, at a leap that is not one of the puzzle's moves,
// since the tiles between are not known.
func (b rulebook) follow(p path) (allowed path, fault *Difference) {
	expected := b.expected
	if expected.Problem == nil {
		return nil, nil
	}
	r := &replay{expected: expected, path: p, readings: make([][]*reading, len(p))}
	for _, start := range b.starts[expected.Board.Cell(p[0].at)] {
		r.add(reading{state: start})
	}
	if len(r.readings[0]) == 0 {
		return nil, r.blame(WrongStart, 0, 0)
	}
	furthest := 0
	for i := range p {
		for _, from := range r.readings[i] {
			furthest = i
			r.extend(from)
		}
	}

	last := slices.MinFunc(r.readings[furthest], r.goalsFirst)
	switch {
	case furthest < len(p)-1:
		fault = r.forbiddenMove(last)
	case !expected.Problem.Goal(last.state):
		fault = r.blame(WrongGoal, furthest, furthest)
	}
	return r.priced(last), fault
}

func (r *replay) point(s solver.State) image.Point {
	return r.expected.Board.Point(r.expected.Problem.Place(s).Cell)
}

// goalsFirst sorts readings that end on a goal before the others, and then by cost.
func (r *replay) goalsFirst(a, b *reading) int {
	isGoal := r.expected.Problem.Goal
	switch {
	case isGoal(a.state) == isGoal(b.state):
		return cmp.Compare(a.cost, b.cost)
	case isGoal(a.state):
		return -1
	}
	return 1
}

// add keeps a reading if it is the cheapest for its state, and reports whether it did.
func (r *replay) add(next reading) bool {
	for _, known := range r.readings[next.index] {
		if known.state != next.state {
			continue
		}
		if next.cost >= known.cost {
			return false
		}
		*known = next
		return true
	}
	r.readings[next.index] = append(r.readings[next.index], &next)
	return true
}

// moves returns every move that the rules allow from a state, even one that no best path makes.
func (r *replay) moves(s solver.State) []solver.Edge {
	edges := r.expected.Problem.Next(nil, s)
	if reverser, ok := r.expected.Problem.(solver.Reverser); ok {
		edges = reverser.Back(edges, s)
	}
	return edges
}

// extend adds a reading for each move that keeps to the path, after any turns on the spot.
func (r *replay) extend(from *reading) {
	for _, edge := range r.moves(from.state) {
		index, matches := r.match(from, edge.To)
		if !matches {
			continue
		}
		next := reading{edge.To, r.expected.Scale.Sum(from.cost, edge.Cost), index, from}
		if r.add(next) && index == from.index {
			r.extend(&next)
		}
	}
}

// match returns the index in the path at which a move ends, and false if it leaves the path.
func (r *replay) match(from *reading, to solver.State) (int, bool) {
	tiles := solver.Covered(r.path[from.index].at, r.point(to))
	jumper, canJump := r.expected.Problem.(solver.Jumper)
	if canJump && jumper.IsJump(from.state, to) {
		tiles = slices.Values([]image.Point{r.point(to)})
	}
	index := from.index
	for at := range tiles {
		index++
		if index == len(r.path) || r.path[index].at != at {
			return 0, false
		}
	}
	return index, true
}

// forbiddenMove blames the move that follows the last reading.
func (r *replay) forbiddenMove(last *reading) *Difference {
	p, from := r.path, last.index
	to := from + 1
	if p[to].leap {
		return nil
	}
	afterRun := last.previous != nil && from-last.previous.index > 1
	if !r.isWall(p[to]) && afterRun && p.heading(to) == p.heading(from) {
		return r.forbid(last.previous.index, to, true) // the run before goes on too long
	}
	shortest := r.shortestMove(last.state)
	// Where the rules have no move of one tile, the first tiles of a run are not yet wrong.
	for to-from < shortest && to+1 < len(p) && p.heading(to+1) == p.heading(to) {
		to++
	}
	return r.forbid(from, to, shortest > 1)
}

func (r *replay) tile(v visit) byte { return r.expected.Board.Tiles[r.expected.Board.Cell(v.at)] }

func (r *replay) isWall(v visit) bool { return r.expected.Board.IsWall(r.tile(v)) }

// forbid blames a move, and names it by what is most likely to break the rules.
func (r *replay) forbid(from, to int, isRun bool) *Difference {
	p, board := r.path, r.expected.Board
	d := r.blame(Forbidden, from, to)
	heading := p.heading(to)
	switch {
	case slices.ContainsFunc(p[from+1:to+1], r.isWall):
		d.moveName = "move into a wall"
	case heading.X != 0 && heading.Y != 0:
		d.moveName = "diagonal move"
	case from > 0 && heading == p.heading(from).Mul(-1):
		d.moveName = "U-turn"
	case isRun:
		d.moveName = "run of " + english.Plural(to-from, "tile", "")
	case board.Levels != "":
		d.moveName = "step from " + board.Char(r.tile(p[from])) + " to " + board.Char(r.tile(p[to]))
	}
	return d
}

// shortestMove returns the fewest tiles that a move from a state enters.
func (r *replay) shortestMove(s solver.State) int {
	var lengths []int
	for _, edge := range r.moves(s) {
		lengths = append(lengths, solver.Steps(r.point(s), r.point(edge.To)))
	}
	if len(lengths) == 0 {
		return 1
	}
	return slices.Min(lengths)
}

func (r *replay) blame(cause Cause, from, to int) *Difference {
	v := r.path[to]
	return &Difference{At: &v.at, Cause: cause, Costs: [2]float64{v.cost, none}, Move: r.path.move(from, to)}
}

// priced returns the path as far as a reading, with that reading's costs.
func (r *replay) priced(last *reading) path {
	p := slices.Clone(r.path[:last.index+1])
	for i := range p {
		p[i].cost = none
	}
	for at := last; at != nil; at = at.previous {
		p[at.index].cost = r.expected.Scale.Float(at.cost)
	}
	return p
}
