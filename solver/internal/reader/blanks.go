package reader

import (
	"bytes"
	"slices"
)

// Where floor is written as blanks, an editor's habits make the edges of a grid
// doubtful: indents, trimmed rows and blank lines. A border settles the doubt.

// A padding says how rows that end in blank floor are to be completed.
type padding struct {
	// layout is nil if blanks cannot be floor.
	layout spacedLayout
	// written is the width of every row with its trailing blanks, or 0 if they differ.
	written int
}

// paddingOf may widen the shape, whose usual rows could all end in floor.
func (s *shape) paddingOf() padding {
	layout, spaced := s.layout.(spacedLayout)
	if !spaced || s.tiles.blank() == 0 {
		return padding{}
	}
	_, separated := layout.(delimited)
	if !separated && !slices.ContainsFunc(s.rows, func(row line) bool { return len(s.text.untrimmed(row)) > len(s.text.bytes(row)) }) {
		return padding{layout: layout}
	}
	written, widest := layout.written(s.text.untrimmed(s.rows[0])), 0
	for _, row := range s.rows {
		if layout.written(s.text.untrimmed(row)) != written {
			return padding{layout: layout}
		}
		widest = max(widest, countCells(layout, s.text.bytes(row)))
	}
	s.width = widest
	return padding{layout, written}
}

// checkBlanks refuses a grid whose blanks have more than one reading. Short is
// the first row that was padded, or -1.
func (g *Grid) checkBlanks(s shape, p padding, short int) error {
	dotted := bytes.IndexByte(g.Tiles, floor) >= 0
	if short >= 0 && p.written == 0 && !g.mayPad(s, dotted) {
		return s.widthError(s.rows[short])
	}
	if dotted || s.tiles.blank() == 0 || s.text.literal().rows != nil {
		return nil
	}
	if err := g.checkBlankRows(s); err != nil || HasBorder(&g.Board) {
		return err
	}
	const cause = "the blank %s column could be %s or floor; write floor as \".\", or remove the column"
	if p.layout != nil && p.layout.indented(s.text.bytes(s.rows[0])) {
		return s.text.errorAt(s.rows[0], 0, cause, "left", "an indent")
	}
	if p.written > g.Width {
		return s.text.errorAt(s.rows[0], len(s.text.bytes(s.rows[0])), cause, "right", "padding")
	}
	return nil
}

// mayPad reports whether short rows can only have lost their trailing floor.
func (g *Grid) mayPad(s shape, dotted bool) bool {
	isFull := func(row line) bool { return countCells(s.layout, s.text.bytes(row)) == g.Width }
	writesBlanks := func(row line) bool {
		for _, cell := range s.layout.cells(s.text.bytes(row)) {
			if isSpace(cell) {
				return true
			}
		}
		return false
	}
	return HasBorder(&g.Board) && isFull(s.rows[0]) && isFull(s.rows[len(s.rows)-1]) &&
		(!dotted || slices.ContainsFunc(s.rows, writesBlanks))
}

// checkBlankRows refuses to guess whether a line of blanks or empty cells, among the
// rows or next to them, is one of them. Beyond a border it could not be.
func (g *Grid) checkBlankRows(s shape) error {
	const cause = `this blank line could be a row of floor; write floor as ".", or remove the line`
	top, bottom := s.rows[0].number, s.rows[len(s.rows)-1].number
	if !HasBorder(&g.Board) {
		if s.rowGap() > 1 {
			return Errorf(int(top)+1, 1, cause)
		}
		top -= 2 // a lone row may be double spaced
		bottom += 2
	}
	for _, blank := range s.text.spaces {
		// A row of empty cells has one separator fewer than it has cells.
		if blank.number >= top && blank.number <= bottom && len(s.text.untrimmed(blank)) >= g.Width-1 {
			return s.text.errorAt(blank, 0, cause)
		}
	}
	return nil
}
