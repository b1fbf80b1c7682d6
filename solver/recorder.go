package solver

import (
	"context"
	"slices"
)

// A Recorder builds a [Solution] from the steps of a search. [Search] uses one, and
// so can a reader of some other solver's steps. It takes its caller's word: places
// must be on the board, and the nodes named must belong to the open search.
type Recorder struct {
	solution *Solution
	dag      *DAG
	log      *Log
	first    Node
	goals    []Node
	counter  pathCounter
}

// NewRecorder starts a solution on a valid board, with or without its log.
func NewRecorder(board *Board, keepLog bool) *Recorder {
	r := &Recorder{dag: &DAG{width: board.Width}}
	if keepLog {
		r.log = new(Log)
	}
	r.solution = &Solution{Board: board, DAG: r.dag, Log: r.log}
	return r
}

// Solution returns the solution so far. Its answers cover the searches that have ended.
func (r *Recorder) Solution() *Solution { return r.solution }

// Begin opens a search.
func (r *Recorder) Begin() {
	r.first, r.goals = Node(r.dag.len), r.goals[:0]
	r.record(Event{Kind: Begin, Node: r.first})
}

// Reach adds a node. A start comes from [None].
func (r *Recorder) Reach(at Place, from Node, cost Cost) Node {
	n := Node(r.dag.len)
	r.dag.len++
	place := packedPlace(at.Cell) | packedPlace(at.Facing)<<cellBits
	*r.dag.nodes.touch(int(n)) = node{cost, place, predList(from)}
	r.record(Event{Reach, n, from, cost})
	return n
}

// Improve makes from the only predecessor of n, at a new cost.
func (r *Recorder) Improve(n, from Node, cost Cost) {
	at := r.dag.node(n)
	*at = node{cost, at.place &^ settledBit, predList(from)}
	r.record(Event{Improve, n, from, cost})
}

// Tie adds a predecessor of n at its present cost.
func (r *Recorder) Tie(n, from Node) {
	at := r.dag.node(n)
	at.preds = r.dag.prepend(from, at.preds)
	r.record(Event{Tie, n, from, at.cost})
}

// Settle notes that n has left the queue.
func (r *Recorder) Settle(n Node) {
	r.dag.node(n).place |= settledBit
	r.solution.settled++
	r.record(Event{Kind: Settle, Node: n})
}

// Goal makes n a goal. The goals of one search must tie in cost.
func (r *Recorder) Goal(n Node) { r.goals = append(r.goals, n) }

// End closes the search, which must hold no cycle, and counts its best paths.
// It fails only when ctx is done.
func (r *Recorder) End(ctx context.Context) (err error) {
	slices.Sort(r.goals)
	s := Summary{First: r.first, End: Node(r.dag.len), Goals: slices.Clone(slices.Compact(r.goals))}
	s.best = r.counter.order(r.dag, s)
	if s.Paths, err = r.counter.count(ctx, r.dag, s); err != nil {
		return err
	}
	r.dag.searches = append(r.dag.searches, s)
	return nil
}

func (r *Recorder) record(e Event) {
	if r.log != nil {
		r.log.add(e)
	}
}
