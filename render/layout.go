package render

import (
	"image"
	"math"

	"example.com/hoofprint.git/render/internal/raster"
)

// A layout says where everything goes. It is plain data, shared by every output.
type layout struct {
	size     image.Point
	cell     int // of the largest board
	unit     unit
	banner   []label
	dividers []image.Rectangle // between headers that stand side by side
	panels   []panelLayout
}

type panelLayout struct {
	cell   int
	board  image.Rectangle
	room   image.Rectangle // the board and the space around it, where pins may stand
	header header
	rule   image.Rectangle // the progress line
	legend legend
}

// A unit scales the type and the margins, which grow with a large board.
type unit float64

func (u unit) px(n float64) int { return int(math.Round(n * float64(u))) }

func (u unit) style(size float64, bold bool) raster.Style {
	return raster.Style{Size: u.px(size), Bold: bold}
}

// Spacing, in units.
const (
	margin       = 24
	topMargin    = 20
	aboveRule    = 10
	ruleHeight   = 2
	aroundBoard  = 20
	bottomMargin = 17
	aroundBanner = 16

	usualWidth      = 600 // of a picture, however small its board
	snugWidth       = 400 // the same, when the user chose the tile size
	usualPanelWidth = 340
)

// A request is what the user asked of the layout.
type request struct {
	Width, Cell int
	Bare        bool
	Title       string
}

// A layouter lays the same scenes out at different sizes.
type layouter struct {
	scenes []*captions
	setter *raster.Typesetter
	opts   request
	tiles  image.Point // the largest view
	// sameTiles stops a smaller board from being enlarged to fill its panel.
	sameTiles bool
}

func newLayouter(scenes []*captions, fonts *raster.Fonts, opts request) *layouter {
	l := &layouter{scenes: scenes, setter: raster.NewTypesetter(fonts), opts: opts, sameTiles: opts.Cell > 0}
	for _, s := range scenes {
		l.tiles = image.Pt(max(l.tiles.X, s.view.Dx()), max(l.tiles.Y, s.view.Dy()))
	}
	return l
}

// columns is how many panels stand side by side. Wide boards are stacked.
func (l *layouter) columns() int {
	if l.tiles.X > 2*l.tiles.Y {
		return 1
	}
	return len(l.scenes)
}

func (l *layouter) unitFor(cell int) unit {
	const usualBoard, largest = 900, 6
	board := l.tiles.Mul(cell)
	side := min(math.Sqrt(float64(board.X)*float64(board.Y)), 1.5*float64(board.X))
	return unit(max(1, min(side/usualBoard, largest)))
}

// widthAround returns the narrowest picture that holds the boards at a size of tile.
func (l *layouter) widthAround(cell int) int {
	if l.opts.Bare {
		return even(l.tiles.X * cell)
	}
	gap := l.unitFor(cell).px(margin)
	return even(l.columns()*(l.tiles.X*cell+gap) + gap)
}

// widthFor also leaves room for the header.
func (l *layouter) widthFor(cell int) int {
	least := usualWidth
	switch {
	case l.opts.Bare:
		least = 0
	case l.columns() > 1:
		least = even(l.columns()*(usualPanelWidth+margin) + margin)
	case l.opts.Cell > 0:
		least = snugWidth
	}
	return max(l.widthAround(cell), least)
}

func even(n int) int { return n + n%2 }

func (l *layouter) arrange(cell, width int) *layout {
	out := &layout{cell: cell, unit: l.unitFor(cell), panels: make([]panelLayout, len(l.scenes))}
	if l.opts.Bare {
		board := l.tiles.Mul(cell)
		out.size = image.Pt(width, even(board.Y))
		out.panels[0].cell = cell
		out.panels[0].room = image.Rectangle{Max: out.size}
		out.panels[0].board = image.Rectangle{Max: board}.Add(image.Pt((width-board.X)/2, 0))
		return out
	}
	u := out.unit
	gap := u.px(margin)
	panelWidth := (width-gap)/l.columns() - gap
	top := u.px(topMargin)
	if len(l.scenes) > 1 {
		out.banner, top = setLines(l.setter, l.opts.Title, u.style(17, true), mutedTone, 2, image.Pt(gap, u.px(aroundBanner)), width-2*gap)
		top += u.px(aroundBanner - 4)
	}
	bottom := 0
	for row := 0; row < len(l.scenes); row += l.columns() {
		bottom = l.arrangeRow(out, row, top, panelWidth)
		top = bottom + 2*gap
	}
	out.size = image.Pt(width, even(bottom+u.px(bottomMargin)))
	return out
}

// arrangeRow places the panels from first on, with their rules and legends level, and returns their bottom.
func (l *layouter) arrangeRow(out *layout, first, top, width int) (bottom int) {
	u, gap := out.unit, out.unit.px(margin)
	panels, scenes := out.panels[first:first+l.columns()], l.scenes[first:]
	left := func(column int) int { return gap + column*(width+gap) }
	headers := newHeaders(l.setter, u, scenes[:len(panels)], width)
	ruleTop := 0
	for i := range panels {
		panels[i].header = headers.place(scenes[i], image.Pt(left(i), top))
		ruleTop = max(ruleTop, panels[i].header.bottom+u.px(aboveRule))
	}
	ruleBottom := ruleTop + u.px(ruleHeight)
	boardTop := ruleBottom + u.px(aroundBoard)
	legendTop := boardTop + l.tiles.Y*out.cell + u.px(aroundBoard)
	for i := range panels {
		p, view := &panels[i], scenes[i].view.Size()
		if p.cell = out.cell; !l.sameTiles {
			p.cell = max(out.cell, min(l.tiles.X*out.cell/view.X, l.tiles.Y*out.cell/view.Y, largestCell))
		}
		board := view.Mul(p.cell)
		p.rule = image.Rect(left(i), ruleTop, left(i)+width, ruleBottom)
		p.board = image.Rectangle{Max: board}.Add(image.Pt(left(i)+(width-board.X)/2, boardTop+(l.tiles.Y*out.cell-board.Y)/2))
		if i > 0 && !headers.below {
			out.dividers = append(out.dividers, image.Rect(0, top, u.px(ruleHeight), ruleTop-u.px(aboveRule)).Add(image.Pt(left(i)-gap/2-1, 0)))
		}
		p.room = image.Rect(left(i)-gap, ruleBottom+2, left(i)+width+gap, legendTop-2)
		p.legend = newLegend(l.setter, u, scenes[i], detailFor(p.cell), image.Pt(left(i), legendTop), width)
		bottom = max(bottom, p.legend.box.Max.Y)
	}
	return bottom
}
