package frontier

import (
	"fmt"
	"strconv"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/twins"
)

// Names tell a solution's states apart in words.
type Names struct {
	dag *solver.DAG
	// nth holds how many earlier states of its search share each node's tile and
	// facing. It is nil if none do.
	nth []int32
	// byAxis is whether the direction of the way in is enough to tell those apart.
	byAxis bool
}

// NewNames takes one pass over the solution's states.
func NewNames(s *solver.Solution) *Names {
	names := &Names{dag: s.DAG, byAxis: true}
	for n, earlier := range twins.All(s) {
		names.follow(n, earlier)
	}
	return names
}

func (names *Names) follow(n, earlier solver.Node) {
	if names.nth == nil {
		names.nth = make([]int32, names.dag.Len())
	}
	names.nth[n] = names.nth[earlier] + 1
	const mostByAxis = 3 // a start, and one state for each axis
	if names.byAxis && (names.nth[n] >= mostByAxis || names.Axis(n) == names.Axis(earlier)) {
		names.byAxis = false
	}
}

// ByAxis reports whether states share tiles, and the line along which each is entered tells them apart.
func (names *Names) ByAxis() bool { return names.nth != nil && names.byAxis }

// Numbered reports whether states share tiles, and only a number tells them apart.
func (names *Names) Numbered() bool { return names.nth != nil && !names.byAxis }

// Axis gives the line along which a state is entered, as East or South. A start has none.
func (names *Names) Axis(n solver.Node) solver.Facing {
	for from := range names.dag.Preds(n) {
		switch {
		case from == solver.None:
		case names.dag.Point(from).Y == names.dag.Point(n).Y:
			return solver.East
		case names.dag.Point(from).X == names.dag.Point(n).X:
			return solver.South
		}
	}
	return solver.NoFacing
}

var (
	facingNames = [...]string{solver.North: "north", solver.East: "east", solver.South: "south", solver.West: "west"}
	axisNames   = map[solver.Facing]string{solver.East: "horizontal", solver.South: "vertical"}
)

// Detail returns what sets a state apart from others on its tile: its facing, "horizontal"
// or "vertical" for the way in of a crucible's, or failing those a number such as "#2".
func (names *Names) Detail(n solver.Node) string {
	facing, extra := facingNames[names.dag.Facing(n)], ""
	switch {
	case names.nth == nil:
	case names.byAxis:
		extra = axisNames[names.Axis(n)]
	case names.nth[n] > 0:
		extra = "#" + strconv.Itoa(int(names.nth[n])+1)
	}
	return join(facing, extra)
}

// Of returns a state's position and detail, such as "(2, 9) east".
func (names *Names) Of(n solver.Node) string {
	at := names.dag.Point(n)
	return join(fmt.Sprintf("(%d, %d)", at.X, at.Y), names.Detail(n))
}

func join(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + " " + b
}
