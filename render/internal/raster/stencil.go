package raster

import (
	"image"

	"github.com/fogleman/gg"
)

// fullCover is the number of steps from a pixel untouched to a pixel painted.
const fullCover = 8

// A Stencil is a shape as runs of equal cover, with no colour of its own.
type Stencil struct {
	runs   []run
	bounds image.Rectangle
}

type run struct {
	x, y, width int32
	cover       uint8
}

// An Edge is how a stencil treats partly covered pixels.
type Edge bool

// Hard edges suit small shapes, and compress better.
const (
	Smooth Edge = false
	Hard   Edge = true
)

// Cut makes a stencil of what draw paints within bounds.
func Cut(bounds image.Rectangle, edge Edge, draw func(*gg.Context)) *Stencil {
	// The rasteriser misplaces cover along a sheet's top and left, so those are trimmed off.
	const rim = 2
	sheet := image.NewRGBA(image.Rect(0, 0, rim+bounds.Dx(), rim+bounds.Dy()))
	dc := gg.NewContextForRGBA(sheet)
	dc.Translate(float64(rim-bounds.Min.X), float64(rim-bounds.Min.Y))
	dc.SetRGB(1, 1, 1)
	draw(dc)
	return trace(bounds, func(x, y int) uint8 {
		alpha := sheet.Pix[sheet.PixOffset(rim+x, rim+y)+3]
		if edge == Hard {
			return alpha >> 7 * 0xff
		}
		return alpha
	})
}

// trace gathers runs from the alpha of each pixel, counted from the corner of bounds.
func trace(bounds image.Rectangle, alpha func(x, y int) uint8) *Stencil {
	s := &Stencil{bounds: bounds}
	for y := range bounds.Dy() {
		previous := uint8(0)
		for x := range bounds.Dx() {
			cover := uint8((int(alpha(x, y))*fullCover + 0x7f) / 0xff)
			if cover != 0 && cover == previous {
				s.runs[len(s.runs)-1].width++
			} else if cover != 0 {
				s.runs = append(s.runs, run{int32(bounds.Min.X + x), int32(bounds.Min.Y + y), 1, cover})
			}
			previous = cover
		}
	}
	return s
}
