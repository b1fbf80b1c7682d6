package rival

import (
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/paged"
)

// A stepCounter charges for steps alone, and notes the fewest to each state.
type stepCounter struct {
	wrapped
	depths paged.Array[solver.Cost] // by state, plus one
}

// A turn in place must cost something, so it costs 1, and a step costs more than
// all the turns that a search could make.
const stepWeight = 1 << 30

func (p *stepCounter) steps(from, to solver.State) solver.Cost {
	steps := solver.Cost(solver.Steps(p.at(from), p.at(to)))
	if steps > 1 && p.IsJump(from, to) {
		return 1
	}
	return steps
}

func (p *stepCounter) Starts() []solver.State {
	starts := p.Problem.Starts()
	for _, s := range starts {
		*p.depths.Touch(int(s)) = 1
	}
	return starts
}

func (p *stepCounter) Next(dst []solver.Edge, s solver.State) []solver.Edge {
	first, here := len(dst), p.depths.Get(int(s))
	dst = p.Problem.Next(dst, s)
	for i := first; i < len(dst); i++ {
		steps := p.steps(s, dst[i].To)
		dst[i].Cost = max(steps*stepWeight, 1)
		if depth := p.depths.Touch(int(dst[i].To)); *depth == 0 || here+steps < *depth {
			*depth = here + steps
		}
	}
	return dst
}

// shortest keeps only the moves that waste no step, at their real costs.
type shortest struct {
	wrapped
	counter *stepCounter
	fewest  solver.Cost // steps to a goal
}

// depth is the fewest steps to a state, or to a goal if that is less: the count stopped there.
func (p shortest) depth(s solver.State) solver.Cost {
	if depth := p.counter.depths.Get(int(s)); depth != 0 {
		return min(depth-1, p.fewest)
	}
	return p.fewest
}

func (p shortest) Next(dst []solver.Edge, s solver.State) []solver.Edge {
	kept := len(dst)
	dst = p.Problem.Next(dst, s)
	for _, edge := range dst[kept:] {
		if p.depth(s)+p.counter.steps(s, edge.To) == p.depth(edge.To) {
			dst[kept] = edge
			kept++
		}
	}
	return dst[:kept]
}
