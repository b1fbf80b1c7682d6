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

// HasWater reports whether any tile is water.
func (s *Scene) HasWater() bool {
	return s.Board.Water != "" && bytes.ContainsAny(s.Board.Tiles, s.Board.Water)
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

func (s *Scene) findExplored() []bool {
	explored := make([]bool, len(s.Board.Tiles))
	steps := s.Order
	if len(s.Spans) > 0 { // each search of a series clears the one before
		steps = steps[s.Spans[len(s.Spans)-1].First:]
	}
	for _, n := range steps {
		explored[s.DAG.Cell(n)] = true
		if !s.HasRuns {
			continue
		}
		for p := range s.DAG.Covered(s.DAG.FirstPred(n), n) {
			explored[s.Board.Cell(p)] = true
		}
	}
	return explored
}

func (s *Scene) leavesUnexplored() bool {
	for cell, explored := range s.exploredCells() {
		if !explored && !s.Board.IsWall(s.Board.Tiles[cell]) {
			return true
		}
	}
	return false
}

// SettlesOnlyBest reports whether every explored tile in view lies on a best path.
func (s *Scene) SettlesOnlyBest() bool {
	best := s.Best()
	for cell, explored := range s.exploredCells() {
		if explored && !best[cell] && s.Board.Point(cell).In(s.View) {
			return false
		}
	}
	return true
}

// isCorridors counts the open squares of 2 × 2 tiles, of which a maze has few.
func (s *Scene) isCorridors() bool {
	open := func(x, y int) bool {
		return !s.Board.IsWall(s.Board.Tiles[s.Board.Cell(image.Pt(x, y))])
	}
	// A sample of rows is enough. Its stride is odd, or it could meet only the rows of a maze's walls.
	const mostRows = 100
	rooms, tiles := 0, 1
	for y := s.View.Min.Y + 1; y < s.View.Max.Y; y += s.View.Dy()/mostRows | 1 {
		for x := s.View.Min.X + 1; x < s.View.Max.X; x++ {
			tiles++
			if open(x, y) && open(x-1, y) && open(x, y-1) && open(x-1, y-1) {
				rooms++
			}
		}
	}
	return 10*rooms < tiles
}

func (s *Scene) floorTiles() (floor int) {
	var counts [256]int
	for _, char := range s.Board.Tiles {
		counts[char]++
	}
	for char, count := range counts {
		if !s.Board.IsWall(byte(char)) {
			floor += count
		}
	}
	return floor
}
