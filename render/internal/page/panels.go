package page

import (
	"image"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layer"
)

// drafts are the panels of one picture, each from its own corner, laid out alike so that their parts are level.
type drafts struct {
	panels     []draft
	height     int
	columnLeft int // of a side column
}

// A draft is a panel that is yet to be moved into place.
type draft struct {
	panel   Panel
	heading block
}

// sizes returns the type sizes of a panel's title and figures, in ems.
func (a *arrangement) sizes() (title, figures float64) {
	if a.alone() {
		return 1.7, 1.7
	}
	return 1.25, 1.4
}

// compactFigures is the style for one of several panels.
func (a *arrangement) compactFigures() figureStyle { return figureStyle{ems: 1.15, inline: true} }

func (a *arrangement) allFigures() (stages [][]caption.Figure) {
	for _, p := range a.content.Panels {
		stages = append(stages, p.Figures...)
	}
	return stages
}

func (a *arrangement) figureSlot(style figureStyle, at image.Point, width int) Slot[[]caption.Figure] {
	s := a.setter
	return Slot[[]caption.Figure]{
		Box: box(at.X, at.Y, width, s.figuresHeight(a.allFigures(), style, width)),
		set: func(figures []caption.Figure) block { return s.figures(figures, style, width) },
	}
}

// tableRows is how many rows the panels' tables are given.
func (a *arrangement) tableRows() (rows int) {
	for _, p := range a.content.Panels {
		for _, section := range p.Sections {
			if section.Table != nil {
				rows = max(rows, section.Table.Room(a.form.rows))
			}
		}
	}
	return rows
}

func (a *arrangement) sectionSlot(at image.Point, width int) Slot[[]layer.Section] {
	s := a.setter
	rows := a.tableRows()
	height := 0
	for _, p := range a.content.Panels {
		height = max(height, s.sections(p.Sections, width, rows).height)
	}
	return Slot[[]layer.Section]{
		Box: box(at.X, at.Y, width, height),
		set: func(sections []layer.Section) block { return s.sections(sections, width, rows) },
	}
}

// headings begins each panel's draft with its heading.
func (a *arrangement) headings(ems float64, width int) (out drafts, tallest int) {
	for _, p := range a.content.Panels {
		heading := a.setter.heading(p.Title, p.Subtitle, ems, width)
		out.panels = append(out.panels, draft{heading: heading})
		tallest = max(tallest, heading.height)
	}
	return out, tallest
}

// titleNeeds is the width that the headings want, beside the figures.
func (a *arrangement) titleNeeds(ems float64) (width int) {
	for _, p := range a.content.Panels {
		title := a.content.Type.Width(a.setter.bold(ems*0.85), p.Title)
		subtitle := a.content.Type.Width(a.setter.plain(), p.Subtitle)
		if a.alone() { // its words may wrap
			width = max(width, min(title, a.px(14)), min(subtitle, a.px(12)))
		} else { // and a clear gap keeps a label's number from running into the figures
			width = max(width, min(title, a.px(14))+a.px(1.6), subtitle)
		}
	}
	return width
}

// header sets the figures beside the titles if they have room, and otherwise under them. It returns the titles' height.
func (a *arrangement) header(width int) (out drafts, height int, figures Slot[[]caption.Figure]) {
	titleSize, figureSize := a.sizes()
	stages := a.allFigures()
	if a.form.poster {
		out, height = a.headings(titleSize*1.5, width)
		return out, height, a.figureSlot(figureStyle{ems: figureSize * 1.5, spread: true}, image.Pt(0, height+a.px(0.8)), width)
	}
	beside := figureStyle{ems: figureSize, right: true}
	under := figureStyle{ems: figureSize}
	if !a.alone() {
		under = a.compactFigures()
		beside.ems, beside.inline = titleSize, true
	} else if a.setter.rowWidth(stages, under) > width {
		under.ems = 1.25
	}
	row := a.setter.rowWidth(stages, beside)
	spare := width - row - a.px(0.8)
	if row > 0 && spare >= a.titleNeeds(titleSize) {
		out, height = a.headings(beside.ems, spare)
		return out, height, a.figureSlot(beside, image.Pt(width-row, 0), row)
	}
	out, height = a.headings(titleSize, width)
	if row > 0 {
		figures = a.figureSlot(under, image.Pt(0, height), width)
	}
	return out, height, figures
}

