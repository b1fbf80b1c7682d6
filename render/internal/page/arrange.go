package page

import (
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/layer"
)

// A form is one way to arrange the content.
type form struct {
	columns int
	side    bool // each panel's words are in a column beside its board, not above and below
	em      int
	rows    int  // the most that a section's table has
	poster  bool // a lone board on a tall canvas has a header to match
}

// An arrangement is a layout in the making.
type arrangement struct {
	content *Content
	form    form
	setter  setter
	tiles   image.Point // the largest view
	tile    float64
	// sameTiles stops a smaller board from being enlarged to fill its panel.
	sameTiles bool
	// fills lets small tiles be any fraction of a pixel, to fill an exact canvas.
	fills bool
}

func (a *arrangement) alone() bool { return len(a.content.Panels) == 1 }

func (a *arrangement) margin() int {
	if a.content.Bare && a.alone() && !a.content.Axes && len(a.content.Panels[0].Sections) == 0 {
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
	for _, p := range a.content.Panels {
		if g := a.setter.gutter(p.View); a.content.Axes {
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
	for _, p := range a.content.Panels {
		for _, section := range p.Sections {
			ems = max(ems, 16)
			if section.Table != nil && a.form.side {
				ems = max(ems, 18, float64(a.setter.tableWidth(section.Table))/float64(a.form.em))
			}
		}
	}
	if a.form.side && len(a.content.Panels[0].Sections) > 1 {
		ems = 2*leastPlaque + 1 // for plaques side by side
	}
	least := a.px(ems)
	if !a.alone() { // where each figure has one line, and does not shrink
		for _, f := range slices.Concat(a.allFigures()...) {
			least = max(least, min(a.setter.figureWidth(f, a.compactFigures()), a.px(18)))
		}
	}
	return least
}

// leastWidth is the narrowest picture that holds the boards and their words.
func (a *arrangement) leastWidth() int {
	panel := a.boardRoom().X
	if a.form.side {
		panel += a.columnGap() + a.leastColumn()
	} else if a.margin() > 0 {
		panel = max(panel, a.leastColumn())
	}
	return even(a.form.columns*(panel+a.columnGap()) - a.columnGap() + 2*a.margin())
}

func (a *arrangement) panelTiles() []float64 {
	tiles := make([]float64, len(a.content.Panels))
	for i, p := range a.content.Panels {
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
	l := &Layout{Tile: a.tile, Em: a.form.em, Panels: make([]Panel, len(a.content.Panels))}
	panelWidth := (inner+a.columnGap())/a.form.columns - a.columnGap()
	if !a.alone() && !a.form.side { // panels keep together in the middle, and their words keep to their boards
		figures := a.setter.rowWidth(a.allFigures(), a.compactFigures()) * 5 / 9
		banner := (a.px(26)+a.columnGap())/a.form.columns - a.columnGap()
		if snug := max(a.boardRoom().X, a.px(17), figures, banner); snug < panelWidth {
			panelWidth, inner = snug, a.form.columns*(snug+a.columnGap())-a.columnGap()
		}
	}
	left := (width - inner) / 2
	tiles := a.panelTiles()

	var banner block
	if a.content.Title != "" {
		banner = a.setter.banner(a.content.Title, a.content.Subtitle, inner)
		banner.height += gap * 2 / 3
	}
	// A lone panel's side column holds the legend too, unless a table fills it.
	legendWidth, legendInColumn := inner, a.form.side && a.alone() && a.tableRows() == 0
	if legendInColumn {
		legendWidth = a.sideColumn(panelWidth)
	}
	legendHeight := 0
	for _, entries := range a.content.Legends(tiles) {
		legendHeight = max(legendHeight, a.setter.legend(entries, legendWidth).height)
	}
	s := a.setter
	l.Legend.set = func(entries []layer.Entry) block { return s.legend(entries, legendWidth) }
	foot, columnFoot := legendHeight+gap*min(legendHeight, 1), 0
	if legendInColumn {
		foot, columnFoot = 0, foot
	}

	rows, rowGap := (len(a.content.Panels)+a.form.columns-1)/a.form.columns, a.px(1.2)
	top := margin * 3 / 4
	if a.form.side && a.alone() || a.content.Panels[0].Title == "" {
		top = margin
	}
	around := 2*top + banner.height + foot + (rows-1)*rowGap
	drafts := a.stacked(panelWidth)
	if a.form.side {
		drafts = a.beside(panelWidth, (height-around)/rows, columnFoot)
	}
	natural := around + rows*drafts.height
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
		inRow := min(a.form.columns, len(a.content.Panels)-i/a.form.columns*a.form.columns)
		pitch := panelWidth + a.columnGap()
		corner := image.Pt(left+i%a.form.columns*pitch+(a.form.columns-inRow)*pitch/2, y+i/a.form.columns*(drafts.height+rowGap+air))
		l.Fixed = append(l.Fixed, a.placePanel(l, i, drafts.panels[i], corner, tiles[i])...)
	}
	y += rows*(drafts.height+rowGap+air) - rowGap
	l.Legend.Box = box(left, y+gap, legendWidth, legendHeight)
	if legendInColumn {
		l.Legend.Box = box(left+drafts.columnLeft, y-air-legendHeight, legendWidth, legendHeight)
	}
	return l
}

// placePanel moves a panel to its corner, centres its board in the room of the largest, and returns its fixed words.
func (a *arrangement) placePanel(l *Layout, i int, p draft, corner image.Point, tile float64) []Item {
	p.panel.move(corner)
	p.panel.Board.Min = p.panel.Board.Min.Add(a.axisGutter())
	size := boardSize(a.content.Panels[i].View.Size(), tile)
	p.panel.Board = image.Rectangle{Max: size}.Add(p.panel.Board.Min.Add(p.panel.Board.Size().Sub(size).Div(2)))
	p.panel.Tile = tile
	p.panel.Rows = a.tableRows()
	p.panel.Room = p.panel.Room.Inset(-a.px(0.95)).Intersect(image.Rectangle{Max: l.Size})
	if a.content.Axes {
		p.panel.Room.Min = p.panel.Board.Min
	}
	l.Panels[i] = p.panel
	items := moved(p.heading.items, corner)
	if a.content.Axes {
		items = append(items, a.setter.axes(a.content.Panels[i].View, p.panel.Board)...)
	}
	return items
}

// px returns some ems in logical pixels.
func (a *arrangement) px(ems float64) int { return a.setter.px(ems) }
