package canvas

import (
	"image"
	"math"
)

// An Arrow is a cubic curve from 0,0, whose head's tip is at To.
type Arrow struct {
	Leaving, Arriving, To image.Point // the first two are the control points
	Width, Head           float64
}

// StraightArrow returns an arrow that does not bend.
func StraightArrow(to image.Point, width, head float64) Arrow {
	return Arrow{To: to, Width: width, Head: head}
}

// Bounds implements [Shape].
func (a Arrow) Bounds() (bounds image.Rectangle) {
	for _, p := range []image.Point{{}, a.Leaving, a.Arriving, a.To} {
		bounds = bounds.Union(Square(p, 2*int(a.Head+a.Width)+2))
	}
	return bounds
}

// IsCrisp implements [Shape].
func (Arrow) IsCrisp() bool { return false }

// Trace implements [Shape].
func (a Arrow) Trace(pen Pen) {
	const spread = 0.56
	tip := PointOf(a.To)
	leaving := PointOf(a.Leaving)
	arriving := PointOf(a.Arriving)
	base := tip.Lerp(arriving, a.Head/max(tip.Distance(arriving), 1))
	if tip.Distance(arriving) < a.Head {
		arriving = base
	}
	if tip.Distance(Point{}) > a.Head {
		pen.MoveTo(0, 0)
		pen.CubicTo(leaving.X, leaving.Y, arriving.X, arriving.Y, base.X, base.Y)
		pen.Stroke(a.Width, Round)
	}
	across := Point{(tip.Y - base.Y) * spread, (base.X - tip.X) * spread}
	Polygon(pen, tip, Point{base.X + across.X, base.Y + across.Y}, Point{base.X - across.X, base.Y - across.Y})
	pen.Fill(NonZero)
}

// A DashedPill is the dashed outline of a [Pill]. Each corner is one dash, and each side has a whole number of them.
type DashedPill struct {
	Size                  image.Point
	Radius, Stroke, Pitch float64
}

// Bounds implements [Shape].
func (d DashedPill) Bounds() image.Rectangle { return image.Rectangle{Max: d.Size} }

// IsCrisp implements [Shape].
func (DashedPill) IsCrisp() bool { return false }

// Trace implements [Shape].
func (d DashedPill) Trace(pen Pen) {
	const duty = 0.56
	radius := max(d.Radius, d.Stroke)
	inset := d.Stroke / 2
	for _, side := range []int{d.Size.X, d.Size.Y, d.Size.X, d.Size.Y} {
		pen.MoveTo(inset, radius)
		pen.Arc(radius, radius, radius-inset, math.Pi, 3*math.Pi/2)
		straight := float64(side) - 2*radius
		count := math.Round(straight/d.Pitch - (1 - duty))
		pitch := straight / (count + 1 - duty)
		for i := range int(count) {
			end := radius + float64(i+1)*pitch
			Segment(pen, Point{end - duty*pitch, inset}, Point{end, inset})
		}
		pen.Stroke(d.Stroke, Butt)
		pen.Translate(float64(side), 0)
		pen.Rotate(math.Pi / 2)
	}
}
