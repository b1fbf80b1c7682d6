package reader

import (
	"bytes"
	"iter"
	"regexp"
	"slices"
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
	for i, l := range s.text.lines[:len(s.text.lines)-len(s.rows)] {
		own := utf8.RuneCount(s.text.bytes(l))
		if own != width || i > 0 && s.text.gap(i-1) > 1 {
			height, width = 0, own
		}
		height++
		if width < fewest || hasWord(s.text.bytes(l)) {
			height = 0
		}
		if height == fewest {
			return s.text.Errorf(i+1-fewest, "these lines look like a second board above the one at line %d; give each its own file", s.rows[0].number)
		}
	}
	return nil
}

// asNumber returns a row's or a column's number, or -1. A list puts a stop or a bracket after it.
func asNumber(field []byte) int {
	n, err := strconv.Atoi(string(bytes.TrimRight(field, ".)")))
	if err != nil {
		return -1
	}
	return n
}

// countsFrom reports whether there are at least three fields, and they count up from a number.
func countsFrom(first int, fields iter.Seq[[]byte]) bool {
	count := 0
	for field := range fields {
		if asNumber(field) != first+count {
			return false
		}
		count++
	}
	return count >= 3
}

// isHeader reports a line of column numbers. Among heights and weights, 1, 2, 3 is too likely to be a row.
func (s shape) isHeader(l line) bool {
	fields := bytes.FieldsFuncSeq(s.text.bytes(l), isPunctuation)
	return countsFrom(0, fields) || s.tiles.other != 0 && countsFrom(1, fields)
}

// checkNumbering refuses the numbers that a data frame or an editor puts above and beside the cells.
func (s shape) checkNumbering() error {
	const advice = "remove it, or if these are tiles, save the grid without separators"
	if len(s.rows) > 1 && s.isHeader(s.rows[0]) {
		return s.text.errorAt(s.rows[0], 0, "this line is a header of column numbers; %s", advice)
	}
	if s.hasRowNumbers() {
		return s.text.errorAt(s.rows[0], 0, "the first column holds row numbers; %s", advice)
	}
	return nil
}

func (s shape) hasRowNumbers() bool {
	// Numbered rows at the top may have been taken for a title.
	rows := s.text.lines[max(len(s.text.lines)-max(len(s.rows), 3), 0):]
	firstField := func(row line) []byte {
		for field := range bytes.FieldsFuncSeq(s.text.bytes(row), isPunctuation) {
			return field
		}
		return nil
	}
	column := func(yield func([]byte) bool) {
		for _, row := range rows {
			if !yield(firstField(row)) {
				return
			}
		}
	}
	// Heights may climb from any level, but a maze's floor does not.
	first := asNumber(firstField(rows[0]))
	hasMore := func(row line) bool { return bytes.ContainsFunc(s.text.trimmed(row), isPunctuation) }
	return first >= 0 && (first <= 1 || s.tiles.other != 0) && countsFrom(first, column) && slices.ContainsFunc(rows, hasMore)
}

// prefixPattern matches the mark of a quote or a comment, which could be floor if anything can.
var prefixPattern = regexp.MustCompile(`^(>|(//|--|[;*|+-])( |$))`)

// checkPrefix refuses such a mark before every row, and a quote's marks that could have been tiles.
func (s shape) checkPrefix() error {
	tile := s.tiles.known([]byte(">"))
	if s.text.quoted && tile != 0 && tile != floor {
		return s.text.errorAt(s.rows[0], 0, `the ">" before each row could be a tile or mark a quote; remove it, or the blank after it`)
	}
	prefix := bytes.TrimSpace(prefixPattern.Find(s.text.trimmed(s.rows[0])))
	if len(prefix) == 0 || len(s.rows) < 2 || s.tiles.other == 0 || s.tiles.tile(prefix[:1]) != floor {
		return nil
	}
	for _, row := range s.rows {
		rest, found := bytes.CutPrefix(s.text.trimmed(row), prefix)
		if !found || bytes.IndexByte(rest, prefix[0]) >= 0 {
			return nil
		}
	}
	return s.text.errorAt(s.rows[0], 0, `this text begins every row, and could be floor or a margin; remove it, or write floor as "."`).Quoting(string(prefix))
}

// checkEdgeRows refuses to guess, where any character could be floor, whether a
// first or last line made of characters that no other row has is a row.
func (s shape) checkEdgeRows() error {
	if s.tiles.other == 0 || len(s.rows) < 2 {
		return nil
	}
	hasDigits := func(row line) bool { return bytes.ContainsFunc(s.text.bytes(row), unicode.IsDigit) }
	if sizePattern.Match(s.text.trimmed(s.rows[0])) && !slices.ContainsFunc(s.rows[1:], hasDigits) {
		return s.text.errorAt(s.rows[0], 0, "this line could be a size or a row of floor; remove it")
	}
	last := len(s.rows) - 1
	for _, edge := range []struct {
		row  line
		rest []line
	}{{s.rows[0], s.rows[1:]}, {s.rows[last], s.rows[:last]}} {
		if s.isForeign(edge.row, edge.rest) {
			return s.text.errorAt(edge.row, 0, "this line could be words or a row of floor; remove it, or leave a blank line below a title")
		}
	}
	return nil
}

func (s shape) isForeign(row line, rest []line) bool {
	const fewest = 3 // different characters, as words have and floor does not
	own, count := map[string]int{}, 0
	for _, cell := range s.layout.cells(s.text.bytes(row)) {
		if s.tiles.tile(cell) == s.tiles.other {
			own[string(cell)]++
			count++
		}
	}
	for _, other := range rest {
		if len(own) < fewest {
			break
		}
		for _, cell := range s.layout.cells(s.text.bytes(other)) {
			count -= own[string(cell)]
			delete(own, string(cell))
		}
	}
	return len(own) >= fewest && 3*count >= s.width
}
