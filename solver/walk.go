package solver

import (
	"image"
	"math"
	"slices"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// A Stop is one state of a [Walk].
type Stop struct {
	At     image.Point
	Facing Facing
	Cost   Cost // the total on arrival
	Turns  int  // those paid for before leaving the previous stop
	Jump   bool // whether the move here covers no tile on the way
}

// A Walk is one path, from its start to its goal.
type Walk struct {
	Stops        []Stop
	Steps, Turns int
	// Breakdown is how the cost adds up, such as "36 steps + 7 turns × 1,000".
	// It is empty unless turns have a price, and steps and turns explain the cost exactly.
	Breakdown string
}

// Cost returns the cost at the last stop.
func (w Walk) Cost() Cost {
	if len(w.Stops) == 0 {
		return 0
	}
	return w.Stops[len(w.Stops)-1].Cost
}

// BestWalk returns one best path, and false if there is none.
func (s *Solution) BestWalk() (w Walk, found bool) {
	d, goal := s.DAG, s.bestGoal()
	if goal == None {
		return w, false
	}
	count := 0 // first, since growing a list of millions takes twice the memory
	for n := goal; n != None; n = d.FirstPred(n) {
		count++
	}
	w.Stops = make([]Stop, 0, count)
	for n := goal; n != None; n = d.FirstPred(n) {
		from := d.FirstPred(n)
		stop := Stop{d.Point(n), d.Facing(n), d.Cost(n), s.Turns(from, n), d.IsJump(from, n)}
		w.Stops = append(w.Stops, stop)
		if from != None {
			w.Stops = s.appendWayBack(w.Stops, from, n)
			w.Steps += d.Steps(from, n)
			w.Turns += stop.Turns
		}
	}
	slices.Reverse(w.Stops)
	w.Steps = s.Board.steps(w.Steps)
	if w.Stops[0].Facing == NoFacing {
		return w, true
	}
	p := s.Prices()
	if p.Turn > 0 && Equal(p.Step*float64(w.Steps)+p.Turn*float64(w.Turns), s.Scale.Float(w.Cost())) {
		w.Breakdown = priced(w.Steps, "step", p.Step) + " + " + priced(w.Turns, "turn", p.Turn)
	}
	return w, true
}

// appendWayBack appends a stop for each tile inside a winding edge, from its end back.
// They share out the edge's cost, where costs can be fractions.
func (s *Solution) appendWayBack(stops []Stop, from, to Node) []Stop {
	way := s.DAG.Way(from, to)
	for steps := len(way) - 1; steps > 0; steps-- {
		cost := s.DAG.Cost(from)
		if s.Scale == Floating {
			cost = FloatCost(s.Scale.Float(cost) + s.moveCost(from, to)*float64(steps)/float64(len(way)))
		}
		stops = append(stops, Stop{At: way[steps-1], Cost: cost})
	}
	return stops
}

func priced(count int, noun string, each float64) string {
	text := humanize.Comma(int64(count)) + " " + english.PluralWord(count, noun, "")
	if each != 1 {
		text += " × " + humanize.Commaf(each)
	}
	return text
}

// Turns returns how many turns an edge was charged for: 0, 1 or 2. Solvers differ
// on a U-turn, so its cost is set against the price of a quarter turn.
func (s *Solution) Turns(from, to Node) int {
	if from == None {
		return 0
	}
	turns := s.DAG.Facing(from).quarterTurns(s.DAG.Facing(to))
	if turns < 2 {
		return turns
	}
	p := s.Prices()
	if p.Turn <= 0 {
		return turns
	}
	extra := s.moveCost(from, to) - p.Step*float64(s.Board.steps(s.DAG.Steps(from, to)))
	return int(max(0, min(math.Round(extra/p.Turn), 2)))
}

// moveCost returns what an edge of the DAG adds to the total.
func (s *Solution) moveCost(from, to Node) float64 {
	return s.Scale.Float(s.DAG.Cost(to)) - s.Scale.Float(s.DAG.Cost(from))
}

// Prices are those of a step and of a quarter turn; zero where unknown.
type Prices struct {
	Step, Turn float64
}

// Prices returns those that the problem gives by a method of this name,
// or else the least that the search's moves paid.
func (s *Solution) Prices() Prices {
	if problem, ok := s.Problem.(pricer); ok {
		return problem.Prices()
	}
	return s.remembered().prices.get(func() (p Prices) {
		p.Step = s.leastPaid(0, func(cost, steps float64) float64 { return cost / steps })
		p.Turn = s.leastPaid(1, func(cost, steps float64) float64 { return cost - p.Step*steps })
		return p
	})
}

// leastPaid returns the least price among the edges that make so many quarter turns.
func (s *Solution) leastPaid(turns int, price func(cost, steps float64) float64) float64 {
	d, least := s.DAG, math.Inf(1)
	for _, search := range d.searches {
		for from, to := range d.Edges(search.First, search.End-Node(search.Given)) {
			if d.Facing(from).quarterTurns(d.Facing(to)) != turns {
				continue
			}
			paid := price(s.moveCost(from, to), float64(d.Steps(from, to))/float64(max(s.Board.Stride, 1)))
			if paid >= 0 && paid < least {
				least = paid
			}
		}
	}
	if math.IsInf(least, 1) {
		return 0
	}
	const places = 1e6 // enough to undo the rounding in a difference of two totals
	return math.Round(least*places) / places
}
