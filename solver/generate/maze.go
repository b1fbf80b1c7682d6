package generate

import "image"

func fillMaze(d *draft) string {
	fillReindeer(d)
	return "; hoofprint --puzzle maze\n"
}

// fillReindeer carves corridors between rooms at odd positions, then opens some
// walls. An even side gets a thicker border.
func fillReindeer(d *draft) string {
	for cell := range d.board.Tiles {
		d.board.Tiles[cell] = '#'
	}
	rooms := d.rooms()
	inside := image.Rect(1, 1, 2*rooms.X, 2*rooms.Y)
	start, goal := image.Pt(1, inside.Max.Y-1), image.Pt(inside.Max.X-1, 1)
	d.carve(inside, start)
	d.openWalls(inside)
	*d.at(start), *d.at(goal) = 'S', 'E'
	return ""
}

func (d *draft) rooms() image.Point { return image.Pt((d.board.Width-1)/2, (d.board.Height-1)/2) }

// spareWalls is how many walls between rooms a maze with no loops has.
func (d *draft) spareWalls() int { return (d.rooms().X - 1) * (d.rooms().Y - 1) }

// usualLoops opens about one wall in eight, and more of a tiny maze's.
func (d *draft) usualLoops() int { return min(d.spareWalls()/8+2, d.spareWalls()) }

// carve walks depth first, which gives the long, winding corridors of the real inputs.
func (d *draft) carve(inside image.Rectangle, start image.Point) {
	*d.at(start) = '.'
	for trail := []int32{int32(d.board.Cell(start))}; len(trail) > 0; {
		here := d.board.Point(int(trail[len(trail)-1]))
		step, ok := d.pickStep(func(step image.Point) bool {
			next := here.Add(step.Mul(2))
			return next.In(inside) && *d.at(next) == '#'
		})
		if !ok {
			trail = trail[:len(trail)-1]
			continue
		}
		next := here.Add(step.Mul(2))
		*d.at(here.Add(step)), *d.at(next) = '.', '.'
		trail = append(trail, int32(d.board.Cell(next)))
	}
}

// openWalls picks exactly d.loops of the spare walls, each as likely as another, in one pass.
func (d *draft) openWalls(inside image.Rectangle) {
	wanted, left := d.loops, d.spareWalls()
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		for x := inside.Min.X + y%2; x < inside.Max.X; x += 2 {
			wall := d.at(image.Pt(x, y))
			if *wall != '#' {
				continue
			}
			if d.rng.IntN(left) < wanted {
				*wall = '.'
				wanted--
			}
			left--
		}
	}
}
