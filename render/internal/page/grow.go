package page

import (
	"math"
)

// grow lays out a size of tile on as large a canvas as it needs, in the first form whose type stays in proportion.
func (a *arrangement) grow(tile float64, leastWidth int) *Layout {
	// Each form asks less of the words than the one before.
	short := a.form
	short.rows = fewestRows
	stacked := short
	stacked.side = false
	narrow := stacked
	narrow.columns = min(a.form.columns, 2)

	// Words must not dwarf the boards.
	const fewestEms = 20
	board := boardSize(a.tiles, tile)
	mostEm := max(usualSide/mostEmsAcross+1, int(math.Sqrt(float64(board.X*board.Y*len(a.content.Panels))))/fewestEms)
	for _, f := range []form{a.form, short, stacked} {
		if l, settled := a.growForm(f, tile, leastWidth, mostEm); settled {
			return l
		}
	}
	l, _ := a.growForm(narrow, tile, leastWidth, MaxCell)
	return l
}

// growForm grows the type with the canvas, and the canvas with the type. With many words that might never end, so it stops at mostEm.
func (a *arrangement) growForm(f form, tile float64, leastWidth, mostEm int) (l *Layout, settled bool) {
	f.em = usualEm(leastWidth)
	for {
		b := a.with(f, tile)
		width := b.leastWidth()
		if b.margin() > 0 {
			width = max(width, leastWidth)
		}
		if !b.form.side && !b.alone() {
			width = max(width, even(b.form.columns*(b.setter.px(12)+b.columnGap())))
		}
		l = b.arrange(width, 0)
		em := max(leastEm(l.Size), usualEm(width/f.columns*min(f.columns, 2)), b.emToFillColumn())
		settled = em <= f.em || b.margin() == 0
		if settled || em > mostEm {
			return l, settled
		}
		f.em = em
	}
}

// emToFillColumn is the type in which a side column's words are about as tall as the board.
func (a *arrangement) emToFillColumn() int {
	const columnEms, listEms = 28, 34 // the height of a section, without a table and with one
	if !a.form.side {
		return 0
	}
	ems := len(a.content.Panels[0].Sections) * columnEms
	room := a.boardRoom()
	if a.content.Panels[0].Sections[0].Table != nil {
		ems += listEms - columnEms
	}
	return min(room.Y, room.X*5/4, usualSide) / ems
}
