// Package vector is the canvas of SVG and PDF. It records what is painted, in a form that both can spell.
//
// A glyph, or a shape that lies within its bounds, is a symbol: it is defined once, and used by reference.
// A shape that is cut off at its bounds is meant to join its neighbours, so it becomes an outline, and
// all of a layer's outlines in one ink become one path, without the edges at which they meet.
package vector

import (
	"cmp"
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/typeset"
)

// A Document is one or more pages that share their size, inks and symbols.
type Document struct {
	Size  image.Point
	Table canvas.Table
	// Title and Alt are stored in the file.
	Title, Alt string

	typesetter *typeset.Typesetter
	cut        map[canvas.Shape]canvas.Stencil
	stencils   []*stencil
	glyphs     map[typeset.Glyph]*symbol
	symbols    []*symbol // those that have been used
}

// NewDocument returns a document with nothing drawn.
func NewDocument(size image.Point, table canvas.Table, t *typeset.Typesetter) *Document {
	return &Document{
		Size: size, Table: table, typesetter: t,
		cut: map[canvas.Shape]canvas.Stencil{}, stencils: []*stencil{{}}, glyphs: map[typeset.Glyph]*symbol{},
	}
}

// A Page paints one page of a document.
type Page func(canvas.Canvas)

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
	symbol   *symbol                    // if the bounds cut nothing off
	outlines map[image.Rectangle][]edge // by the window that they are cut to
}

// record paints a page, and returns its groups with their batches in the order of painting.
func (d *Document) record(page Page) []*group {
	r := &recorder{document: d, clip: image.Rectangle{Max: d.Size}, painted: newOccupancy(d.Size), batches: map[style]*batch{}}
	r.Group("page")
	page(r)
	r.endGroup()
	tuck(r.groups)
	return r.groups
}

// A recorder implements [canvas.Canvas].
type recorder struct {
	document *Document
	clip     image.Rectangle
	groups   []*group

	// These are of the last group.
	painted occupancy
	batches map[style]*batch
	latest  *batch
	mosaics []*mosaic
}

func (r *recorder) Clip(box image.Rectangle) {
	r.clip = box.Intersect(image.Rectangle{Max: r.document.Size})
}

func (r *recorder) Group(name string) {
	if len(r.groups) > 0 {
		r.endGroup()
	}
	r.groups = append(r.groups, &group{name: name})
}

func (r *recorder) endGroup() {
	for _, m := range r.mosaics {
		m.paint()
	}
	r.mosaics = nil
	last := len(r.groups) - 1
	batches := r.groups[last].batches
	if len(batches) == 0 {
		r.groups = r.groups[:last]
		return
	}
	slices.SortStableFunc(batches, func(a, b *batch) int { return cmp.Compare(a.style.depth, b.style.depth) })
	r.painted.reset()
	clear(r.batches)
	r.latest = nil
}

// batch returns the batch for something that is painted next, within a box.
func (r *recorder) batch(box image.Rectangle, ink canvas.Ink, scale float64) *batch {
	s := style{r.painted.place(box, ink), ink, scale}
	if r.latest != nil && r.latest.style == s {
		return r.latest
	}
	r.latest = r.batches[s]
	if r.latest == nil {
		r.latest = &batch{style: s, seams: map[[2]point]int32{}}
		r.batches[s] = r.latest
		g := r.groups[len(r.groups)-1]
		g.batches = append(g.batches, r.latest)
	}
	return r.latest
}

func (r *recorder) Fill(box image.Rectangle, ink canvas.Ink) { r.fill(box.Intersect(r.clip), ink) }

func (r *recorder) fill(box image.Rectangle, ink canvas.Ink) {
	if !box.Empty() {
		sides := rectangle(box)
		r.batch(box, ink, 0).add(sides[:], point{})
	}
}

func (r *recorder) Cut(shape canvas.Shape) canvas.Stencil {
	d := r.document
	if s, known := d.cut[shape]; known {
		return s
	}
	figure := trace(shape)
	s := &stencil{bounds: shape.Bounds(), region: figure.region(), outlines: map[image.Rectangle][]edge{}}
	if s.region.isWithin(s.bounds) {
		s.symbol = &symbol{figure: figure, bounds: s.bounds}
	}
	d.cut[shape] = canvas.Stencil(len(d.stencils))
	d.stencils = append(d.stencils, s)
	return d.cut[shape]
}

func (r *recorder) Stamp(id canvas.Stencil, at image.Point, ink canvas.Ink) {
	s := r.document.stencils[id]
	if box := s.bounds.Add(at); s.symbol != nil && box.In(r.clip) {
		r.use(s.symbol, box, canvas.PointOf(at), 1, ink)
		return
	}
	r.stampWindow(s, s.bounds, at, ink)
}

// StampGradient cuts the stencil into squares of one ink each. They are about as fine as the steps in a ramp.
func (r *recorder) StampGradient(id canvas.Stencil, at image.Point, g canvas.Gradient) {
	// The middle row and column are wider, to hold the whole width of a line.
	near, far := g.Side/6, g.Side/3
	cuts := [...]int{0, near, far, g.Side - far, g.Side - near, g.Side}
	for row := range len(cuts) - 1 {
		for column := range len(cuts) - 1 {
			window := image.Rect(cuts[column], cuts[row], cuts[column+1], cuts[row+1])
			middle := window.Min.Add(window.Max).Div(2)
			r.stampWindow(r.document.stencils[id], window, at, g.At(middle.X, middle.Y))
		}
	}
}

// stampWindow paints the part of a stencil that is within a window.
func (r *recorder) stampWindow(s *stencil, window image.Rectangle, at image.Point, ink canvas.Ink) {
	window = window.Intersect(s.bounds).Intersect(r.clip.Sub(at))
	if window.Empty() {
		return
	}
	outline, known := s.outlines[window]
	if !known {
		outline = cutout{s.region, window}.outline()
		s.outlines[window] = outline
	}
	if len(outline) > 0 {
		r.batch(window.Add(at), ink, 0).add(outline, pointOf(at))
	}
}

// use paints a symbol, which at its scale lies within a box.
func (r *recorder) use(s *symbol, box image.Rectangle, at canvas.Point, scale float64, ink canvas.Ink) {
	if len(s.figure) == 0 || box.Empty() {
		return
	}
	if s.number == 0 {
		r.document.symbols = append(r.document.symbols, s)
		s.number = len(r.document.symbols)
	}
	s.uses++
	b := r.batch(box, ink, scale)
	b.uses = append(b.uses, use{s, nearest(canvas.Point{X: at.X / scale, Y: at.Y / scale})})
}
