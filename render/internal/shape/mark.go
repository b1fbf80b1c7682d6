package shape

import (
	"image"
	"math"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/raster"
)

// A Symbol is the outline of a Mark.
type Symbol uint8

// The symbols. Those that point do so upward, before they are turned.
const (
	Disc Symbol = iota
	Ring
	Peak
	Wave
	Chevron // the one arrow
	Diamond
	Pointer // a disc with a nose
	Dart
	Cross
	Equals
	Drop // a disc with one square corner, at its top right
)

// A Mark is a small symbol near the middle of a square, beyond which it is cut off.
type Mark struct {
	Symbol Symbol
	Box    int // the side of the square
	Size   float64
	Stroke float64 // of a symbol made of lines
	Angle  float64 // in degrees, clockwise
	DX, DY float64 // from the middle
}

func (m Mark) bounds() image.Rectangle { return image.Rect(0, 0, m.Box, m.Box) }

func (Mark) edge() raster.Edge { return raster.Smooth }

func (m Mark) draw(dc *gg.Context) {
	size, r := m.Size, m.Size/2
	dc.Translate(float64(m.Box)/2+m.DX, float64(m.Box)/2+m.DY)
	dc.Rotate(gg.Radians(m.Angle))
	switch m.Symbol {
	case Disc:
		dc.DrawCircle(0, 0, r)
	case Ring:
		dc.DrawCircle(0, 0, r-m.Stroke/2)
	case Peak:
		polygon(dc, 0, -0.56*size, 0.56*size, 0.38*size, -0.56*size, 0.38*size)
	case Wave:
		dc.MoveTo(-r, 0)
		dc.CubicTo(-size/6, -r, size/6, r, r, 0)
	case Chevron:
		dc.MoveTo(-r, size/4)
		dc.LineTo(0, -size/4)
		dc.LineTo(r, size/4)
	case Diamond:
		polygon(dc, 0, -r, r, 0, 0, r, -r, 0)
	case Pointer:
		const half = 0.75 // of the angle that the nose takes up
		dc.DrawArc(0, 0, r, half-math.Pi/2, 3*math.Pi/2-half)
		dc.LineTo(0, -r/math.Cos(half))
	case Dart:
		polygon(dc, 0, -0.62*size, 0.54*size, 0.31*size, -0.54*size, 0.31*size)
	case Cross:
		dc.DrawLine(-r, -r, r, r)
		dc.DrawLine(-r, r, r, -r)
	case Equals:
		dc.DrawLine(-r, -0.5*r, r, -0.5*r)
		dc.DrawLine(-r, 0.5*r, r, 0.5*r)
	case Drop:
		dc.DrawArc(0, 0, r, 0, 3*math.Pi/2)
		dc.LineTo(r, -r)
	}
	if m.Stroke > 0 {
		stroke(dc, m.Stroke)
	}
	dc.Fill()
}

// Grown returns the mark with a border all round, to stamp beneath it.
func (m Mark) Grown(border float64) Mark {
	switch m.Symbol {
	case Ring:
		m.Size, m.Stroke = m.Size+2*border, m.Stroke+2*border
	case Wave, Chevron, Cross, Equals:
		m.Stroke += 2 * border
	case Peak, Dart:
		m.Size += 3.2 * border
	case Diamond:
		m.Size += 2.8 * border
	default:
		m.Size += 2 * border
	}
	return m
}
