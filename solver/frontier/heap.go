package frontier

import (
	"cmp"

	"example.com/hoofprint.git/solver"
)

// A waiting state is ordered by key, then by when it really left, then by tiebreak.
type waiting struct {
	Queued
	key      solver.Cost
	leaves   int32
	tiebreak solver.Cost
}

// A waitingHeap knows where each node is, so that any can be moved or removed.
type waitingHeap struct {
	scale   solver.Scale
	entries []waiting
	slots   []int32 // by node: its index in entries, plus one
}

func (h *waitingHeap) Len() int { return len(h.entries) }

func (h *waitingHeap) Less(i, j int) bool {
	a, b := &h.entries[i], &h.entries[j]
	if a.key != b.key && (h.scale != solver.Floating || !solver.Equal(solver.Floating.Float(a.key), solver.Floating.Float(b.key))) {
		return a.key < b.key
	}
	return cmp.Or(cmp.Compare(a.leaves, b.leaves), cmp.Compare(a.tiebreak, b.tiebreak), cmp.Compare(a.Node, b.Node)) < 0
}

func (h *waitingHeap) Swap(i, j int) {
	h.entries[i], h.entries[j] = h.entries[j], h.entries[i]
	h.slots[h.entries[i].Node], h.slots[h.entries[j].Node] = int32(i+1), int32(j+1)
}

func (h *waitingHeap) Push(w any) {
	h.entries = append(h.entries, w.(waiting))
	h.slots[w.(waiting).Node] = int32(len(h.entries))
}

func (h *waitingHeap) Pop() any {
	last := h.entries[len(h.entries)-1]
	h.entries, h.slots[last.Node] = h.entries[:len(h.entries)-1], 0
	return last
}
