package replay

import (
	"image"
	"math"

	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver"
)

// A route tells a search as a spreading flow, then the walk back from its goal.
// Searches in a series each clear the one before; regions stay.
type route struct {
	*Player
	clock    int
	finished bool
	live     bool // whether the ground gained is shown as fresh
	// Tiles age when the search moves, not with time, so a slow search keeps its bright edge.
	fresh, recent []int32
	revisited     []int32 // in this advance
	explored      []int32 // by the open search of a series
	walkBack
}

func (r *route) ticks() int {
	ticks := r.cueTicks() * len(r.scene.Changes)
	for _, span := range r.scene.Spans {
		ticks += r.paced(span)
	}
	return ticks
}

// cueTicks is the time that a change of tile takes. Walls that fall are worth watching,
// but things that move must all move at once.
func (r *route) cueTicks() int {
	if !r.opts.Paced || r.scene.HasMovers || len(r.scene.Changes) == 0 {
		return 0
	}
	return len(r.scene.Order)/(2*len(r.scene.Changes)) + 1
}

func (r *route) advance(m timeline.Moment) {
	switch {
	case m.Stage == timeline.Search && m.Clock > r.clock:
		r.searchTo(m.Clock)
	case m.Stage > timeline.Search && !r.finished:
		r.finished, r.live = true, false
		r.playTo(math.MaxInt)
		r.age()
		r.age()
	}
	if m.Stage >= timeline.Reveal && r.scene.HasPath() {
		r.reveal(m)
	}
	if m.Stage >= timeline.Run && r.scene.HasMovers {
		r.cues.follow(m)
	}
}

// searchTo lights the tiles that the search gains. When it gains few, it is going
// over old ground in new states, and lights that instead, so that it is seen to move.
func (r *route) searchTo(clock int) {
	const rarely = 10
	r.age()
	r.live, r.revisited = true, r.revisited[:0]
	r.playTo(clock)
	if len(r.fresh)*rarely < len(r.revisited) {
		for _, i := range r.revisited {
			r.change(int(i)).Age = Fresh
		}
		r.fresh = append(r.fresh, r.revisited...)
	}
}

func (r *route) age() {
	for _, i := range r.recent {
		if r.Tiles[i].Age == Recent {
			r.change(int(i)).Age = Old
		}
	}
	next := Recent
	if r.opts.NoAfterglow {
		next = Old
	}
	for _, i := range r.fresh {
		if r.Tiles[i].Age == Fresh {
			r.change(int(i)).Age = next
		}
	}
	r.fresh, r.recent = r.recent[:0], r.fresh
}

func (r *route) playTo(clock int) {
	s, t, cueTicks := r.scene, &r.Totals, r.cueTicks()
	for r.clock < clock && !r.stopped(t.Steps) {
		switch {
		case t.Searches > 0 && r.shown < t.Searches && t.Steps == s.Spans[t.Searches-1].End:
			r.endSearch()
		case r.cues.due(t.Steps):
			if r.cues.play() == solver.Change {
				r.clock += cueTicks
			}
		case t.Searches < len(s.Spans) && t.Steps == s.Spans[t.Searches].First:
			r.beginSearch()
		case t.Steps < len(s.Order):
			r.step(s.Order[t.Steps])
		default:
			return
		}
	}
}

// endSearch shows the path that one search of a series found, until another finds its own.
func (r *route) endSearch() {
	r.shown = r.Totals.Searches
	if search := r.scene.DAG.Searches()[r.shown-1]; r.scene.Story == solver.Series && len(search.Goals) > 0 {
		r.clearPath()
		for _, link := range r.scene.DAG.Links(search) {
			r.lay(link, link.Share)
		}
	}
}

func (r *route) beginSearch() {
	r.Totals.Searches++
	for _, i := range r.explored {
		r.darken(int(i))
	}
	if r.scene.Story == solver.Series {
		r.explored, r.Totals.Cost = r.explored[:0], 0
	}
}

func (r *route) step(n solver.Node) {
	s, t := r.scene, &r.Totals
	at, cost := s.DAG.Point(n), s.Cost(n)
	t.Steps, t.Cost = t.Steps+1, max(t.Cost, cost)
	if !r.opts.Paced || at.In(s.View) {
		r.clock++
	}
	shade := s.Shade(cost)
	if s.Story == solver.Regions {
		shade = s.RegionShades[t.Searches-1]
	}
	if r.track&TrackShapes == 0 && !s.HasLongMoves {
		r.arrive(at, shade)
		return
	}
	from, _, isLine := r.move(s.Pred(n), n)
	if !isLine {
		r.arrive(at, shade)
		return
	}
	for p := range solver.Covered(from, at) {
		if r.arrive(p, shade) && r.track&TrackShapes != 0 {
			r.cross(from, p, r.addEdge)
		}
		from = p
	}
}

func (f *Field) addEdge(i int, d scene.Direction, _ bool) { f.change(i).Edges |= d.Bit() }

// darken takes the search off a tile, and its neighbours' lines to it.
func (f *Field) darken(i int) {
	t, at := f.change(i), f.point(i)
	for d := range t.Edges.All() {
		if n := f.Index(at.Add(d.Offset())); n != Outside {
			f.change(n).Edges &^= d.Opposite().Bit()
		}
		if d.IsDiagonal() {
			f.changeBeside(at, d)
		}
	}
	t.Age, t.Edges = Unseen, 0
	f.changeAround(i)
}

// arrive colours a tile by the first arrival only, since later ones would make it flicker. It reports whether this is that.
func (r *route) arrive(p image.Point, shade uint8) bool {
	i := r.Index(p)
	if i == Outside {
		return false
	}
	if r.Tiles[i].Age != Unseen {
		if r.live {
			r.revisited = append(r.revisited, int32(i))
		}
		return false
	}
	t := r.change(i)
	if t.Age, t.Shade = Old, shade; r.live {
		t.Age, r.fresh = Fresh, append(r.fresh, int32(i))
	}
	if r.Totals.Reached++; r.scene.Story == solver.Series {
		r.explored = append(r.explored, int32(i))
	}
	r.changeAround(i)
	return true
}
