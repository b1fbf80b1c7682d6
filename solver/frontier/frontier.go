// Package frontier replays a search's queue, so that it can be shown at any moment.
package frontier

import (
	"iter"
	"math"
	"slices"

	"example.com/hoofprint.git/solver"
)

// A Queued is a state with its cost so far, g, and its estimate, h, which is 0 if it has none.
// Their sum by the solution's Scale is f.
type Queued struct {
	Node           solver.Node
	Cost, Estimate solver.Cost
}

// A Change is what a step did to one state.
type Change struct {
	Kind  solver.EventKind // Reach, Improve or Tie
	State Queued
}

// A Frontier is the queue as it stood at one moment of a solution's log.
type Frontier struct {
	solution *solver.Solution
	ties     solver.Ties
	waiting  waitingHeap
	arrivals int32
	settled  Queued
	changes  []Change

	// Another solver's queue is put in the order in which its states really left.
	// leaves holds each node's next settle, and leavesAgain each settle's next of that node.
	leaves, leavesAgain []int32
	settles             int
}

const never = math.MaxInt32

// New returns an empty queue, to which each event of the log is applied in turn.
// For a trace it reads the log first, to see whether the solver kept to its rule.
func New(s *solver.Solution) *Frontier {
	f := empty(s)
	traced := s.Problem == nil && s.Log != nil
	if traced && (s.Order() == solver.Observed || !empty(s).predictsLog()) {
		f.learnDepartures()
	}
	return f
}

func empty(s *solver.Solution) *Frontier {
	f := &Frontier{solution: s, ties: s.Ties, settled: Queued{Node: solver.None}}
	f.waiting = waitingHeap{floating: s.Scale == solver.Floating, slots: make([]int32, s.DAG.Len())}
	switch s.Order() { // these go by age alone, whatever a trace's header says of ties
	case solver.BFS:
		f.ties = solver.Oldest
	case solver.DFS:
		f.ties = solver.Newest
	}
	f.waiting.byCost = s.Order() == solver.Observed
	f.waiting.byEstimate = f.ties == solver.Nearest && !f.waiting.byCost
	return f
}

func (f *Frontier) predictsLog() bool {
	for e := range f.solution.Log.Events() {
		if e.Kind == solver.Settle {
			f.waiting.order()
			if f.waiting.index(e.Node) > 0 {
				return false
			}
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
		f.leavesAgain[settle] = f.leaves[n]
		f.leaves[n] = int32(settle)
	}
}

// Apply plays the next event of the log. That takes O(log n) time, and
// constant time in a long run of events during which the queue is not read.
func (f *Frontier) Apply(e solver.Event) {
	switch e.Kind {
	case solver.Begin:
		f.waiting.clear()
		f.settled = Queued{Node: solver.None}
		f.changes = f.changes[:0]
	case solver.Reach, solver.Improve, solver.Tie:
		f.offer(e)
	case solver.Settle:
		f.settle(e.Node)
	}
}

func (f *Frontier) state(n solver.Node, cost solver.Cost) Queued {
	estimate, _ := f.solution.Estimate(n)
	return Queued{n, cost, estimate}
}

func (f *Frontier) settle(n solver.Node) {
	i := f.waiting.index(n)
	if i >= 0 {
		f.settled = f.waiting.entries[i].state()
		f.waiting.remove(i)
	} else { // a traced solver has settled it before
		f.settled = f.state(n, f.solution.DAG.Cost(n))
	}
	f.changes = f.changes[:0]
	if f.leaves != nil {
		f.leaves[n] = f.leavesAgain[f.settles]
	}
	f.settles++
}

func (f *Frontier) offer(e solver.Event) {
	state := f.state(e.Node, e.Cost)
	f.changes = append(f.changes, Change{e.Kind, state})
	if e.Kind == solver.Tie {
		return
	}
	f.arrivals++
	w := waiting{node: e.Node, cost: state.Cost, estimate: state.Estimate, arrival: f.arrivals}
	w.key, _ = f.Key(state)
	if f.leaves != nil {
		w.leaves = f.leaves[e.Node]
	}
	if f.ties == solver.Newest && !f.waiting.byCost {
		w.arrival = -w.arrival
	}
	f.waiting.put(w)
}

// Key returns what the queue sorts a state by: g for Dijkstra, f for A* and h for
// greedy search. It reports false for a queue that goes by age alone.
func (f *Frontier) Key(state Queued) (solver.Cost, bool) {
	switch f.solution.Order() {
	case solver.Dijkstra:
		return state.Cost, true
	case solver.AStar:
		return f.solution.Scale.Sum(state.Cost, state.Estimate), true
	case solver.Greedy:
		return state.Estimate, true
	}
	return 0, false
}

// KeepsRule reports whether states leave in the order that the solution's algorithm and ties give. In a trace they may not.
func (f *Frontier) KeepsRule() bool { return f.leaves == nil }

// Len returns how many states are waiting.
func (f *Frontier) Len() int { return len(f.waiting.entries) }

// First returns up to n waiting states, in the order in which they would leave.
func (f *Frontier) First(n int) []Queued { return f.waiting.first(n) }

// A Ranked is a waiting state, and how many would leave before it.
type Ranked struct {
	State Queued
	Rank  int
}

// Excerpt returns the first n waiting states and any of some others that are waiting, in order.
// It takes one quick pass over the queue, which suits a long one that is seldom read.
func (f *Frontier) Excerpt(n int, others []solver.Node) []Ranked { return f.waiting.excerpt(n, others) }

// Settled returns the state that the latest step took from the queue,
// and false before a search's first step.
func (f *Frontier) Settled() (Queued, bool) { return f.settled, f.settled.Node != solver.None }

// Changes returns what the latest step added, lowered or tied, in order; before a
// search's first step, its starts. The next Apply may overwrite them.
func (f *Frontier) Changes() []Change { return f.changes }

// Steps replays a solution that has its log. It yields one Frontier again and again: when
// each search has queued its starts, and after each step. The number counts the steps so far.
func Steps(s *solver.Solution) iter.Seq2[int, *Frontier] {
	return func(yield func(int, *Frontier) bool) {
		f := New(s)
		begun := false
		for e := range s.Log.Events() {
			ends := e.Kind == solver.Settle || e.Kind == solver.Begin
			if begun && ends && !yield(f.settles, f) {
				return
			}
			begun = begun || ends
			f.Apply(e)
		}
		if begun {
			yield(f.settles, f)
		}
	}
}