var ruleSwatch = &layer.Swatch{Draw: func(s layer.Sample) { s.Brush.Canvas.Fill(s.Box, s.Inks.SolidWall) }}

// stacked puts a header over each board, and its sections under it.
func (a *arrangement) stacked(width int) drafts {
	room, gap := a.boardRoom(), a.px(0.85)
	out, top, figures := a.header(width)
	if a.form.poster {
		gap *= 2
	}
	top = max(top, figures.Box.Max.Y)
	if top > 0 {
		top += gap
	}
	// A rule over each of several panels shows which words belong together.
	var rule []Item
	drop := 0
	if !a.alone() && top > 0 {
		rule = []Item{{Box: box(0, 0, width, max(a.px(0.1), 1)), Swatch: ruleSwatch}}
		drop = a.px(0.45)
	}
	figures.move(image.Pt(0, drop))
	top += drop
	left := 0 // under its own words
	if a.alone() {
		left = (width - room.X) / 2
	}
	sections := a.sectionSlot(image.Pt(0, top+room.Y+a.px(0.8)), width)
	for i := range out.panels {
		p := &out.panels[i]
		p.heading.items = append(moved(p.heading.items, image.Pt(0, drop)), rule...)
		p.panel = Panel{Board: box(left, top, room.X, room.Y), Room: box(0, top, width, room.Y), Figures: figures, Sections: sections}
	}
	out.height = top + room.Y
	if !sections.Box.Empty() {
		out.height = sections.Box.Max.Y
	}
	return out
}

// sideColumn is the width of the words beside a board: what is left, up to a comfortable line.
func (a *arrangement) sideColumn(width int) int {
	return min(width-a.boardRoom().X-a.columnGap(), max(a.leastColumn(), a.px(24)))
}

// columnFigures lists the styles for the figures of a side column, the largest first.
func (a *arrangement) columnFigures() []figureStyle {
	_, ems := a.sizes()
	styles := []figureStyle{{ems: ems * 1.8, tower: true}, {ems: ems * 1.4, tower: true}, {ems: ems, tower: true}}
	if a.alone() {
		return append(styles, figureStyle{ems: ems}, figureStyle{ems: 1.25})
	}
	compact := a.compactFigures()
	compact.tower = true
	return append(styles, compact)
}

// beside puts each panel's words in a column to the right of its board, with foot left free at the bottom.
func (a *arrangement) beside(width, height, foot int) drafts {
	titleSize, _ := a.sizes()
	room, column := a.boardRoom(), a.sideColumn(width)
	spare := width - room.X - a.columnGap() - column
	boardLeft := spare / 2
	left := boardLeft + room.X + a.columnGap()
	out, top := a.headings(titleSize*1.1, column)

	// The figures take the largest style that leaves room for the rest.
	var figures Slot[[]caption.Figure]
	var sections Slot[[]layer.Section]
	for _, style := range a.columnFigures() {
		figures = a.figureSlot(style, image.Pt(left, top+a.px(style.ems/3)), column)
		bottom := top
		if !figures.Box.Empty() {
			bottom = figures.Box.Max.Y
		}
		sections = a.sectionSlot(image.Pt(left, bottom+a.px(0.8)), column)
		if !sections.Box.Empty() {
			bottom = sections.Box.Max.Y
		}
		out.height = max(bottom+foot, room.Y)
		if out.height <= max(room.Y, height) && (sections.Box.Empty() || !style.tower) {
			break
		}
	}
	for i := range out.panels {
		p := &out.panels[i]
		p.heading.items = moved(p.heading.items, image.Pt(left, 0))
		board := box(boardLeft, (out.height-room.Y)/2, room.X, room.Y)
		p.panel = Panel{Board: board, Room: box(0, 0, board.Max.X, out.height), Figures: figures, Sections: sections}
	}
	out.columnLeft = left
	return out
}
