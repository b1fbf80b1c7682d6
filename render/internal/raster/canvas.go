// Package raster paints on a paletted image. A shape is drawn once with gg and
// kept as a [Stencil]; stamping it anywhere, in any ink, then costs a few copies.
package raster

import (
	"image"
	"image/color"
	"math"
)

// An Ink is an index into a canvas's palette. Ink 0 is never painted, which
// leaves it free to be a GIF's transparency.
type Ink uint8

// A Canvas is a paletted image that blends stencils' edges into its own palette.
type Canvas struct {
	*image.Paletted
	// Clip bounds all painting.
	Clip image.Rectangle

	colors []color.RGBA
	blends [256]*blendTable // by the ink on top; filled on demand
	undo   journal
}

// A blendTable gives the nearest ink for each ink below and each partial cover.
type blendTable [256][fullCover]Ink

// NewCanvas returns a canvas filled with one ink.
func NewCanvas(size image.Point, colors []color.RGBA, ground Ink) *Canvas {
	palette := make(color.Palette, len(colors))
	for i, c := range colors {
		palette[i] = c
	}
	c := &Canvas{Paletted: image.NewPaletted(image.Rectangle{Max: size}, palette), colors: colors}
	c.Clip = c.Rect
	c.Fill(c.Rect, ground)
	return c
}

// Fill paints a rectangle.
func (c *Canvas) Fill(r image.Rectangle, ink Ink) {
	r = r.Intersect(c.Clip)
	if r.Empty() {
		return
	}
	c.save(r)
	offset := r.Min.Y*c.Stride + r.Min.X
	top := c.Pix[offset:][:r.Dx()]
	fill(top, ink)
	for range r.Dy() - 1 {
		offset += c.Stride
		copy(c.Pix[offset:], top)
	}
}

func fill(pix []byte, ink Ink) {
	for i := range pix {
		pix[i] = byte(ink)
	}
}

// Stamp paints through a stencil whose origin is at the given point.
func (c *Canvas) Stamp(s *Stencil, at image.Point, ink Ink) {
	inside := s.bounds.Add(at).In(c.Clip)
	c.save(s.bounds.Add(at))
	for _, run := range s.runs {
		_, pix := c.under(run, at, inside)
		if run.cover == fullCover {
			fill(pix, ink)
			continue
		}
		for i, below := range pix {
			pix[i] = byte(c.blend(Ink(below), ink, run.cover))
		}
	}
}

// Shade stamps with an ink for each pixel, whose position is from the stencil's origin.
func (c *Canvas) Shade(s *Stencil, at image.Point, inkAt func(x, y int) Ink) {
	inside := s.bounds.Add(at).In(c.Clip)
	c.save(s.bounds.Add(at))
	for _, run := range s.runs {
		x, pix := c.under(run, at, inside)
		for i, below := range pix {
			ink := inkAt(x-at.X+i, int(run.y))
			if run.cover != fullCover {
				ink = c.blend(Ink(below), ink, run.cover)
			}
			pix[i] = byte(ink)
		}
	}
}

// under returns the pixels that a run covers, and where they begin.
func (c *Canvas) under(r run, at image.Point, inside bool) (x int, pix []byte) {
	x, y, width := at.X+int(r.x), at.Y+int(r.y), int(r.width)
	if !inside {
		x, y, width = c.clipRun(x, y, width)
	}
	return x, c.Pix[y*c.Stride+x:][:width]
}

func (c *Canvas) clipRun(x, y, width int) (int, int, int) {
	r := image.Rect(x, y, x+width, y+1).Intersect(c.Clip)
	return r.Min.X, r.Min.Y, r.Dx()
}

func (c *Canvas) blend(below, top Ink, cover uint8) Ink {
	if c.blends[top] == nil {
		c.blends[top] = new(blendTable)
	}
	ink := &c.blends[top][below][cover]
	if *ink == 0 {
		*ink = Nearest(c.colors, mix(c.colors[below], c.colors[top], int(cover)))
	}
	return *ink
}

// Nearest returns the index, from 1, of the colour that is most like another.
func Nearest(colors []color.RGBA, want color.RGBA) Ink {
	best, least := 0, math.MaxInt
	for i := 1; i < len(colors); i++ {
		r := int(colors[i].R) - int(want.R)
		g := int(colors[i].G) - int(want.G)
		b := int(colors[i].B) - int(want.B)
		// The last terms count a shift of hue extra: it shows as a coloured fringe.
		if distance := 3*r*r + 6*g*g + b*b + 2*(r-g)*(r-g) + 2*(g-b)*(g-b); distance < least {
			best, least = i, distance
		}
	}
	return Ink(best)
}

// Edges returns n colours evenly spaced between two: what the edge of a shape
// in one, on ground of the other, wants to find in the palette.
func Edges(below, top color.RGBA, n int) []color.RGBA {
	edges := make([]color.RGBA, n)
	for i := range edges {
		edges[i] = mix(below, top, (i+1)*fullCover/(n+1))
	}
	return edges
}

func mix(below, top color.RGBA, cover int) color.RGBA {
	channel := func(b, t uint8) uint8 { return uint8((int(b)*(fullCover-cover) + int(t)*cover) / fullCover) }
	return color.RGBA{channel(below.R, top.R), channel(below.G, top.G), channel(below.B, top.B), 0xff}
}
