package replay

import (
	"example.com/hoofprint.git/solver"
)

// A climb is one search, with its place on the clock.
type climb struct {
	begin   int32 // the beat at which it starts
	taken   int32 // its steps so far
	started bool
	over    bool
	tally   tally
}

// climb takes a search on to a number of steps, or as far as a shade of the ramp.
func (r *survey) climb(i, steps int, highest uint8) {
	s, c := r.scene, &r.climbs[i]
	r.begin(i)
	order, before := s.Order[s.Spans[i].First:s.Spans[i].End], c.taken
	// Counting is slow, so it waits for a goal unless the counts are on show.
	counts := s.FeaturesAll() || c.tally.goals > 0
	end := max(int(before), min(steps, len(order)))
	for _, n := range order[before:end] {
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
		pred = r.scene.DAG.FirstPred(n)
	}
	if pred == solver.None || r.scene.DAG.Point(pred) == to {
		if tile := r.field.Index(to); tile != Outside {
			visit(tile)
		}
		return
	}
	for p := range r.scene.DAG.Covered(pred, n) {
		if tile := r.field.Index(p); tile != Outside {
			visit(tile)
		}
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
	tile := r.flag(i, Climbed)
	if tile != Outside && r.opts.Track&TrackShapes != 0 {
		r.field.Scores[tile] += goals
	}
	r.totals.Goals += goals
	r.totals.Paths.Add(&r.totals.Paths, search.Paths)
}
