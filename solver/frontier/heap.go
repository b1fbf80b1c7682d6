package frontier

import (
	"slices"

	"example.com/hoofprint.git/solver"
)

// A waiting state is ordered by key, then by when it really left, then by any tiebreak, and by arrival.
// A queue may hold millions, so it is packed.
type waiting struct {
	key, cost, estimate solver.Cost
	node                solver.Node
	leaves, arrival     int32
}

func (w *waiting) state() Queued { return Queued{w.node, w.cost, w.estimate} }

// A waitingHeap is a binary heap that knows where each node is, so that any can be moved
// or removed. A picture reads it once in thousands of changes, so it lets its order go
// when nobody is reading, and restores it in linear time.
type waitingHeap struct {
	floating bool // whether keys are solver.FloatCosts, which tie if they are close
	// byCost and byEstimate are the tiebreaks.
	byCost, byEstimate bool
	entries            []waiting
	slots              []int32 // by node: its index in entries, plus one
	// upkeep is for how many more changes the order is kept. Below zero, it has been lost.
	upkeep int
}

func (h *waitingHeap) before(a, b *waiting) bool {
	switch {
	case h.differ(a.key, b.key):
		return a.key < b.key
	case a.leaves != b.leaves:
		return a.leaves < b.leaves
	case h.byCost && h.differ(a.cost, b.cost):
		return a.cost < b.cost
	case h.byEstimate && h.differ(a.estimate, b.estimate):
		return a.estimate < b.estimate
	}
	return a.arrival < b.arrival
}

func (h *waitingHeap) differ(a, b solver.Cost) bool {
	if a == b || !h.floating {
		return a != b
	}
	return !solver.Equal(solver.Floating.Float(a), solver.Floating.Float(b))
}

// index returns where a node is in entries, or -1.
func (h *waitingHeap) index(n solver.Node) int { return int(h.slots[n]) - 1 }

func (h *waitingHeap) place(i int, w waiting) {
	h.entries[i] = w
	h.slots[w.node] = int32(i + 1)
}

// put adds an entry, in place of any for its node.
func (h *waitingHeap) put(w waiting) {
	i := h.index(w.node)
	if i < 0 {
		const long = 1 << 16
		i = len(h.entries)
		if i == cap(h.entries) && i >= long { // one last move, since pages that stay empty cost nothing
			h.entries = append(make([]waiting, 0, len(h.slots)), h.entries...)
		}
		h.entries = append(h.entries, w)
	}
	h.change(i, w)
}

func (h *waitingHeap) remove(i int) {
	h.slots[h.entries[i].node] = 0
	size := len(h.entries) - 1
	last := h.entries[size]
	h.entries = h.entries[:size]
	if i < size {
		h.change(i, last)
	}
}

func (h *waitingHeap) clear() {
	for _, w := range h.entries {
		h.slots[w.node] = 0
	}
	h.entries = h.entries[:0]
}

func (h *waitingHeap) change(i int, w waiting) {
	h.upkeep--
	if h.upkeep < 0 {
		h.place(i, w)
		return
	}
	for i > 0 && h.before(&w, &h.entries[(i-1)/2]) {
		h.place(i, h.entries[(i-1)/2])
		i = (i - 1) / 2
	}
	h.sink(i, w)
}

// sink places an entry at i, or as far below as it belongs.
func (h *waitingHeap) sink(i int, w waiting) {
	for child := 2*i + 1; child < len(h.entries); child = 2*i + 1 {
		if child+1 < len(h.entries) && h.before(&h.entries[child+1], &h.entries[child]) {
			child++
		}
		if !h.before(&h.entries[child], &w) {
			break
		}
		h.place(i, h.entries[child])
		i = child
	}
	h.place(i, w)
}

// order makes the entries a heap, and keeps them one for about as long as it would take to do so again.
func (h *waitingHeap) order() {
	if h.upkeep < 0 {
		for i := len(h.entries)/2 - 1; i >= 0; i-- {
			h.sink(i, h.entries[i])
		}
	}
	h.upkeep = 16 + len(h.entries)/4
}

// first takes the first n entries and puts them back.
func (h *waitingHeap) first(n int) []Queued {
	var taken []waiting
	for len(taken) < n && len(h.entries) > 0 {
		h.order()
		taken = append(taken, h.entries[0])
		h.remove(0)
	}
	states := make([]Queued, len(taken))
	for i, w := range slices.Backward(taken) {
		states[i] = w.state()
		h.order()
		h.put(w)
	}
	return states
}

// excerpt finds the first n entries, and ranks some others, without putting the rest in order.
func (h *waitingHeap) excerpt(n int, others []solver.Node) []Ranked {
	var sought, front []*waiting
	for _, node := range others {
		if i := h.index(node); i >= 0 && !slices.Contains(sought, &h.entries[i]) {
			sought = append(sought, &h.entries[i])
		}
	}
	slices.SortFunc(sought, h.compare)
	between := make([]int, len(sought)+1) // how many entries come before each of those, and not before the last
	for i := range h.entries {
		w := &h.entries[i]
		if len(front) < n || n > 0 && h.precedes(w, front[n-1]) {
			place, _ := slices.BinarySearchFunc(front, w, h.compare)
			front = slices.Insert(front, place, w)
			front = front[:min(len(front), n)]
		}
		k := 0
		for k < len(sought) && !h.precedes(w, sought[k]) {
			k++
		}
		between[k]++
	}
	var ranked []Ranked
	for rank, w := range front {
		ranked = append(ranked, Ranked{w.state(), rank})
	}
	rank := 0
	for k, w := range sought {
		rank += between[k]
		if rank >= n {
			ranked = append(ranked, Ranked{w.state(), rank})
		}
	}
	return ranked
}

// precedes is before, with the usual case short enough to be inlined.
func (h *waitingHeap) precedes(a, b *waiting) bool {
	if a.key != b.key && !h.floating {
		return a.key < b.key
	}
	return h.before(a, b)
}

func (h *waitingHeap) compare(a, b *waiting) int {
	switch {
	case a == b:
		return 0
	case h.before(a, b):
		return -1
	}
	return 1
}
