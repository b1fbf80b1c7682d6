package puzzles

import (
	"image"
	"math"

	"github.com/dustin/go-humanize"

	"example.com/hoofprint.git/solver"
)

// A reindeer maze charges for turns. A state is cell × 4 + the side that it faces.
// A move is a turn and a step together, so that a U-turn is one route and not two,
// and free turns make no free move.
type reindeer struct {
	ground      *ground
	facing      solver.State // the side, at a start
	step, turn  solver.Cost
	backwards   [4]uint // by side faced: the bit in exits of the opposite side
	ownEstimate bool
}

const usualTurnCost = 1000

// quarterTurns is the fewest that change direction by 0 to 3 places clockwise.
var quarterTurns = [4]solver.Cost{0, 1, 2, 1}

func newReindeer(src *source, rules Rules) (*Input, error) {
	turnCost := orDefault(rules.TurnCost, usualTurnCost)
	rules.TurnCost = &turnCost
	ground, err := readMaze(src, rules)
	if err != nil {
		return nil, err
	}
	r := &reindeer{
		ground:      ground,
		facing:      solver.State(orDefault(rules.Facing, solver.East) - solver.North),
		step:        orDefault(rules.StepCost, 1) * ground.units.one,
		turn:        turnCost * ground.units.one,
		ownEstimate: rules.Heuristic == "",
	}
	for side := range r.backwards {
		r.backwards[side] = 1 << ground.order.place(uint8(side+2))
	}
	turn := humanize.Comma(int64(turnCost))
	input := ground.input(r, rules, solver.Caption{
		Title:   "Reindeer Maze",
		Rules:   describeStep(ground.board, orDefault(rules.StepCost, 1)) + ", a turn " + turn,
		Figures: routeFigures("lowest score", rules),
	})
	if turnCost > 0 {
		input.caption.Terms.Turn = "turn, +" + turn
		input.note = describeScore
	}
	return input, nil
}

func (r *reindeer) Starts() []solver.State {
	starts := r.ground.Starts()
	for i, cell := range starts {
		starts[i] = cell<<2 | r.facing
	}
	return starts
}

func (r *reindeer) Goal(s solver.State) bool { return r.ground.goals.has(int(s >> 2)) }

func (r *reindeer) Place(s solver.State) solver.Place {
	return solver.Place{Cell: int(s >> 2), Facing: solver.North + solver.Facing(s&3)}
}

// behind has a bit for the side that a state came from. Turning back would only undo the last step.
func (r *reindeer) behind(s solver.State) uint {
	if r.ground.starts.has(int(s>>2)) && s&3 == r.facing {
		return 0
	}
	return r.backwards[s&3]
}

func (r *reindeer) Next(dst []solver.Edge, s solver.State) []solver.Edge {
	return r.appendMoves(dst, s, ^r.behind(s))
}

func (r *reindeer) Back(dst []solver.Edge, s solver.State) []solver.Edge {
	return r.appendMoves(dst, s, r.behind(s))
}

func (r *reindeer) appendMoves(dst []solver.Edge, s solver.State, sides uint) []solver.Edge {
	from := int(s >> 2)
	for exits := r.ground.exits(from) & sides; exits != 0; exits &= exits - 1 {
		i := firstExit(exits)
		cell, side := from+r.ground.steps[i], int(r.ground.order[i])
		turns := quarterTurns[(side-int(s))&3]
		dst = append(dst, solver.Edge{To: solver.State(cell<<2 | side), Cost: r.step + turns*r.turn})
	}
	return dst
}

// Estimate is by default the exact cost to the goal on a board with no walls.
func (r *reindeer) Estimate(s solver.State) solver.Cost {
	if !r.ownEstimate {
		return r.ground.Estimate(s >> 2)
	}
	at, ahead := r.ground.board.Point(int(s>>2)), r.Place(s).Facing.Step()
	turn := r.ground.units.weigh(r.turn)
	least := solver.Cost(math.MaxInt64)
	for _, target := range r.ground.estimator.targets {
		d := offset(at, target)
		least = min(least, r.ground.estimator.distance(d)+fewestTurns(ahead, d)*turn)
	}
	return least
}

// fewestTurns counts those needed to cover an offset, from a heading.
func fewestTurns(ahead, d image.Point) solver.Cost {
	switch {
	case d.X*ahead.X+d.Y*ahead.Y < 0:
		return 2
	case d.X*ahead.Y != d.Y*ahead.X:
		return 1
	}
	return 0
}

func (r *reindeer) Prices() solver.Prices {
	scale := solver.Scale(r.ground.units.one)
	return solver.Prices{Step: scale.Float(r.step), Turn: scale.Float(r.turn)}
}

// describeScore shows how one path comes to the score.
func describeScore(solution *solver.Solution) string {
	walk, _ := solution.BestWalk()
	if walk.Breakdown == "" {
		return ""
	}
	score := walk.Cost() / solver.Cost(solution.Scale)
	return humanize.Comma(int64(score)) + " = " + walk.Breakdown
}
