package replay

import (
	"math"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/solver"
)

// A survey plays many searches. Each lights up and climbs; then its dead ends go and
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
	lit     []bool // by node
	// early holds edges back until both their ends are lit. For a node that is not, it lists the
	// successors that are, which a depth-first search came to by another way.
	early map[solver.Node][]solver.Node
	// featured are the links of the searches that stand out, from their starts up, that are yet to be laid.
	featured [][]solver.Link
}

// The clock of a crowd.
const (
	mostInTurn  = 12
	crowdBeats  = 240
	crowdSpread = 140 // between the first start and the last
	crowdClimb  = 88  // the length of one climb
)

// How many of a crowd are seen to climb. Any more would be a blizzard, so the rest only lay their paths.
const (
	mostLit = 5000
	FewLit  = 40 // without TrackCrowd
)

func (r *survey) start(field *Field, totals *Totals, cues *cuePlayer) {
	r.field = field
	r.totals = totals
	r.cues = cues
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

// together reports whether the searches climb as a crowd. They never do where states are shown, since those belong to one search.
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
	together := r.together()
	litEvery := (len(r.climbs)-1)/mostLit + 1
	if r.opts.Track&TrackCrowd == 0 {
		litEvery = (len(r.climbs)-1)/FewLit + 1
	}
	for i := r.open; i < len(r.climbs) && !r.field.interrupt.stopped(); i++ {
		elapsed := clock - int(r.climbs[i].begin)
		span := r.scene.Spans[i]
		switch {
		case r.climbs[i].over || elapsed <= 0:
		case together && elapsed > crowdClimb+crowdClimb/8, !together && elapsed > r.length(span):
			r.complete(i)
		case together && i%litEvery != 0: // it climbs unseen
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

// flag sets flags on the tile where a search starts, and returns its index.
func (r *survey) flag(search int, f Flags) (tile int) {
	summary := r.scene.DAG.Searches()[search]
	if summary.First < summary.End {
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
