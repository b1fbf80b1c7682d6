package puzzles

import (
	"fmt"
	"math/bits"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/grid"
)

// A reindeer maze charges for turns. A state is cell × 4 + direction, clockwise
// from north. A move is a turn and a step together, so that a U-turn is one route
// and not two, and free turns make no free move.
type reindeer struct {
	course
	facing     solver.Facing
	step, turn solver.Cost
}

// quarterTurns is the fewest that change direction by 0 to 3 places clockwise.
var quarterTurns = [4]solver.Cost{0, 1, 2, 1}

func newReindeer(text *grid.Text, rules Rules) (*Input, error) {
	c, err := readMaze(text, rules)
	if err != nil {
		return nil, err
	}
	r := &reindeer{c, orDefault(rules.Facing, solver.East), orDefault(rules.StepCost, 1), orDefault(rules.TurnCost, 1000)}
	turn := humanize.Comma(int64(r.turn))
	input := c.input(r, rules, solver.Caption{
		Title: "Reindeer Maze",
		Rules: fmt.Sprintf("step %s, turn %s", humanize.Comma(int64(r.step)), turn),
	})
	if r.turn > 0 {
		input.caption.Terms.Turn = "turn, +" + turn
		input.note = r.breakdown
	}
	return input, nil
}

func (r *reindeer) startState() solver.State {
	return solver.State(r.start<<2 | int(r.facing-solver.North))
}

func (r *reindeer) Starts() []solver.State { return []solver.State{r.startState()} }

func (r *reindeer) Goal(s solver.State) bool { return int(s>>2) == r.goal }

func (r *reindeer) Place(s solver.State) solver.Place {
	return solver.Place{Cell: int(s >> 2), Facing: solver.North + solver.Facing(s&3)}
}

func (r *reindeer) Next(dst []solver.Edge, s solver.State) []solver.Edge {
	around := neighbours(r.Board, int(s>>2))
	open := openSides(r.Board, &around)
	if s != r.startState() {
		open &^= 1 << ((s + 2) & 3) // turning back would only undo the last step
	}
	for ; open != 0; open &= open - 1 {
		direction := bits.TrailingZeros(open) & 3
		turns := quarterTurns[(direction-int(s))&3]
		dst = append(dst, solver.Edge{To: solver.State(around[direction]<<2 | direction), Cost: r.step + turns*r.turn})
	}
	return dst
}

// Estimate is the exact cost to the goal on a board with no walls.
func (r *reindeer) Estimate(s solver.State) solver.Cost {
	cell := int(s >> 2)
	d, ahead := r.toGoal(cell), r.Place(s).Facing.Step()
	turns := solver.Cost(0)
	switch {
	case d.X*ahead.X+d.Y*ahead.Y < 0:
		turns = 2
	case d.X*ahead.Y != d.Y*ahead.X:
		turns = 1
	}
	return r.stepsToGoal(cell)*r.step + turns*r.turn
}

// breakdown shows how one best path comes to the score.
func (r *reindeer) breakdown(solution *solver.Solution) string {
	for path := range solution.BestPaths() {
		score, _ := solution.Score()
		steps := len(path) - 1
		turns := int((score - solver.Cost(steps)*r.step) / r.turn)
		return fmt.Sprintf("%s = %s + %s", humanize.Comma(int64(score)),
			priced(turns, "turn", r.turn), priced(steps, "step", r.step))
	}
	return ""
}

func priced(count int, noun string, each solver.Cost) string {
	text := humanize.Comma(int64(count)) + " " + english.PluralWord(count, noun, "")
	if each != 1 {
		text += " × " + humanize.Comma(int64(each))
	}
	return text
}
