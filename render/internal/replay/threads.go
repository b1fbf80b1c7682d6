package replay

import (
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/solver"
)

// findThreads reports whether the search's moves run side by side or cross without joining, as beams
// and pipes do. Filled in as ground, they would fuse. The sign is that neighbours are many moves apart.
func (s *Scene) findThreads() bool {
	const manyMoves, oneIn = 3, 30
	// Only a flood or a board of things can be so, which spares every built-in puzzle the test.
	hasThings := s.Board.Glyphs != "" || len(s.Board.Kinds) > 0 && s.Board.Kinds[0].Cost == 0
	if !s.HasEdges || !s.Story.HasResult() || s.HasLevels() || s.HasMovers || s.Solution.Outcome != solver.Flood && !hasThings {
		return false
	}
	depths := s.firstDepths()
	pairs, apart := 0, 0
	for cell, depth := range depths {
		for _, beside := range [2]int{cell + 1, cell + s.Board.Width} {
			if depth == 0 || beside >= len(depths) || depths[beside] == 0 || beside == cell+1 && beside%s.Board.Width == 0 {
				continue
			}
			pairs++
			if gap := depth - depths[beside]; max(gap, -gap) > manyMoves {
				apart++
			}
		}
	}
	return apart*oneIn > pairs
}

// firstDepths returns, by cell, the number of tiles on the way by which the search first came there.
func (s *Scene) firstDepths() []int32 {
	byNode, byCell := make([]int32, s.DAG.Len()), make([]int32, len(s.Board.Tiles))
	for _, n := range s.Order {
		byNode[n] = 1
		if pred := s.DAG.FirstPred(n); pred != solver.None {
			byNode[n] = byNode[pred] + int32(s.DAG.Steps(pred, n))
		}
		if cell := s.DAG.Cell(n); byCell[cell] == 0 {
			byCell[cell] = byNode[n]
		}
	}
	return byCell
}

// addThread adds one arm of a tile's lines. It keeps the shade of the first move along it.
func (f *Field) addThread(i int, d compass.Direction, shade uint8) {
	if !f.Tiles[i].Edges.Has(d) {
		f.change(i).Edges |= d.Bit()
		f.Threads[i][d] = shade
	}
}
