// Package vector is the canvas of SVG and PDF. It records what is painted, in a form that both can spell.
//
// A glyph, or a shape that lies within its bounds, is a symbol: it is defined once, and used by reference.
// A shape that is cut off at its bounds, or squares up to them, is meant to join its neighbours. It becomes
// an outline, and all of a layer's outlines in one ink become one path, without the edges at which they meet.
package vector

import (
	"cmp"
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/typeset"
)

// A Document is one or more pages that share their size, inks and symbols. It implements [canvas.Canvas], for each page in turn.
type Document struct {
	// Title and Alt are stored in the file.
	Title, Alt string

	size       image.Point
	table      canvas.Table
	typesetter *typeset.Typesetter
	cut        map[canvas.Shape]canvas.Stencil
	stencils   []*stencil
	glyphs     map[typeset.Glyph]*symbol
	symbols    []*symbol // those that have been used

	clip   image.Rectangle
	groups []*group // those of this page that have ended

	// The rest is of the group that is being painted.
	group   group
	painted occupancy
	batches map[style]*batch
	latest  *batch
	mosaics []*mosaic
}

// New returns a document whose first page is ready to be painted.
func New(size image.Point, table canvas.Table, t *typeset.Typesetter) *Document {
	return &Document{
		size: size, table: table, typesetter: t,
		cut: map[canvas.Shape]canvas.Stencil{}, stencils: []*stencil{{}}, glyphs: map[typeset.Glyph]*symbol{},
		clip: image.Rectangle{Max: size}, painted: newOccupancy(size), batches: map[style]*batch{},
	}
}

// A symbol is a figure that a file defines once.
type symbol struct {
	figure figure
	bounds image.Rectangle
	number int // from 1, once it is used
	uses   int // on the pages so far
}

type stencil struct {
	bounds   image.Rectangle
	region   region
	extent   image.Rectangle            // of the region
	symbol   *symbol                    // unless it is cut off at its bounds, or fills them
	outlines map[image.Rectangle][]edge // by the window that they are cut to
}

// turnPage returns what has been painted, in the order to draw it in, and leaves the canvas empty.
func (d *Document) turnPage() []*group {
	d.Group("")
	groups := d.groups
	d.groups = nil
	tuck(groups)
	return groups
}

// Clip implements [canvas.Canvas].
func (d *Document) Clip(box image.Rectangle) { d.clip = box.Intersect(image.Rectangle{Max: d.size}) }

// Group implements [canvas.Canvas]. One in which nothing is painted is left out of the file.
func (d *Document) Group(name string) {
	for _, m := range d.mosaics {
		m.paint()
	}
	d.mosaics = nil
	if ended := d.group; len(ended.batches) > 0 {
		slices.SortStableFunc(ended.batches, func(a, b *batch) int { return cmp.Compare(a.style.depth, b.style.depth) })
		ended.notch()
		d.groups = append(d.groups, &ended)
		d.painted.reset()
		clear(d.batches)
		d.latest = nil
	}
	d.group = group{name: name}
}

// batch returns the batch for something that is painted next, within a box.
func (d *Document) batch(box image.Rectangle, ink canvas.Ink, scale float64) *batch {
	s := style{d.painted.place(box, ink), ink, scale}
	if d.latest != nil && d.latest.style == s {
		return d.latest
	}
	d.latest = d.batches[s]
	if d.latest == nil {
		d.latest = &batch{style: s, seams: map[[2]point]int32{}}
		d.batches[s] = d.latest
		d.group.batches = append(d.group.batches, d.latest)
	}
	return d.latest
}

// Fill implements [canvas.Canvas].
func (d *Document) Fill(box image.Rectangle, ink canvas.Ink) { d.fill(box.Intersect(d.clip), ink) }

func (d *Document) fill(box image.Rectangle, ink canvas.Ink) {
	if !box.Empty() {
		sides := rectangle(box)
		d.batch(box, ink, 0).add(sides[:], point{})
	}
}

// Cut implements [canvas.Canvas].
func (d *Document) Cut(shape canvas.Shape) canvas.Stencil {
	if s, known := d.cut[shape]; known {
		return s
	}
	figure := trace(shape)
	s := &stencil{bounds: shape.Bounds(), region: figure.region(), outlines: map[image.Rectangle][]edge{}}
	s.extent = s.region.extent()
	if s.extent.In(s.bounds) && !s.region.fillsCorner(s.bounds) {
		s.symbol = &symbol{figure: figure, bounds: s.extent}
	}
	d.cut[shape] = canvas.Stencil(len(d.stencils))
	d.stencils = append(d.stencils, s)
	return d.cut[shape]
}

// Stamp implements [canvas.Canvas].
func (d *Document) Stamp(id canvas.Stencil, at image.Point, ink canvas.Ink) {
	s := d.stencils[id]
	if box := s.extent.Add(at); s.symbol != nil && box.In(d.clip) {
		d.use(s.symbol, box, canvas.PointOf(at), 1, ink)
		return
	}
	d.stampWindow(s, s.bounds, at, ink)
}

// StampGradient implements [canvas.Canvas]. It cuts the stencil into squares of one ink each, which are about as fine as the steps in a ramp.
func (d *Document) StampGradient(id canvas.Stencil, at image.Point, g canvas.Gradient) {
	// The middle row and column are wider, to hold the whole width of a line.
	near, far := g.Side/6, g.Side/3
	cuts := [...]int{0, near, far, g.Side - far, g.Side - near, g.Side}
	for row := range len(cuts) - 1 {
		for column := range len(cuts) - 1 {
			window := image.Rect(cuts[column], cuts[row], cuts[column+1], cuts[row+1])
			middle := window.Min.Add(window.Max).Div(2)
			d.stampWindow(d.stencils[id], window, at, g.At(middle.X, middle.Y))
		}
	}
}

// stampWindow paints the part of a stencil that is within a window.
func (d *Document) stampWindow(s *stencil, window image.Rectangle, at image.Point, ink canvas.Ink) {
	window = window.Intersect(s.bounds).Intersect(d.clip.Sub(at))
	box := window.Intersect(s.extent)
	if box.Empty() {
		return
	}
	outline, known := s.outlines[window]
	if !known {
		outline = cutout{s.region, window}.outline()
		s.outlines[window] = outline
	}
	if len(outline) > 0 {
		d.batch(box.Add(at), ink, 0).add(outline, pointOf(at))
	}
}

// use paints a symbol, which at its scale lies within a box.
func (d *Document) use(s *symbol, box image.Rectangle, at canvas.Point, scale float64, ink canvas.Ink) {
	if len(s.figure) == 0 || box.Empty() {
		return
	}
	if s.number == 0 {
		d.symbols = append(d.symbols, s)
		s.number = len(d.symbols)
	}
	s.uses++
	b := d.batch(box, ink, scale)
	b.uses = append(b.uses, use{s, nearest(canvas.Point{X: at.X / scale, Y: at.Y / scale})})
}
