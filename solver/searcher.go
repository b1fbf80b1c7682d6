package solver

import (
	"context"
	"errors"
	"fmt"
	"math"

	"example.com/hoofprint.git/solver/internal/paged"
	"example.com/hoofprint.git/solver/internal/queue"
)

// A searcher is the one engine behind every algorithm.
type searcher struct {
	*Recorder
	problem   Problem
	algorithm Algorithm
	estimator Estimator // nil unless the algorithm needs it
	jumper    Jumper    // nil if the problem has no jumps
	onePath   bool      // stop at the first goal, and keep no ties
	tiles     int
	// seen holds each state's node, plus one. Nodes of earlier searches are
	// numbered below first, so nothing needs clearing between searches.
	seen     paged.Array[Node]
	queue    queue.Radix
	heap     queue.Binary // in place of queue, for an algorithm that is not monotone
	edges    []Edge
	moveCost Cost // of the first move that BFS saw
}

func newSearcher(board *Board, problem Problem, opts Options) *searcher {
	s := &searcher{
		Recorder: NewRecorder(board, !opts.NoLog), problem: problem, algorithm: opts.Algorithm,
		onePath: !opts.Algorithm.monotone() && !opts.EachStart, tiles: len(board.Tiles),
	}
	if opts.Algorithm.NeedsEstimate() {
		s.estimator = problem.(Estimator)
	}
	s.jumper, _ = problem.(Jumper)
	s.solution.Caption.Algorithm, s.solution.Unproven = opts.Algorithm.String(), s.onePath
	s.solution.Problem, s.solution.order = problem, opts.Algorithm
	return s
}

// run settles states until no more could be a best goal.
func (s *searcher) run(ctx context.Context, starts []State) error {
	s.Begin()
	s.queue.Reset()
	for _, start := range starts {
		if err := s.relax(start, entry{node: None}, 0); err != nil {
			return err
		}
	}
	best, lastKey := Cost(math.MaxInt64), Cost(math.MaxInt64)
	for {
		e, ok := s.pop()
		if !ok || e.key > lastKey {
			return s.End(ctx)
		}
		at := s.dag.node(e.node)
		if at.place&settledBit != 0 {
			continue
		}
		if s.solution.settled%cancelCheckSteps == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		s.Settle(e.node)
		switch {
		case !s.problem.Goal(e.state):
			if err := s.expand(e, at.cost); err != nil {
				return err
			}
		case at.cost < best:
			best, lastKey, s.goals = at.cost, s.lastKey(e, at.cost), append(s.goals[:0], e.node)
		case at.cost == best:
			s.Goal(e.node)
		}
	}
}

// lastKey is how far the queue must run once a goal is found, for the paths that tie with it.
func (s *searcher) lastKey(goal entry, cost Cost) Cost {
	switch {
	case s.algorithm.improves():
		return cost
	case s.algorithm == BFS:
		return goal.key
	case s.onePath:
		return math.MinInt64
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
		s.solution.Unproven = s.solution.Unproven || edge.Cost != s.moveCost
	}
}

func (s *searcher) relax(state State, from entry, cost Cost) error {
	if state < 0 {
		return fmt.Errorf("state %d is negative", state)
	}
	slot := s.seen.Touch(int(state))
	n, tied := *slot-1, false
	switch {
	case n < s.first:
		place := s.problem.Place(state)
		if place.Cell < 0 || place.Cell >= s.tiles || place.Facing > West {
			return errors.New("a state is off the board, or has no valid facing")
		}
		if s.dag.len == maxNodes {
			return fmt.Errorf("the search is past the limit of %d states", maxNodes)
		}
		n = s.Reach(place, from.node, cost)
		*slot = n + 1
	case cost > s.dag.Cost(n) || from.node == None || s.onePath:
		return nil
	case cost == s.dag.Cost(n):
		s.Tie(n, from.node)
		tied = true
	case s.algorithm.improves():
		s.Improve(n, from.node, cost)
	default:
		s.solution.Unproven = true
		return nil
	}
	if s.jumper != nil && from.node != None && s.jumper.IsJump(from.state, state) {
		s.SetJump(from.node, n, true)
	}
	switch {
	case tied:
	case s.algorithm == Dijkstra:
		s.queue.Push(entry{cost, n, state}.packed())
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
		s.Estimate(e.node, estimate)
	}
	switch s.algorithm {
	case BFS:
		e.key = from.key + 1
	case DFS:
		e.key = -Cost(e.node)
	case Greedy:
		e.key = estimate
	default:
		e.key += estimate
	}
	if s.algorithm.monotone() {
		s.queue.Push(e.packed())
	} else {
		s.heap.Push(e.packed())
	}
}

func (s *searcher) pop() (entry, bool) {
	e, ok := s.queue.Pop()
	if !ok && s.heap.Len() > 0 {
		e, ok = s.heap.Pop(), true
	}
	return entry{Cost(e.Key), Node(e.Node), State(e.State)}, ok
}

type entry struct {
	key   Cost
	node  Node
	state State
}

func (e entry) packed() queue.Entry {
	return queue.Entry{Key: int64(e.key), Node: int32(e.node), State: int32(e.state)}
}
