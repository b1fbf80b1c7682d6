package puzzles

import (
	"cmp"
	"slices"
	"strings"

	"example.com/hoofprint.git/solver"
)

// A cell's sides are numbered clockwise from north.
const (
	north = iota
	east
	south
	west

	sideLetters = "NESW"
)

// A sideOrder lists the sides in the order in which they are tried.
type sideOrder [4]uint8

// orderOf reads a valid Rules.Order.
func orderOf(letters string) sideOrder {
	var order sideOrder
	for i, letter := range []byte(cmp.Or(letters, sideLetters)) {
		order[i] = uint8(strings.IndexByte(sideLetters, letter))
	}
	return order
}

// place returns where a side comes in the order. Sides wrap around past west.
func (o sideOrder) place(side uint8) int { return slices.Index(o[:], side&3) }

func isOrder(letters string) bool {
	for _, letter := range sideLetters {
		if !strings.ContainsRune(letters, letter) {
			return false
		}
	}
	return len(letters) == len(sideLetters)
}

const offBoard = -1

// neighbours returns the cell on each side of one, or offBoard.
func neighbours(b *solver.Board, cell int) [4]int {
	around := [4]int{north: cell - b.Width, east: cell + 1, south: cell + b.Width, west: cell - 1}
	x := int(uint32(cell) % uint32(b.Width))
	if cell < b.Width {
		around[north] = offBoard
	}
	if x == b.Width-1 {
		around[east] = offBoard
	}
	if around[south] >= len(b.Tiles) {
		around[south] = offBoard
	}
	if x == 0 {
		around[west] = offBoard
	}
	return around
}
