package solver

import (
	"context"
	"errors"
	"fmt"
	"math"

	"example.com/hoofprint.git/solver/internal/paged"
)

// A searcher is the one engine behind every algorithm.
type searcher struct {
	rec       *Recorder
	dag       *DAG
	problem   Problem
	estimator Estimator // nil unless the algorithm needs it
	jumper    Jumper    // nil if the problem has no jumps
	tiles     int

	algorithm   Algorithm
	ties        Ties
	keepsTies   bool // whether an equally cheap way in joins the first
	reopens     bool // whether a cheaper way in puts a settled state back in the queue
	stopsAtGoal bool // whether the first goal settled ends the search

	// seen holds each state's node, plus one. Nodes of earlier searches are
	// numbered below the recorder's first, so nothing needs clearing between searches.
	seen paged.Array[Node]
	// The radix heap is the quicker, but takes only keys that never fall, and breaks
	// ties by age. The binary heap takes the rest, and is emptied first.
	radix    radixHeap
	heap     binaryHeap
	arrivals int64
	edges    []Edge
	moveCost Cost // of the first move that BFS saw
}

func newSearcher(board *Board, problem Problem, opts Options) *searcher {
	rec := NewRecorder(board, !opts.NoLog)
	guesses := (opts.Algorithm == DFS || opts.Algorithm == Greedy) && !opts.EachStart
	overestimates := opts.Algorithm == AStar && opts.Overestimates
	s := &searcher{
		rec:         rec,
		dag:         rec.dag,
		problem:     problem,
		tiles:       len(board.Tiles),
		algorithm:   opts.Algorithm,
		ties:        opts.ties(),
		keepsTies:   !opts.OnePath && !guesses,
		reopens:     !opts.OnePath && !overestimates,
		stopsAtGoal: guesses || opts.OnePath && !opts.EachStart,
	}
	if opts.Algorithm.NeedsEstimate() {
		s.estimator = problem.(Estimator)
	}
	s.jumper, _ = problem.(Jumper)

	solution := rec.solution
	solution.Problem = problem
	solution.Caption.Algorithm = opts.Algorithm.String()
	solution.Unproven = guesses || overestimates
	solution.OnePath = opts.OnePath
	solution.Ties = s.ties
	solution.order = opts.Algorithm
	return s
}

// run settles states until no more could be a best goal.
func (s *searcher) run(ctx context.Context, starts []State) error {
	s.rec.Begin()
	s.radix.reset()
	s.heap.reset()
	for _, start := range starts {
		if err := s.relax(start, entry{node: None}, 0); err != nil {
			return err
		}
	}
	best, lastKey := Cost(math.MaxInt64), Cost(math.MaxInt64)
	for {
		e, ok := s.pop()
		if !ok || e.key > lastKey {
			return s.rec.End(ctx)
		}
		at := s.dag.node(e.node)
		if at.place&settledBit != 0 {
			continue
		}
		if s.rec.solution.settled%cancelCheckSteps == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		s.rec.Settle(e.node)
		switch {
		case !s.problem.Goal(e.state):
			if err := s.expand(e, at.cost); err != nil {
				return err
			}
		case at.cost < best:
			best = at.cost
			lastKey = s.lastKey(e, at.cost)
			s.rec.goals = append(s.rec.goals[:0], e.node)
		case at.cost == best:
			s.rec.Goal(e.node)
		}
	}
}

// lastKey is how far the queue must run once a goal is found, for the paths that tie with it.
func (s *searcher) lastKey(goal entry, cost Cost) Cost {
	switch {
	case s.stopsAtGoal:
		return math.MinInt64
	case s.algorithm.improves():
		return cost
	case s.algorithm == BFS:
		return goal.key
	}
	return math.MaxInt64
}

func (s *searcher) expand(from entry, cost Cost) error {
	s.edges = s.problem.Next(s.edges[:0], from.state)
	for _, edge := range s.edges {
		if edge.Cost < 1 {
			return fmt.Errorf("a move costs %d; each must cost at least 1", edge.Cost)
		}
		if cost+edge.Cost < cost {
			return errors.New("a path's cost does not fit in 64 bits")
		}
		if err := s.relax(edge.To, from, cost+edge.Cost); err != nil {
			return err
		}
	}
	if s.algorithm == BFS {
		s.checkEqualCosts()
	}
	return nil
}

// checkEqualCosts notes when the fewest moves may no longer be the cheapest.
func (s *searcher) checkEqualCosts() {
	for _, edge := range s.edges {
		if s.moveCost == 0 {
			s.moveCost = edge.Cost
		}
		if edge.Cost != s.moveCost {
			s.rec.solution.Unproven = true
		}
	}
}

// relax offers a state a way in, at a total cost.
func (s *searcher) relax(state State, from entry, cost Cost) error {
	if state < 0 {
		return fmt.Errorf("state %d is negative", state)
	}
	slot := s.seen.Touch(int(state))
	n := *slot - 1
	tied := false
	switch {
	case n < s.rec.first:
		place := s.problem.Place(state)
		if place.Cell < 0 || place.Cell >= s.tiles || place.Facing > West {
			return errors.New("a state is off the board, or has no valid facing")
		}
		if s.dag.len == maxNodes {
			return fmt.Errorf("the search is past the limit of %d states", maxNodes)
		}
		n = s.rec.Reach(place, from.node, cost)
		*slot = n + 1
	case cost > s.dag.Cost(n) || from.node == None:
		return nil
	case cost == s.dag.Cost(n):
		if !s.keepsTies {
			return nil
		}
		s.rec.Tie(n, from.node)
		tied = true
	case s.algorithm.improves() && (s.reopens || !s.dag.Settled(n)):
		s.rec.Improve(n, from.node, cost)
	default: // a cheaper way in is passed over
		s.rec.solution.Unproven = true
		return nil
	}
	if s.jumper != nil && from.node != None && s.jumper.IsJump(from.state, state) {
		s.rec.SetJump(from.node, n, true)
	}
	switch {
	case tied:
	case s.algorithm == Dijkstra && s.ties == Oldest: // the usual search, kept short for speed
		s.radix.push(entry{cost, n, state})
	default:
		s.push(entry{cost, n, state}, from)
	}
	return nil
}

// push queues an entry whose key is its cost, under the algorithm's own key.
func (s *searcher) push(e, from entry) {
	var estimate Cost
	if s.estimator != nil {
		estimate = min(max(s.estimator.Estimate(e.state), 0), math.MaxInt64-e.key)
		s.rec.Estimate(e.node, estimate)
	}
	switch s.algorithm {
	case BFS:
		e.key = from.key + 1
	case DFS:
		e.key = 0
	case Greedy:
		e.key = estimate
	default:
		e.key += estimate
	}
	if s.ties == Oldest && s.radix.takes(e.key) {
		s.radix.push(e)
		return
	}
	s.arrivals++
	r := ranked{entry: e, arrival: s.arrivals}
	switch s.ties {
	case Newest:
		r.arrival = -s.arrivals
	case Nearest:
		r.estimate = estimate
	}
	s.heap.push(r)
}

func (s *searcher) pop() (entry, bool) {
	if s.heap.len() > 0 {
		return s.heap.pop(), true
	}
	return s.radix.pop()
}
