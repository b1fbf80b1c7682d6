package picture

import (
	"cmp"
	"image"
	"slices"
)

// A region is pixels of one value that touch.
type region struct {
	seed image.Point
	box  image.Rectangle
	area int
	// outline counts the sides that its pixels do not share with one another.
	outline int
	sum     image.Point
}

func (r region) centre() image.Point { return r.sum.Div(r.area) }

var (
	sides           = []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}
	sidesAndCorners = append(slices.Clone(sides), image.Pt(1, -1), image.Pt(1, 1), image.Pt(-1, 1), image.Pt(-1, -1))
)

// fill gives a new value to the region around a seed.
func (m plane) fill(seed image.Point, value uint8, steps []image.Point) region {
	r := region{seed: seed, box: image.Rectangle{seed, seed}}
	old := *m.at(seed)
	*m.at(seed) = value
	var next []image.Point
	for wave := []image.Point{seed}; len(wave) > 0; wave, next = next, wave[:0] {
		for _, p := range wave {
			r.area++
			r.sum = r.sum.Add(p)
			r.box.Min = image.Pt(min(r.box.Min.X, p.X), min(r.box.Min.Y, p.Y))
			r.box.Max = image.Pt(max(r.box.Max.X, p.X+1), max(r.box.Max.Y, p.Y+1))
			for i, step := range steps {
				q := p.Add(step)
				isIn := q.In(m.bounds)
				switch {
				case isIn && *m.at(q) == old:
					*m.at(q) = value
					next = append(next, q)
				case i < len(sides) && (!isIn || *m.at(q) != value):
					r.outline++
				}
			}
		}
	}
	return r
}

// eachRegion changes every region of one value to another, and visits it.
func (m plane) eachRegion(from, to uint8, steps []image.Point, visit func(region)) {
	width := m.bounds.Max.X
	for i := range m.values {
		if m.values[i] == from {
			visit(m.fill(image.Pt(i%width, i/width), to, steps))
		}
	}
}

// A drawing is the pieces of ink that make up a maze, without the words and arrows around it.
type drawing struct {
	pieces  []region
	box     image.Rectangle
	outline int
	// all is the box around every piece of ink.
	all            image.Rectangle
	isMostOfTheInk bool
}

// isIntricate reports as much wall as a maze has. A ring, a letter or a few obstacles have far less.
func (d drawing) isIntricate() bool { return 2*d.outline > 5*perimeter(d.box) }

func perimeter(box image.Rectangle) int { return 2 * (box.Dx() + box.Dy()) }

// findDrawing takes the piece with the longest outline, and the large ones beside or within it.
func (s *sheet) findDrawing() (d drawing) {
	var pieces []region
	total, longest := 0, 0
	s.ink.atLeast(firm).eachRegion(1, 2, sidesAndCorners, func(r region) {
		d.all = d.all.Union(r.box)
		total += r.outline
		longest = max(longest, perimeter(r.box))
		if 16*perimeter(r.box) >= longest { // there may be millions of specks
			pieces = append(pieces, r)
		}
	})
	if len(pieces) == 0 {
		return d
	}
	slices.SortFunc(pieces, func(a, b region) int { return cmp.Compare(b.outline, a.outline) })
	if len(pieces) > 1 && pieces[0].isFrameOf(pieces[1]) {
		pieces = pieces[1:]
	}
	first := pieces[0]
	d.box = first.box
	for _, r := range pieces {
		if r.box.In(d.box) || r.belongsWith(first, d.box) {
			d.pieces = append(d.pieces, r)
			d.box = d.box.Union(r.box)
			d.outline += r.outline
		}
	}
	d.isMostOfTheInk = 5*d.outline > 2*total
	return d
}

// belongsWith reports a piece that is more of the same maze: the route parts a maze's walls in two.
func (r region) belongsWith(first region, box image.Rectangle) bool {
	interlocks := r.box.Overlaps(box) && 4*perimeter(r.box) > perimeter(first.box)
	return !r.isFrameOf(first) && (interlocks || 3*r.outline > first.outline)
}

// isFrameOf reports a rectangle, perhaps with the ticks of axes, around a piece that is no plain shape itself.
func (r region) isFrameOf(inner region) bool {
	hasCorner := 20*(r.seed.X-r.box.Min.X) < r.box.Dx()
	isRectangle := hasCorner && 10*r.outline > 18*perimeter(r.box) && 10*r.outline < 22*perimeter(r.box)
	return isRectangle && inner.box.In(r.box.Inset(1)) && inner.outline > 2*perimeter(inner.box)
}
