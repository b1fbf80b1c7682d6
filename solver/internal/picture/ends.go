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
		if p.unit == tiles || r.box.In(p.area) {
			sealed += r.area
		}
	})
	return 20*sealed > reached.area && slices.Contains(p.openings, *e.start)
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
