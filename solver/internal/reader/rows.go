package reader

import (
	"bytes"
	"iter"
	"strconv"
	"unicode"
	"unicode/utf8"
)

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

// checkTitle refuses a title that holds a rectangle with no word in it, which is
// likelier to be another board, in other characters or with typos.
func (s shape) checkTitle() error {
	const fewest = 3 // lines of a rectangle, and letters of a word
	hasWord := func(text []byte) bool {
		for word := range bytes.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
			if _, others := s.tiles.census(word); others > 1 && len(word) >= fewest && bytes.Count(word, word[:1]) < len(word) {
				return true
			}
		}
		return false
	}
	height, width := 0, 0
	for i, l := range s.lines[:len(s.lines)-len(s.rows)] {
		if own := utf8.RuneCount(s.bytes(l)); own != width || i > 0 && s.gap(i-1) > 1 {
			height, width = 0, own
		}
		if height++; width < fewest || hasWord(s.bytes(l)) {
			height = 0
		}
		if height == fewest {
			return s.Errorf(i+1-fewest, "these lines look like a second board above the one at line %d; give each its own file", s.rows[0].number)
		}
	}
	return nil
}

// countsUp reports whether cells run 0, 1, 2 and so on. In a maze they may start at 1,
// which among heights and weights is too likely to be a real row.
func (s shape) countsUp(cells iter.Seq[[]byte]) bool {
	return countsFrom(0, cells) || s.tiles.other != 0 && countsFrom(1, cells)
}

func countsFrom(first int, cells iter.Seq[[]byte]) bool {
	count := 0
	for cell := range cells {
		if string(cell) != strconv.Itoa(first+count) {
			return false
		}
		count++
	}
	return count > 2
}

// checkNumbering refuses the numbers that a data frame saves above and beside its cells.
func (s shape) checkNumbering() error {
	fields := func(row line) iter.Seq[[]byte] { return bytes.FieldsFuncSeq(s.bytes(row), isPunctuation) }
	if len(s.rows) > 1 && s.countsUp(fields(s.rows[0])) {
		return s.errorAt(s.rows[0], 0, "this line is a header of column numbers; remove it, or if it is a row, save the grid without separators")
	}
	firstColumn := func(yield func([]byte) bool) {
		for _, row := range s.rows {
			for field := range fields(row) {
				if !yield(field) {
					return
				}
				break
			}
		}
	}
	// Heights may well climb down the first column, but a maze's floor does not.
	if s.tiles.other != 0 && len(s.rows) > 3 && s.width > 1 && s.countsUp(firstColumn) {
		return s.errorAt(s.rows[0], 0, "the first column holds row numbers; remove it")
	}
	return nil
}

// checkEdgeRows refuses to guess, where any character could be floor, whether a
// first or last line made of characters that no other row has is a row.
func (s shape) checkEdgeRows() error {
	if s.tiles.other == 0 || len(s.rows) < 2 {
		return nil
	}
	last := len(s.rows) - 1
	for _, edge := range []struct {
		row  line
		rest []line
	}{{s.rows[0], s.rows[1:]}, {s.rows[last], s.rows[:last]}} {
		if s.isForeign(edge.row, edge.rest) {
			return s.errorAt(edge.row, 0, "this line could be words or a row of floor; remove it, or leave a blank line below a title")
		}
	}
	return nil
}

func (s shape) isForeign(row line, rest []line) bool {
	const fewest = 3 // different characters, as words have and floor does not
	own, count := map[string]int{}, 0
	for _, cell := range s.layout.cells(s.bytes(row)) {
		if s.tiles.tile(cell) == s.tiles.other {
			own[string(cell)]++
			count++
		}
	}
	for _, other := range rest {
		if len(own) < fewest {
			break
		}
		for _, cell := range s.layout.cells(s.bytes(other)) {
			count -= own[string(cell)]
			delete(own, string(cell))
		}
	}
	return len(own) >= fewest && 3*count >= s.width
}
