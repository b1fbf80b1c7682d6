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
	em      int  // the smallest type, in logical pixels
	rows    int  // the most that a section's table has
	poster  bool // a lone board on a tall canvas has a header to match
}

// An arrangement is a layout in the making.
type arrangement struct {
	content *Content
	form    form
	setter  setter
	tiles   image.Point // the largest view
	tile    float64     // the side of one of its tiles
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

// boardSize returns the size of a board in logical pixels. A thin one never shrinks to nothing.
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

// axisGutter is the room for the numbers of the widest axes.
func (a *arrangement) axisGutter() (gutter image.Point) {
	if !a.content.Axes {
		return gutter
	}
	for _, p := range a.content.Panels {
		g := a.setter.gutter(p.View)
		gutter = image.Pt(max(gutter.X, g.X), g.Y)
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

// panelTiles returns each panel's size of tile. A smaller board is enlarged to the room of the largest.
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
	l := &Layout{Tile: a.tile, Em: a.form.em, Panels: make([]Panel, len(a.content.Panels))}
	gap, rowGap := a.px(0.8), a.px(1.2)
	rows := (len(a.content.Panels) + a.form.columns - 1) / a.form.columns
	panelWidth, inner := a.widths(width)
	left := (width - inner) / 2
	tiles := a.panelTiles()

	var banner block
	if a.content.Title != "" {
		banner = a.setter.banner(a.content.Title, a.content.Subtitle, inner)
		banner.height += gap * 2 / 3
	}

	// The legend is at the foot of the page or, if no table fills it, of a lone panel's side column.
	legendInColumn := a.form.side && a.alone() && a.tableRows() == 0
	legendWidth := inner
	if legendInColumn {
		legendWidth = a.sideColumn(panelWidth)
	}
	l.Legend = a.legendSlot(tiles, legendWidth)
	legendHeight := l.Legend.Box.Dy()
	var foot, columnFoot int
	switch {
	case legendHeight == 0:
	case legendInColumn:
		columnFoot = legendHeight + gap
	default:
		foot = legendHeight + gap
	}

	top := a.topMargin()
	around := 2*top + banner.height + foot + (rows-1)*rowGap // all the height that is not a panel's
	var drafts drafts
	if a.form.side {
		drafts = a.beside(panelWidth, (height-around)/rows, columnFoot)
	} else {
		drafts = a.stacked(panelWidth)
	}
	natural := around + rows*drafts.height
	l.Size = image.Pt(width, height)
	if natural > height {
		l.Size.Y = even(natural)
	}

	// Spare height goes mostly above and below, and a little, as air, between the banner, the rows and the legend.
	spare := max(height-natural, 0)
	air := min(spare/(rows+5), a.px(1.5))
	if a.margin() == 0 {
		air = 0
	}
	bannerAir, footAir := air*min(banner.height, 1), air*min(foot, 1)
	y := top + (spare-bannerAir-(rows-1)*air-footAir)/2
	l.Fixed = moved(banner.items, image.Pt(left, y))
	y += banner.height + bannerAir

	pitch := image.Pt(panelWidth+a.columnGap(), drafts.height+rowGap+air)
	for i := range l.Panels {
		corner := image.Pt(left, y).Add(a.panelOffset(i, pitch))
		l.Fixed = append(l.Fixed, a.placePanel(l, i, drafts.panels[i], corner, tiles[i])...)
	}
	y += rows*pitch.Y - rowGap

	if legendInColumn {
		l.Legend.move(image.Pt(left+drafts.columnLeft, y-air-legendHeight))
	} else {
		l.Legend.move(image.Pt(left, y+gap))
	}
	return l
}

// widths returns those of one panel and of a row of them, in a picture of some width.
func (a *arrangement) widths(width int) (panel, row int) {
	columns, gap := a.form.columns, a.columnGap()
	row = width - 2*a.margin()
	panel = (row+gap)/columns - gap
	if a.alone() || a.form.side {
		return panel, row
	}
	// Several panels keep together in the middle, so that their words stay near their boards.
	forFigures := a.setter.rowWidth(a.allFigures(), a.compactFigures()) * 5 / 9 // on two lines
	forBanner := (a.px(26)+gap)/columns - gap
	snug := max(a.boardRoom().X, a.px(17), forFigures, forBanner)
	if snug < panel {
		return snug, columns*(snug+gap) - gap
	}
	return panel, row
}

// topMargin is less over a title, whose line has room of its own above the letters.
func (a *arrangement) topMargin() int {
	if a.form.side && a.alone() || a.content.Panels[0].Title == "" {
		return a.margin()
	}
	return a.margin() * 3 / 4
}

// legendSlot returns a slot at 0,0 that is as tall as the tallest legend.
func (a *arrangement) legendSlot(tiles []float64, width int) Slot[[]layer.Entry] {
	s, height := a.setter, 0
	for _, entries := range a.content.Legends(tiles) {
		height = max(height, s.legend(entries, width).height)
	}
	return Slot[[]layer.Entry]{
		Box: box(0, 0, width, height),
		set: func(entries []layer.Entry) block { return s.legend(entries, width) },
	}
}

// panelOffset returns how far a panel is from the first. A row that is not full is centred.
func (a *arrangement) panelOffset(i int, pitch image.Point) image.Point {
	columns := a.form.columns
	column, row := i%columns, i/columns
	empty := max((row+1)*columns-len(a.content.Panels), 0)
	return image.Pt(column*pitch.X+empty*pitch.X/2, row*pitch.Y)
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
