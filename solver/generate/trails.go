package generate

import "image"

// fillTrails lays winding ridges that rise to 9 and fall to 0 in turn. A height is odd
// exactly where x + y is, so neighbouring ridges often differ by 1, and trails branch.
func fillTrails(d *draft) string {
	const blank = 0
	for cell := range d.board.Tiles {
		if d.board.Tiles[cell] != blank {
			continue
		}
		at := d.board.Point(cell)
		height, rise := d.firstHeight(at), 1-2*d.rng.IntN(2)
		for {
			*d.at(at) = byte('0' + height)
			step, ok := d.pickStep(func(step image.Point) bool {
				return at.Add(step).In(d.board.Bounds()) && *d.at(at.Add(step)) == blank
			})
			if !ok {
				break
			}
			if height+rise < 0 || height+rise > 9 {
				rise = -rise
			}
			at = at.Add(step)
			height += rise
		}
	}
	return ""
}

// firstHeight starts a ridge one step from the tile before it, so that it joins on.
func (d *draft) firstHeight(at image.Point) int {
	step, ok := d.pickStep(func(step image.Point) bool { return at.Add(step).In(d.board.Bounds()) && *d.at(at.Add(step)) != 0 })
	if !ok {
		return 0
	}
	beside := int(*d.at(at.Add(step)) - '0')
	if beside == 9 || beside > 0 && d.rng.IntN(2) == 0 {
		return beside - 1
	}
	return beside + 1
}
