package reader

import (
	"image"
	"slices"

	"example.com/hoofprint.git/solver"
)

// A side is one edge of a board, clockwise from a corner.
type side struct {
	from, step image.Point
	length     int
}

func sidesOf(b *solver.Board) [4]side {
	right, bottom := b.Width-1, b.Height-1
	return [4]side{
		{image.Pt(0, 0), image.Pt(1, 0), b.Width},
		{image.Pt(right, 0), image.Pt(0, 1), b.Height},
		{image.Pt(right, bottom), image.Pt(-1, 0), b.Width},
		{image.Pt(0, bottom), image.Pt(0, -1), b.Height},
	}
}

func (s side) at(i int) image.Point { return s.from.Add(s.step.Mul(i)) }

// HasBorder reports whether each side of a board is mostly wall.
func HasBorder(b *solver.Board) bool {
	for _, side := range sidesOf(b) {
		walls := 0
		for i := range side.length {
			if b.Tiles[b.Cell(side.at(i))] == wall {
				walls++
			}
		}
		if 2*walls <= side.length {
			return false
		}
	}
	return min(b.Width, b.Height) > 2
}

// Gaps returns the middle of each opening in a board's border, in reading order.
func Gaps(b *solver.Board) []image.Point {
	if !HasBorder(b) {
		return nil
	}
	return openings(b)
}

// openings is [Gaps] without the test for a border. The board's edge must have some wall.
func openings(b *solver.Board) (gaps []image.Point) {
	var ring []int
	for _, side := range sidesOf(b) {
		for i := range side.length - 1 {
			ring = append(ring, b.Cell(side.at(i)))
		}
	}
	// Starting on a wall keeps a gap at a corner in one piece.
	first := slices.IndexFunc(ring, func(cell int) bool { return b.Tiles[cell] == wall })
	ring = slices.Concat(ring[first:], ring[:first+1])
	var middles []int
	lastWall := 0
	for i, cell := range ring {
		if b.Tiles[cell] != wall {
			continue
		}
		if gap := ring[min(lastWall+1, i):i]; len(gap) > 0 {
			middles = append(middles, min(gap[(len(gap)-1)/2], gap[len(gap)/2]))
		}
		lastWall = i
	}
	slices.Sort(middles)
	for _, cell := range middles {
		gaps = append(gaps, b.Point(cell))
	}
	return gaps
}
