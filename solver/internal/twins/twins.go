// Package twins finds the states that look alike: those of one search that share a tile and a facing.
package twins

import (
	"iter"

	"example.com/hoofprint.git/solver"
)

// All yields each state that has an earlier twin, in order, with the latest such twin.
// It leaves out a path that the solver gave itself.
func All(s *solver.Solution) iter.Seq2[solver.Node, solver.Node] {
	return func(yield func(n, earlier solver.Node) bool) {
		var latest [solver.West + 1][]solver.Node // by facing and cell, plus one
		for _, search := range s.DAG.Searches() {
			for n := search.First; n < search.End-solver.Node(search.Given); n++ {
				facing, cell := s.DAG.Facing(n), s.DAG.Cell(n)
				if latest[facing] == nil {
					latest[facing] = make([]solver.Node, len(s.Board.Tiles))
				}
				earlier := latest[facing][cell] - 1
				latest[facing][cell] = n + 1
				if earlier >= search.First && !yield(n, earlier) {
					return
				}
			}
		}
	}
}
