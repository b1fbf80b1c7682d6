// Package queue has the two priority queues of the search.
package queue

import "math/bits"

// An Entry is a state that waits. The lowest key leaves first.
type Entry struct {
	Key         int64
	Node, State int32
}

// A Radix heap takes keys that never fall. Entries are filed by the highest bit in
// which their key differs from the last one taken. Its cost per entry does not grow
// with its length, and equal keys leave in the order that they came, on every run.
type Radix struct {
	last    int64
	buckets [64][]Entry
	filled  uint64 // a bit for each bucket that holds entries
	taken   int    // how much of bucket 0 has left
}

// Takes reports whether a key may be pushed: it must not be below the last one taken.
func (q *Radix) Takes(key int64) bool { return key >= q.last }

// Push adds an entry whose key the heap takes.
func (q *Radix) Push(e Entry) {
	b := bits.Len64(uint64(e.Key ^ q.last))
	q.buckets[b] = append(q.buckets[b], e)
	q.filled |= 1 << b
}

// Pop takes the first entry, and reports false if there is none.
func (q *Radix) Pop() (Entry, bool) {
	if q.taken == len(q.buckets[0]) && !q.refill() {
		return Entry{}, false
	}
	q.taken++
	return q.buckets[0][q.taken-1], true
}

// refill spreads the lowest bucket over those below it, its least keys into bucket 0.
func (q *Radix) refill() bool {
	q.buckets[0], q.taken = q.buckets[0][:0], 0
	q.filled &^= 1
	if q.filled == 0 {
		return false
	}
	b := bits.TrailingZeros64(q.filled)
	lowest := q.buckets[b]
	q.buckets[b] = lowest[:0]
	q.filled &^= 1 << b
	q.last = lowest[0].Key
	if len(lowest) == 1 {
		q.buckets[0] = append(q.buckets[0], lowest[0])
		return true
	}
	for _, e := range lowest[1:] {
		q.last = min(q.last, e.Key)
	}
	for _, e := range lowest {
		q.Push(e)
	}
	return true
}

// Reset empties the queue and keeps its memory.
func (q *Radix) Reset() {
	for q.filled |= 1; q.filled != 0; q.filled &= q.filled - 1 {
		b := bits.TrailingZeros64(q.filled)
		q.buckets[b] = q.buckets[b][:0]
	}
	q.last, q.taken = 0, 0
}
