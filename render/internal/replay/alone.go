package replay

import (
	"slices"
)

// FindAlone notes, for searches of one board, the tiles that each was alone in exploring.
func FindAlone(scenes []*Scene) {
	if slices.ContainsFunc(scenes, func(s *Scene) bool { return !s.Story.HasResult() || !s.sharesWalls(scenes[0]) }) {
		return
	}
	searches := make([]uint8, len(scenes[0].Board.Tiles)) // that explored each tile
	for _, s := range scenes {
		for cell, explored := range s.exploredCells() {
			if explored {
				searches[cell]++
			}
		}
	}
	for _, s := range scenes {
		s.alone = make([]bool, len(searches))
		for cell, explored := range s.exploredCells() {
			s.alone[cell] = explored && searches[cell] == 1
			if s.alone[cell] {
				s.AloneTiles++
			}
		}
	}
}

func (s *Scene) sharesWalls(other *Scene) bool {
	a, b := s.Board, other.Board
	return a.Width == b.Width && slices.EqualFunc(a.Tiles, b.Tiles, func(x, y byte) bool { return x == y || a.IsWall(x) == b.IsWall(y) })
}
