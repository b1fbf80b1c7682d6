package frontier

import (
	"slices"

	"example.com/hoofprint.git/solver"
)

// A waiting state is ordered by key, then by when it really left, then by tiebreak and arrival.
type waiting struct {
	state             Queued
	key               solver.Cost
	leaves            int32
	tiebreak, arrival solver.Cost
}

// A waitingHeap is a binary heap that knows where each node is, so that any can be moved
// or removed. A picture reads it once in thousands of changes, so it lets its order go
// when nobody is reading, and restores it in linear time.
type waitingHeap struct {
	floating bool // whether keys are solver.FloatCosts, which tie if they are close
	entries  []waiting
	slots    []int32 // by node: its index in entries, plus one
	// upkeep is for how many more changes the order is kept. Below zero, it has been lost.
	upkeep int
}

func (h *waitingHeap) before(a, b *waiting) bool {
	switch {
	case h.differ(a.key, b.key):
		return a.key < b.key
	case a.leaves != b.leaves:
		return a.leaves < b.leaves
	case h.differ(a.tiebreak, b.tiebreak):
		return a.tiebreak < b.tiebreak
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
	h.slots[w.state.Node] = int32(i + 1)
}

// put adds an entry, in place of any for its node.
func (h *waitingHeap) put(w waiting) {
	i := h.index(w.state.Node)
	if i < 0 {
		i = len(h.entries)
		h.entries = append(h.entries, w)
	}
	h.change(i, w)
}

func (h *waitingHeap) remove(i int) {
	h.slots[h.entries[i].state.Node] = 0
	size := len(h.entries) - 1
	last := h.entries[size]
	h.entries = h.entries[:size]
	if i < size {
		h.change(i, last)
	}
}

func (h *waitingHeap) clear() {
	for _, w := range h.entries {
		h.slots[w.state.Node] = 0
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
		states[i] = w.state
		h.order()
		h.put(w)
	}
	return states
}

// countBefore counts the entries from i down that leave before one.
func (h *waitingHeap) countBefore(w *waiting, i int) int {
	if i >= len(h.entries) || !h.before(&h.entries[i], w) {
		return 0
	}
	return 1 + h.countBefore(w, 2*i+1) + h.countBefore(w, 2*i+2)
}
