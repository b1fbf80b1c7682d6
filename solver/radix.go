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
	buckets [64][]entry
	filled  uint64 // a bit for each bucket that holds entries
	taken   int    // how much of bucket 0 has left
}

// takes reports whether a key may be pushed: it must not be below the last one taken.
func (q *radixHeap) takes(key Cost) bool { return key >= q.last }

// push adds an entry whose key the heap takes.
func (q *radixHeap) push(e entry) {
	b := bits.Len64(uint64(e.key ^ q.last))
	q.buckets[b] = append(q.buckets[b], e)
	q.filled |= 1 << b
}

// pop takes the first entry, and reports false if there is none.
func (q *radixHeap) pop() (entry, bool) {
	if q.taken == len(q.buckets[0]) && !q.refill() {
		return entry{}, false
	}
	q.taken++
	return q.buckets[0][q.taken-1], true
}

// refill spreads the lowest bucket over those below it, its least keys into bucket 0.
func (q *radixHeap) refill() bool {
	q.buckets[0], q.taken = q.buckets[0][:0], 0
	q.filled &^= 1
	if q.filled == 0 {
		return false
	}
	b := bits.TrailingZeros64(q.filled)
	lowest := q.buckets[b]
	q.buckets[b] = lowest[:0]
	q.filled &^= 1 << b
	q.last = lowest[0].key
	if len(lowest) == 1 {
		q.buckets[0] = append(q.buckets[0], lowest[0])
		return true
	}
	for _, e := range lowest[1:] {
		q.last = min(q.last, e.key)
	}
	for _, e := range lowest {
		q.push(e)
	}
	return true
}

// reset empties the queue and keeps its memory.
func (q *radixHeap) reset() {
	for q.filled |= 1; q.filled != 0; q.filled &= q.filled - 1 {
		b := bits.TrailingZeros64(q.filled)
		q.buckets[b] = q.buckets[b][:0]
	}
	q.last, q.taken = 0, 0
}
