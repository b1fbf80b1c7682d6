package replay

import (
	"math"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/solver"
)

// A survey tells many searches. Each lights up and climbs; then its dead ends go and
// its best paths stay. A few climb in turn, and a crowd climbs together.
type survey struct {
	scene  *Scene
	opts   Options
	field  *Field
	totals *Totals
	cues   *cuePlayer

	climbs  []climb
	open    int     // the climbs before this one are over
	holders []int32 // by tile: how many climbs have it lit
	glow    glow
	clock   int
	// lit is by node. early has, for a node not yet lit, those that a depth-first search came to by another way.
	lit   []bool
	early map[solver.Node][]solver.Node
	// featured are the links of the searches that stand out, from their starts up, that are yet to be laid.
	featured [][]solver.Link
}

// A climb is one search, with its place on the clock.
type climb struct {
	begin, taken int32
	started      bool
	over         bool
	tally        tally
}

// The clock of a crowd.
const (
	mostInTurn  = 12
	crowdBeats  = 240
	crowdSpread = 140 // between the first start and the last
	crowdClimb  = 88
)

// How many of a crowd are seen to climb. Any more would be a blizzard, so the rest only lay their paths.
const (
	mostLit = 5000
	FewLit  = 40 // without TrackCrowd
)

func (r *survey) start(field *Field, totals *Totals, cues *cuePlayer) {
	r.field, r.totals, r.cues = field, totals, cues
	r.glow.field = field
	r.climbs = make([]climb, len(r.scene.Spans))
	together, begin := r.together(), 0
	for i, span := range r.scene.Spans {
		r.climbs[i].begin = int32(begin)
		if together {
			// A hash scatters the starts, so that no wave sweeps the board.
			r.climbs[i].begin = int32(uint32(i) * 2654435761 >> 16 % crowdSpread)
		}
		begin += r.length(span)
		r.flag(i, Trailhead)
	}
}

// together is never so where states are shown, since those belong to one search at a time.
func (r *survey) together() bool {
	inView := 0
	for _, span := range r.scene.Spans {
		inView += min(span.InView, 1)
	}
	return r.opts.Paced && r.opts.Track&statesTracked == 0 && inView > mostInTurn
}

// length is the beats of a search that climbs in its turn, with a pause to see its dead ends.
func (r *survey) length(span Span) int {
	if r.opts.Paced {
		return span.InView + (span.InView+4)/5
	}
	return r.opts.beatsOf(span)
}

func (r *survey) beats() (beats int) {
	if r.together() {
		return crowdBeats
	}
	for _, span := range r.scene.Spans {
		beats += r.length(span)
	}
	return beats
}

func (r *survey) advance(m Moment) {
	switch {
	case m.Stage == Search && m.Clock > r.clock:
		r.glow.aim(r.clock, m)
		r.playTo(m.Clock)
		r.glow.show()
	case m.Stage > Search:
		for i := r.open; i < len(r.climbs) && !r.field.interrupt.stopped(); i++ {
			r.complete(i)
		}
		r.open = len(r.climbs)
		r.reveal(m)
	}
	for m.Stage != Puzzle && r.cues.due(r.totals.Steps) {
		r.cues.play()
	}
}

func (r *survey) playTo(clock int) {
	r.clock = clock
	if r.holders == nil {
		r.holders = make([]int32, len(r.field.Tiles))
	}
	together, litEvery := r.together(), (len(r.climbs)-1)/mostLit+1
	if r.opts.Track&TrackCrowd == 0 {
		litEvery = (len(r.climbs)-1)/FewLit + 1
	}
	for i := r.open; i < len(r.climbs) && !r.field.interrupt.stopped(); i++ {
		elapsed, span := clock-int(r.climbs[i].begin), r.scene.Spans[i]
		switch {
		case r.climbs[i].over || elapsed <= 0:
		case together && elapsed > crowdClimb+crowdClimb/8, !together && elapsed > r.length(span):
			r.complete(i)
		case together && i%litEvery != 0:
		case together:
			r.climb(i, math.MaxInt, uint8(min(elapsed*canvas.Shades/crowdClimb, canvas.Shades)))
		default:
			r.climb(i, (span.End-span.First)*elapsed/r.opts.beatsOf(span), canvas.Shades)
		}
	}
	for r.open < len(r.climbs) && r.climbs[r.open].over {
		r.open++
	}
}

