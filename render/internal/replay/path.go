package replay

import (
	"image"
	"math"

	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/solver"
)

// A PathTile is the best paths' way through one tile.
type PathTile struct {
	Load     [8]float32 // what passes in each direction: a share, or in surveys a count
	In, Out  scene.Compass
	Turns    scene.Compass // the corners, inside each turn, that carry a mark
	Arrivals float32
}

// A leap is a link along no row, column or diagonal, such as a knight's move.
type leap struct {
	From, To image.Point
	Load     float32
}

// ribbonAt puts a tile on a best path. Outside the window, or where tiles are too small
// To show more than that, the ribbon returned is a shared one that nothing reads.
func (f *Field) ribbonAt(p image.Point) *PathTile {
	const shared = 1
	i := f.index(p)
	if i == outside {
		return &f.Ribbons[shared]
	}
	t := f.change(i)
	if !f.Shapes {
		t.Ribbon = shared
	} else if t.Ribbon == 0 {
		t.Ribbon = int32(len(f.Ribbons))
		f.Ribbons = append(f.Ribbons, PathTile{})
	}
	return &f.Ribbons[t.Ribbon]
}

// lay adds one link of the best paths, carrying the given load.
func (f *Field) lay(dag *solver.DAG, link solver.Link, load float32) {
	to := dag.Point(link.To)
	end := f.ribbonAt(to)
	end.Arrivals = link.Arrivals
	f.widen(to)
	if link.From == solver.None {
		return
	}
	from := dag.Point(link.From)
	f.ribbonAt(from).Turns |= turnCorners(dag, link)
	step, straight := solver.Heading(from, to)
	load = max(load, math.SmallestNonzeroFloat32) // a share too small for a float is still a path
	if !straight {
		if from != to && f.Shapes {
			f.Leaps = append(f.Leaps, leap{from, to, load})
		}
		return
	}
	d := scene.DirectionOf(step)
	for at := from; at != to; at = at.Add(step) {
		leaving := f.ribbonAt(at)
		leaving.Load[d] += load
		leaving.Out |= d.Bit()
		entering := f.ribbonAt(at.Add(step))
		entering.Load[d.Opposite()] += load
		entering.In |= d.Opposite().Bit()
		f.widen(at)
		if d.IsDiagonal() {
			f.HasDiagonals = true
			f.changeBeside(at, d)
		}
	}
}

// widen makes the answer two tiles wide, towards the inside of the view at its far edges.
func (f *Field) widen(p image.Point) {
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
func turnCorners(dag *solver.DAG, link solver.Link) scene.Compass {
	before, after := dag.Facing(link.From), dag.Facing(link.To)
	if before == solver.NoFacing || after == solver.NoFacing || before == after {
		return 0
	}
	leave := scene.FacingDirection(after)
	left, right := leave.Turn(-1).Bit(), leave.Turn(1).Bit()
	switch after {
	case before.Turn(1):
		return right
	case before.Turn(-1):
		return left
	}
	return left | right
}
