package canvas

import "image"

// A Pill is a rectangle with round corners, from 0,0. With a Stroke it is an outline.
type Pill struct {
	Size           image.Point
	Radius, Stroke float64
}

// Bounds implements [Shape].
func (p Pill) Bounds() image.Rectangle { return image.Rectangle{Max: p.Size} }

// IsCrisp implements [Shape].
func (Pill) IsCrisp() bool { return false }

// Trace implements [Shape].
func (p Pill) Trace(pen Pen) {
	w, h := float64(p.Size.X), float64(p.Size.Y)
	radius := min(p.Radius, w/2, h/2)
	pen.RoundedRectangle(0, 0, w, h, radius)
	if p.Stroke == 0 {
		pen.Fill(NonZero)
		return
	}
	// An outline is filled, since gg's stroker bends the sides that lie between very small corners.
	pen.RoundedRectangle(p.Stroke, p.Stroke, w-2*p.Stroke, h-2*p.Stroke, max(radius-p.Stroke, 0))
	pen.Fill(EvenOdd)
}

// A Line runs from 0,0 to a point.
type Line struct {
	To    image.Point
	Width float64
}

// Bounds implements [Shape].
func (l Line) Bounds() image.Rectangle {
	return image.Rectangle{Max: l.To}.Canon().Inset(-int(l.Width) - 1)
}

// IsCrisp implements [Shape].
func (Line) IsCrisp() bool { return false }

// Trace implements [Shape].
func (l Line) Trace(pen Pen) {
	Segment(pen, Point{}, PointOf(l.To))
	pen.Stroke(l.Width, Round)
}

// A Wedge widens from left to right.
type Wedge struct{ Size image.Point }

// Bounds implements [Shape].
func (w Wedge) Bounds() image.Rectangle { return image.Rectangle{Max: w.Size} }

// IsCrisp implements [Shape].
func (Wedge) IsCrisp() bool { return false }

// Trace implements [Shape].
func (w Wedge) Trace(pen Pen) {
	x, y := float64(w.Size.X), float64(w.Size.Y)
	Polygon(pen, Point{0, 0.42 * y}, Point{x, 0.16 * y}, Point{x, 0.84 * y}, Point{0, 0.58 * y})
	pen.Fill(NonZero)
}