// climb takes a search on to a number of steps, or as far as a shade of the ramp.
func (r *survey) climb(i, steps int, highest uint8) {
	s, c := r.scene, &r.climbs[i]
	r.begin(i)
	order, before := s.Order[s.Spans[i].First:s.Spans[i].End], c.taken
	counts := s.FeaturesAll() || c.tally.goals > 0
	for _, n := range order[before:max(int(before), min(steps, len(order)))] {
		shade := s.Shade(s.Cost(n))
		if shade > highest {
			break
		}
		c.taken++
		r.totals.Steps++
		r.light(n, shade)
		counts = counts || isGoal(s.DAG.Searches()[i], n)
	}
	if counts && c.taken > before && !s.HidesResult {
		r.retally(i)
	}
}

// light shows one step of a climb.
func (r *survey) light(n solver.Node, shade uint8) {
	r.eachTile(n, func(tile int) {
		r.holders[tile]++
		if r.holders[tile] == 1 { // a tile that is lit already does not flash again
			t := r.field.change(tile)
			t.Age, t.Shade = Old, shade
			r.glow.gain(tile, r.stepTime())
		}
	})
	if r.opts.Track&TrackShapes == 0 {
		return
	}
	if r.lit == nil {
		r.lit = make([]bool, r.scene.DAG.Len())
		r.early = map[solver.Node][]solver.Node{}
	}
	r.lit[n] = true
	for pred := range r.scene.DAG.Preds(n) {
		if pred != solver.None && !r.lit[pred] {
			r.early[pred] = append(r.early[pred], n)
			continue
		}
		r.join(pred, n)
	}
	for _, next := range r.early[n] {
		r.join(n, next)
	}
	delete(r.early, n)
}

func (r *survey) join(pred, n solver.Node) {
	if from, to, isLine := r.scene.move(pred, n); isLine {
		r.field.cross(from, to, r.field.addEdge)
	}
}

// stepTime returns the beat of the latest step. On a paced clock, all those of one advance come at once.
func (r *survey) stepTime() int {
	if r.opts.Paced {
		return r.clock - 1
	}
	return r.totals.Steps - 1
}

func (r *survey) begin(i int) {
	if !r.climbs[i].started {
		r.climbs[i].started = true
		r.totals.Searches++
	}
}

// eachTile visits the tiles in the field that a step covers.
func (r *survey) eachTile(n solver.Node, visit func(tile int)) {
	to, pred := r.scene.DAG.Point(n), solver.None
	if r.scene.HasRuns {
		pred = r.scene.Pred(n)
	}
	if pred != solver.None && r.scene.DAG.Point(pred) != to {
		for p := range r.scene.DAG.Covered(pred, n) {
			if tile := r.field.Index(p); tile != Outside {
				visit(tile)
			}
		}
	} else if tile := r.field.Index(to); tile != Outside {
		visit(tile)
	}
}

// complete takes a search's light away, lays its best paths and adds its results to the totals.
func (r *survey) complete(i int) {
	s, c := r.scene, &r.climbs[i]
	if c.over {
		return
	}
	r.begin(i)
	span, search := s.Spans[i], s.DAG.Searches()[i]
	for _, n := range s.Order[span.First:][:c.taken] {
		r.eachTile(n, func(tile int) {
			r.holders[tile]--
			if r.holders[tile] == 0 {
				r.field.darken(tile)
			}
		})
	}
	c.over = true
	r.untally(c)
	r.totals.Steps += span.End - span.First - int(c.taken)
	if s.HidesResult {
		return
	}
	r.layTrails(i)
	goals := s.DAG.GoalTiles(search)
	if tile := r.flag(i, Climbed); tile != Outside && r.opts.Track&TrackShapes != 0 {
		r.field.Scores[tile] += goals
	}
	r.totals.Goals += goals
	r.totals.Paths.Add(&r.totals.Paths, search.Paths)
}

func (r *survey) flag(search int, f Flags) (tile int) {
	if summary := r.scene.DAG.Searches()[search]; summary.First < summary.End {
		return r.flagNode(summary.First, f)
	}
	return Outside
}

func (r *survey) flagNode(n solver.Node, f Flags) (tile int) {
	tile = r.field.Index(r.scene.DAG.Point(n))
	if tile != Outside {
		r.field.change(tile).Flags |= f
	}
	return tile
}
