package solver

import (
	"context"
	"math/big"
)

// A pathCounter counts best paths without listing them. It keeps its scratch
// space between searches, of which a board may have a million.
type pathCounter struct {
	marks []int32 // one for each node of the search; all zero between calls
	queue []Node
	pool  countPool
}

// order returns the nodes on a search's best paths, each before its predecessors.
// It follows the edges and not the costs, which a foreign log may get wrong.
func (c *pathCounter) order(ctx context.Context, d *DAG, s Summary) ([]Node, error) {
	if size := int(s.End - s.First); size > len(c.marks) {
		c.marks = make([]int32, size)
	}
	// First a node's mark counts the successors that it waits for; being a goal is one.
	c.queue = d.walkBack(ctx, c.queue[:0], s.Goals, func(n Node) bool {
		c.marks[n-s.First]++
		return c.marks[n-s.First] == 1
	})
	best := d.walkBack(ctx, make([]Node, 0, len(c.queue)), s.Goals, func(n Node) bool {
		c.marks[n-s.First]--
		return c.marks[n-s.First] == 0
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
		c.pool.start((*countSlot)(&c.marks[goal-s.First]))
	}
	for i, n := range s.best {
		if i%(cancelCheckSteps/16) == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		ways := (*countSlot)(&c.marks[n-s.First])
		for pred := range d.Preds(n) {
			sum := &total
			if pred != None {
				sum = (*countSlot)(&c.marks[pred-s.First])
			}
			if err := c.pool.add(sum, *ways); err != nil {
				return nil, err
			}
		}
		c.pool.free(ways)
	}
	return c.pool.finish(total), nil
}
