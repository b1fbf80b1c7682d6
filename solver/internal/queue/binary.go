package queue

// A Ranked entry says where it stands among those of equal key: the lowest
// estimate leaves first, and then the lowest arrival.
type Ranked struct {
	Entry
	Estimate, Arrival int64
}

func (a *Ranked) before(b *Ranked) bool {
	if a.Key != b.Key {
		return a.Key < b.Key
	}
	if a.Estimate != b.Estimate {
		return a.Estimate < b.Estimate
	}
	return a.Arrival < b.Arrival
}

// A Binary heap takes keys in any order. It does without container/heap, which
// would allocate for every entry.
type Binary struct{ entries []Ranked }

// Len returns the number of entries.
func (q *Binary) Len() int { return len(q.entries) }

// Reset empties the heap and keeps its memory.
func (q *Binary) Reset() { q.entries = q.entries[:0] }

// Push adds an entry.
func (q *Binary) Push(e Ranked) {
	i := len(q.entries)
	q.entries = append(q.entries, e)
	for i > 0 && e.before(&q.entries[(i-1)/2]) {
		q.entries[i] = q.entries[(i-1)/2]
		i = (i - 1) / 2
	}
	q.entries[i] = e
}

// Pop takes the first entry, which must exist.
func (q *Binary) Pop() Entry {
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
	return first.Entry
}
