package replay

import (
	"bytes"
	"image"
	"slices"

	"example.com/hoofprint.git/solver"
)

// IsOpenGround reports whether the board is to be seen as tiles, and not as the passages of a maze.
func (s *Scene) IsOpenGround() bool {
	return !s.IsCorridors() || slices.ContainsFunc(s.Board.Kinds, func(k solver.TileKind) bool { return k.Cost > 0 })
}

// HasFewWalls reports whether walls take under a quarter of the board.
func (s *Scene) HasFewWalls() bool {
	walls := 0
	for _, wall := range []byte(s.Board.Walls) {
		walls += bytes.Count(s.Board.Tiles, []byte{wall})
	}
	return 4*walls < len(s.Board.Tiles)
}

// HasWalls reports whether any tile is, or will become, a wall.
func (s *Scene) HasWalls() bool {
	for _, change := range s.Solution.Changes {
		if s.Board.IsWall(change.Tile) {
			return true
		}
	}
	return slices.ContainsFunc([]byte(s.Board.Walls), func(wall byte) bool { return bytes.IndexByte(s.Board.Tiles, wall) >= 0 })
}

// settledCells reports, for each tile of the board, whether the last search took a step there.
func (s *Scene) settledCells() []bool {
	settled := make([]bool, len(s.Board.Tiles))
	steps := s.Order
	if len(s.Spans) > 0 { // each search of a series clears the one before
		steps = steps[s.Spans[len(s.Spans)-1].First:]
	}
	for _, n := range steps {
		settled[s.DAG.Cell(n)] = true
	}
	return settled
}

func (s *Scene) leavesUnexplored() bool {
	for cell, settled := range s.settledCells() {
		if !settled && !s.Board.IsWall(s.Board.Tiles[cell]) {
			return true
		}
	}
	return false
}

// SettlesOnlyBest reports whether every settled tile in view lies on a best path.
func (s *Scene) SettlesOnlyBest() bool {
	best := s.Best()
	for cell, settled := range s.settledCells() {
		if settled && !best[cell] && image.Pt(cell%s.Board.Width, cell/s.Board.Width).In(s.View) {
			return false
		}
	}
	return true
}

// TiesFillAnArea reports whether best paths run side by side somewhere, too many to be followed as lines.
func (s *Scene) TiesFillAnArea() bool {
	if !s.HasPath() || s.MostPaths < 2 || s.IsCorridors() {
		return false
	}
	// That is a square of nine best tiles or, since diagonals pass between tiles, most of one.
	enough := 9
	if s.HasDiagonals() {
		enough = 6
	}
	best, width := s.Best(), s.Board.Width
	for y := 1; y < s.Board.Height-1; y++ {
		for cell := y*width + 1; cell < (y+1)*width-1; cell++ {
			if best[cell] && countAround(best, cell, width) >= enough {
				return true
			}
		}
	}
	return false
}

// countAround counts the true cells in the square of nine about one.
func countAround(cells []bool, middle, width int) int {
	count := 0
	for row := middle - width; row <= middle+width; row += width {
		for _, value := range cells[row-1 : row+2] {
			if value {
				count++
			}
		}
	}
	return count
}

// FindAlone notes, for searches of one board, the tiles that each was alone in settling.
func FindAlone(scenes []*Scene) {
	if slices.ContainsFunc(scenes, func(s *Scene) bool { return !s.Story.HasResult() || !s.sharesWalls(scenes[0]) }) {
		return
	}
	searches := make([]uint8, len(scenes[0].Board.Tiles)) // that settled each tile
	settled := make([][]bool, len(scenes))
	for i, s := range scenes {
		settled[i] = s.settledCells()
		for cell, is := range settled[i] {
			if is {
				searches[cell]++
			}
		}
	}
	for i, s := range scenes {
		s.alone = settled[i]
		for cell := range s.alone {
			s.alone[cell] = s.alone[cell] && searches[cell] == 1
			if s.alone[cell] {
				s.AloneTiles++
			}
		}
	}
}

// IsAloneOffPath reports whether any tile that the search was alone in settling is on no best path.
func (s *Scene) IsAloneOffPath() bool {
	for cell, alone := range s.alone {
		if alone && (!s.HasPath() || !s.Best()[cell]) {
			return true
		}
	}
	return false
}

func (s *Scene) sharesWalls(other *Scene) bool {
	a, b := s.Board, other.Board
	return a.Width == b.Width && slices.EqualFunc(a.Tiles, b.Tiles, func(x, y byte) bool { return x == y || a.IsWall(x) == b.IsWall(y) })
}
