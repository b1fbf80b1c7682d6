package render

import (
	"image"
	"math"

	"example.com/hoofprint.git/solver"
)

// A routeReplay tells one search: a spreading flow, then the walk back from the goal.
type routeReplay struct {
	scene    *scene
	field    *field
	cursor   *solver.Cursor
	next     solver.Event
	unplayed bool // whether there is a next
	sums     totals
	clock    int
	stage    stage

	// Tiles cool when the search gains ground, not with time, so a slow search keeps its frontier.
	fresh, warm []int
	coolFirst   bool // before the next tile is gained
	afterglow   bool

	links []solver.Link
	laid  int
}

func newRouteReplay(s *scene, f *field, afterglow bool) *routeReplay {
	r := &routeReplay{scene: s, field: f, cursor: s.Log.Cursor(), afterglow: afterglow}
	r.next, r.unplayed = r.cursor.Next()
	return r
}

func (r *routeReplay) totals() *totals { return &r.sums }

func (r *routeReplay) pace() pace {
	return pace{steps: r.scene.pacedSteps(), walksBack: r.scene.walksBack(), slowStart: true}
}

func (r *routeReplay) advance(m moment) {
	if m.stage >= stageWalkBack && r.stage < stageWalkBack {
		r.field.allChanged = true // the flow dims
		r.finishSearch()
	}
	switch r.stage = m.stage; {
	case m.stage == stageSearch && m.clock > r.clock:
		r.coolFirst = true
		r.playTo(m.clock)
	case m.stage == stageWalkBack:
		r.walkBack(m.walked)
	case m.stage == stageAnswer:
		r.walkBack(1)
	}
}

func (r *routeReplay) finishSearch() {
	r.playTo(math.MaxInt)
	r.cool()
	r.cool()
	if r.scene.walksBack() {
		r.links = r.scene.DAG.Links(r.scene.DAG.Searches()[0])
	}
}

func (r *routeReplay) cool() {
	for _, i := range r.warm {
		r.field.change(i).heat = cooled
	}
	next := cooled
	if r.afterglow {
		next = warm
	}
	for _, i := range r.fresh {
		r.field.change(i).heat = next
	}
	r.fresh, r.warm, r.coolFirst = r.warm[:0], r.fresh, false
}

// playTo plays on to the clock, and then up to the next step, to show what the last one has queued.
func (r *routeReplay) playTo(clock int) {
	for ; r.unplayed; r.next, r.unplayed = r.cursor.Next() {
		switch e := r.next; {
		case e.Kind == r.scene.stepKind && r.clock >= clock:
			return
		case e.Kind == r.scene.stepKind:
			r.step(e.Node)
		case e.Kind == solver.Reach && r.field.States:
			if i := r.field.index(r.scene.DAG.Point(e.Node)); i != outside {
				r.field.change(i).queued |= 1 << r.scene.DAG.Facing(e.Node)
			}
		}
	}
}

func (r *routeReplay) step(n solver.Node) {
	s := r.scene
	at, shade := s.DAG.Point(n), s.shade(n)
	r.sums.steps++
	r.sums.cost = max(r.sums.cost, s.cost(n))
	if !s.pacedByView || at.In(s.view) {
		r.clock++
	}
	r.arrive(at, shade)
	if i := r.field.index(at); i != outside && r.field.States {
		r.field.change(i).settled |= 1 << s.DAG.Facing(n)
	}
	if !s.hasJumps {
		return
	}
	for pred := range s.DAG.Preds(n) {
		if pred == solver.None {
			continue
		}
		for p := range solver.Covered(s.DAG.Point(pred), at) {
			r.arrive(p, shade)
		}
	}
}

// arrive colours a tile by the first arrival only; later ones would make it flicker.
func (r *routeReplay) arrive(p image.Point, shade uint8) {
	i := r.field.index(p)
	if i == outside || r.field.tiles[i].heat != unseen {
		return
	}
	if r.coolFirst {
		r.cool()
	}
	t := r.field.change(i)
	if t.heat, t.shade = cooled, shade; r.stage == stageSearch {
		t.heat, r.fresh = fresh, append(r.fresh, i)
	}
	r.field.changeAround(i)
}

func (r *routeReplay) walkBack(part float64) {
	for end := int(part * float64(len(r.links))); r.laid < end; r.laid++ {
		link := r.links[r.laid]
		r.field.lay(r.scene.DAG, link, link.Share)
		r.sums.countTiles(r.scene, link)
	}
}
