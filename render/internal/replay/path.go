package replay

import (
	"cmp"
	"image"
	"iter"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/solver"
)

// A Path is the way of the best paths through one tile.
type Path struct {
	Load    [8]float32 // what passes in each direction: a share, or in surveys a count
	In, Out compass.Set
	// Feeds gives, for each way out, the ways in that lead to it. Paths may cross without joining.
	Feeds [8]compass.Set
	Turns compass.Set // the corners, inside each paid turn, that carry a diamond
}

// A segment is one move of a best path.
type segment struct {
	from, to image.Point
	jump     bool
	way      compass.Direction // Centre unless it is a line
	load     float32
	entries  compass.Set // the ways into from that lead on to this move
	turns    compass.Set
}

// lay adds links of the best paths, whose shares are of a total load.
func (f *Field) lay(links []solver.Link, total float32) {
	for s := range f.segments(links, total) {
		f.laySegment(s)
	}
}

// segments yields the moves of some links. The runs into each state are shortened, so that none of them overlap.
func (f *Field) segments(links []solver.Link, total float32) iter.Seq[segment] {
	return func(yield func(segment) bool) {
		var group, winding []segment
		for i, link := range links {
			if way := f.scene.DAG.Way(link.From, link.To); way != nil {
				winding = f.appendWay(winding, link, way, total)
			} else {
				group = append(group, f.segment(link, total))
			}
			if f.scene.HasRuns && i+1 < len(links) && links[i+1].To == link.To {
				continue
			}
			for _, s := range append(shorten(group), winding...) {
				if f.interrupt.stopped() || !yield(s) {
					return
				}
			}
			group, winding = group[:0], winding[:0]
		}
	}
}

func (f *Field) segment(link solver.Link, total float32) segment {
	dag := f.scene.DAG
	from, to, isLine := f.scene.move(link.From, link.To)
	s := segment{from: from, to: to, jump: from != to && !isLine, load: link.Share * total, way: compass.Centre}
	if isLine {
		step, _ := solver.Heading(from, to)
		s.way = compass.DirectionOf(step)
	}
	if f.track&TrackShapes != 0 && link.From != solver.None {
		s.entries = f.entries(link.From, mostTurnsInPlace)
		s.turns = turnCorners(dag.Facing(link.From), dag.Facing(link.To), f.scene.Solution.Turns(link.From, link.To))
	}
	return s
}

// appendWay appends a segment for each step of a winding move.
func (f *Field) appendWay(segments []segment, link solver.Link, way []image.Point, total float32) []segment {
	from := f.scene.DAG.Point(link.From)
	entries := f.entries(link.From, mostTurnsInPlace)
	for _, to := range way {
		d := compass.DirectionOf(to.Sub(from))
		segments = append(segments, segment{from: from, to: to, way: d, load: link.Share * total, entries: entries})
		from, entries = to, d.Opposite().Bit()
	}
	return segments
}

// shorten removes the overlap of segments that share an end. Of those that lie along one line,
// each stops where the next begins, and hands its load on to it.
func shorten(group []segment) []segment {
	slices.SortFunc(group, func(a, b segment) int {
		return cmp.Or(cmp.Compare(a.way, b.way), solver.Steps(b.from, b.to)-solver.Steps(a.from, a.to))
	})
	for i := 1; i < len(group); i++ {
		far, near := &group[i-1], &group[i]
		if far.way != near.way || far.way == compass.Centre {
			continue
		}
		far.to = near.from
		near.load += far.load
		if far.from == near.from {
			near.entries |= far.entries
		} else {
			near.entries |= far.way.Opposite().Bit()
		}
	}
	return group
}

// mostTurnsInPlace is how far entries looks back for the move that came onto a tile.
const mostTurnsInPlace = 2

// entries returns the sides by which the best ways into a node come onto its tile.
func (f *Field) entries(n solver.Node, turns int) (sides compass.Set) {
	const enough = 8 // a trace may give a state any number of ways in
	seen := 0
	for pred := range f.scene.DAG.Preds(n) {
		way := f.scene.DAG.Way(pred, n)
		from, to, isLine := f.scene.move(pred, n)
		switch {
		case len(way) > 1:
			sides |= compass.DirectionOf(way[len(way)-2].Sub(to)).Bit()
		case isLine:
			back, _ := solver.Heading(to, from)
			sides |= compass.DirectionOf(back).Bit()
		case pred != solver.None && from == to && turns > 0:
			sides |= f.entries(pred, turns-1)
		}
		seen++
		if seen == enough {
			break
		}
	}
	return sides
}

func (f *Field) laySegment(s segment) {
	s.load = max(s.load, math.SmallestNonzeroFloat32) // a share too small for a float is still a path
	if i := f.Index(s.to); i != Outside {
		f.path(i)
	}
	first := f.Index(s.from)
	if first != Outside {
		f.path(first).Turns |= s.turns
	}
	if s.jump {
		f.Jumps = append(f.Jumps, [2]image.Point{s.from, s.to})
		return
	}
	f.cross(s.from, s.to, func(i int, d compass.Direction, leaving bool) {
		path := f.path(i)
		path.Load[d] += s.load
		switch {
		case !leaving:
			path.In |= d.Bit()
		case i == first:
			path.Out |= d.Bit()
			path.Feeds[d] |= s.entries
		default:
			path.Out |= d.Bit()
			path.Feeds[d] |= d.Opposite().Bit()
		}
	})
}

// path puts a tile on a best path. Unless shapes are tracked, all tiles share one Path, which nothing reads.
func (f *Field) path(i int) *Path {
	t := f.change(i)
	if !t.Is(OnPath) {
		t.Flags |= OnPath
		f.onPath = append(f.onPath, int32(i))
	}
	if f.Paths == nil {
		return &f.unread
	}
	if f.Paths[i] == nil {
		f.Paths[i] = new(Path)
	}
	return f.Paths[i]
}

func (f *Field) clearPath() {
	for _, i := range f.onPath {
		f.Tiles[i].Flags &^= OnPath
		if f.Paths != nil {
			f.Paths[i] = nil
		}
	}
	for _, i := range f.inBand {
		f.Tiles[i].Band = 0
	}
	f.inBand = f.inBand[:0]
	if len(f.onPath) > 0 {
		f.ChangeAll()
	}
	f.onPath = f.onPath[:0]
	f.Jumps = nil
}

// turnCorners gives a corner for each turn that was paid for. It is the one inside
// the bend, so that at a junction the diamond says which way through pays.
func turnCorners(before, after solver.Facing, paid int) compass.Set {
	leave := compass.Toward(after)
	left := leave.Turn(-1).Bit()
	right := leave.Turn(1).Bit()
	switch {
	case paid == 0:
		return 0
	case paid > 1:
		return left | right
	case after == before.Turn(-1):
		return left
	}
	return right
}

// PathPlaces yields the places of the tiles in view that are on a best path so far.
func (f *Field) PathPlaces() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for _, i := range f.onPath {
			if place, inView := f.place(int(i)); inView && !yield(place) {
				return
			}
		}
	}
}
