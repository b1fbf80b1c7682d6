// Package canvas is what all drawing goes through: a small interface, the shapes that can
// be drawn on it, and colours by role. Sizes and positions are in pixels.
package canvas

import (
	"image"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/typeset"
)

// A Canvas is a back end: a paletted image, or a page of a vector file.
type Canvas interface {
	// Fill paints a rectangle.
	Fill(r image.Rectangle, ink Ink)
	// Cut returns a shape's stencil. Equal shapes share one.
	Cut(s Shape) Stencil
	// Stamp paints through a stencil, with the shape's origin at a point.
	Stamp(s Stencil, at image.Point, ink Ink)
	// StampGradient is Stamp with a colour that varies over the stencil.
	StampGradient(s Stencil, at image.Point, g Gradient)
	// Text writes one line, from the left end of its baseline.
	Text(style typeset.Style, text string, at image.Point, ink Ink)
	// Mosaic returns a grid of flat cells. Columns and rows hold where each begins, and then the far edge.
	Mosaic(columns, rows []int) Mosaic
	// Clip bounds all later painting, in place of any earlier clip.
	Clip(r image.Rectangle)
	// Group names what is painted next, for formats that can be edited.
	Group(name string)
}

// A Stencil is a shape that a canvas has made ready to paint. The zero Stencil is none.
type Stencil int32

// A Mosaic is the fast way to paint a great many tiles that are too small for shapes. It is not clipped.
type Mosaic interface {
	Set(column, row int, ink Ink)
}

// A Gradient colours the lines in one tile, so that they meet those of its neighbours without a step.
type Gradient struct {
	Ramp *Ramp
	Side int         // of the tile
	Arms compass.Set // the directions in which lines leave the middle
	// Middle is the shade there, and Slopes how much higher it is in the middle of each neighbour.
	Middle uint8
	Slopes [compass.Centre + 1]int8
}

// At returns the ink of a pixel, counted from the tile's corner.
func (g *Gradient) At(x, y int) Ink {
	// Distances are from the middle, in half pixels.
	dx, dy := 2*x+1-g.Side, 2*y+1-g.Side
	across, down := max(dx, -dx), max(dy, -dy)
	step := image.Pt(max(-1, min(dx, 1)), max(-1, min(dy, 1)))
	switch {
	case 2*min(across, down) > max(across, down) && g.Arms.Has(compass.DirectionOf(step)):
	case across > down:
		step.Y = 0
	default:
		step.X = 0
	}
	rise := int(g.Slopes[compass.DirectionOf(step)]) * max(across, down)
	return g.Ramp[(int(g.Middle)*2*g.Side+rise+g.Side)/(2*g.Side)]
}
