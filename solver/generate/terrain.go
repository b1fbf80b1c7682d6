package generate

import (
	"fmt"
	"image"
)

// A noise is a smooth random field from 0 to noiseMax: values on a coarse lattice, blended.
type noise struct {
	values         []uint8
	spacing, width int
}

const noiseMax = 255

func (d *draft) noise(spacing int) noise {
	n := noise{spacing: spacing, width: d.board.Width/spacing + 2}
	n.values = make([]uint8, n.width*(d.board.Height/spacing+2))
	for i := range n.values {
		n.values[i] = uint8(d.rng.IntN(noiseMax + 1))
	}
	return n
}

func (n noise) at(p image.Point) int {
	corner := p.Y/n.spacing*n.width + p.X/n.spacing
	dx := p.X % n.spacing
	dy := p.Y % n.spacing
	across := func(i int) int { return int(n.values[i])*(n.spacing-dx) + int(n.values[i+1])*dx }
	return (across(corner)*(n.spacing-dy) + across(corner+n.width)*dy) / (n.spacing * n.spacing)
}

// featureSize scales hills to the board, so that a small one has several too.
func (d *draft) featureSize() int { return max(3, min(min(d.board.Width, d.board.Height)/8, 24)) }

func (d *draft) fillDigits(weight func(at image.Point) int) {
	for cell := range d.board.Tiles {
		d.board.Tiles[cell] = byte('0' + max(1, min(weight(d.board.Point(cell)), 9)))
	}
}

func fillWeights(d *draft) string {
	hills := d.noise(d.featureSize())
	d.fillDigits(func(at image.Point) int { return hills.at(at)*11/noiseMax - 2 + d.rng.IntN(4) })
	return "; hoofprint --puzzle weights\n"
}

// fillCrucible is heaviest in the middle, as the real inputs are.
func fillCrucible(d *draft) string {
	hills := d.noise(d.featureSize())
	d.fillDigits(func(at image.Point) int {
		const scale = 64
		dx, dy := (2*at.X-d.board.Width)*scale/d.board.Width, (2*at.Y-d.board.Height)*scale/d.board.Height
		return 5 - 3*(dx*dx+dy*dy)/(scale*scale) + hills.at(at)*6/noiseMax - 3 + d.rng.IntN(3)
	})
	return "; hoofprint --puzzle crucible\n"
}

// fillMap scatters woods and lakes, and clears the least that joins two far corners.
func fillMap(d *draft) string {
	const woodsAbove, lakesBelow = 163, 62
	land, detail := d.noise(d.featureSize()), d.noise(max(2, d.featureSize()/3))
	inside := d.board.Bounds().Inset(1)
	for cell := range d.board.Tiles {
		at := d.board.Point(cell)
		height := (2*land.at(at) + detail.at(at)) / 3
		switch {
		case !at.In(inside):
			d.board.Tiles[cell] = '@'
		case height > woodsAbove:
			d.board.Tiles[cell] = 'T'
		case height < lakesBelow:
			d.board.Tiles[cell] = 'W'
		default:
			d.board.Tiles[cell] = '.'
		}
	}
	rim := min(d.board.Width, d.board.Height) / 10
	start, goal := image.Pt(1+rim, d.board.Height-2-rim), image.Pt(d.board.Width-2-rim, 1+rim)
	d.clearWay(start, goal)
	return fmt.Sprintf("; hoofprint --start %d,%d --goal %d,%d\ntype octile\nheight %d\nwidth %d\nmap\n",
		start.X, start.Y, goal.X, goal.Y, d.board.Height, d.board.Width)
}

// clearWay spreads from start over open ground, and through one more layer of obstacles
// whenever that runs out. It then clears the way by which it came to goal.
func (d *draft) clearWay(start, goal image.Point) {
	inside := d.board.Bounds().Inset(1)
	cameBy := make([]uint8, len(d.board.Tiles)) // an index in steps, plus one
	cameBy[d.board.Cell(start)] = 1
	for open := []int32{int32(d.board.Cell(start))}; cameBy[d.board.Cell(goal)] == 0; {
		var blocked []int32
		for i := 0; i < len(open); i++ {
			here := d.board.Point(int(open[i]))
			for s, step := range steps {
				next := here.Add(step)
				if !next.In(inside) || cameBy[d.board.Cell(next)] != 0 {
					continue
				}
				cameBy[d.board.Cell(next)] = uint8(s + 1)
				if *d.at(next) == '.' {
					open = append(open, int32(d.board.Cell(next)))
				} else {
					blocked = append(blocked, int32(d.board.Cell(next)))
				}
			}
		}
		open = blocked
	}
	for at := goal; at != start; at = at.Sub(steps[cameBy[d.board.Cell(at)]-1]) {
		*d.at(at) = '.'
	}
	*d.at(start) = '.'
}
