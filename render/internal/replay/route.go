package replay

import (
	"math"

	"example.com/hoofprint.git/solver"
)

// A route tells a search as a spreading flow, then the walk back from its goal.
// Searches in a series each clear the one before; regions stay.
type route struct {
	scene  *Scene
	opts   Options
	field  *Field
	totals *Totals
	cues   *cuePlayer

	clock    int
	finished bool
	live     bool // whether the ground gained is shown as fresh
	// Tiles age when the search moves, not with time, so a slow search keeps its bright edge.
	fresh, recent []int32
	revisited     []int32 // in this advance
	explored      []int32 // by the open search of a series
	reached       []bool  // by cell, if they are to be counted
	peak          solver.Cost
	lookedUp      [batch]step
	walk          walkBack
}

func (r *route) start(field *Field, totals *Totals, cues *cuePlayer) {
	r.field, r.totals, r.cues = field, totals, cues
	if r.scene.Story == solver.Regions {
		r.reached = make([]bool, len(r.scene.Board.Tiles))
	}
}

// atOnce reports whether each search of a series is shown only as it ends. Where they are many, their floods would flash.
func (r *route) atOnce() bool {
	const mostWatched = 6
	return r.opts.Paced && r.scene.Story == solver.Series && len(r.scene.Spans) > mostWatched
}

func (r *route) ticks() int {
	ticks := r.cueTicks() * len(r.scene.Solution.Changes)
	if r.atOnce() {
		return ticks + r.searchTicks()*len(r.scene.Spans)
	}
	for _, span := range r.scene.Spans {
		ticks += r.opts.ticksOf(span)
	}
	return ticks
}

// cueTicks is the time that a change of tile takes. Walls that fall are worth watching,
// but things that move must all move at once.
func (r *route) cueTicks() int {
	switch {
	case !r.opts.Paced || r.scene.HasMovers || len(r.scene.Solution.Changes) == 0:
		return 0
	case r.atOnce():
		return 1
	}
	return len(r.scene.Order)/(2*len(r.scene.Solution.Changes)) + 1
}

// searchTicks is the time for which a search that is shown at once stays.
func (r *route) searchTicks() int {
	return len(r.scene.Solution.Changes)/(2*len(r.scene.Spans)) + 1
}

func (r *route) advance(m Moment) {
	switch {
	case m.Stage == Search && m.Clock > r.clock:
		r.searchTo(m.Clock)
	case m.Stage > Search && !r.finished:
		r.finished, r.live = true, false
		r.playTo(math.MaxInt)
		r.age()
		r.age()
	}
	if m.Stage >= Reveal && r.scene.HasPath() {
		r.reveal(m)
	}
	if m.Stage >= Run && r.scene.HasMovers {
		r.cues.follow(m)
	}
}

// searchTo lights the tiles that the search gains. When it gains few, it is going
// over old ground in new states, and lights that instead, so that it is seen to move.
func (r *route) searchTo(clock int) {
	rarely := 10 * len(r.field.columns) * len(r.field.rows) / len(r.field.Tiles) // for a block takes many steps to fill
	r.age()
	r.live, r.revisited = !r.atOnce(), r.revisited[:0]
	r.playTo(clock)
	if len(r.fresh)*rarely < len(r.revisited) {
		for _, i := range r.revisited {
			r.field.change(int(i)).Age = Fresh
		}
		r.fresh = append(r.fresh, r.revisited...)
	}
}

func (r *route) age() {
	for _, i := range r.recent {
		if r.field.Tiles[i].Age == Recent {
			r.field.change(int(i)).Age = Old
		}
	}
	next := Recent
	if r.opts.Track&TrackAfterglow == 0 {
		next = Old
	}
	for _, i := range r.fresh {
		if r.field.Tiles[i].Age == Fresh {
			r.field.change(int(i)).Age = next
		}
	}
	r.fresh, r.recent = r.recent[:0], r.fresh
}

func (r *route) playTo(clock int) {
	s, t, cueTicks := r.scene, r.totals, r.cueTicks()
	defer func() { t.Cost = s.Scale.Float(r.peak) }()
	for !r.field.interrupt.stopped() {
		open := t.Searches > 0 && r.walk.shown < t.Searches
		switch {
		case r.clock >= clock && (!open || !r.atOnce()):
			return
		case open && t.Steps == s.Spans[t.Searches-1].End:
			r.endSearch()
		case r.cues.due(t.Steps):
			if r.cues.play() == solver.Change {
				r.clock += cueTicks
			}
		case t.Searches < len(s.Spans) && t.Steps == s.Spans[t.Searches].First:
			r.beginSearch()
		case t.Steps < len(s.Order):
			r.takeSteps(min(s.Spans[t.Searches-1].End, r.cues.nextStep()), clock)
		default:
			return
		}
	}
}

// endSearch shows the path that one search of a series found, until another finds its own.
func (r *route) endSearch() {
	r.walk.shown = r.totals.Searches
	if r.atOnce() {
		r.clock += r.searchTicks()
	}
	if search := r.scene.DAG.Searches()[r.walk.shown-1]; r.scene.Story == solver.Series && len(search.Goals) > 0 {
		r.field.clearPath()
		r.field.lay(r.scene.DAG.Links(search), 1)
	}
}

func (r *route) beginSearch() {
	r.totals.Searches++
	for _, i := range r.explored {
		r.field.darken(int(i))
	}
	if r.scene.Story == solver.Series {
		r.explored, r.peak = r.explored[:0], 0
	}
}
