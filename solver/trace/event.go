package trace

import (
	"errors"
	"fmt"
	"image"

	"example.com/hoofprint.git/solver"
)

// An event is one step of a solver. docs/traces.md gives the names, and the fields of each.
type event struct {
	name           string
	at, from       state
	cost, estimate amount
	jump, clear    bool

	char, label string
	key, value  string
	text        bool // whether value is text

	states []state
	jumps  []int // the indices of the states that a jump arrives at
}

// A state is a position, and a tag that tells it from the others there.
type state struct {
	given  bool
	point  image.Point
	facing solver.Facing
	tag    string // empty for none
}

var errState = errors.New("a state is [x,y], with whole x and y, and may go on with a tag")

// An amount is a cost or an estimate, which an event may leave out.
type amount struct {
	given bool
	value float64
}

// maxCost is where JSON numbers, in most languages, stop being exact.
const maxCost = 1<<53 - 1

func (a amount) valid() bool { return a.value >= 0 && a.value <= maxCost }

func costError(written string) error {
	return fmt.Errorf("a cost is a number from 0 and below 2^53, not %.30s", written)
}
