package canvas

import (
	"image"
	"math"
)

// A Shape is a comparable value that can trace itself. It has no colour.
type Shape interface {
	// Bounds is where the shape is cut off. Its outline may go beyond, so that a line ends square at a tile's edge.
	Bounds() image.Rectangle
	// IsCrisp reports whether a pixel should be either painted or not. That suits small shapes, and compresses better.
	IsCrisp() bool
	Trace(Pen)
}

// A Pen builds a path, which Fill or Stroke then paints and forgets. Angles are in radians, clockwise from east.
type Pen interface {
	Translate(x, y float64)
	Rotate(angle float64)

	MoveTo(x, y float64)
	LineTo(x, y float64)
	CubicTo(x1, y1, x2, y2, x, y float64)
	// Arc is joined by a line to any path so far.
	Arc(x, y, radius, from, to float64)
	Circle(x, y, radius float64)
	RoundedRectangle(x, y, width, height, radius float64)

	Fill(FillRule)
	// Stroke has round joins.
	Stroke(width float64, c Cap)
}

// A FillRule says what is inside a path that overlaps itself.
type FillRule uint8

// The fill rules.
const (
	NonZero FillRule = iota
	EvenOdd
)

// A Cap is the form of a stroke's ends.
type Cap uint8

// The caps.
const (
	Round Cap = iota
	Butt
)

// Segment adds a straight line to a pen's path.
func Segment(pen Pen, from, to Point) {
	pen.MoveTo(from.X, from.Y)
	pen.LineTo(to.X, to.Y)
}

// Polygon adds a closed outline to a pen's path.
func Polygon(pen Pen, corners ...Point) {
	pen.MoveTo(corners[0].X, corners[0].Y)
	for _, p := range corners[1:] {
		pen.LineTo(p.X, p.Y)
	}
	pen.LineTo(corners[0].X, corners[0].Y)
}

// A Point may lie between pixels.
type Point struct{ X, Y float64 }

// PointOf converts a whole point.
func PointOf(p image.Point) Point { return Point{float64(p.X), float64(p.Y)} }

// Round returns the nearest whole point.
func (p Point) Round() image.Point { return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y))) }

// Distance returns the length of the line to q.
func (p Point) Distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Lerp returns the point a fraction t of the way to q.
func (p Point) Lerp(q Point, t float64) Point { return Point{p.X + (q.X-p.X)*t, p.Y + (q.Y-p.Y)*t} }

// Bezier returns the point a fraction t of the way along a curve of up to four control points.
func Bezier(t float64, controls ...Point) Point {
	var p [4]Point
	for n := copy(p[:], controls); n > 1; n-- {
		for i := range n - 1 {
			p[i] = p[i].Lerp(p[i+1], t)
		}
	}
	return p[0]
}
