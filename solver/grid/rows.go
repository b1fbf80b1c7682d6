package grid

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

// withoutTitle drops the lines above the grid that hold other characters. One that
// looks like a row and touches the rest stays, so that a typo in it is an error.
func (t *Text) withoutTitle(tiles *lookup) []line {
	first := 0
	for ; first < len(t.lines); first++ {
		if _, others := tiles.census(t.trimmed(t.lines[first])); others == 0 {
			break
		}
	}
	if first == len(t.lines) || first > maxPreamble {
		return t.lines
	}
	gap := int32(1)
	if first+1 < len(t.lines) {
		gap = t.lines[first+1].number - t.lines[first].number
	}
	width := utf8.RuneCount(t.trimmed(t.lines[first]))
	for ; first > 0 && t.lines[first].number-t.lines[first-1].number <= gap; first-- {
		above := t.trimmed(t.lines[first-1])
		good, bad := tiles.census(above)
		excess := utf8.RuneCount(above) - width
		nearlyRow := good >= 3*bad && max(excess, -excess) <= 2 || tiles.hasCellsOf(above, t.trimmed(t.lines[first]))
		paddedTitle := bytes.HasSuffix(above, []byte(",,")) || bytes.HasSuffix(above, []byte(";;"))
		touches := t.lines[first].number-t.lines[first-1].number == 1
		if paddedTitle || !nearlyRow && (excess != 0 || !touches && good < bad) {
			break
		}
	}
	return t.lines[first:]
}

// checkSpacing allows a blank line after every row, or after none.
func checkSpacing(rows []line) error {
	var firstBlank int32
	everyRow := true
	for i := 1; i < len(rows); i++ {
		gap := rows[i].number - rows[i-1].number
		if gap > 1 && firstBlank == 0 {
			firstBlank = rows[i-1].number + 1
		}
		if gap > 2 && everyRow {
			firstBlank = rows[i-1].number + 1
		}
		everyRow = everyRow && gap == 2
	}
	if firstBlank == 0 || everyRow {
		return nil
	}
	return Errorf(int(firstBlank), 1, "a blank line inside the grid; if these are two boards, give each its own file")
}

// checkBlankRows refuses to guess, where floor is written as blanks, whether a blank
// line as wide as the rows is one of them. Beyond a solid border it could not matter.
func (g *Grid) checkBlankRows(floor byte) error {
	writesFloor := func(row line) bool { return bytes.IndexByte(g.text.bytes(row), floor) >= 0 }
	if floor == 0 || slices.ContainsFunc(g.rows, writesFloor) {
		return nil
	}
	solid := func(row []byte) bool { return row[0] != floor && bytes.Count(row, row[:1]) == len(row) }
	top, bottom := g.rows[0].number, g.rows[len(g.rows)-1].number
	if !solid(g.Tiles[:g.Width]) {
		top--
	}
	if !solid(g.Tiles[len(g.Tiles)-g.Width:]) {
		bottom++
	}
	for _, blank := range g.text.spaces {
		content := g.text.bytes(blank)
		asWide := len(content) == g.layout.indent+g.Width
		if g.layout.separator != 0 {
			asWide = bytes.Count(content, []byte{g.layout.separator}) == g.Width-1
		}
		if asWide && blank.number >= top && blank.number <= bottom {
			return g.text.errorAt(blank, 0, "this blank line could be a row of floor; write floor as %q, or remove the line", floor)
		}
	}
	return nil
}
