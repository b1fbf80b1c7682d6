package replay

import (
	"image"
	"math"

	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver"
)

// A routeReplay tells one search: a spreading flow, then the walk back from the goal.
type routeReplay struct {
	scene    *scene.Scene
	field    *Field
	cursor   *solver.Cursor
	next     solver.Event
	unplayed bool // whether there is a next
	sums     Totals
	clock    int
	stage    timeline.Stage

	// Tiles cool when the search gains ground, not with time, so a slow search keeps its frontier.
	fresh, warm []int
	coolFirst   bool // before the next tile is gained
	afterglow   bool

	links []solver.Link
	laid  int
}

func newRouteReplay(s *scene.Scene, f *Field, afterglow bool) *routeReplay {
	r := &routeReplay{scene: s, field: f, cursor: s.Log.Cursor(), afterglow: afterglow}
	r.next, r.unplayed = r.cursor.Next()
	return r
}

func (r *routeReplay) Totals() *Totals { return &r.sums }

func (r *routeReplay) Pace() timeline.Pace {
	return timeline.Pace{Steps: r.scene.PacedSteps(), WalksBack: r.scene.WalksBack(), SlowStart: true}
}

func (r *routeReplay) Advance(m timeline.Moment) {
	if m.Stage >= timeline.StageWalkBack && r.stage < timeline.StageWalkBack {
		r.field.allChanged = true // the flow dims
		r.finishSearch()
	}
	switch r.stage = m.Stage; {
	case m.Stage == timeline.StageSearch && m.Clock > r.clock:
		r.coolFirst = true
		r.playTo(m.Clock)
	case m.Stage == timeline.StageWalkBack:
		r.walkBack(m.Walked)
	case m.Stage == timeline.StageAnswer:
		r.walkBack(1)
	}
}

func (r *routeReplay) finishSearch() {
	r.playTo(math.MaxInt)
	r.cool()
	r.cool()
	if r.scene.WalksBack() {
		r.links = r.scene.DAG.Links(r.scene.DAG.Searches()[0])
	}
}

func (r *routeReplay) cool() {
	for _, i := range r.warm {
		r.field.change(i).Heat = Cooled
	}
	next := Cooled
	if r.afterglow {
		next = Warm
	}
	for _, i := range r.fresh {
		r.field.change(i).Heat = next
	}
	r.fresh, r.warm, r.coolFirst = r.warm[:0], r.fresh, false
}

// playTo plays on to the clock, and then up to the next step, to show what the last one has queued.
func (r *routeReplay) playTo(clock int) {
	for ; r.unplayed; r.next, r.unplayed = r.cursor.Next() {
		switch e := r.next; {
		case e.Kind == r.scene.StepKind && r.clock >= clock:
			return
		case e.Kind == r.scene.StepKind:
			r.step(e.Node)
		case e.Kind == solver.Reach && r.field.States:
			if i := r.field.index(r.scene.DAG.Point(e.Node)); i != outside {
				r.field.change(i).Queued |= 1 << r.scene.DAG.Facing(e.Node)
			}
		}
	}
}

func (r *routeReplay) step(n solver.Node) {
	s := r.scene
	at, shade := s.DAG.Point(n), s.Shade(n)
	r.sums.Steps++
	r.sums.Cost = max(r.sums.Cost, s.Cost(n))
	if !s.PacedByView || at.In(s.View) {
		r.clock++
	}
	r.arrive(at, shade)
	if i := r.field.index(at); i != outside && r.field.States {
		r.field.change(i).Settled |= 1 << s.DAG.Facing(n)
	}
	if !s.HasJumps {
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
	if i == outside || r.field.Tiles[i].Heat != Unseen {
		return
	}
	if r.coolFirst {
		r.cool()
	}
	t := r.field.change(i)
	if t.Heat, t.Shade = Cooled, shade; r.stage == timeline.StageSearch {
		t.Heat, r.fresh = Fresh, append(r.fresh, i)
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
