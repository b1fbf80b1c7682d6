package build

import (
	"image"

	"example.com/hoofprint.git/solver"
)

func (b *Builder) cost(n solver.Node) float64 { return solver.Floating.Float(b.dag.Cost(n)) }

func (b *Builder) reach(e *Event) {
	b.seen.reach = true
	from, offered := solver.None, e.Cost.Value
	if e.From.Given {
		from = b.nodeOrStart(&e.From, Cost{})
		if b.edges.leading[from].implied = false; !e.Cost.Given {
			offered = b.cost(from) + 1
		}
		if e.Jump {
			b.jumped[[2]image.Point{e.From.Point, e.At.Point}] = true
		}
	}
	n, known := b.find(b.key(&e.At))
	switch {
	case !known:
		n = b.add(&e.At, from, offered, e.Jump)
	case !b.edges.leading[n].implied && solver.Equal(offered, b.cost(n)):
		b.tie(n, from, e.Jump)
		return
	case b.edges.leading[n].implied || offered < b.cost(n):
		b.Improve(n, from, solver.FloatCost(offered))
		b.lead(solver.Improve, n, from, e.Jump)
	default:
		return
	}
	if e.Estimate.Given {
		b.Estimate(n, solver.FloatCost(e.Estimate.Value))
		b.seen.estimate = true
	}
}

func (b *Builder) add(s *State, from solver.Node, cost float64, jump bool) solver.Node {
	key := b.key(s)
	n := b.Reach(solver.Place{Cell: int(key.cell), Facing: s.Facing}, from, solver.FloatCost(cost))
	b.remember(key, n)
	b.lead(solver.Reach, n, from, jump)
	return n
}

// lead notes the edge that has just set n's cost.
func (b *Builder) lead(kind solver.Kind, n, from solver.Node, jump bool) {
	price := b.cost(n)
	if from != solver.None {
		price -= b.cost(from)
		b.SetJump(from, n, jump)
	}
	b.edges.replace(n, from, price, b.line)
	b.arrive(b.dag, kind, from, n)
}

// tie ignores an edge that was printed before, and a free move that would close a cycle.
func (b *Builder) tie(n, from solver.Node, jump bool) {
	if b.edges.line(n, from) != 0 {
		return
	}
	if from != solver.None {
		if solver.Equal(b.cost(from), b.cost(n)) && b.closesCycle(n, from) {
			return
		}
		b.SetJump(from, n, jump)
	}
	b.Tie(n, from)
	b.edges.join(n, from, b.line)
	b.arrive(b.dag, solver.Tie, from, n)
}

// nodeOrStart finds a state's node. One that was never reached becomes a start;
// in a log of settles with no costs, its place in the order stands in for its cost.
func (b *Builder) nodeOrStart(s *State, c Cost) solver.Node {
	if n, known := b.find(b.key(s)); known {
		return n
	}
	if !c.Given && !b.seen.reach {
		c.Value = float64(solver.Node(b.dag.Len()) - b.first)
	}
	n := b.add(s, solver.None, c.Value, false)
	b.edges.leading[n].implied = true
	return n
}

func (b *Builder) settleState(e *Event) {
	n := b.nodeOrStart(&e.At, e.Cost)
	b.Settle(n)
	b.settle(n)
	estimate, _ := b.Solution().Estimate(n)
	key := b.cost(n) + solver.Floating.Float(estimate)
	b.seen.disorder = b.seen.disorder || key < b.lastKey && !solver.Equal(key, b.lastKey)
	b.lastKey = key
}
