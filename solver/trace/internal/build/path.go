package build

import (
	"errors"
	"fmt"
	"image"
	"math"

	"example.com/hoofprint.git/solver"
)

// keepPath holds the solver's own path until its search ends, since a later one replaces it.
func (b *Builder) keepPath(e *Event) error {
	if len(e.States) == 0 {
		return errors.New(`a path event needs "states": a list of them, from the start to the goal`)
	}
	if !e.Cost.valid() {
		return CostError(fmt.Sprint(e.Cost.Value))
	}
	if b.pathStates += len(e.States); b.pathStates > b.limits.events {
		return pastLimit(b.limits.events, "states in paths")
	}
	for _, s := range e.States {
		if !s.Given {
			return ErrState
		}
		if err := b.checkPosition(s.Point); err != nil {
			return err
		}
	}
	for _, i := range e.Jumps {
		if i < 1 || i >= len(e.States) {
			return fmt.Errorf(`"jumps" lists the states that a jump arrives at, by their places from 1 to %d`, len(e.States)-1)
		}
	}
	b.needSearch()
	b.path, b.seen.path = new(*e), true
	return nil
}

// layPath records the path. Its states take the costs that the search's own moves add up
// to, if those come to its cost; otherwise they share that cost out by their steps.
func (b *Builder) layPath() error {
	stops := make([]solver.Stop, len(b.path.States))
	for _, i := range b.path.Jumps {
		stops[i].Jump = true
	}
	steps, priced, prices := make([]float64, len(stops)), make([]float64, len(stops)), b.movePrices()
	for i, s := range b.path.States {
		if stops[i].At, stops[i].Facing = s.Point, s.Facing; i == 0 {
			continue
		}
		stops[i].Jump = stops[i].Jump || b.jumped[[2]image.Point{stops[i-1].At, s.Point}]
		m := move{stops[i-1].At, s.Point, stops[i-1].Facing, s.Facing, stops[i].Jump}
		steps[i], priced[i] = steps[i-1]+m.steps(), priced[i-1]+prices.of(m)
	}
	last := len(stops) - 1
	total := steps[last]
	if b.path.Cost.Given {
		total = b.path.Cost.Value
	}
	b.pathWarning = pathWarning(total, priced[last], b.path.Cost.Given)
	addsUp := solver.Equal(priced[last], total)
	for i := range stops {
		if stops[i].Cost = solver.FloatCost(total * steps[i] / max(steps[last], 1)); addsUp {
			stops[i].Cost = solver.FloatCost(priced[i])
		}
	}
	stops[last].Cost = solver.FloatCost(total)
	b.Path(stops, nil)
	b.edges.leading = append(b.edges.leading, make([]leadingEdge, len(stops))...)
	b.work, b.steps = b.work+int64(steps[last]), b.steps+int64(steps[last])
	return b.checkWork()
}

// A move is an edge as it is drawn, whatever the tags of its ends.
type move struct {
	from, to      image.Point
	before, after solver.Facing
	jump          bool
}

// steps counts a wait as one, and a turn in place as none.
func (m move) steps() float64 {
	if m.jump || m.from == m.to && m.before == m.after {
		return 1
	}
	return float64(solver.Steps(m.from, m.to))
}

// A priceList tells what the open search paid for its moves. NaN is a price that is not known.
type priceList struct {
	moves   map[move]float64
	perStep float64 // if every move paid the same
}

func (b *Builder) movePrices() priceList {
	list, first := priceList{map[move]float64{}, math.NaN()}, true
	for n := b.first; int(n) < b.dag.Len(); n++ {
		edge := b.edges.leading[n]
		if edge.from == solver.None {
			continue
		}
		m := move{from: b.dag.Point(edge.from), to: b.dag.Point(n), before: b.dag.Facing(edge.from), after: b.dag.Facing(n)}
		m.jump = b.jumped[[2]image.Point{m.from, m.to}]
		if earlier, seen := list.moves[m]; seen && !solver.Equal(earlier, edge.price) {
			list.moves[m] = math.NaN()
		} else {
			list.moves[m] = edge.price
		}
		if each := edge.price / m.steps(); first && !math.IsInf(each, 0) {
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
