package picture

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/dustin/go-humanize/english"

	"example.com/hoofprint.git/solver/internal/reader"
	"example.com/hoofprint.git/solver/option"
)

// Ends are a start and a goal, of which either may not be known yet.
type ends struct{ start, goal *image.Point }

func (e ends) or(other ends) ends {
	return ends{cmp.Or(e.start, other.start), cmp.Or(e.goal, other.goal)}
}

func (e ends) areKnown() bool { return e.start != nil && e.goal != nil }

// mazeOf gives a plan its ends: those given, else coloured marks, else openings.
func (s *sheet) mazeOf(p *plan, given ends) (*reader.Maze, error) {
	for _, end := range []*image.Point{given.start, given.goal} {
		if end == nil || p.unit != pixels || len(p.openings) == 0 {
			continue
		}
		if _, inside := p.tileAt(*end); !inside {
			opening := nearest(p.openings, *end)
			return nil, reader.Errorf(0, 0, "%d,%d is outside the maze; the nearest opening is at %d,%d", end.X, end.Y, opening.X, opening.Y)
		}
	}
	e := given
	if !e.areKnown() {
		e = p.withOpenings(e.or(s.markedEnds(p)))
	}
	if !e.areKnown() {
		return nil, p.missingEnds()
	}
	if !given.areKnown() && !p.isExact && p.isCutOff(e) {
		return nil, reader.Errorf(0, 0, "walls cut the maze in parts; use a copy with %s, or give %s %d,%d %s %d,%d to search it as it is",
			noObstacles, option.Name("start"), e.start.X, e.start.Y, option.Name("goal"), e.goal.X, e.goal.Y)
	}
	p.board.Walls = string(rune(wall))
	p.board.Starts, p.board.Goals = []image.Point{*e.start}, []image.Point{*e.goal}
	return &reader.Maze{Grid: &reader.Grid{Board: p.board}, Rooms: p.unit == rooms, Pixels: p.unit == pixels, Reading: p.describe()}, nil
}

// isCutOff reports floor that the start does not lead to. Few mazes are drawn so:
// it is the sign of a bridge, or of something else that was misread as a wall.
func (p *plan) isCutOff(e ends) bool {
	const seen = 0
	m := plane{p.board.Bounds(), slices.Clone(p.board.Tiles)}
	if !e.start.In(m.bounds) || !e.goal.In(m.bounds) || *m.at(*e.start) == wall {
		return false // the puzzle has a better message
	}
	reached := m.fill(*e.start, seen, sides)
	if *m.at(*e.goal) == floor {
		return true
	}
	if p.unit == rooms {
		return slices.Contains(m.values, floor)
	}
	// Obstacles and letters shut in a little. A floor plan may shut in more, but does not start at an opening.
	sealed := 0
	m.eachRegion(floor, seen, sides, func(r region) {
		if r.box.In(p.area) {
			sealed += r.area
		}
	})
	return 20*sealed > reached.area && slices.Contains(p.openings, *e.start)
}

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

// withOpenings takes the ends that are missing from the outer wall. A round maze with one opening leads to its centre.
func (p *plan) withOpenings(e ends) ends {
	ways := p.openings
	if len(ways) == 1 && p.centre != nil {
		ways = []image.Point{ways[0], *p.centre}
	}
	switch {
	case len(ways) == 1 && (e.start == nil) != (e.goal == nil) && !p.isAt(cmp.Or(e.start, e.goal), ways[0]):
		return e.or(ends{&ways[0], &ways[0]})
	case len(ways) != 2 || ways[0] == ways[1]:
		return e
	case p.unit == pixels && distance(ways[0], ways[1]) < float64(perimeter(p.area))/16:
		return e // they may be one opening, which a drawn route parts
	case p.isAt(e.start, ways[1]), p.isAt(e.goal, ways[0]):
		return e.or(ends{&ways[1], &ways[0]})
	}
	return e.or(ends{&ways[0], &ways[1]})
}

func (p *plan) isAt(end *image.Point, opening image.Point) bool {
	return end != nil && distance(*end, opening) < p.corridorInTiles()
}

func (p *plan) corridorInTiles() float64 {
	if p.unit == pixels {
		return p.corridor
	}
	return 1
}

func (p *plan) missingEnds() error {
	const manyOpenings = 8
	flags := option.Textf("give %s and %s", option.Name("start"), option.Name("goal"))
	if !p.isEnclosed && (len(p.openings) == 0 || len(p.openings) > manyOpenings) {
		return reader.Errorf(0, 0, "no maze found: %s, with two openings or a green and a red mark; if this is one, %s in %s", expected, flags, p.unit)
	}
	return reader.Errorf(0, 0, "the maze's ends are not clear: it has %s in its border, and no green and red marks; %s (read as %s)",
		english.Plural(len(p.openings), "opening", ""), flags, p.describe())
}

func distance(a, b image.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

func nearest(points []image.Point, to image.Point) image.Point {
	return slices.MinFunc(points, func(a, b image.Point) int { return cmp.Compare(distance(a, to), distance(b, to)) })
}
