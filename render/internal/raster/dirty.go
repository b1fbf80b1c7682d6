package raster

import "image"

// TakeDirty returns rectangles that cover every pixel painted or rolled back since the last call.
// They may overlap, and the next painting overwrites them. The first call returns the whole
// canvas and starts the record, so a canvas that is never asked pays nothing.
func (c *Canvas) TakeDirty() []image.Rectangle {
	dirty := c.dirty
	if dirty == nil {
		dirty = []image.Rectangle{c.image.Rect}
	}
	c.dirty = dirty[:0]
	return dirty
}

func (c *Canvas) markDirty(box image.Rectangle) {
	if c.dirty != nil && !box.Empty() {
		c.dirty = append(c.dirty, box)
	}
}
