package puzzles

import (
	"math/bits"

	"github.com/dustin/go-humanize"

	"example.com/hoofprint.git/solver"
)

// A reindeer maze charges for turns. A state is cell × 4 + direction, clockwise
// from north. A move is a turn and a step together, so that a U-turn is one route
// and not two, and free turns make no free move.
type reindeer struct {
	maze
	facing solver.Facing
	turn   solver.Cost
}

// quarterTurns is the fewest that change direction by 0 to 3 places clockwise.
var quarterTurns = [4]solver.Cost{0, 1, 2, 1}

func newReindeer(src *source, rules Rules) (*Input, error) {
	m, err := readMaze(src, rules)
	if err != nil {
		return nil, err
	}
	r := &reindeer{*m, orDefault(rules.Facing, solver.East), orDefault(rules.TurnCost, 1000)}
	turn := humanize.Comma(int64(r.turn))
	input := r.input(r, rules, solver.Caption{Title: "Reindeer Maze", Rules: r.describeStep() + ", turn " + turn})
	if r.turn > 0 {
		input.caption.Terms.Turn = "turn, +" + turn
		input.note = describeScore
	}
	return input, nil
}

func (r *reindeer) startState() solver.State {
	return solver.State(r.start<<2 | int(r.facing-solver.North))
}

func (r *reindeer) Starts() []solver.State { return []solver.State{r.startState()} }

func (r *reindeer) Goal(s solver.State) bool { return r.endsAt(int(s >> 2)) }

func (r *reindeer) Place(s solver.State) solver.Place {
	return solver.Place{Cell: int(s >> 2), Facing: solver.North + solver.Facing(s&3)}
}

// behind has a bit for the side that a state came from. Turning back would only undo the last step.
func (r *reindeer) behind(s solver.State) uint {
	if s == r.startState() {
		return 0
	}
	return 1 << ((s + 2) & 3)
}

func (r *reindeer) Next(dst []solver.Edge, s solver.State) []solver.Edge {
	return r.appendMoves(dst, s, ^r.behind(s))
}

func (r *reindeer) Back(dst []solver.Edge, s solver.State) []solver.Edge {
	return r.appendMoves(dst, s, r.behind(s))
}

func (r *reindeer) appendMoves(dst []solver.Edge, s solver.State, sides uint) []solver.Edge {
	around := neighbours(r.Board, int(s>>2))
	for open := r.openSides(&around) & sides; open != 0; open &= open - 1 {
		direction := bits.TrailingZeros(open) & 3
		turns := quarterTurns[(direction-int(s))&3]
		dst = append(dst, solver.Edge{To: solver.State(around[direction]<<2 | direction), Cost: r.step + turns*r.turn})
	}
	return dst
}

// Estimate is the exact cost to the goal on a board with no walls.
func (r *reindeer) Estimate(s solver.State) solver.Cost {
	d, ahead := r.toGoal(int(s>>2)), r.Place(s).Facing.Step()
	turns := solver.Cost(0)
	switch {
	case d.X*ahead.X+d.Y*ahead.Y < 0:
		turns = 2
	case d.X*ahead.Y != d.Y*ahead.X:
		turns = 1
	}
	return r.costOfSteps(d) + turns*r.turn
}

func (r *reindeer) Prices() solver.Prices {
	prices := r.maze.Prices()
	prices.Turn = float64(r.turn)
	return prices
}

// describeScore shows how one path comes to the score.
func describeScore(solution *solver.Solution) string {
	walk, _ := solution.BestWalk()
	if walk.Breakdown == "" {
		return ""
	}
	return humanize.Comma(int64(walk.Cost())) + " = " + walk.Breakdown
}
