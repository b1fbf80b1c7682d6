package render

import (
	"image"

	"example.com/hoofprint.git/solver"
)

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
