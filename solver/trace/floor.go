package trace

import (
	"image"
	"slices"

	"example.com/hoofprint.git/solver"
)

// A floor is the board as it stands after the tile events so far. It finds the
// ways that a trace's long moves take, if its header says "walk".
type floor struct {
	board  *solver.Board
	isWall [256]bool
	tiles  []byte // the board's own, until one changes
	copied bool

	ways map[[2]int][]image.Point // by the cells at their ends; nil where there is none

	// A breadth-first search from queue[0]. It is kept, since the moves out of one state come together.
	parents []int32 // by cell, plus one
	queue   []int32
	next    int
	visits  int64 // in all such searches
}

func newFloor(board *solver.Board) floor {
	f := floor{board: board, tiles: board.Tiles, ways: map[[2]int][]image.Point{}}
	for _, tile := range []byte(board.Walls) {
		f.isWall[tile] = true
	}
	return f
}

func (f *floor) isOpen(p image.Point) bool {
	return p.In(f.board.Bounds()) && !f.isWall[f.tiles[f.board.Cell(p)]]
}

func (f *floor) set(at image.Point, tile byte) {
	if !f.copied {
		f.tiles = slices.Clone(f.tiles)
		f.copied = true
	}
	cell := f.board.Cell(at)
	if f.isWall[tile] != f.isWall[f.tiles[cell]] && len(f.ways) > 0 {
		f.ways = map[[2]int][]image.Point{}
		f.forgetSearch()
	}
	f.tiles[cell] = tile
}

// wallBetween returns the first wall that a straight move passes on the way to its end.
func (f *floor) wallBetween(from, to image.Point) (image.Point, bool) {
	for p := range solver.Covered(from, to) {
		if p != to && !f.isOpen(p) {
			return p, true
		}
	}
	return image.Point{}, false
}

// way returns the positions that a shortest walk enters. It returns nil for a move that
// needs none, being one step or a clear run along a row or column, and if there is none.
func (f *floor) way(from, to image.Point) []image.Point {
	apart := to.Sub(from)
	if max(apart.X, -apart.X, apart.Y, -apart.Y) <= 1 {
		return nil
	}
	ends := [2]int{f.board.Cell(from), f.board.Cell(to)}
	way, known := f.ways[ends]
	if known {
		return way
	}
	if _, blocked := f.wallBetween(from, to); blocked || apart.X != 0 && apart.Y != 0 {
		way = f.search(ends[0], ends[1])
	}
	f.ways[ends] = way
	return way
}

func (f *floor) search(from, to int) []image.Point {
	if f.parents == nil {
		f.parents = make([]int32, len(f.tiles))
	}
	if len(f.queue) == 0 || int(f.queue[0]) != from {
		f.forgetSearch()
		f.visit(from, from)
	}
	for ; f.parents[to] == 0 && f.next < len(f.queue); f.next++ {
		f.expand(int(f.queue[f.next]))
	}
	if f.parents[to] == 0 {
		return nil
	}
	var way []image.Point
	for cell := to; cell != from; cell = int(f.parents[cell] - 1) {
		way = append(way, f.board.Point(cell))
	}
	slices.Reverse(way)
	f.visits += wayTileWork * int64(len(way))
	return way
}

// wayTileWork weighs each tile of a way, which is kept, against a visit, which is not.
const wayTileWork = 8

// expand visits a tile's neighbours. A wall may be a move's first or last tile, but none between.
func (f *floor) expand(cell int) {
	if f.isWall[f.tiles[cell]] && cell != int(f.queue[0]) {
		return
	}
	at := f.board.Point(cell)
	for facing := solver.North; facing <= solver.West; facing++ {
		p := at.Add(facing.Step())
		if p.In(f.board.Bounds()) && f.parents[f.board.Cell(p)] == 0 {
			f.visit(f.board.Cell(p), cell)
		}
	}
}

func (f *floor) visit(cell, parent int) {
	f.parents[cell] = int32(parent + 1)
	f.queue = append(f.queue, int32(cell))
	f.visits++
}

func (f *floor) forgetSearch() {
	for _, cell := range f.queue {
		f.parents[cell] = 0
	}
	f.queue = f.queue[:0]
	f.next = 0
}
