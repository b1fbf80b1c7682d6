package page

import (
	"context"
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/replay"
)

// A Painter plays a page onto one canvas.
type Painter struct {
	page   *Page
	brush  canvas.Brush
	panels []*panelPainter
	legend []Item
}

type panelPainter struct {
	board *layer.Painter
	stack *layer.Stack
	place *Panel
	// figures and sections are the items that those slots show now.
	figures, sections []Item
	counted           replay.Stage // when the figures were last set
}

// NewPainter paints the page's background and fixed words, on a canvas that has the table of its inks.
// If ctx is cancelled, the picture is incomplete.
func NewPainter(ctx context.Context, page *Page, c canvas.Canvas, inks *canvas.Inks) *Painter {
	brush := canvas.Brush{Canvas: c, Inks: inks, Type: page.Type, Density: page.Density, Em: page.Layout.Em * page.Density}
	p := &Painter{page: page, brush: brush}
	p.paintFixed()
	for i, stack := range page.Stacks {
		place := &page.Layout.Panels[i]
		board := layer.NewPainter(ctx, brush, stack, layer.Place{Board: place.Board, Room: place.Room, Rows: place.Rows}, page.Paced)
		p.panels = append(p.panels, &panelPainter{board: board, stack: stack, place: place})
	}
	return p
}

func (p *Painter) paintFixed() {
	c := p.brush.Canvas
	c.Group("background")
	c.Fill(image.Rectangle{Max: p.page.Size()}, p.brush.Inks.Background)
	c.Group("titles")
	p.paintItems(p.page.Layout.Fixed)
}

// StartOver is for a canvas that has been emptied. It paints what [NewPainter] did, and the next PaintBase paints all the rest.
func (p *Painter) StartOver() {
	p.paintFixed()
	p.legend = nil
	for _, panel := range p.panels {
		panel.figures, panel.sections = nil, nil
		panel.board.Player.Field.ChangeAll()
	}
}

// Advance plays one panel on to a later moment.
func (p *Painter) Advance(panel int, m replay.Moment) { p.panels[panel].board.Player.Advance(m) }

// PaintBase paints the tiles and the words that have changed since the last call, or at first all of them.
// The figures move only if recount is set, or the stage has changed.
func (p *Painter) PaintBase(recount bool) {
	stages := make([]replay.Stage, len(p.panels))
	for i, panel := range p.panels {
		panel.board.PaintTiles()
		p.unclip()
		player, place := panel.board.Player, panel.place
		stages[i] = player.Moment.Stage
		if recount || stages[i] != panel.counted {
			panel.counted = stages[i]
			p.update("figures", &panel.figures, place.Figures.Box, place.Figures.Set(panel.stack.Figures(stages[i], &player.Totals)))
		}
		p.update("sections", &panel.sections, place.Sections.Box, place.Sections.Set(panel.stack.Sections(player, place.Rows)))
	}
	if !p.page.Stacks[0].Spec.InStrip { // panels on one clock share the legend of the one furthest behind
		stages = slices.Repeat([]replay.Stage{slices.Min(stages)}, len(stages))
	}
	slot := p.page.Layout.Legend
	p.update("legend", &p.legend, slot.Box, slot.Set(layer.Legend(p.page.Stacks, stages)))
}

// PaintOverlays paints what lies over the boards. Nothing erases them, so a canvas that is used again must undo this first.
func (p *Painter) PaintOverlays() {
	for _, panel := range p.panels {
		panel.board.PaintOverlays()
	}
	p.unclip()
}

func (p *Painter) unclip() { p.brush.Canvas.Clip(image.Rectangle{Max: p.page.Size()}) }

// update paints a slot again if its items have changed.
func (p *Painter) update(name string, shown *[]Item, box image.Rectangle, items []Item) {
	const overhang = 2 // a glyph can lean out of its advance
	if slices.Equal(*shown, items) {
		return
	}
	c := p.brush.Canvas
	box = box.Inset(-overhang)
	box.Min.Y += overhang // the descenders of the line above reach to here
	box = p.brush.Pixels(box)
	c.Group(name)
	c.Clip(box)
	if len(*shown) > 0 {
		c.Fill(box, p.brush.Inks.Background)
	}
	p.paintItems(items)
	p.unclip()
	*shown = items
}

func (p *Painter) paintItems(items []Item) {
	b := &p.brush
	for _, item := range items {
		item.Box = b.Pixels(item.Box)
		item.Style.Size *= b.Density
		if item.Swatch == nil {
			b.Canvas.Text(item.Style, item.Text, item.Baseline(), b.Inks.Tone(item.Tone))
			continue
		}
		item.Swatch.Draw(layer.Sample{Brush: b, Inks: b.Inks, Box: item.Box})
	}
}
