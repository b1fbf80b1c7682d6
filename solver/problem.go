package solver

import (
	"image"
)

// A State numbers one situation in a [Problem], from 0. Memory follows the
// range of the numbers in use, so keep them dense.
type State int32

// An Edge is a move to another state. Its cost is at least 1, since free moves
// would put cycles in the DAG.
type Edge struct {
	To   State
	Cost Cost
}

// A Place is where a state is drawn.
type Place struct {
	Cell   int
	Facing Facing
}

// A Problem is a graph of numbered states laid over a [Board].
type Problem interface {
	Starts() []State
	// Next appends the moves out of s to dst, at most one to each state.
	Next(dst []Edge, s State) []Edge
	Goal(State) bool
	Place(State) Place
}

// An Estimator is a Problem that A* and Greedy can search. Estimate must never
// exceed the true cost from a state to the nearest goal, unless [Options] say that it may.
type Estimator interface {
	Estimate(State) Cost
}

// A Jumper is a Problem with moves, such as through a portal, that cover no tile
// between their ends. Any other move along a row, column or diagonal covers them all.
type Jumper interface {
	IsJump(from, to State) bool
}

// A Reverser is a Problem whose Next leaves out turning back, which no best path
// does. Back appends those moves, for a [Rival] that must visit a dead end.
type Reverser interface {
	Back(dst []Edge, s State) []Edge
}

// A pricer is a Problem that charges by the step and by the quarter turn.
type pricer interface {
	Prices() Prices
}

// A Facing is the way that a state looks, if it has one.
type Facing uint8

// The facings run clockwise.
const (
	NoFacing Facing = iota
	North
	East
	South
	West
)

const facingLetters = "NESW"

// String returns N, E, S or W, and nothing for NoFacing.
func (f Facing) String() string {
	if f < North || f > West {
		return ""
	}
	return facingLetters[f-1 : f]
}

var facingSteps = [...]image.Point{North: {0, -1}, East: {1, 0}, South: {0, 1}, West: {-1, 0}}

// Step returns the change of position for one step forward.
func (f Facing) Step() image.Point {
	if f > West {
		return image.Point{}
	}
	return facingSteps[f]
}

// Turn returns the facing after some clockwise quarter turns.
func (f Facing) Turn(quarters int) Facing { return Facing((int(f)-1+quarters)&3) + North }

// quarterTurns returns the fewest that lead to another facing; 0 if either has none.
func (f Facing) quarterTurns(to Facing) int {
	if f == NoFacing || to == NoFacing {
		return 0
	}
	clockwise := int(to-f) & 3
	return min(clockwise, 4-clockwise)
}
