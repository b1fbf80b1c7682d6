package build

import (
	"errors"
	"fmt"
	"image"

	"example.com/hoofprint.git/solver"
)

// An Event is one step of a solver. docs/traces.md gives the names, and the fields of each.
type Event struct {
	Name           string
	At, From       State
	Cost, Estimate Cost
	Jump, Clear    bool

	Char, Label string
	Key, Value  string
	Text        bool // whether Value is text

	States []State
	Jumps  []int // the states that a jump arrives at
}

// A State is a position, and a tag that tells it from the others there.
type State struct {
	Given bool
	image.Point
	Facing solver.Facing
	Tag    string // empty for none
}

// ErrState is the error of something that is no state.
var ErrState = errors.New("a state is [x,y], with whole x and y, and may go on with a tag")

// A Cost is a number that an event may leave out.
type Cost struct {
	Given bool
	Value float64
}

// MaxCost is where JSON numbers, in most languages, stop being exact.
const MaxCost = 1<<53 - 1

func (c Cost) valid() bool { return c.Value >= 0 && c.Value <= MaxCost }

// CostError is the error of something that is no cost.
func CostError(written string) error {
	return fmt.Errorf("a cost is a number from 0 and below 2^53, not %.30s", written)
}
