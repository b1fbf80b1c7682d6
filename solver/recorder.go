package solver

import (
	"context"
	"image"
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
	given    int
	counter  pathCounter
}

// NewRecorder starts a solution on a valid board, with or without its log.
func NewRecorder(board *Board, keepLog bool) *Recorder {
	r := &Recorder{dag: &DAG{width: board.Width}}
	if keepLog {
		r.log = new(Log)
	}
	r.solution = &Solution{Board: board, DAG: r.dag, Log: r.log, memo: new(memo)}
	return r
}

// Solution returns the solution so far. Its answers cover the searches that have ended.
func (r *Recorder) Solution() *Solution { return r.solution }

// Begin opens a search.
func (r *Recorder) Begin() {
	r.first = Node(r.dag.len)
	r.goals = r.goals[:0]
	r.given = 0
	r.record(Event{Kind: Begin, Node: r.first})
}

// Reach adds a node. A start comes from [None].
func (r *Recorder) Reach(at Place, from Node, cost Cost) Node {
	n := r.addNode(at, from, cost)
	r.record(Event{Reach, n, from, cost})
	return n
}

func (r *Recorder) addNode(at Place, from Node, cost Cost) Node {
	n := Node(r.dag.len)
	r.dag.len++
	place := packedPlace(at.Cell) | packedPlace(at.Facing)<<cellBits
	*r.dag.nodes.Touch(int(n)) = node{cost, place, predList(from)}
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
	r.dag.node(n).place |= settledBit | visitedBit
	r.solution.settled++
	r.record(Event{Kind: Settle, Node: n})
}

// Goal makes n a goal. The goals of one search must tie in cost.
func (r *Recorder) Goal(n Node) { r.goals = append(r.goals, n) }

// SetJump says whether an edge is a jump, which covers no tile between its ends.
func (r *Recorder) SetJump(from, to Node, jump bool) {
	if !jump {
		delete(r.dag.jumps, [2]Node{from, to})
		return
	}
	if r.dag.jumps == nil {
		r.dag.jumps = map[[2]Node]bool{}
	}
	r.dag.jumps[[2]Node{from, to}] = true
}

// SetWay gives the positions that an edge enters, where it winds over the floor.
// With none, the edge is straight or a jump again.
func (r *Recorder) SetWay(from, to Node, way []image.Point) {
	if len(way) == 0 {
		delete(r.dag.ways, [2]Node{from, to})
		return
	}
	if r.dag.ways == nil {
		r.dag.ways = map[[2]Node][]image.Point{}
	}
	r.dag.ways[[2]Node{from, to}] = way
}

// Estimate notes the estimated cost from n to a goal. It is kept only with the log.
func (r *Recorder) Estimate(n Node, estimate Cost) {
	if r.log != nil {
		*r.solution.estimates.Touch(int(n)) = ^estimate
	}
}

// SetOrder names the rule that some other solver's queue seems to follow.
func (r *Recorder) SetOrder(a Algorithm) { r.solution.order = a }

// Change puts another tile on the board, from now on.
func (r *Recorder) Change(c TileChange) {
	r.solution.Changes = append(r.solution.Changes, c)
	r.record(Event{Kind: Change})
}

// Tick notes that a moment has passed.
func (r *Recorder) Tick() {
	r.solution.Ticks++
	r.record(Event{Kind: Tick})
}

// Mark adds or clears a callout.
func (r *Recorder) Mark(m TileMark) {
	r.solution.Marks = append(r.solution.Marks, m)
	r.record(Event{Kind: Mark})
}

// Report gives one of the solver's own answers, in place of any earlier one with its key.
func (r *Recorder) Report(a Answer) {
	a.Measure = Given
	r.solution.Reports = append(r.solution.Reports, a)
	r.record(Event{Kind: Report})
}

// Path makes the solver's own path the result of the search, in place of its goals.
// It needs at least one stop, and must be the last call before End. The ways are
// those of its winding moves, by the index of the stop that each leads to.
func (r *Recorder) Path(stops []Stop, ways map[int][]image.Point) {
	last := None
	for i, stop := range stops {
		n := r.addNode(Place{r.solution.Board.Cell(stop.At), stop.Facing}, last, stop.Cost)
		r.SetJump(last, n, stop.Jump)
		r.SetWay(last, n, ways[i])
		last = n
	}
	r.goals = append(r.goals[:0], last)
	r.given = len(stops)
	r.solution.Unproven = true
}

// End closes the search, which must hold no cycle, and counts its best paths.
// It fails when ctx is done, and with [ErrTooManyPaths].
func (r *Recorder) End(ctx context.Context) (err error) {
	slices.Sort(r.goals)
	s := Summary{First: r.first, End: Node(r.dag.len), Goals: slices.Clone(slices.Compact(r.goals)), Given: r.given}
	s.best, err = r.counter.order(ctx, r.dag, s)
	if err != nil {
		return err
	}
	s.Paths, err = r.counter.count(ctx, r.dag, s)
	if err != nil {
		return err
	}
	r.dag.searches = append(r.dag.searches, s)
	*r.solution.memo = memo{}
	return nil
}

func (r *Recorder) record(e Event) {
	if r.log != nil {
		r.log.add(e)
	}
}
