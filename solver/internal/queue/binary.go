package queue

import (
	"cmp"
	"container/heap"
)

// A Binary heap takes keys in any order. Of equal keys, the lowest node leaves first.
type Binary struct{ entries entries }

// Len returns the number of entries.
func (q *Binary) Len() int { return len(q.entries) }

// Push adds an entry.
func (q *Binary) Push(e Entry) { heap.Push(&q.entries, e) }

// Pop takes the first entry, which must exist.
func (q *Binary) Pop() Entry { return heap.Pop(&q.entries).(Entry) }

type entries []Entry

func (h entries) Len() int      { return len(h) }
func (h entries) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *entries) Push(e any)   { *h = append(*h, e.(Entry)) }

func (h entries) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(h[i].Key, h[j].Key), cmp.Compare(h[i].Node, h[j].Node)) < 0
}

func (h *entries) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
