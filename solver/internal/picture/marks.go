package picture

import (
	"image"
	"math"
	"slices"
)

// markedEnds returns the green mark and the red one, or else any two in reading order.
func (s *sheet) markedEnds(p *plan) ends {
	only := func(marks []image.Point) *image.Point {
		if len(marks) != 1 {
			return nil
		}
		return &marks[0]
	}
	e := ends{only(s.marks(p, green)), only(s.marks(p, red))}
	if e.areKnown() && *e.start != *e.goal {
		return e
	}
	marks := s.marks(p, green, red, otherHue)
	switch {
	case len(p.openings) == 2 && s.isSmeared(p.area):
		return ends{} // they may be what is left of a thin route
	case len(marks) == 2 && distance(marks[0], marks[1]) <= 2*p.corridorInTiles():
		return ends{} // they may be two scraps of one
	case len(marks) == 2 && (equal(e.start, marks[1]) || equal(e.goal, marks[0])):
		return ends{&marks[1], &marks[0]}
	case len(marks) == 2:
		return ends{&marks[0], &marks[1]}
	case len(marks) != 1:
		return ends{}
	case len(p.openings) == 2 && !slices.Contains(p.openings, marks[0]):
		return ends{} // an ornament, in a maze that has both its ends
	case equal(e.start, marks[0]):
		return ends{start: &marks[0]}
	case slices.Contains(p.openings, marks[0]):
		return ends{} // an arrow, which may point in or out
	}
	return ends{goal: &marks[0]}
}

func equal(p *image.Point, q image.Point) bool { return p != nil && *p == q }

// marks returns the tiles of the dots and arrows in some hues, in reading order.
// If much of that colour is in anything else, such as a route, there are none.
func (s *sheet) marks(p *plan, hues ...hue) (found []image.Point) {
	const mostMarks = 3
	chosen := make([]uint8, len(s.hues))
	for i, h := range s.hues {
		if slices.Contains(hues, h) {
			chosen[i] = 1
		}
	}
	if slices.Max(chosen) == 0 {
		return nil
	}
	m := s.colours.crop(s.bounds, chosen)
	inMarks, inOthers := 0, 0
	m.eachRegion(1, 2, sidesAndCorners, func(r region) {
		tile, isMark := p.markedBy(r)
		switch {
		case isMark:
			inMarks += r.area
			if len(found) < mostMarks && !slices.Contains(found, tile) {
				found = append(found, tile)
			}
		case r.box.Overlaps(p.area):
			inOthers += r.area
		}
	})
	if 3*inOthers > inMarks {
		return nil
	}
	slices.SortFunc(found, func(a, b image.Point) int { return p.board.Cell(a) - p.board.Cell(b) })
	return found
}

// markedBy returns the tile that a patch of colour marks. One just outside the maze marks the opening by it.
func (p *plan) markedBy(r region) (image.Point, bool) {
	reach := max(4*p.corridor, float64(perimeter(p.area))/40)
	length := float64(max(r.box.Dx(), r.box.Dy()))
	if length > reach || float64(r.area) < p.corridor*p.corridor/40 {
		return image.Point{}, false
	}
	tile, inside := p.tileAt(r.centre())
	if inside {
		fits := p.unit == pixels || length <= 2*p.corridor
		return tile, fits && p.board.Tiles[p.board.Cell(tile)] != wall
	}
	if len(p.openings) == 0 {
		return image.Point{}, false
	}
	opening := nearest(p.openings, tile)
	return opening, r.centre().In(p.area.Inset(-int(reach))) && distance(opening, tile) <= 3*p.corridorInTiles()
}

// A hue sorts the pixels that are neither ink nor paper.
type hue = uint8

const (
	plain hue = iota
	green
	red
	otherHue
)

func hueOf(c rgb) hue {
	r, g, b := c[0], c[1], c[2]
	switch {
	case g-max(r, b) > math.Abs(r-b)/3:
		return green
	case r-max(g, b) > 2*math.Abs(g-b):
		return red
	}
	return otherHue
}
