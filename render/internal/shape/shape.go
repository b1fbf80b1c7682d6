// Package shape draws the picture's shapes with gg, and keeps each as a stencil. Sizes are in pixels.
package shape

import (
	"image"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/raster"
)

// A Shape is a comparable value that can draw itself.
type Shape interface {
	bounds() image.Rectangle
	edge() raster.Edge
	draw(*gg.Context)
}

// A Cache cuts each distinct shape once.
type Cache map[Shape]*raster.Stencil

// Get returns a shape's stencil.
func (c Cache) Get(s Shape) *raster.Stencil {
	stencil := c[s]
	if stencil == nil {
		stencil = raster.Cut(s.bounds(), s.edge(), s.draw)
		c[s] = stencil
	}
	return stencil
}

// A Pill is a rectangle with round corners, from 0,0. With a Stroke it is an outline.
type Pill struct {
	Size           image.Point
	Radius, Stroke float64
}

func (p Pill) bounds() image.Rectangle { return image.Rectangle{Max: p.Size} }

func (Pill) edge() raster.Edge { return raster.Smooth }

func (p Pill) draw(dc *gg.Context) {
	w, h := float64(p.Size.X), float64(p.Size.Y)
	radius := min(p.Radius, w/2, h/2)
	dc.DrawRoundedRectangle(0, 0, w, h, radius)
	// An outline is filled, since gg's stroker bends the sides that lie between very small corners.
	if inset := p.Stroke; inset > 0 {
		dc.DrawRoundedRectangle(inset, inset, w-2*inset, h-2*inset, max(radius-inset, 0))
		dc.SetFillRuleEvenOdd()
	}
	dc.Fill()
}

// A Line runs from 0,0 to a point.
type Line struct {
	To    image.Point
	Width float64
}

func (l Line) bounds() image.Rectangle {
	return image.Rectangle{Max: l.To}.Canon().Inset(-int(l.Width) - 1)
}

func (Line) edge() raster.Edge { return raster.Smooth }

func (l Line) draw(dc *gg.Context) {
	dc.DrawLine(0, 0, float64(l.To.X), float64(l.To.Y))
	stroke(dc, l.Width)
}

// A Wedge widens from left to right.
type Wedge struct{ Size image.Point }

func (w Wedge) bounds() image.Rectangle { return image.Rectangle{Max: w.Size} }

func (Wedge) edge() raster.Edge { return raster.Smooth }

func (w Wedge) draw(dc *gg.Context) {
	x, y := float64(w.Size.X), float64(w.Size.Y)
	polygon(dc, 0, 0.42*y, x, 0.16*y, x, 0.84*y, 0, 0.58*y)
	dc.Fill()
}

func stroke(dc *gg.Context, width float64) {
	dc.SetLineWidth(width)
	dc.Stroke()
}

// polygon traces corners given as x, y pairs.
func polygon(dc *gg.Context, xy ...float64) {
	dc.NewSubPath()
	for i := 0; i < len(xy); i += 2 {
		dc.LineTo(xy[i], xy[i+1])
	}
	dc.ClosePath()
}
