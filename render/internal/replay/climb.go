package replay

import (
	"image"

	"example.com/hoofprint.git/render/internal/scene"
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
		to, shade := dag.Point(n), r.scene.Shade(n)
		r.sums.Steps++
		r.sums.Cost = max(r.sums.Cost, r.scene.Cost(n))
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
		if i := r.field.index(at); i != outside && r.field.Tiles[i].Heat != Unseen {
			r.field.change(i).Climb |= scene.DirectionOf(step).Bit()
		}
		if i := r.field.index(at.Add(step)); i != outside {
			r.field.change(i).Climb |= scene.DirectionOf(step).Opposite().Bit()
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
		t.Heat, t.Shade, r.fresh = Fresh, shade, append(r.fresh, i)
	}
	c.held = append(c.held, i)
}

func (r *surveyReplay) release(c *climb) {
	newest := &r.fading[r.frame%fadeFrames]
	for _, i := range c.held {
		if r.field.Tiles[i].holders--; r.field.Tiles[i].holders == 0 {
			r.field.change(i).Heat = Fading
			*newest = append(*newest, i)
		}
	}
}

func (r *surveyReplay) cool() {
	for _, i := range r.fresh {
		if r.field.Tiles[i].Heat == Fresh {
			r.field.change(i).Heat = Cooled
		}
	}
	r.fresh = r.fresh[:0]
}

// fade clears the dead ends that have had their time.
func (r *surveyReplay) fade() {
	r.frame++
	oldest := &r.fading[r.frame%fadeFrames]
	for _, i := range *oldest {
		if r.field.Tiles[i].Heat == Fading {
			r.darken(i)
		}
	}
	*oldest = (*oldest)[:0]
}

func (r *surveyReplay) darken(i int) {
	t := r.field.change(i)
	for d := range scene.Direction(len(scene.Offsets)) {
		if n := r.field.index(r.field.point(i).Add(scene.Offsets[d])); t.Climb.Has(d) && n != outside {
			r.field.change(n).Climb &^= d.Opposite().Bit()
		}
	}
	t.Heat, t.Climb = Unseen, 0
}
