package trace

import (
	"errors"
	"fmt"
	"image"
	"math"

	"example.com/hoofprint.git/solver"
)

// keepPath holds the solver's own path until its search ends, since a later one replaces it.
func (b *builder) keepPath(e *event) error {
	if len(e.states) == 0 {
		return errors.New(`a path event needs "states": a list of them, from the start to the goal`)
	}
	if !e.cost.valid() {
		return costError(fmt.Sprint(e.cost.value))
	}
	b.pathStates += len(e.states)
	if b.pathStates > b.limits.events {
		return pastLimit(b.limits.events, "states in paths")
	}
	for _, s := range e.states {
		if !s.given {
			return errState
		}
		if err := b.checkPosition(s.point); err != nil {
			return err
		}
	}
	for _, i := range e.jumps {
		if i < 1 || i >= len(e.states) {
			return fmt.Errorf(`"jumps" lists the states that a jump arrives at, by their places from 1 to %d`, len(e.states)-1)
		}
	}
	b.needSearch()
	b.path = new(*e)
	b.seen.path = true
	return nil
}

// layPath records the path. Its states take the costs that the search's own moves add up
// to, if those come to its cost; otherwise they share that cost out by their steps.
func (b *builder) layPath() error {
	stops := make([]solver.Stop, len(b.path.states))
	for i, s := range b.path.states {
		stops[i] = solver.Stop{At: s.point, Facing: s.facing}
	}
	for _, i := range b.path.jumps {
		stops[i].Jump = true
	}

	// These are the totals at each stop.
	steps, priced := make([]float64, len(stops)), make([]float64, len(stops))
	ways, prices := map[int][]image.Point{}, b.movePrices()
	for i := 1; i < len(stops); i++ {
		from, to := &stops[i-1], &stops[i]
		to.Jump = to.Jump || b.jumped[[2]image.Point{from.At, to.At}]
		way := b.wayOf(from.At, to.At, to.Jump)
		if way != nil {
			ways[i] = way
		}
		m := move{from.At, to.At, from.Facing, to.Facing, to.Jump, len(way)}
		steps[i] = steps[i-1] + m.steps()
		priced[i] = priced[i-1] + prices.of(m)
		b.meter.work += int64(m.steps())
		if err := b.checkWork(); err != nil {
			return err
		}
	}

	last := len(stops) - 1
	total := steps[last]
	if b.path.cost.given {
		total = b.path.cost.value
	}
	b.pathWarning = pathWarning(total, priced[last], b.path.cost.given)
	addsUp := solver.Equal(priced[last], total)
	for i := range stops {
		if addsUp {
			stops[i].Cost = solver.FloatCost(priced[i])
		} else {
			stops[i].Cost = solver.FloatCost(total * steps[i] / max(steps[last], 1))
		}
	}
	stops[last].Cost = solver.FloatCost(total)
	b.recorder.Path(stops, ways)
	b.edges.leading = append(b.edges.leading, make([]leadingEdge, len(stops))...)
	b.meter.steps += int64(steps[last])
	return nil
}

// A move is an edge as it is drawn, whatever the tags of its ends.
type move struct {
	from, to      image.Point
	before, after solver.Facing
	jump          bool
	walked        int // the length of its way, if it winds
}

// steps counts a wait as one, and a turn in place as none.
func (m move) steps() float64 {
	switch {
	case m.walked > 0:
		return float64(m.walked)
	case m.jump || m.from == m.to && m.before == m.after:
		return 1
	}
	return float64(solver.Steps(m.from, m.to))
}

// A priceList tells what the open search paid for its moves. NaN is a price that is not known.
type priceList struct {
	moves   map[move]float64
	perStep float64 // if every move paid the same
}

func (b *builder) movePrices() priceList {
	list, first := priceList{map[move]float64{}, math.NaN()}, true
	for n := b.states.first; int(n) < b.dag.Len(); n++ {
		edge := b.edges.leading[n]
		if edge.from == solver.None {
			continue
		}
		m := move{from: b.dag.Point(edge.from), to: b.dag.Point(n), before: b.dag.Facing(edge.from), after: b.dag.Facing(n)}
		m.jump = b.jumped[[2]image.Point{m.from, m.to}]
		m.walked = len(b.dag.Way(edge.from, n))
		if earlier, seen := list.moves[m]; seen && !solver.Equal(earlier, edge.price) {
			list.moves[m] = math.NaN()
		} else {
			list.moves[m] = edge.price
		}
		each := edge.price / m.steps()
		if first && !math.IsInf(each, 0) {
			list.perStep = each
		} else if !solver.Equal(each, list.perStep) {
			list.perStep = math.NaN()
		}
		first = false
	}
	return list
}

func (l priceList) of(m move) float64 {
	if price, known := l.moves[m]; known {
		return price
	}
	return l.perStep * m.steps()
}
