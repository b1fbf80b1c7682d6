package trace

import (
	"image"

	"example.com/hoofprint.git/solver"
)

func (b *builder) cost(n solver.Node) float64 { return solver.Floating.Float(b.dag.Cost(n)) }

func (b *builder) reach(e *event) {
	b.seen.reach = true
	from, offered := solver.None, e.cost.value
	if e.from.given {
		from = b.nodeOrStart(&e.from, amount{})
		b.edges.leading[from].implied = false
		if !e.cost.given {
			offered = b.cost(from) + 1
		}
		if e.jump {
			b.jumped[[2]image.Point{e.from.point, e.at.point}] = true
		}
		b.conduct.offer(offered - b.cost(from))
		b.conduct.sources.add(b.key(from))
	}
	n, known := b.states.find(b.states.key(&e.at))
	switch {
	case !known:
		n = b.add(&e.at, from, offered, e.jump)
	case b.edges.leading[n].implied:
		b.improve(n, from, offered, e.jump)
		// Its settle came before its reach, and only now has a cost.
		b.meter.usage[n].waiting = false
		b.noteSettled(n)
	case solver.Equal(offered, b.cost(n)):
		b.tie(n, from, e.jump)
		return
	case offered < b.cost(n):
		b.improve(n, from, offered, e.jump)
		b.conduct.improved = true
	default:
		b.seen.tie = true // a solver that prints a dearer move would print an equal one
		return
	}
	if e.estimate.given {
		b.recorder.Estimate(n, solver.FloatCost(e.estimate.value))
		b.seen.estimate = true
	}
}

func (b *builder) add(s *state, from solver.Node, cost float64, jump bool) solver.Node {
	key := b.states.key(s)
	n := b.recorder.Reach(solver.Place{Cell: int(key.cell), Facing: s.facing}, from, solver.FloatCost(cost))
	b.states.remember(key, n)
	b.lead(solver.Reach, n, from, jump)
	return n
}

func (b *builder) improve(n, from solver.Node, cost float64, jump bool) {
	b.recorder.Improve(n, from, solver.FloatCost(cost))
	b.lead(solver.Improve, n, from, jump)
}

// lead notes the edge that has just set n's cost.
func (b *builder) lead(kind solver.EventKind, n, from solver.Node, jump bool) {
	price := b.cost(n)
	if from != solver.None {
		price -= b.cost(from)
		b.shapeEdge(from, n, jump)
	}
	b.edges.replace(n, from, price, b.line)
	b.meter.arrive(b.dag, kind, from, n)
}

// tie ignores an edge that was printed before, and a free move that would close a cycle.
func (b *builder) tie(n, from solver.Node, jump bool) {
	if b.edges.line(n, from) != 0 {
		return
	}
	if from != solver.None {
		if solver.Equal(b.cost(from), b.cost(n)) && b.closesCycle(n, from) {
			return
		}
		b.shapeEdge(from, n, jump)
	}
	b.seen.tie = true
	b.recorder.Tie(n, from)
	b.edges.join(n, from, b.line)
	b.meter.arrive(b.dag, solver.Tie, from, n)
}

// shapeEdge records whether an edge is a jump, a winding way or a straight line.
func (b *builder) shapeEdge(from, to solver.Node, jump bool) {
	b.recorder.SetJump(from, to, jump)
	b.recorder.SetWay(from, to, b.wayOf(b.dag.Point(from), b.dag.Point(to), jump))
}

// wayOf returns the way that a move winds along, or nil. It warns of a straight move through a wall.
func (b *builder) wayOf(from, to image.Point, jump bool) []image.Point {
	if jump {
		return nil
	}
	if b.header.Walk {
		if way := b.floor.way(from, to); way != nil {
			return way
		}
	}
	if b.moveWarning == "" && solver.Steps(from, to) > 1 {
		b.moveWarning = b.throughWallWarning(from, to)
	}
	return nil
}

// nodeOrStart finds a state's node. One that was never reached becomes a start;
// in a log of settles with no costs, its place in the order stands in for its cost.
func (b *builder) nodeOrStart(s *state, cost amount) solver.Node {
	if n, known := b.states.find(b.states.key(s)); known {
		return n
	}
	if !cost.given && !b.seen.reach {
		cost.value = float64(solver.Node(b.dag.Len()) - b.states.first)
	}
	n := b.add(s, solver.None, cost.value, false)
	b.edges.leading[n].implied = true
	return n
}

func (b *builder) settle(e *event) {
	n := b.nodeOrStart(&e.at, e.cost)
	// A repeat is a stale entry in the queue, and a state with no cost has no place in the order.
	if b.meter.usage[n].waiting && (!b.edges.leading[n].implied || e.cost.given) {
		b.noteSettled(n)
	}
	b.recorder.Settle(n)
	b.meter.settle(n)
	b.conduct.settled = true
}

func (b *builder) noteSettled(n solver.Node) {
	b.conduct.settles.add(b.key(n))
	b.seen.disorder = b.seen.disorder || b.conduct.settles.fell
}
