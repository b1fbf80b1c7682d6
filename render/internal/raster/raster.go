// Package raster is the canvas of PNG and GIF: a paletted image. gg draws each shape once,
// as a stencil; stamping that anywhere, in any ink, then costs a few copies.
package raster

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
)

// A Canvas implements [canvas.Canvas]. It blends the edges of shapes to the nearest of its own inks.
type Canvas struct {
	image *image.Paletted
	clip  image.Rectangle

	table    canvas.Table
	blends   [256]*blendTable // by the ink on top; filled on demand
	cut      map[canvas.Shape]canvas.Stencil
	stencils []*stencil
	glyphs   *Glyphs
	undo     journal
	dirty    []image.Rectangle // nil until it is first taken
}

// A blendTable gives the nearest ink for each ink below and each partial cover.
type blendTable [256][canvas.FullCover]canvas.Ink

// New returns a canvas whose pixels are all still to be painted.
func New(size image.Point, table canvas.Table, glyphs *Glyphs) *Canvas {
	bounds := image.Rectangle{Max: size}
	return &Canvas{
		image: image.NewPaletted(bounds, table.Palette()), clip: bounds, table: table,
		cut: map[canvas.Shape]canvas.Stencil{}, stencils: []*stencil{{}}, glyphs: glyphs,
	}
}

// Image returns the pixels, which later painting changes.
func (c *Canvas) Image() *image.Paletted { return c.image }

// Clip implements [canvas.Canvas].
func (c *Canvas) Clip(r image.Rectangle) { c.clip = r.Intersect(c.image.Rect) }

// Group implements [canvas.Canvas]. Pixels have no groups.
func (*Canvas) Group(string) {}

// Fill implements [canvas.Canvas].
func (c *Canvas) Fill(r image.Rectangle, ink canvas.Ink) {
	r = r.Intersect(c.clip)
	if r.Empty() {
		return
	}
	c.save(r)
	pix, stride := c.image.Pix, c.image.Stride
	offset := r.Min.Y*stride + r.Min.X
	top := pix[offset:][:r.Dx()]
	fill(top, ink)
	for range r.Dy() - 1 {
		offset += stride
		copy(pix[offset:], top)
	}
}

func fill(pix []byte, ink canvas.Ink) {
	for i := range pix {
		pix[i] = byte(ink)
	}
}

// Cut implements [canvas.Canvas].
func (c *Canvas) Cut(shape canvas.Shape) canvas.Stencil {
	s, known := c.cut[shape]
	if !known {
		s = canvas.Stencil(len(c.stencils))
		c.stencils = append(c.stencils, cutShape(shape))
		c.cut[shape] = s
	}
	return s
}

// Stamp implements [canvas.Canvas].
func (c *Canvas) Stamp(s canvas.Stencil, at image.Point, ink canvas.Ink) {
	c.stamp(c.stencils[s], at, ink)
}

func (c *Canvas) stamp(s *stencil, at image.Point, ink canvas.Ink) {
	bounds := s.bounds.Add(at)
	inside := bounds.In(c.clip)
	c.save(bounds)
	for _, run := range s.runs {
		_, pix := c.under(run, at, inside)
		if run.cover == canvas.FullCover {
			fill(pix, ink)
			continue
		}
		for i, below := range pix {
			pix[i] = byte(c.blend(canvas.Ink(below), ink, run.cover))
		}
	}
}

// StampGradient implements [canvas.Canvas].
func (c *Canvas) StampGradient(s canvas.Stencil, at image.Point, g canvas.Gradient) {
	bounds := c.stencils[s].bounds.Add(at)
	inside := bounds.In(c.clip)
	c.save(bounds)
	for _, run := range c.stencils[s].runs {
		x, pix := c.under(run, at, inside)
		for i, below := range pix {
			ink := g.At(x-at.X+i, int(run.y))
			if run.cover != canvas.FullCover {
				ink = c.blend(canvas.Ink(below), ink, run.cover)
			}
			pix[i] = byte(ink)
		}
	}
}

// under returns the pixels that a run covers, and the column where they begin.
func (c *Canvas) under(r run, at image.Point, inside bool) (x int, pix []byte) {
	x = at.X + int(r.x)
	y := at.Y + int(r.y)
	width := int(r.width)
	if !inside {
		x, y, width = c.clipRun(x, y, width)
	}
	return x, c.image.Pix[y*c.image.Stride+x:][:width]
}

func (c *Canvas) clipRun(x, y, width int) (int, int, int) {
	r := image.Rect(x, y, x+width, y+1).Intersect(c.clip)
	return r.Min.X, r.Min.Y, r.Dx()
}

func (c *Canvas) blend(below, top canvas.Ink, cover uint8) canvas.Ink {
	if c.blends[top] == nil {
		c.blends[top] = new(blendTable)
	}
	ink := &c.blends[top][below][cover]
	if *ink == 0 {
		*ink = c.table.Nearest(canvas.Mix(c.table[below], c.table[top], int(cover)))
	}
	return *ink
}

// Mosaic implements [canvas.Canvas].
func (c *Canvas) Mosaic(columns, rows []int) canvas.Mosaic { return &mosaic{c, columns, rows} }

type mosaic struct {
	canvas        *Canvas
	columns, rows []int
}

func (m *mosaic) Set(column, row int, ink canvas.Ink) {
	box := image.Rectangle{image.Pt(m.columns[column], m.rows[row]), image.Pt(m.columns[column+1], m.rows[row+1])}
	m.canvas.markDirty(box)
	pixels := m.canvas.image
	for y := box.Min.Y; y < box.Max.Y; y++ {
		fill(pixels.Pix[y*pixels.Stride:][box.Min.X:box.Max.X], ink)
	}
}
