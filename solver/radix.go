package solver

import "math/bits"

// An entry is a state that waits. The lowest key leaves first.
type entry struct {
	key   Cost
	node  Node
	state State
}

// A radixHeap takes keys that never fall. Entries are filed by the highest bit in
// which their key differs from the last one taken. Its cost per entry does not grow
// with its length, and equal keys leave in the order that they came, on every run.
type radixHeap struct {
	last    Cost
	buckets [64]bucket
	filled  uint64 // a bit for each bucket that holds entries
	taken   int    // how much of bucket 0's first chunk has left
	spare   *chunk
}

// A bucket is a list of chunks. The buckets share their chunks, since entries pass through
// many of them, and a slice for each would keep room for the whole queue many times over.
type bucket struct {
	first, last *chunk
	least       Cost
}

type chunk struct {
	next    *chunk
	len     int
	entries [255]entry
}

// takes reports whether a key may be pushed: it must not be below the last one taken.
func (q *radixHeap) takes(key Cost) bool { return key >= q.last }

// push adds an entry whose key the heap takes.
func (q *radixHeap) push(e entry) {
	i := bits.Len64(uint64(e.key ^ q.last))
	b := &q.buckets[i]
	switch {
	case b.first == nil:
		b.first = q.newChunk()
		b.last = b.first
		b.least = e.key
		q.filled |= 1 << i
	case b.last.len == len(b.last.entries):
		b.last.next = q.newChunk()
		b.last = b.last.next
	}
	b.least = min(b.least, e.key)
	b.last.entries[b.last.len] = e
	b.last.len++
}

// pop takes the first entry, and reports false if there is none.
func (q *radixHeap) pop() (entry, bool) {
	front := &q.buckets[0]
	if front.first == nil && !q.refill() {
		return entry{}, false
	}
	e := front.first.entries[q.taken]
	q.taken++
	if q.taken == front.first.len {
		front.first = q.recycle(front.first)
		q.taken = 0
	}
	return e, true
}

// refill spreads the lowest bucket over those below it, its least keys into bucket 0.
func (q *radixHeap) refill() bool {
	q.filled &^= 1
	if q.filled == 0 {
		return false
	}
	i := bits.TrailingZeros64(q.filled)
	lowest := q.buckets[i]
	q.buckets[i].first = nil
	q.filled &^= 1 << i
	q.last = lowest.least
	for c := lowest.first; c != nil; c = q.recycle(c) {
		for _, e := range c.entries[:c.len] {
			q.push(e)
		}
	}
	return true
}

func (q *radixHeap) newChunk() *chunk {
	c := q.spare
	if c == nil {
		return new(chunk)
	}
	q.spare = c.next
	c.next, c.len = nil, 0
	return c
}

// recycle takes back a chunk, and returns the one that followed it.
func (q *radixHeap) recycle(c *chunk) *chunk {
	next := c.next
	c.next = q.spare
	q.spare = c
	return next
}

// reset empties the queue and keeps its memory.
func (q *radixHeap) reset() {
	for ; q.filled != 0; q.filled &= q.filled - 1 {
		b := &q.buckets[bits.TrailingZeros64(q.filled)]
		for b.first != nil {
			b.first = q.recycle(b.first)
		}
	}
	q.last, q.taken = 0, 0
}
