package layout

import (
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/caption"
)

// A form is one way to arrange the content.
type form struct {
	columns int
	side    bool // each panel's words are in a column beside its board, not above and below
	em      int
	rows    int  // of a section's list
	poster  bool // a lone board on a tall canvas has a header to match
}

// An arrangement is a layout in the making.
type arrangement struct {
	*Content
	form
	setter
	tiles image.Point // the largest view
	tile  float64
	// sameTiles stops a smaller board from being enlarged to fill its panel.
	sameTiles bool
	// fills lets small tiles be any part of a pixel, to fill an exact canvas.
	fills bool
}

func (a *arrangement) alone() bool { return len(a.Panels) == 1 }

func (a *arrangement) margin() int {
	if a.Bare && a.alone() && !a.Axes && len(a.Panels[0].Sections) == 0 {
		return 0
	}
	return a.px(1)
}

func (a *arrangement) columnGap() int { return a.px(1.8) }

// boardSize never lets a thin board shrink to nothing.
func boardSize(tiles image.Point, tile float64) image.Point {
	const thinnest = 12
	side := func(n int) int {
		if tile < 1 {
			return max(int(math.Round(float64(n)*tile)), min(2*n, thinnest))
		}
		return int(math.Round(float64(n) * tile))
	}
	return image.Pt(side(tiles.X), side(tiles.Y))
}

// boardRoom is the size of the largest board, with its axes.
func (a *arrangement) boardRoom() image.Point {
	return boardSize(a.tiles, a.tile).Add(a.axisGutter())
}

func (a *arrangement) axisGutter() (gutter image.Point) {
	for _, p := range a.Panels {
		if g := a.gutter(p.View); a.Axes {
			gutter = image.Pt(max(gutter.X, g.X), g.Y)
		}
	}
	return gutter
}

// leastColumn is the narrowest that a panel's words can be.
func (a *arrangement) leastColumn() int {
	ems := 13.0
	if !a.alone() {
		ems = 10
	}
	for _, p := range a.Panels {
		for _, section := range p.Sections {
			ems = max(ems, 16)
			if section.Heading != "" && a.side {
				ems = max(ems, 21)
			}
		}
	}
	if a.side && len(a.Panels[0].Sections) > 1 {
		ems = 2*leastCard + 1 // for cards side by side
	}
	least := a.px(ems)
	if !a.alone() { // where each figure has one line, and does not shrink
		for _, f := range slices.Concat(a.allFigures()...) {
			least = max(least, min(a.figureWidth(f, a.compactFigures()), a.px(18)))
		}
	}
	return least
}

// leastWidth is the narrowest picture that holds the boards and their words.
func (a *arrangement) leastWidth() int {
	slot := a.boardRoom().X
	if a.side {
		slot += a.columnGap() + a.leastColumn()
	} else if a.margin() > 0 {
		slot = max(slot, a.leastColumn())
	}
	return even(a.columns*(slot+a.columnGap()) - a.columnGap() + 2*a.margin())
}

func (a *arrangement) panelTiles() []float64 {
	tiles := make([]float64, len(a.Panels))
	for i, p := range a.Panels {
		tiles[i] = a.tile
		if !a.sameTiles && p.View.Size() != a.tiles {
			room := boardSize(a.tiles, a.tile)
			fit := min(float64(room.X)/float64(p.View.Dx()), float64(room.Y)/float64(p.View.Dy()), largestTile)
			tiles[i] = max(a.tile, a.snap(fit))
		}
	}
	return tiles
}

