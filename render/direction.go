package render

import (
	"image"

	"example.com/hoofprint.git/solver"
)

// A direction is one of a tile's eight neighbours, clockwise from north.
type direction uint8

var offsets = [8]image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

func directionOf(step image.Point) direction {
	return [9]direction{7, 0, 1, 6, 0, 2, 5, 4, 3}[(step.Y+1)*3+step.X+1]
}

func facingDirection(f solver.Facing) direction { return direction(f-solver.North) * 2 }

func (d direction) turn(eighths int) direction { return direction(int(d)+eighths) & 7 }

func (d direction) opposite() direction { return d.turn(4) }

func (d direction) isDiagonal() bool { return d&1 == 1 }

// A compass is a set of directions.
type compass uint8

func (d direction) bit() compass { return 1 << d }

func (c compass) has(d direction) bool { return c&d.bit() != 0 }
