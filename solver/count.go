package solver

import (
	"context"
	"math/big"
)

// A pathCounter counts best paths without listing them. It keeps its scratch
// space between searches, of which a board may have a million.
type pathCounter struct {
	// scratch has a number for each node of the search: a count of successors while ordering,
	// and a countSlot while counting. It is all zero between calls.
	scratch []int32
	queue   []Node
	pool    countPool
}

// order returns the nodes on a search's best paths, each before its predecessors.
// It follows the edges and not the costs, which a foreign log may get wrong.
func (c *pathCounter) order(ctx context.Context, d *DAG, s Summary) ([]Node, error) {
	if size := int(s.End - s.First); size > len(c.scratch) {
		c.scratch = make([]int32, size)
	}
	// Count each node's successors, of which being a goal is one. Then take a node once all of them have been taken.
	c.queue = d.walkBack(ctx, c.queue[:0], s.Goals, func(n Node) bool {
		c.scratch[n-s.First]++
		return c.scratch[n-s.First] == 1
	})
	best := d.walkBack(ctx, make([]Node, 0, len(c.queue)), s.Goals, func(n Node) bool {
		c.scratch[n-s.First]--
		return c.scratch[n-s.First] == 0
	})
	return best, ctx.Err()
}

// walkBack offers admit the goals, then the predecessors of each node that it admits,
// breadth first. It appends the admitted nodes to an empty queue, until ctx is done.
func (d *DAG) walkBack(ctx context.Context, queue, goals []Node, admit func(Node) bool) []Node {
	for _, goal := range goals {
		if admit(goal) {
			queue = append(queue, goal)
		}
	}
	for next := 0; next < len(queue) && (next%cancelCheckSteps != 0 || ctx.Err() == nil); next++ {
		for pred := range d.Preds(queue[next]) {
			if pred != None && admit(pred) {
				queue = append(queue, pred)
			}
		}
	}
	return queue
}

// count passes each node's number of ways to a goal on to its predecessors.
func (c *pathCounter) count(ctx context.Context, d *DAG, s Summary) (*big.Int, error) {
	var total countSlot
	for _, goal := range s.Goals {
		c.pool.start((*countSlot)(&c.scratch[goal-s.First]))
	}
	for i, n := range s.best {
		if i%(cancelCheckSteps/16) == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		ways := (*countSlot)(&c.scratch[n-s.First])
		for pred := range d.Preds(n) {
			sum := &total
			if pred != None {
				sum = (*countSlot)(&c.scratch[pred-s.First])
			}
			if err := c.pool.add(sum, *ways); err != nil {
				return nil, err
			}
		}
		c.pool.free(ways)
	}
	return c.pool.finish(total), nil
}
