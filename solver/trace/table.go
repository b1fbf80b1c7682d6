package trace

import (
	"strings"

	"example.com/hoofprint.git/solver"
)

// A stateTable finds a state's node. Nodes below first are of earlier searches,
// so nothing needs clearing between them.
type stateTable struct {
	board *solver.Board
	first solver.Node
	tags  map[string]int32
	// The first few tags, which are all that most solvers use, have a table by cell and not a map.
	tables [tabledTags][]solver.Node // plus one
	nodes  map[stateKey]solver.Node  // plus one
}

const tabledTags = 6

type stateKey struct{ cell, tag int32 }

func (t *stateTable) key(s *state) stateKey {
	key := stateKey{cell: int32(t.board.Cell(s.point))}
	if len(s.tag) == 0 {
		return key
	}
	key.tag = t.tags[s.tag]
	if key.tag == 0 {
		key.tag = int32(len(t.tags) + 1)
		t.tags[strings.Clone(s.tag)] = key.tag
	}
	return key
}

func (t *stateTable) find(key stateKey) (solver.Node, bool) {
	n := solver.None
	if key.tag >= tabledTags {
		n += t.nodes[key]
	} else if table := t.tables[key.tag]; table != nil {
		n += table[key.cell]
	}
	return n, n >= t.first
}

func (t *stateTable) remember(key stateKey, n solver.Node) {
	if key.tag >= tabledTags {
		t.nodes[key] = n + 1
		return
	}
	if t.tables[key.tag] == nil {
		t.tables[key.tag] = make([]solver.Node, len(t.board.Tiles))
	}
	t.tables[key.tag][key.cell] = n + 1
}
