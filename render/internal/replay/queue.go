package replay

import (
	"cmp"
	"math"
	"slices"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/frontier"
)

// A Listed is a waiting state, with its place in the queue.
type Listed struct {
	State frontier.Queued
	Rank  int
	// Changed is whether the latest step changed it, and Change how.
	Changed bool
	Change  solver.EventKind
}

// Listed returns up to so many of the queue's states, in order: the next to leave, those that
// the latest step changed, and as many more from the front as there is room for. It needs TrackQueue.
func (p *Player) Listed(most int) []Listed {
	solved := p.Moment.Stage.Solved()
	l := p.listed
	if l.steps != p.States.steps || l.solved != solved || l.most != most {
		p.listed = listing{p.States.steps, most, solved, list(p.States.Queue, most, !solved)}
	}
	return p.listed.rows
}

// A listing is kept because several layers ask for it, and a long queue is slow to read.
type listing struct {
	steps, most int
	solved      bool
	rows        []Listed
}

func list(queue *frontier.Frontier, most int, withChanges bool) (listed []Listed) {
	var changed []solver.Node
	kinds := map[solver.Node]solver.EventKind{}
	for _, change := range queue.Changes() {
		_, again := kinds[change.State.Node]
		if withChanges && !again && len(changed) < most {
			changed = append(changed, change.State.Node)
			kinds[change.State.Node] = change.Kind
		}
	}
	for _, ranked := range queue.Excerpt(most, changed) {
		kind, isChanged := kinds[ranked.State.Node]
		listed = append(listed, Listed{State: ranked.State, Rank: ranked.Rank, Changed: isChanged, Change: kind})
	}
	// Unchanged rows make way for the changed ones, from the back. The first row always stays.
	for i := len(listed) - 1; i > 0 && len(listed) > most; i-- {
		if !listed[i].Changed {
			listed = slices.Delete(listed, i, i+1)
		}
	}
	return listed[:min(len(listed), most)]
}

// A QueueExtent is the most that a queue comes to, for setting room aside.
type QueueExtent struct {
	Length, Changes int
	// Name is the longest name of a state, and Dearest has the highest cost and the highest estimate.
	Name       string
	Dearest    frontier.Queued
	Fractional bool // whether any estimate is not whole
}

// MeasureQueue returns the extent of the queue over some steps. A last of 0 is the search's last.
// Of a long search it reads only the start, and assumes the worst of the rest.
func (s *Scene) MeasureQueue(first, last int) (e QueueExtent) {
	const mostRead = 5000
	e.Dearest.Node = solver.None
	first = min(first, len(s.Order))
	last = cmp.Or(last, math.MaxInt)
	for step, queue := range frontier.Steps(s.Solution) {
		if step > last {
			break
		}
		for _, change := range queue.Changes() {
			estimate := s.Scale.Float(change.State.Estimate)
			e.Fractional = e.Fractional || estimate != math.Trunc(estimate)
			e.Dearest.Cost = max(e.Dearest.Cost, change.State.Cost)
			e.Dearest.Estimate = max(e.Dearest.Estimate, change.State.Estimate)
			e.Name = longer(e.Name, s.Names().Of(change.State.Node))
		}
		if step >= first || first > mostRead {
			e.Length = max(e.Length, queue.Len())
			e.Changes = max(e.Changes, len(queue.Changes()))
		}
		if step == mostRead {
			final := s.Order[min(last, len(s.Order))-1]
			e.Length = math.MaxInt
			e.Dearest.Cost = max(e.Dearest.Cost, s.DAG.Cost(final))
			e.Name = longer(e.Name, s.Names().Of(final))
			break
		}
	}
	return e
}

func longer(a, b string) string {
	if len(b) > len(a) {
		return b
	}
	return a
}
