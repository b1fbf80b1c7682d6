// Package compass names the eight directions from a tile to its neighbours, and sets of them.
package compass

import (
	"image"
	"iter"
	"math/bits"

	"example.com/hoofprint.git/solver"
)

// A Direction is one of a tile's eight neighbours, clockwise from north.
type Direction uint8

// The directions along the axes. Those between are diagonal.
const (
	North Direction = 2 * iota
	East
	South
	West
	// Centre stands for no neighbour: where a line begins or ends.
	Centre
)

var offsets = [...]image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, Centre: {}}

// DirectionOf returns the direction of a unit step.
func DirectionOf(step image.Point) Direction {
	return [9]Direction{7, 0, 1, 6, Centre, 2, 5, 4, 3}[(step.Y+1)*3+step.X+1]
}

// Toward returns the direction of a facing, and Centre for none.
func Toward(f solver.Facing) Direction { return DirectionOf(f.Step()) }

// Offset returns the unit step in the direction.
func (d Direction) Offset() image.Point { return offsets[d] }

// Turn returns the direction some eighths of a turn clockwise.
func (d Direction) Turn(eighths int) Direction { return Direction(int(d)+eighths) & 7 }

// Opposite returns the direction back.
func (d Direction) Opposite() Direction { return d.Turn(4) }

// IsDiagonal reports whether the direction leads to a corner.
func (d Direction) IsDiagonal() bool { return d&1 == 1 }

// A Set holds any of the eight directions.
type Set uint8

// The directions that lead to sides, and to corners.
const (
	Sides   Set = 0b01010101
	Corners Set = 0b10101010
)

// Bit returns the set of one direction, which for Centre is empty.
func (d Direction) Bit() Set { return 1 << d }

// Has reports whether the set holds a direction.
func (c Set) Has(d Direction) bool { return c&d.Bit() != 0 }

// All yields the directions in the set, clockwise from north.
func (c Set) All() iter.Seq[Direction] {
	return func(yield func(Direction) bool) {
		for rest := c; rest != 0; rest &= rest - 1 {
			if !yield(Direction(bits.TrailingZeros8(uint8(rest)))) {
				return
			}
		}
	}
}

// Len returns how many directions the set holds.
func (c Set) Len() int { return bits.OnesCount8(uint8(c)) }

// Enclosed returns the corners in the set whose sides are both in it too.
func (c Set) Enclosed() Set {
	return c & Corners & (c << 1) & Set(bits.RotateLeft8(uint8(c), -1))
}
