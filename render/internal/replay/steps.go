package replay

import (
	"image"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/solver"
)

// batch is how many steps are looked up together.
const batch = 256

// A step is a node, with what the DAG knows of it.
type step struct {
	node, pred solver.Node
	at         image.Point
	cost       solver.Cost
}

// takeSteps plays a batch of steps, stopping short at the step end or the beat clock.
// It looks their nodes up before it plays any, since a short loop lets their cache misses overlap.
func (r *route) takeSteps(end, clock int) {
	steps := &r.lookedUp
	timed := !r.atOnce() && !r.ticked()
	end = min(end, r.totals.Steps+batch)
	if timed {
		end = min(end, r.totals.Steps+min(clock-r.clock, batch))
	}
	s, order := r.scene, r.scene.Order[r.totals.Steps:end]
	lines := r.opts.Track&TrackShapes != 0 || s.HasRuns
	for i, n := range order {
		steps[i] = step{n, solver.None, s.DAG.Point(n), s.DAG.Cost(n)}
		if lines {
			steps[i].pred = s.DAG.FirstPred(n)
		}
	}
	for i := range order {
		r.take(&steps[i])
		if timed && (!r.opts.Paced || steps[i].at.In(s.View)) {
			r.clock++
		}
	}
	r.totals.Steps = end
}

func (r *route) take(st *step) {
	r.cost = st.cost
	if st.pred == solver.None {
		r.arrive(st.at, st.cost)
		return
	}
	from, _, isLine := r.scene.move(st.pred, st.node)
	if isLine {
		for p := range solver.Covered(from, st.at) {
			r.stepTo(from, p, st.cost)
			from = p
		}
		return
	}
	// A winding move is long, so its tiles share out its cost.
	way := r.scene.DAG.Way(st.pred, st.node)
	for i, p := range way {
		before := r.scene.Cost(st.pred)
		r.stepTo(from, p, solver.FloatCost(before+(r.scene.Scale.Float(st.cost)-before)*float64(i+1)/float64(len(way))))
		from = p
	}
	if way == nil {
		r.arrive(st.at, st.cost)
	}
}

// stepTo moves the search to a neighbouring tile.
func (r *route) stepTo(from, to image.Point, cost solver.Cost) {
	first := r.arrive(to, cost)
	switch {
	case r.field.Threads != nil:
		shade := r.scene.Shade(r.scene.Scale.Float(cost))
		r.field.cross(from, to, func(i int, d compass.Direction, _ bool) { r.field.addThread(i, d, shade) })
	case first && r.opts.Track&TrackShapes != 0:
		r.field.cross(from, to, r.field.addEdge)
	}
}

// arrive brings the search to a tile, and reports whether it is the first time.
// Only that colours the tile, since later arrivals would make it flicker.
func (r *route) arrive(p image.Point, cost solver.Cost) bool {
	s := r.scene
	if r.reached != nil && !r.reached[s.Board.Cell(p)] {
		r.reached[s.Board.Cell(p)] = true
		r.totals.Reached++
	}
	i := r.field.Index(p)
	if i == Outside {
		return false
	}
	if r.field.Tiles[i].Age != Unseen {
		if r.live {
			r.glow.revisit(i, r.clock)
		}
		return false
	}
	t := r.field.change(i)
	t.Shade = s.Shade(s.Scale.Float(cost))
	if s.Story == solver.Regions {
		t.Shade = s.regionShades[r.totals.Searches-1]
	}
	if r.opts.Track&TrackAlone != 0 && s.alone[s.Board.Cell(p)] {
		t.Flags |= Alone
	}
	t.Age = Old
	if r.live {
		r.glow.gain(i, r.clock)
	}
	if s.Story == solver.Series {
		r.explored = append(r.explored, int32(i))
	}
	r.field.changeAround(i)
	return true
}
