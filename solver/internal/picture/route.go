package picture

import (
	"image"

	"example.com/hoofprint.git/solver"
)

// withoutRoute mends the rooms of a maze whose route is drawn in the walls' ink. The route
// lies midway between the lines of walls, so each room has been read as four. That shows
// in walls that all come in pairs, and that nothing on the lines between them touches.
// It returns nil for any other maze.
func withoutRoute(l lattice, fine *solver.Board, corridor float64) *plan {
	if fine.Width%4 != 1 || fine.Height%4 != 1 {
		return nil
	}
	isWall := func(p image.Point) bool { return p.In(fine.Bounds()) && fine.Tiles[fine.Cell(p)] == wall }
	board := solver.Board{Width: fine.Width/2 + 1, Height: fine.Height/2 + 1}
	crossings := 0
	for cell := range board.Width * board.Height {
		tile := board.Point(cell)
		at, along := tile.Mul(2), image.Pt(tile.X%2, tile.Y%2)
		isSolid := along == image.Point{}
		if along.X != along.Y {
			through := image.Pt(along.Y, along.X)
			isCrossed := isWall(at.Add(through)) || isWall(at.Sub(through))
			isSolid = isWall(at.Add(along))
			if isSolid != isWall(at.Sub(along)) || isSolid && isCrossed {
				return nil
			}
			if isCrossed {
				crossings++
			}
		}
		board.Tiles = append(board.Tiles, tileFor(isSolid))
	}
	if crossings == 0 {
		return nil
	}
	return lattice{joinRooms(l.columns), joinRooms(l.rows)}.plan(board, rooms, 2*corridor)
}

// joinRooms makes one room of each two, and of the line between them.
func joinRooms(fine []band) []band {
	joined := []band{fine[0]}
	for i := 4; i < len(fine); i += 4 {
		joined = append(joined, between(fine[i-4], fine[i]), fine[i])
	}
	return joined
}
