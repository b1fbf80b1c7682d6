package canvas

import (
	"image"
	"math"

	"example.com/hoofprint.git/render/internal/compass"
)

// A Symbol is the outline of an [Icon].
type Symbol uint8

// The symbols. Those that point do so upward, before they are turned.
const (
	Disc Symbol = iota
	Ring
	Peak
	Wave
	Chevron
	Diamond
	Pointer // a disc with a nose
	Dart
	Cross
	Equals
	Drop // a disc with one square corner, at its top right
	Block
	Slash
	DoubleArrow
)

// An Icon is a symbol near the middle of a square, beyond which it is cut off.
type Icon struct {
	Symbol Symbol
	Box    int // the side of the square
	Size   float64
	Stroke float64 // of a symbol made of lines
	Angle  float64 // in degrees, clockwise
	DX, DY float64 // from the middle
	Crisp  bool
}

// Bounds implements [Shape].
func (c Icon) Bounds() image.Rectangle { return image.Rect(0, 0, c.Box, c.Box) }

// IsCrisp implements [Shape].
func (c Icon) IsCrisp() bool { return c.Crisp }

// Trace implements [Shape].
func (c Icon) Trace(pen Pen) {
	size, r := c.Size, c.Size/2
	pen.Translate(float64(c.Box)/2+c.DX, float64(c.Box)/2+c.DY)
	pen.Rotate(c.Angle * math.Pi / 180)
	switch c.Symbol {
	case Disc:
		pen.Circle(0, 0, r)
	case Ring:
		pen.Circle(0, 0, r-c.Stroke/2)
	case Peak:
		Polygon(pen, Point{0, -0.56 * size}, Point{0.56 * size, 0.38 * size}, Point{-0.56 * size, 0.38 * size})
	case Wave:
		pen.MoveTo(-r, 0)
		pen.CubicTo(-size/6, -r, size/6, r, r, 0)
	case Chevron:
		pen.MoveTo(-r, size/4)
		pen.LineTo(0, -size/4)
		pen.LineTo(r, size/4)
	case Diamond:
		Polygon(pen, Point{0, -r}, Point{r, 0}, Point{0, r}, Point{-r, 0})
	case Pointer:
		const half = 0.75 // of the angle that the nose takes up
		pen.Arc(0, 0, r, half-math.Pi/2, 3*math.Pi/2-half)
		pen.LineTo(0, -r/math.Cos(half))
	case Dart:
		Polygon(pen, Point{0, -0.62 * size}, Point{0.54 * size, 0.31 * size}, Point{-0.54 * size, 0.31 * size})
	case DoubleArrow:
		head := 0.3 * size
		neck := 0.14 * size
		shaft := 0.07 * size
		Polygon(pen, Point{0, -r}, Point{head, -neck}, Point{shaft, -neck}, Point{shaft, neck}, Point{head, neck},
			Point{0, r}, Point{-head, neck}, Point{-shaft, neck}, Point{-shaft, -neck}, Point{-head, -neck})
	case Cross:
		Segment(pen, Point{-r, -r}, Point{r, r})
		Segment(pen, Point{-r, r}, Point{r, -r})
	case Equals:
		Segment(pen, Point{-r, -0.5 * r}, Point{r, -0.5 * r})
		Segment(pen, Point{-r, 0.5 * r}, Point{r, 0.5 * r})
	case Block:
		pen.RoundedRectangle(-r, -r, size, size, size/5)
	case Slash:
		Segment(pen, Point{-r, r}, Point{r, -r})
	case Drop:
		pen.Arc(0, 0, r, 0, 3*math.Pi/2)
		pen.LineTo(r, -r)
	}
	if c.Stroke > 0 {
		pen.Stroke(c.Stroke, Round)
	} else {
		pen.Fill(NonZero)
	}
}

// Grown returns the icon with a border all round, to stamp beneath it.
func (c Icon) Grown(border float64) Icon {
	switch c.Symbol {
	case Ring:
		c.Size += 2 * border
		c.Stroke += 2 * border
	case Wave, Chevron, Cross, Equals, Slash:
		c.Stroke += 2 * border
	case Peak, Dart:
		c.Size += 3.2 * border
	case Diamond:
		c.Size += 2.8 * border
	default:
		c.Size += 2 * border
	}
	return c
}

// Shifted returns the icon moved a distance along each axis of a direction.
func (c Icon) Shifted(d compass.Direction, by float64) Icon {
	c.DX += by * float64(d.Offset().X)
	c.DY += by * float64(d.Offset().Y)
	return c
}

// Facing returns the icon turned to point in a direction. The centre leaves it as it is.
func (c Icon) Facing(d compass.Direction) Icon {
	c.Angle += 45 * float64(d%compass.Centre)
	return c
}

// Around returns the icon's square when its middle is on a point.
func (c Icon) Around(centre image.Point) image.Rectangle { return Square(centre, c.Box) }

// Square returns the square of a side whose middle is on a point.
func Square(centre image.Point, side int) image.Rectangle {
	return image.Rect(0, 0, side, side).Add(centre.Sub(image.Pt(side/2, side/2)))
}
