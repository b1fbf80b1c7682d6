// Package frontier replays a search's queue, so that it can be shown at any moment.
package frontier

import (
	"container/heap"
	"math"
	"slices"

	"example.com/hoofprint.git/solver"
)

// A Queued is a state that waits in the queue. Estimate is 0 if it has none.
type Queued struct {
	Node           solver.Node
	Cost, Estimate solver.Cost
}

// A Frontier is the queue as it stood at one moment of a solution's log.
type Frontier struct {
	solution *solver.Solution
	waiting  waitingHeap
	arrivals int
	floor    solver.Cost // the key last taken; the engine's A* queues nothing ahead of it

	// Another solver's queue is put in the order in which its states really left.
	// leaves holds each node's next settle, and leavesAgain each settle's next of that node.
	leaves, leavesAgain []int32
	settles             int
}

const never = math.MaxInt32

// New returns an empty queue, to which each event of the log is applied in turn.
// It reads the log first, to learn how the solver breaks ties.
func New(s *solver.Solution) *Frontier {
	f := empty(s)
	if s.Log != nil && (s.Order() == solver.Observed || !empty(s).predictsLog()) {
		f.learnDepartures()
	}
	return f
}

func empty(s *solver.Solution) *Frontier {
	return &Frontier{solution: s, waiting: waitingHeap{scale: s.Scale, slots: make([]int32, s.DAG.Len())}}
}

func (f *Frontier) predictsLog() bool {
	for e := range f.solution.Log.Events() {
		if e.Kind == solver.Settle && f.waiting.slots[e.Node] > 1 {
			return false
		}
		f.Apply(e)
	}
	return true
}

func (f *Frontier) learnDepartures() {
	f.leaves = slices.Repeat([]int32{never}, f.solution.DAG.Len())
	for e := range f.solution.Log.Events() {
		if e.Kind == solver.Settle {
			f.leavesAgain = append(f.leavesAgain, int32(e.Node))
		}
	}
	for settle, n := range slices.Backward(f.leavesAgain) {
		f.leavesAgain[settle], f.leaves[n] = f.leaves[n], int32(settle)
	}
}

// Apply plays the next event of the log, in O(log n) time.
func (f *Frontier) Apply(e solver.Event) {
	h := &f.waiting
	switch e.Kind {
	case solver.Begin:
		for h.Len() > 0 {
			h.Pop()
		}
		f.floor = 0
	case solver.Reach, solver.Improve:
		f.arrive(e)
	case solver.Settle:
		if slot := h.slots[e.Node]; slot > 0 {
			f.floor = heap.Remove(h, int(slot-1)).(waiting).key
		}
		if f.leaves != nil {
			f.leaves[e.Node] = f.leavesAgain[f.settles]
		}
		f.settles++
	}
}

func (f *Frontier) arrive(e solver.Event) {
	f.arrivals++
	w := waiting{Queued: Queued{Node: e.Node, Cost: e.Cost}, tiebreak: solver.Cost(f.arrivals)}
	w.Estimate, _ = f.solution.Estimate(e.Node)
	if f.leaves != nil {
		w.leaves = f.leaves[e.Node]
	}
	switch f.solution.Order() {
	case solver.Dijkstra:
		w.key = w.Cost
	case solver.AStar:
		if w.key = f.solution.Scale.Sum(w.Cost, w.Estimate); f.leaves == nil {
			w.key = max(w.key, f.floor)
		}
	case solver.Greedy:
		w.key = w.Estimate
	case solver.DFS:
		w.tiebreak = -w.tiebreak
	case solver.Observed:
		w.tiebreak = w.Cost
	}
	h := &f.waiting
	slot := int(h.slots[e.Node] - 1)
	if slot < 0 {
		heap.Push(h, w)
		return
	}
	if old := h.entries[slot]; old.key == w.key && f.solution.Order() != solver.Observed {
		w.tiebreak = old.tiebreak // its first entry still stands
	}
	h.entries[slot] = w
	heap.Fix(h, slot)
}

// Len returns how many states are waiting.
func (f *Frontier) Len() int { return f.waiting.Len() }

// First returns up to n waiting states, in the order in which they would leave.
func (f *Frontier) First(n int) []Queued {
	var first []Queued
	var taken []waiting
	for len(first) < n && f.Len() > 0 {
		w := heap.Pop(&f.waiting).(waiting)
		first, taken = append(first, w.Queued), append(taken, w)
	}
	for _, w := range taken {
		heap.Push(&f.waiting, w)
	}
	return first
}
