package scene

import (
	"image"

	"example.com/hoofprint.git/solver"
)

// A Direction is one of a tile's eight neighbours, clockwise from north.
type Direction uint8

var Offsets = [8]image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

func DirectionOf(step image.Point) Direction {
	return [9]Direction{7, 0, 1, 6, 0, 2, 5, 4, 3}[(step.Y+1)*3+step.X+1]
}

func FacingDirection(f solver.Facing) Direction { return Direction(f-solver.North) * 2 }

func (d Direction) Turn(eighths int) Direction { return Direction(int(d)+eighths) & 7 }

func (d Direction) Opposite() Direction { return d.Turn(4) }

func (d Direction) IsDiagonal() bool { return d&1 == 1 }

// A Compass is a set of directions.
type Compass uint8

func (d Direction) Bit() Compass { return 1 << d }

func (c Compass) Has(d Direction) bool { return c&d.Bit() != 0 }
