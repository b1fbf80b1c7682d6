package replay

import (
	"math"

	"example.com/hoofprint.git/solver"
)

// A route plays a search as a spreading flow, then the walk back from its goal.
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
	glow     glow
	explored []int32     // by the open search of a series
	reached  []bool      // by cell, if they are to be counted
	cost     solver.Cost // of the latest step
	lookedUp [batch]step
	walk     walkBack
}

func (r *route) start(field *Field, totals *Totals, cues *cuePlayer) {
	r.field = field
	r.totals = totals
	r.cues = cues
	r.glow = glow{field: field, ticked: r.ticked()}
	if r.scene.Story == solver.Regions {
		r.reached = make([]bool, len(r.scene.Board.Tiles))
	}
}

// atOnce reports whether each search of a series is shown only as it ends. Where they are many, their floods would flash.
func (r *route) atOnce() bool {
	const mostWatched = 6
	return r.opts.Paced && r.scene.Story == solver.Series && len(r.scene.Spans) > mostWatched
}

func (r *route) beats() int {
	if r.ticked() {
		return r.scene.Ticks
	}
	beats := r.changeBeats() * len(r.scene.Solution.Changes)
	if r.atOnce() {
		return beats + r.searchBeats()*len(r.scene.Spans)
	}
	for _, span := range r.scene.Spans {
		beats += r.opts.beatsOf(span)
	}
	return beats
}

// changeBeats is the time that a change of tile takes. Walls that fall are worth watching,
// but things that move must all move at once.
func (r *route) changeBeats() int {
	switch {
	case !r.opts.Paced || r.ticked() || r.scene.HasMovers || len(r.scene.Solution.Changes) == 0:
		return 0
	case r.atOnce():
		return 1
	}
	return len(r.scene.Order)/(2*len(r.scene.Solution.Changes)) + 1
}

// searchBeats is the time for which a search that is shown at once stays.
func (r *route) searchBeats() int {
	return len(r.scene.Solution.Changes)/(2*len(r.scene.Spans)) + 1
}

func (r *route) advance(m Moment) {
	switch {
	case m.Stage == Search && m.Clock > r.clock && r.opts.Track&TrackStep != 0:
		r.playTo(m.Clock)
		r.glow.showOnly(r.field.Index(r.scene.DAG.Point(r.scene.Order[r.totals.Steps-1])))
	case m.Stage == Search && m.Clock > r.clock:
		r.live = !r.atOnce()
		r.glow.aim(r.clock, m)
		r.playTo(m.Clock)
		r.glow.show()
	case m.Stage > Search && !r.finished:
		r.finished, r.live = true, false
		r.playTo(math.MaxInt)
		r.glow.end()
	}
	if m.Stage >= Reveal && r.scene.HasPath() {
		r.reveal(m)
	}
	if m.Stage >= Reveal && r.scene.HasMovers {
		r.cues.follow(r.costOnShow(m))
	}
}

// playTo plays steps and cues, in the order of the log, until the clock comes to a beat.
func (r *route) playTo(clock int) {
	s := r.scene
	t := r.totals
	changeBeats := r.changeBeats()
	defer func() { t.Cost = s.Scale.Float(r.cost) }()
	for !r.field.interrupt.stopped() {
		// A search is open from its beginning to its end. One that is shown at once is never left open.
		open := t.Searches > 0 && r.walk.shown < t.Searches
		switch {
		case r.clock >= clock && (!open || !r.atOnce()):
			return
		case open && t.Steps == s.Spans[t.Searches-1].End:
			r.endSearch()
		case r.cues.due(t.Steps):
			kind := r.cues.play()
			switch {
			case kind == solver.Change:
				r.clock += changeBeats
			case kind == solver.Tick && r.ticked():
				r.clock++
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
	if r.atOnce() && !r.ticked() {
		r.clock += r.searchBeats()
	}
	search := r.scene.DAG.Searches()[r.walk.shown-1]
	if r.scene.Story == solver.Series && len(search.Goals) > 0 && !r.scene.HidesResult {
		links := r.scene.DAG.Links(search)
		r.field.beginPaths(search, links)
		r.field.layPaths(links, func(segment) {})
	}
}

// beginSearch clears away the search before, in a series.
func (r *route) beginSearch() {
	r.totals.Searches++
	for _, i := range r.explored {
		r.field.darken(int(i))
	}
	if r.scene.Story == solver.Series {
		r.explored, r.cost = r.explored[:0], 0
	}
}

// ticked reports whether the solver's ticks are the clock, in place of its steps.
func (r *route) ticked() bool { return r.scene.Ticks > 0 && (r.opts.Paced || !r.scene.HasSearch()) }
