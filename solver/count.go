package solver

import (
	"context"
	"math/big"
	"slices"
)

// A pathCounter counts best paths without listing them. It keeps its scratch
// space between searches, of which a board may have a million.
type pathCounter struct {
	marks  []int32 // one for each node of the search; all zero between calls
	queue  []Node
	counts []*big.Int // indexed by mark, less one
	spare  []int32    // marks whose counts are free
}

// order returns the nodes on a search's best paths, each before its predecessors.
// It follows the edges and not the costs, which a foreign log may get wrong.
func (c *pathCounter) order(d *DAG, s Summary) []Node {
	if size := int(s.End - s.First); size > len(c.marks) {
		c.marks = make([]int32, size)
	}
	// First a node's mark counts the successors that it waits for; being a goal is one.
	c.queue = d.walkBack(c.queue[:0], s.Goals, func(n Node) bool {
		c.marks[n-s.First]++
		return c.marks[n-s.First] == 1
	})
	return d.walkBack(make([]Node, 0, len(c.queue)), s.Goals, func(n Node) bool {
		c.marks[n-s.First]--
		return c.marks[n-s.First] == 0
	})
}

// walkBack offers admit the goals, then the predecessors of each node that it
// admits, breadth first. It appends the admitted nodes to an empty queue.
func (d *DAG) walkBack(queue, goals []Node, admit func(Node) bool) []Node {
	for _, goal := range goals {
		if admit(goal) {
			queue = append(queue, goal)
		}
	}
	for next := 0; next < len(queue); next++ {
		for pred := range d.Preds(queue[next]) {
			if pred != None && admit(pred) {
				queue = append(queue, pred)
			}
		}
	}
	return queue
}

var one = big.NewInt(1)

// count passes each node's number of ways to a goal on to its predecessors. Counts
// run to thousands of bits on open boards, so each is recycled once passed on.
func (c *pathCounter) count(ctx context.Context, d *DAG, s Summary) (*big.Int, error) {
	total := new(big.Int)
	for _, goal := range s.Goals {
		c.add(&c.marks[goal-s.First], one)
	}
	for batch := range slices.Chunk(s.best, cancelCheckSteps) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, n := range batch {
			mark := &c.marks[n-s.First]
			ways := c.counts[*mark-1]
			for pred := range d.Preds(n) {
				if pred == None {
					total.Add(total, ways)
				} else {
					c.add(&c.marks[pred-s.First], ways)
				}
			}
			c.spare = append(c.spare, *mark)
			*mark = 0
		}
	}
	return total, nil
}

func (c *pathCounter) add(mark *int32, ways *big.Int) {
	if *mark != 0 {
		sum := c.counts[*mark-1]
		sum.Add(sum, ways)
		return
	}
	if len(c.spare) == 0 {
		c.counts = append(c.counts, new(big.Int))
		c.spare = append(c.spare, int32(len(c.counts)))
	}
	last := len(c.spare) - 1
	*mark, c.spare = c.spare[last], c.spare[:last]
	c.counts[*mark-1].Set(ways)
}
