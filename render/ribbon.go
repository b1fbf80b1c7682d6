package render

import (
	"image"
	"math"

	"example.com/hoofprint.git/solver"
)

// A ribbon is the best paths' way through one tile.
type ribbon struct {
	load     [8]float32 // what passes in each direction: a share, or in surveys a count
	in, out  compass
	turns    compass // the corners, inside each turn, that carry a mark
	arrivals float32
}

// A leap is a link along no row, column or diagonal, such as a knight's move.
type leap struct {
	from, to image.Point
	load     float32
}

// ribbonAt puts a tile on a best path. Outside the window, or where tiles are too small
// to show more than that, the ribbon returned is a shared one that nothing reads.
func (f *field) ribbonAt(p image.Point) *ribbon {
	const shared = 1
	i := f.index(p)
	if i == outside {
		return &f.ribbons[shared]
	}
	t := f.change(i)
	if !f.Shapes {
		t.ribbon = shared
	} else if t.ribbon == 0 {
		t.ribbon = int32(len(f.ribbons))
		f.ribbons = append(f.ribbons, ribbon{})
	}
	return &f.ribbons[t.ribbon]
}

// lay adds one link of the best paths, carrying the given load.
func (f *field) lay(dag *solver.DAG, link solver.Link, load float32) {
	to := dag.Point(link.To)
	end := f.ribbonAt(to)
	end.arrivals = link.Arrivals
	f.widen(to)
	if link.From == solver.None {
		return
	}
	from := dag.Point(link.From)
	f.ribbonAt(from).turns |= turnCorners(dag, link)
	step, straight := solver.Heading(from, to)
	load = max(load, math.SmallestNonzeroFloat32) // a share too small for a float is still a path
	if !straight {
		if from != to && f.Shapes {
			f.leaps = append(f.leaps, leap{from, to, load})
		}
		return
	}
	d := directionOf(step)
	for at := from; at != to; at = at.Add(step) {
		leaving := f.ribbonAt(at)
		leaving.load[d] += load
		leaving.out |= d.bit()
		entering := f.ribbonAt(at.Add(step))
		entering.load[d.opposite()] += load
		entering.in |= d.opposite().bit()
		f.widen(at)
		if d.isDiagonal() {
			f.hasDiagonals = true
			f.changeBeside(at, d)
		}
	}
}

// widen makes the answer two tiles wide, towards the inside of the view at its far edges.
func (f *field) widen(p image.Point) {
	if !f.Wide || !p.In(f.window.Inset(1)) {
		return
	}
	far := f.window.Max.Sub(image.Pt(3, 3))
	corner := image.Pt(min(p.X, far.X), min(p.Y, far.Y))
	for _, offset := range [4]image.Point{{}, {1, 0}, {0, 1}, {1, 1}} {
		f.ribbonAt(corner.Add(offset))
	}
}

// turnCorners gives a corner for each quarter turn of a link. It is the one inside
// the bend, so that at a junction the mark says which way through pays.
func turnCorners(dag *solver.DAG, link solver.Link) compass {
	before, after := dag.Facing(link.From), dag.Facing(link.To)
	if before == solver.NoFacing || after == solver.NoFacing || before == after {
		return 0
	}
	leave := facingDirection(after)
	left, right := leave.turn(-1).bit(), leave.turn(1).bit()
	switch after {
	case before.Turn(1):
		return right
	case before.Turn(-1):
		return left
	}
	return left | right
}
