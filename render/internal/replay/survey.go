package replay

import (
	"math/big"
	"slices"

	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver"
)

// A surveyReplay tells many searches: each lights up and climbs, then its dead
// ends fade and its best paths stay. On a large board they overlap in time.
type surveyReplay struct {
	scene  *scene.Scene
	field  *Field
	cursor *solver.Cursor
	sums   Totals

	// span is the least time that a search takes on the clock, so that it can be followed.
	span    int
	tail    int // time after the last search, for its dead ends to fade in
	clock   int
	begun   int // searches
	nextAt  int // when the next begins
	running []*climb
	fresh   []int
	fading  [fadeFrames][]int
	frame   int
}

const (
	fadeFrames = 4
	// With more searches than this, one at a time would be a blur.
	mostInTurn  = 12
	overlapPart = 7
	tailPart    = 12
)

func newSurveyReplay(s *scene.Scene, f *Field, animated bool) *surveyReplay {
	r := &surveyReplay{scene: s, field: f, cursor: s.Log.Cursor()}
	inView := 0
	for i, search := range s.DAG.Searches() {
		r.markStart(search, StartWaiting)
		inView += min(s.Searches[i].InView, 1)
	}
	steps := s.PacedSteps()
	if animated {
		r.tail = steps / tailPart
	}
	if animated && inView > mostInTurn {
		r.span = steps / overlapPart
	}
	return r
}

func (r *surveyReplay) Totals() *Totals { return &r.sums }

func (r *surveyReplay) Pace() timeline.Pace {
	return timeline.Pace{Steps: r.scene.PacedSteps() + r.span + r.tail}
}

func (r *surveyReplay) Advance(m timeline.Moment) {
	switch m.Stage {
	case timeline.StageSearch:
		r.playTo(m.Clock)
	case timeline.StageAnswer:
		r.finish()
	}
}

// finish completes every search without the trouble of lighting it up.
func (r *surveyReplay) finish() {
	for _, c := range r.running {
		r.complete(c)
	}
	for _, summary := range r.scene.DAG.Searches()[r.begun:] {
		r.complete(&climb{summary: summary, links: r.scene.DAG.Links(summary)})
	}
	r.running, r.begun = nil, len(r.scene.Searches)
	for range fadeFrames {
		r.fade()
	}
}

func (r *surveyReplay) playTo(clock int) {
	if r.fade(); clock > r.clock {
		r.cool()
	}
	r.clock = clock
	for r.begun < len(r.scene.Searches) && r.nextAt < clock {
		r.running = append(r.running, r.begin())
	}
	stillRunning := r.running[:0]
	for _, c := range r.running {
		if elapsed := clock - c.begin; elapsed < c.length {
			r.climbTo(c, len(c.steps)*elapsed/c.length)
			stillRunning = append(stillRunning, c)
			continue
		}
		r.climbTo(c, len(c.steps))
		r.complete(c)
	}
	r.running = stillRunning
}

// begin reads the next search's steps from the log.
func (r *surveyReplay) begin() *climb {
	counts := r.scene.Searches[r.begun]
	c := &climb{summary: r.scene.DAG.Searches()[r.begun], begin: r.nextAt, steps: make([]solver.Node, 0, counts.All)}
	if c.links = r.scene.DAG.Links(c.summary); r.span == 0 {
		c.arrivals = map[solver.Node]float32{}
		for _, link := range c.links {
			if _, isGoal := slices.BinarySearch(c.summary.Goals, link.To); isGoal {
				c.arrivals[link.To] = link.Arrivals
			}
		}
	}
	for len(c.steps) < counts.All {
		if e, _ := r.cursor.Next(); e.Kind == r.scene.StepKind {
			c.steps = append(c.steps, e.Node)
		}
	}
	if paced := r.scene.Paced(counts); paced > 0 {
		c.length = max(paced, r.span)
		r.nextAt += paced
	}
	r.begun++
	r.sums.Searches = r.begun
	r.markStart(c.summary, startRunning)
	return c
}

// creditGoal runs the totals up as goals are reached, which shows on a board of few searches.
func (r *surveyReplay) creditGoal(c *climb, n solver.Node) {
	const exactBelow = 1 << 24
	if paths, isGoal := c.arrivals[n]; isGoal && paths < exactBelow {
		r.markGoal(n)
		delete(c.arrivals, n)
		c.goals, c.paths = c.goals+1, c.paths+int(paths)
		r.sums.Goals++
		r.sums.Paths.Add(&r.sums.Paths, big.NewInt(int64(paths)))
	}
}

// complete lays a search's best paths and adds its results to the totals.
func (r *surveyReplay) complete(c *climb) {
	r.release(c)
	dag, search := r.scene.DAG, c.summary
	paths := float32(scene.PathCount(search))
	for _, link := range c.links {
		r.field.lay(dag, link, link.Share*paths)
		r.sums.countTiles(r.scene, link)
	}
	for _, goal := range search.Goals {
		r.markGoal(goal)
	}
	goals := dag.GoalTiles(search)
	if i := r.markStart(search, StartDone); i != outside && r.field.States {
		r.field.Scores[i] = goals
	}
	r.sums.Goals += goals - c.goals
	r.sums.Paths.Add(&r.sums.Paths, search.Paths).Sub(&r.sums.Paths, big.NewInt(int64(c.paths)))
}

func (r *surveyReplay) markGoal(n solver.Node) {
	if i := r.field.index(r.scene.DAG.Point(n)); i != outside {
		r.field.change(i).Mark = GoalReached
	}
}

func (r *surveyReplay) markStart(search solver.Summary, m mark) (index int) {
	if search.First == search.End {
		return outside
	}
	i := r.field.index(r.scene.DAG.Point(search.First))
	if i != outside {
		r.field.change(i).Mark = m
	}
	return i
}
