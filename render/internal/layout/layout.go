// Package layout places the boards, headers and legends on a canvas.
package layout

import (
	"image"
	"math"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/scene"
)

// A Layout says where everything goes. It is plain data, shared by every output.
type Layout struct {
	Size     image.Point
	Cell     int // of the largest board
	Unit     Unit
	Banner   []Label
	Dividers []image.Rectangle // between headers that stand side by side
	Panels   []PanelLayout
}

type PanelLayout struct {
	Cell   int
	Board  image.Rectangle
	Room   image.Rectangle // the board and the space around it, where pins may stand
	Header Header
	Rule   image.Rectangle // the progress line
	Legend Legend
}

// A Unit scales the type and the margins, which grow with a large board.
type Unit float64

func (u Unit) Px(n float64) int { return int(math.Round(n * float64(u))) }

func (u Unit) style(size float64, bold bool) raster.Style {
	return raster.Style{Size: u.Px(size), Bold: bold}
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

// A Request is what the user asked of the layout.
type Request struct {
	Width, Cell int
	Bare        bool
	Title       string
}

// A Layouter lays the same scenes out at different sizes.
type Layouter struct {
	scenes []*caption.Captions
	setter *raster.Typesetter
	opts   Request
	Tiles  image.Point // the largest view
	// sameTiles stops a smaller board from being enlarged to fill its panel.
	sameTiles bool
}

func NewLayouter(scenes []*caption.Captions, fonts *raster.Typesetter, opts Request) *Layouter {
	l := &Layouter{scenes: scenes, setter: fonts, opts: opts, sameTiles: opts.Cell > 0}
	for _, s := range scenes {
		l.Tiles = image.Pt(max(l.Tiles.X, s.View.Dx()), max(l.Tiles.Y, s.View.Dy()))
	}
	return l
}

// columns is how many panels stand side by side. Wide boards are stacked.
func (l *Layouter) columns() int {
	if l.Tiles.X > 2*l.Tiles.Y {
		return 1
	}
	return len(l.scenes)
}

func (l *Layouter) unitFor(cell int) Unit {
	const usualBoard, largest = 900, 6
	board := l.Tiles.Mul(cell)
	side := min(math.Sqrt(float64(board.X)*float64(board.Y)), 1.5*float64(board.X))
	return Unit(max(1, min(side/usualBoard, largest)))
}

// widthAround returns the narrowest picture that holds the boards at a size of tile.
func (l *Layouter) widthAround(cell int) int {
	if l.opts.Bare {
		return even(l.Tiles.X * cell)
	}
	gap := l.unitFor(cell).Px(margin)
	return even(l.columns()*(l.Tiles.X*cell+gap) + gap)
}

// widthFor also leaves room for the header.
func (l *Layouter) widthFor(cell int) int {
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

func (l *Layouter) arrange(cell, width int) *Layout {
	out := &Layout{Cell: cell, Unit: l.unitFor(cell), Panels: make([]PanelLayout, len(l.scenes))}
	if l.opts.Bare {
		board := l.Tiles.Mul(cell)
		out.Size = image.Pt(width, even(board.Y))
		out.Panels[0].Cell = cell
		out.Panels[0].Room = image.Rectangle{Max: out.Size}
		out.Panels[0].Board = image.Rectangle{Max: board}.Add(image.Pt((width-board.X)/2, 0))
		return out
	}
	u := out.Unit
	gap := u.Px(margin)
	panelWidth := (width-gap)/l.columns() - gap
	top := u.Px(topMargin)
	if len(l.scenes) > 1 {
		out.Banner, top = setLines(l.setter, l.opts.Title, u.style(17, true), caption.MutedTone, 2, image.Pt(gap, u.Px(aroundBanner)), width-2*gap)
		top += u.Px(aroundBanner - 4)
	}
	bottom := 0
	for row := 0; row < len(l.scenes); row += l.columns() {
		bottom = l.arrangeRow(out, row, top, panelWidth)
		top = bottom + 2*gap
	}
	out.Size = image.Pt(width, even(bottom+u.Px(bottomMargin)))
	return out
}

// arrangeRow places the panels from first on, with their rules and legends level, and returns their bottom.
func (l *Layouter) arrangeRow(out *Layout, first, top, width int) (bottom int) {
	u, gap := out.Unit, out.Unit.Px(margin)
	panels, scenes := out.Panels[first:first+l.columns()], l.scenes[first:]
	left := func(column int) int { return gap + column*(width+gap) }
	headers := newHeaders(l.setter, u, scenes[:len(panels)], width)
	ruleTop := 0
	for i := range panels {
		panels[i].Header = headers.place(scenes[i], image.Pt(left(i), top))
		ruleTop = max(ruleTop, panels[i].Header.bottom+u.Px(aboveRule))
	}
	ruleBottom := ruleTop + u.Px(ruleHeight)
	boardTop := ruleBottom + u.Px(aroundBoard)
	legendTop := boardTop + l.Tiles.Y*out.Cell + u.Px(aroundBoard)
	for i := range panels {
		p, view := &panels[i], scenes[i].View.Size()
		if p.Cell = out.Cell; !l.sameTiles {
			p.Cell = max(out.Cell, min(l.Tiles.X*out.Cell/view.X, l.Tiles.Y*out.Cell/view.Y, largestCell))
		}
		board := view.Mul(p.Cell)
		p.Rule = image.Rect(left(i), ruleTop, left(i)+width, ruleBottom)
		p.Board = image.Rectangle{Max: board}.Add(image.Pt(left(i)+(width-board.X)/2, boardTop+(l.Tiles.Y*out.Cell-board.Y)/2))
		if i > 0 && !headers.Below {
			out.Dividers = append(out.Dividers, image.Rect(0, top, u.Px(ruleHeight), ruleTop-u.Px(aboveRule)).Add(image.Pt(left(i)-gap/2-1, 0)))
		}
		p.Room = image.Rect(left(i)-gap, ruleBottom+2, left(i)+width+gap, legendTop-2)
		p.Legend = newLegend(l.setter, u, scenes[i], scene.DetailFor(p.Cell), image.Pt(left(i), legendTop), width)
		bottom = max(bottom, p.Legend.Box.Max.Y)
	}
	return bottom
}