// arrange lays the content out at a width. The layout is as tall as it needs, or as
// height if that is more; the spare room is then shared out.
func (a *arrangement) arrange(width, height int) *Layout {
	margin, gap := a.margin(), a.px(0.8)
	inner := width - 2*margin
	l := &Layout{Tile: a.tile, Em: a.form.em, Panels: make([]Panel, len(a.Panels))}
	slotWidth := (inner+a.columnGap())/a.columns - a.columnGap()
	if !a.alone() && !a.side { // panels keep together in the middle, and their words keep to their boards
		figures := a.rowWidth(a.allFigures(), a.compactFigures()) * 5 / 9
		banner := (a.px(26)+a.columnGap())/a.columns - a.columnGap()
		if snug := max(a.boardRoom().X, a.px(17), figures, banner); snug < slotWidth {
			slotWidth, inner = snug, a.columns*(snug+a.columnGap())-a.columnGap()
		}
	}
	left := (width - inner) / 2
	tiles := a.panelTiles()

	var banner block
	if a.Title != "" {
		banner = a.banner(a.Title, a.Subtitle, inner)
		banner.height += gap * 2 / 3
	}
	// A lone panel's side column holds the legend too.
	legendWidth, legendInColumn := inner, a.side && a.alone()
	if legendInColumn {
		legendWidth = a.sideColumn(slotWidth)
	}
	legendHeight := 0
	for _, entries := range a.Legends(tiles) {
		legendHeight = max(legendHeight, a.legend(entries, legendWidth).height)
	}
	s := a.setter
	l.Legend.set = func(entries []caption.Entry) block { return s.legend(entries, legendWidth) }
	foot, columnFoot := legendHeight+gap*min(legendHeight, 1), 0
	if legendInColumn {
		foot, columnFoot = 0, foot
	}

	rows, rowGap := (len(a.Panels)+a.columns-1)/a.columns, a.px(1.2)
	top := margin * 3 / 4
	if a.side && a.alone() || a.Panels[0].Title == "" {
		top = margin
	}
	around := 2*top + banner.height + foot + (rows-1)*rowGap
	slots := a.stacked(slotWidth)
	if a.side {
		slots = a.beside(slotWidth, (height-around)/rows, columnFoot)
	}
	natural := around + rows*slots.height
	l.Size = image.Pt(width, height)
	if natural > height {
		l.Size.Y = even(natural)
	}

	// Spare height goes mostly above and below, and a little between the parts.
	spare := max(height-natural, 0)
	air := min(spare/(rows+5), a.px(1.5))
	if margin == 0 {
		air = 0
	}
	y := top + (spare-air*(rows-1+min(banner.height, 1)+min(foot, 1)))/2
	l.Fixed = moved(banner.items, image.Pt(left, y))
	y += banner.height + air*min(banner.height, 1)
	for i := range l.Panels {
		inRow := min(a.columns, len(a.Panels)-i/a.columns*a.columns)
		pitch := slotWidth + a.columnGap()
		corner := image.Pt(left+i%a.columns*pitch+(a.columns-inRow)*pitch/2, y+i/a.columns*(slots.height+rowGap+air))
		l.Fixed = append(l.Fixed, a.placePanel(l, i, slots.panels[i], corner, tiles[i])...)
	}
	y += rows*(slots.height+rowGap+air) - rowGap
	l.Legend.Box = box(left, y+gap, legendWidth, legendHeight)
	if legendInColumn {
		l.Legend.Box = box(left+slots.columnLeft, y-air-legendHeight, legendWidth, legendHeight)
	}
	return l
}

// placePanel moves a panel to its corner, centres its board in the room of the largest, and returns its fixed words.
func (a *arrangement) placePanel(l *Layout, i int, p slot, corner image.Point, tile float64) []Item {
	p.move(corner)
	p.Board.Min = p.Board.Min.Add(a.axisGutter())
	size := boardSize(a.Panels[i].View.Size(), tile)
	p.Board = image.Rectangle{Max: size}.Add(p.Board.Min.Add(p.Board.Size().Sub(size).Div(2)))
	p.Tile = tile
	p.Rows = a.rows
	p.Room = p.Room.Inset(-a.px(0.95)).Intersect(image.Rectangle{Max: l.Size})
	if a.Axes {
		p.Room.Min = p.Board.Min
	}
	l.Panels[i] = p.Panel
	items := moved(p.heading.items, corner)
	if a.Axes {
		items = append(items, a.axes(a.Panels[i].View, p.Board)...)
	}
	return items
}
