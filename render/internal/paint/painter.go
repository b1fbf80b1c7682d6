// Package paint puts a frame together on one paletted canvas: each panel's layers and overlays, and the words around them.
package paint

import (
	"context"
	"image"
	"slices"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/layout"
	"example.com/hoofprint.git/render/internal/overlay"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/shape"
	"example.com/hoofprint.git/render/internal/theme"
)

// A Page is all that is decided before a frame is painted. Painting never changes it.
type Page struct {
	Layout  *layout.Layout
	Specs   []*board.Spec
	Palette *palettes.Palette
	Type    *raster.Typesetter
	// Density is the pixels to each of the layout's logical pixels.
	Density int
	// Paced is for a whole animation of one panel: see [replay.Options].
	Paced bool
	Savings
}

// Savings are what a page may go without, to make a smaller GIF.
type Savings struct {
	Plain     bool // see [Page.Extras]
	RampSteps int  // 0 for all
}

// Size returns the page's size in pixels.
func (p *Page) Size() image.Point { return p.Layout.Size.Mul(p.Density) }

// A Painter plays a page's frames onto one canvas. Each output has its own.
type Painter struct {
	board.Surface
	page   *Page
	panels []*panel
	legend words
}

type panel struct {
	*board.Painter
	place             *layout.Panel
	overlays          []overlay.Overlay
	figures, sections words
	counted           replay.Stage // when the figures were last set
}

// words are the items that a slot shows now.
type words struct{ items []layout.Item }

// NewPainter returns a painter at the unsolved puzzle. It paints nothing true once ctx is done.
func NewPainter(ctx context.Context, page *Page) *Painter {
	var needs theme.Needs
	for _, l := range page.allLayers() {
		needs |= l.inks
	}
	inks := theme.New(page.Palette, needs, page.RampSteps)
	p := &Painter{page: page, Surface: board.Surface{
		Canvas: raster.NewCanvas(page.Size(), inks.Colors, inks.Background), Inks: inks, Type: page.Type,
		Shapes: shape.Cache{}, Density: page.Density, Em: page.Layout.Em * page.Density,
	}}
	p.paintItems(page.Layout.Fixed)
	for i, s := range page.Specs {
		p.panels = append(p.panels, p.newPanel(ctx, s, &page.Layout.Panels[i]))
	}
	return p
}

// Still plays each panel through its moments, and paints the last.
func (p *Page) Still(ctx context.Context, moments [][]replay.Moment) *image.Paletted {
	painter := NewPainter(ctx, p)
	for panel := range moments {
		for _, m := range moments[panel] {
			painter.Advance(panel, m)
		}
	}
	return painter.Paint(true)
}

func (p *Painter) newPanel(ctx context.Context, s *board.Spec, place *layout.Panel) *panel {
	opts := p.page.replayOptions(s)
	opts.Resolution = place.Board.Size()
	panel := &panel{Painter: board.New(&p.Surface, s, replay.NewPlayer(ctx, s.Scene, opts), p.pixels(place.Board), p.pixels(place.Room)), place: place}
	panel.Rows = place.Rows
	compositor := overlay.NewCompositor(panel.Painter)
	for _, l := range p.page.layersOf(s) {
		if l.tile != nil && s.Detail > board.Flat {
			panel.Add(l.tile(panel.Painter))
		}
		if l.overlay != nil {
			panel.overlays = append(panel.overlays, l.overlay(compositor))
		}
	}
	return panel
}

func (p *Painter) pixels(r image.Rectangle) image.Rectangle {
	return image.Rectangle{r.Min.Mul(p.Density), r.Max.Mul(p.Density)}
}

// Advance plays one panel on to a later moment.
func (p *Painter) Advance(panel int, m replay.Moment) { p.panels[panel].Player.Advance(m) }

// Paint brings the canvas up to date, and returns it. The figures move only if recount is set, or the search has moved on a stage.
func (p *Painter) Paint(recount bool) *image.Paletted {
	p.Canvas.Rollback()
	stages := make([]replay.Stage, len(p.panels))
	for i, panel := range p.panels {
		panel.Paint()
		stages[i] = panel.Player.Moment.Stage
		if recount || stages[i] != panel.counted && stages[i] != replay.Search {
			panel.counted = stages[i]
			p.set(&panel.figures, panel.place.Figures.Box, panel.place.Figures.Set(Figures(panel.Spec, stages[i], &panel.Player.Totals)))
		}
		p.set(&panel.sections, panel.place.Sections.Box, panel.place.Sections.Set(Sections(panel.Spec, panel.Player)))
	}
	if !p.page.Specs[0].InStrip { // panels on one clock share the legend of the one furthest behind
		stages = slices.Repeat([]replay.Stage{slices.Min(stages)}, len(stages))
	}
	p.set(&p.legend, p.page.Layout.Legend.Box, p.page.Layout.Legend.Set(Legend(p.page.Specs, stages)))

	p.Canvas.Checkpoint()
	for _, panel := range p.panels {
		p.Canvas.Clip = panel.Room
		for _, paint := range panel.overlays {
			paint()
		}
	}
	p.Canvas.Clip = p.Canvas.Rect
	return p.Canvas.Paletted
}

// set paints a slot again if its items have changed.
func (p *Painter) set(shown *words, box image.Rectangle, items []layout.Item) {
	const overhang = 2 // a glyph can lean out of its advance
	if slices.Equal(shown.items, items) {
		return
	}
	shown.items, p.Canvas.Clip = items, p.pixels(box.Inset(-overhang)).Intersect(p.Canvas.Rect)
	p.Canvas.Fill(p.Canvas.Clip, p.Inks.Background)
	p.paintItems(items)
	p.Canvas.Clip = p.Canvas.Rect
}

func (p *Painter) paintItems(items []layout.Item) {
	for _, item := range items {
		item.Box, item.Style.Size = p.pixels(item.Box), item.Style.Size*p.Density
		if item.Swatch != 0 {
			swatch{&p.Surface, item}.paint()
		} else {
			p.Type.Draw(p.Canvas, item.Style, item.Text, item.Baseline(), p.Inks.Tone(item.Tone))
		}
	}
}
