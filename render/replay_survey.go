package render

import (
	"image"
	"math/big"
	"slices"

	"example.com/hoofprint.git/solver"
)

// A surveyReplay tells many searches: each lights up and climbs, then its dead
// ends fade and its best paths stay. On a large board they overlap in time.
type surveyReplay struct {
	scene  *scene
	field  *field
	cursor *solver.Cursor
	sums   totals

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

// A climb is one running search.
type climb struct {
	summary       solver.Summary
	links         []solver.Link
	arrivals      map[solver.Node]float32 // at the goals yet to be credited
	steps         []solver.Node
	begin, length int
	taken         int
	held          []int // the tiles that it has lit
	goals, paths  int   // counted so far, until its exact results replace them
}

const (
	fadeFrames = 4
	// With more searches than this, one at a time would be a blur.
	mostInTurn  = 12
	overlapPart = 7
	tailPart    = 12
)

func newSurveyReplay(s *scene, f *field, animated bool) *surveyReplay {
	r := &surveyReplay{scene: s, field: f, cursor: s.Log.Cursor()}
	inView := 0
	for i, search := range s.DAG.Searches() {
		r.markStart(search, startWaiting)
		inView += min(s.searches[i].inView, 1)
	}
	steps := r.pace().steps
	if animated {
		r.tail = steps / tailPart
	}
	if animated && inView > mostInTurn {
		r.span = steps / overlapPart
	}
	return r
}

func (r *surveyReplay) totals() *totals { return &r.sums }

func (r *surveyReplay) pace() pace {
	p := pace{steps: r.span + r.tail}
	for _, search := range r.scene.searches {
		p.steps += r.scene.paced(search)
	}
	return p
}

func (r *surveyReplay) advance(m moment) {
	switch m.stage {
	case stageSearch:
		r.playTo(m.clock)
	case stageAnswer:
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
	r.running, r.begun = nil, len(r.scene.searches)
	for range fadeFrames {
		r.fade()
	}
}

func (r *surveyReplay) playTo(clock int) {
	if r.fade(); clock > r.clock {
		r.cool()
	}
	r.clock = clock
	for r.begun < len(r.scene.searches) && r.nextAt < clock {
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

func (r *surveyReplay) cool() {
	for _, i := range r.fresh {
		if r.field.tiles[i].heat == fresh {
			r.field.change(i).heat = cooled
		}
	}
	r.fresh = r.fresh[:0]
}

// fade clears the dead ends that have had their time.
func (r *surveyReplay) fade() {
	r.frame++
	oldest := &r.fading[r.frame%fadeFrames]
	for _, i := range *oldest {
		if r.field.tiles[i].heat == fading {
			r.darken(i)
		}
	}
	*oldest = (*oldest)[:0]
}

func (r *surveyReplay) darken(i int) {
	t := r.field.change(i)
	for d := range direction(len(offsets)) {
		if n := r.field.index(r.field.point(i).Add(offsets[d])); t.climb.has(d) && n != outside {
			r.field.change(n).climb &^= d.opposite().bit()
		}
	}
	t.heat, t.climb = unseen, 0
}

// begin reads the next search's steps from the log.
func (r *surveyReplay) begin() *climb {
	counts := r.scene.searches[r.begun]
	c := &climb{summary: r.scene.DAG.Searches()[r.begun], begin: r.nextAt, steps: make([]solver.Node, 0, counts.all)}
	if c.links = r.scene.DAG.Links(c.summary); r.span == 0 {
		c.arrivals = map[solver.Node]float32{}
		for _, link := range c.links {
			if _, isGoal := slices.BinarySearch(c.summary.Goals, link.To); isGoal {
				c.arrivals[link.To] = link.Arrivals
			}
		}
	}
	for len(c.steps) < counts.all {
		if e, _ := r.cursor.Next(); e.Kind == r.scene.stepKind {
			c.steps = append(c.steps, e.Node)
		}
	}
	if paced := r.scene.paced(counts); paced > 0 {
		c.length = max(paced, r.span)
		r.nextAt += paced
	}
	r.begun++
	r.markStart(c.summary, startRunning)
	return c
}

func (r *surveyReplay) climbTo(c *climb, taken int) {
	dag := r.scene.DAG
	for ; c.taken < taken; c.taken++ {
		n := c.steps[c.taken]
		to, shade := dag.Point(n), r.scene.shade(n)
		r.sums.steps++
		r.sums.cost = max(r.sums.cost, r.scene.cost(n))
		r.hold(c, to, shade)
		r.creditGoal(c, n)
		for pred := range dag.Preds(n) {
			if pred != solver.None {
				r.join(c, dag.Point(pred), to, shade)
			}
		}
	}
}

// creditGoal runs the totals up as goals are reached, which shows on a board of few searches.
func (r *surveyReplay) creditGoal(c *climb, n solver.Node) {
	const exactBelow = 1 << 24
	if paths, isGoal := c.arrivals[n]; isGoal && paths < exactBelow {
		r.markGoal(n)
		delete(c.arrivals, n)
		c.goals, c.paths = c.goals+1, c.paths+int(paths)
		r.sums.goals++
		r.sums.paths.Add(&r.sums.paths, big.NewInt(int64(paths)))
	}
}

func (r *surveyReplay) join(c *climb, from, to image.Point, shade uint8) {
	step, straight := solver.Heading(from, to)
	for at := from; straight && at != to; at = at.Add(step) {
		if at != from {
			r.hold(c, at, shade)
		}
		if i := r.field.index(at); i != outside && r.field.tiles[i].heat != unseen {
			r.field.change(i).climb |= directionOf(step).bit()
		}
		if i := r.field.index(at.Add(step)); i != outside {
			r.field.change(i).climb |= directionOf(step).opposite().bit()
		}
	}
}

func (r *surveyReplay) hold(c *climb, p image.Point, shade uint8) {
	i := r.field.index(p)
	if i == outside {
		return
	}
	t := r.field.change(i)
	// A tile that is lit already does not flash again.
	if t.holders++; t.holders == 1 {
		t.heat, t.shade, r.fresh = fresh, shade, append(r.fresh, i)
	}
	c.held = append(c.held, i)
}

func (r *surveyReplay) release(c *climb) {
	newest := &r.fading[r.frame%fadeFrames]
	for _, i := range c.held {
		if r.field.tiles[i].holders--; r.field.tiles[i].holders == 0 {
			r.field.change(i).heat = fading
			*newest = append(*newest, i)
		}
	}
}

// complete lays a search's best paths and adds its results to the totals.
func (r *surveyReplay) complete(c *climb) {
	r.release(c)
	dag, search := r.scene.DAG, c.summary
	paths := float32(pathCount(search))
	for _, link := range c.links {
		r.field.lay(dag, link, link.Share*paths)
		r.sums.countTiles(r.scene, link)
	}
	for _, goal := range search.Goals {
		r.markGoal(goal)
	}
	goals := dag.GoalTiles(search)
	if i := r.markStart(search, startDone); i != outside && r.field.detail == marked {
		r.field.scores[i] = goals
	}
	r.sums.searches++
	r.sums.goals += goals - c.goals
	r.sums.paths.Add(&r.sums.paths, search.Paths).Sub(&r.sums.paths, big.NewInt(int64(c.paths)))
}

func (r *surveyReplay) markGoal(n solver.Node) {
	if i := r.field.index(r.scene.DAG.Point(n)); i != outside {
		r.field.change(i).mark = goalReached
	}
}

func (r *surveyReplay) markStart(search solver.Summary, m mark) (index int) {
	if search.First == search.End {
		return outside
	}
	i := r.field.index(r.scene.DAG.Point(search.First))
	if i != outside {
		r.field.change(i).mark = m
	}
	return i
}
