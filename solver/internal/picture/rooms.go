package picture

import (
	"image"
	"slices"
)

// roomPlan reads walls that lie on evenly spaced lines. As in a maze that is typed
// with + and |, the board has a tile for each post, wall, door and room.
func (s *sheet) roomPlan(area image.Rectangle, g gauge) (*plan, error) {
	l := lattice{s.wallsAndRooms(area, across, g), s.wallsAndRooms(area, down, g)}
	if l.columns == nil || l.rows == nil {
		return nil, nil
	}
	u := rooms
	if g.isHalfOf(min(pitchOf(l.columns), pitchOf(l.rows))) {
		u = tiles
	}
	p, err := s.sample(l, u, g, func(x, y int) verdict {
		column, row := l.columns[x], l.rows[y]
		switch {
		case u == tiles:
			return s.judgeTile(rectangle(column.core(), row.core()))
		case x%2 == 0 && y%2 == 0:
			return solid
		case x%2 == 0:
			return s.judgeDoor(rectangle(column, row.core()), across, x == 0 || x == len(l.columns)-1)
		case y%2 == 0:
			return s.judgeDoor(rectangle(column.core(), row), down, y == 0 || y == len(l.rows)-1)
		}
		return s.judgeRoom(rectangle(column.core(), row.core()))
	})
	if p == nil {
		return nil, err
	}
	if mended := withoutRoute(l, &p.board, g.corridor); mended != nil {
		p = mended
	}
	// Ink beyond the border is more of the maze, unless the border is whole and holds most of the area.
	isAll := area.In(p.area.Inset(-int(g.corridor / 2)))
	isMost := 2*p.area.Dx()*p.area.Dy() > area.Dx()*area.Dy()
	if isAll || p.isEnclosed && isMost {
		return p, nil
	}
	return nil, nil
}

// pitchOf returns the distance from one line of walls to the next.
func pitchOf(wallsAndRooms []band) float64 {
	last := len(wallsAndRooms) - 1
	return (wallsAndRooms[last].middle() - wallsAndRooms[0].middle()) / float64(last/2)
}

// wallsAndRooms returns the lines of walls along an axis, with the rooms between them.
func (s *sheet) wallsAndRooms(area image.Rectangle, along axis, g gauge) (all []band) {
	// Only a line of walls holds runs of ink as long as a room.
	var counts []int
	long := int(g.wall + 0.7*g.corridor + 1)
	s.ink.eachLine(area, along.other(), func(line []uint8) {
		count := 0
		for from, to := range strokes(line) {
			if to-from >= long {
				count += to - from
			}
		}
		counts = append(counts, count)
	})
	origin, _ := along.ends(area)
	bands := bandsOf(counts, origin, 1)
	// The border is long. What lies beyond it is an arrow or a figure that touches it.
	heaviest := slices.Max(counts)
	for len(bands) > 0 && 2*bands[0].weight < heaviest {
		bands = bands[1:]
	}
	for len(bands) > 0 && 2*bands[len(bands)-1].weight < heaviest {
		bands = bands[:len(bands)-1]
	}
	lines := regular(bands, g.pitch())
	for i, line := range lines {
		if i > 0 {
			room := between(lines[i-1], line)
			if float64(room.to-room.from) < max(g.corridor/2, 1) {
				return nil
			}
			all = append(all, room)
		}
		all = append(all, line)
	}
	return all
}

// judgeDoor tells a wall from a door, in a place that is crossed along an axis. In the border an arrow may half fill it.
func (s *sheet) judgeDoor(place image.Rectangle, crossing axis, inBorder bool) verdict {
	inks := s.ink.peaks(place, crossing)
	least, most := slices.Min(inks), slices.Max(inks)
	inked := 0
	for _, ink := range inks {
		if ink >= firm {
			inked++
		}
	}
	switch {
	case least >= firm && most >= distinct, least >= faint && most-least <= flat && len(inks) > 2:
		return solid
	case least >= faint:
		return doubtful
	case inBorder:
		return open
	case 2*inked > len(inks) && !s.hasColour(place):
		return blocked // by a wall with a hole, as in a floor plan
	case !s.hasEvenLane(place, crossing):
		return doubtful
	}
	return open
}

// hasEvenLane reports a way through a door that is all paper or all route. There is
// none through a wall, even where a route on each side has tinted it.
func (s *sheet) hasEvenLane(place image.Rectangle, crossing axis) (found bool) {
	reach := image.Pt(1, 0)
	if crossing == down {
		reach = image.Pt(0, 1)
	}
	area := image.Rectangle{place.Min.Sub(reach), place.Max.Add(reach)}.Intersect(s.bounds)
	lanes := s.colours.crop(area, s.lumas) // JPEG blurs colour far more than it does lightness
	lanes.eachLine(lanes.bounds, crossing, func(lane []uint8) {
		found = found || slices.Max(lane)-slices.Min(lane) < faint
	})
	return found
}

// judgeRoom tells an empty room from a filled one, and from one that another wall divides.
func (s *sheet) judgeRoom(room image.Rectangle) verdict {
	least, most := uint8(255), uint8(0)
	for y := room.Min.Y; y < room.Max.Y; y++ {
		least = min(least, slices.Min(s.ink.row(room, y)))
		most = max(most, slices.Max(s.ink.row(room, y)))
	}
	switch {
	case most < strong:
		return open
	case least >= firm:
		return solid
	case s.isDivided(room):
		return blocked
	}
	return marked
}

// isDivided reports a line that spans an area only one way, which is a wall. A letter or a dot spans both or neither.
func (s *sheet) isDivided(area image.Rectangle) bool {
	spans := func(along axis) bool { return slices.Min(s.ink.peaks(area, along)) >= strong }
	return spans(across) != spans(down)
}
