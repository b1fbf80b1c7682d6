package solver

// A ranked entry says where it stands among those of equal key: the lowest
// estimate leaves first, and then the lowest arrival.
type ranked struct {
	entry    entry
	estimate Cost
	arrival  int64
}

func (a *ranked) before(b *ranked) bool {
	if a.entry.key != b.entry.key {
		return a.entry.key < b.entry.key
	}
	if a.estimate != b.estimate {
		return a.estimate < b.estimate
	}
	return a.arrival < b.arrival
}

// A binaryHeap takes keys in any order. It does without container/heap, which
// would allocate for every entry.
type binaryHeap struct{ entries []ranked }

func (q *binaryHeap) len() int { return len(q.entries) }

// reset empties the heap and keeps its memory.
func (q *binaryHeap) reset() { q.entries = q.entries[:0] }

func (q *binaryHeap) push(e ranked) {
	i := len(q.entries)
	q.entries = append(q.entries, e)
	for i > 0 && e.before(&q.entries[(i-1)/2]) {
		q.entries[i] = q.entries[(i-1)/2]
		i = (i - 1) / 2
	}
	q.entries[i] = e
}

// pop takes the first entry, which must exist.
func (q *binaryHeap) pop() entry {
	size := len(q.entries) - 1
	first, last := q.entries[0], q.entries[size]
	i := 0
	for child := 1; child < size; child = 2*i + 1 {
		if child+1 < size && q.entries[child+1].before(&q.entries[child]) {
			child++
		}
		if last.before(&q.entries[child]) {
			break
		}
		q.entries[i] = q.entries[child]
		i = child
	}
	q.entries[i] = last
	q.entries = q.entries[:size]
	return first.entry
}
