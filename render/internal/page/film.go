package page

import (
	"context"
	"image"

	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
)

// A Film plays a page onto one paletted image, frame after frame.
type Film struct {
	painter *Painter
	canvas  *raster.Canvas
}

// NewFilm returns a film at the unsolved puzzle. If ctx is cancelled, its frames are incomplete.
func NewFilm(ctx context.Context, page *Page) *Film {
	inks := page.Inks()
	c := raster.New(page.Size(), inks.Table, page.glyphs)
	return &Film{NewPainter(ctx, page, c, inks), c}
}

// Frame plays each panel on to a moment, and returns the image, which the next frame paints over. See [Painter.PaintBase] for recount.
func (f *Film) Frame(moments []replay.Moment, recount bool) *image.Paletted {
	for panel, m := range moments {
		f.painter.Advance(panel, m)
	}
	f.canvas.Rollback()
	f.painter.PaintBase(recount)
	f.canvas.Checkpoint()
	f.painter.PaintOverlays()
	return f.canvas.Image()
}

// TakeDirty returns rectangles that cover all that has changed since the last call. See [raster.Canvas.TakeDirty].
func (f *Film) TakeDirty() []image.Rectangle { return f.canvas.TakeDirty() }

// Still paints a moment of each panel on a new image.
func (p *Page) Still(ctx context.Context, moments []replay.Moment) *image.Paletted {
	return NewFilm(ctx, p).Frame(moments, true)
}
