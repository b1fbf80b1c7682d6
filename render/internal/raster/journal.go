package raster

import (
	"image"
	"slices"
)

// A journal keeps what lay under the painting since a checkpoint.
type journal struct {
	open   bool
	boxes  []image.Rectangle
	pixels []byte
}

// Checkpoint makes all painting from now on temporary, until Rollback. That is how
// a thing can move over the picture, and leave nothing behind.
func (c *Canvas) Checkpoint() { c.undo.open = true }

// Rollback undoes all painting since Checkpoint.
func (c *Canvas) Rollback() {
	j := &c.undo
	for _, box := range slices.Backward(j.boxes) {
		c.markDirty(box)
		for y := box.Max.Y - 1; y >= box.Min.Y; y-- {
			rest := len(j.pixels) - box.Dx()
			copy(c.image.Pix[y*c.image.Stride+box.Min.X:], j.pixels[rest:])
			j.pixels = j.pixels[:rest]
		}
	}
	j.open, j.boxes = false, j.boxes[:0]
}

// save is called before any painting in a box.
func (c *Canvas) save(box image.Rectangle) {
	if c.dirty != nil {
		c.markDirty(box.Intersect(c.clip))
	}
	if c.undo.open {
		c.saveUnder(box.Intersect(c.clip))
	}
}

func (c *Canvas) saveUnder(box image.Rectangle) {
	// Once that is cheaper, the whole canvas is saved, and nothing more needs to be.
	if len(c.undo.pixels) > len(c.image.Pix) {
		box, c.undo.open = c.image.Rect, false
	}
	c.undo.boxes = append(c.undo.boxes, box)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		c.undo.pixels = append(c.undo.pixels, c.image.Pix[y*c.image.Stride+box.Min.X:][:box.Dx()]...)
	}
}
