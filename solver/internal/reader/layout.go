package reader

import (
	"bytes"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// A layout is how cells are written in every row of a grid.
type layout interface {
	// cells yields each cell of a row with its offset.
	cells(row []byte) iter.Seq2[int, []byte]
}

// A spacedLayout is one in which blanks at either end of a row could be cells.
type spacedLayout interface {
	layout
	// written counts a row's cells together with the blank ones that end it.
	written(untrimmed []byte) int
	// indented reports whether the rows' shared indent could be a column of cells.
	indented(row []byte) bool
}

func countCells(l layout, row []byte) (count int) {
	for range l.cells(row) {
		count++
	}
	return count
}

func (t *Text) layoutOf(rows []line, tiles *lookup) layout {
	indent := t.sharedPrefix(rows, 0, isBlank)
	if !slices.ContainsFunc(rows, func(row line) bool { return !isQuoted(t.trimmed(row), tiles) }) {
		return quotedLine{}
	}
	for _, separator := range []byte(",;\t|: ") {
		isTile := tiles.ascii[separator] != 0
		if isTile || !t.isSeparated(rows, separator, tiles) {
			continue
		}
		margin := t.sharedPrefix(rows, indent, func(r rune) bool { return r == rune(separator) })
		return delimited{margin, separator, tiles.blank() != 0}
	}
	if tiles.blank() == 0 {
		return columns{indent, 1}
	}
	return columns{indent, t.strideOf(rows, indent, tiles)}
}

// sharedPrefix returns the offset at which the rows stop sharing runes of one kind.
func (t *Text) sharedPrefix(rows []line, from int, ofKind func(rune) bool) int {
	first := t.bytes(rows[0])
	prefix := first[:len(first)-len(bytes.TrimLeftFunc(first[from:], ofKind))]
	for _, row := range rows {
		content, shared := t.bytes(row), 0
		for shared < min(len(prefix), len(content)) && content[shared] == prefix[shared] {
			shared++
		}
		for shared < len(prefix) && !utf8.RuneStart(prefix[shared]) {
			shared--
		}
		prefix = prefix[:shared]
	}
	return len(prefix)
}

// isSeparated reports whether a separator is in use. Most rows will do, so that a
// fault is reported where it is; but one that could be floor must be in the first.
func (t *Text) isSeparated(rows []line, separator byte, tiles *lookup) bool {
	holds := func(row line) bool {
		return bytes.IndexByte(bytes.TrimLeft(t.bytes(row), " "), separator) >= 0 &&
			(separator != '\t' || bytes.IndexByte(t.trimmed(row), '\t') >= 0)
	}
	if tiles.tile([]byte{separator}) != 0 && !holds(rows[0]) {
		return false
	}
	separated := 0
	for _, row := range rows {
		if holds(row) {
			separated++
		}
	}
	return 2*separated > len(rows)
}

const quotes = "\"'`"

// A quotedLine is a row copied from a list of strings, perhaps with its comma, or typed as inline code.
type quotedLine struct{}

func isQuoted(text []byte, tiles *lookup) bool {
	quote, text := text[0], bytes.TrimSuffix(text[1:], []byte(","))
	return strings.IndexByte(quotes, quote) >= 0 && tiles.ascii[quote] == 0 && len(text) > 0 && bytes.IndexByte(text, quote) == len(text)-1
}

func (quotedLine) cells(row []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		start := bytes.IndexAny(row, quotes) + 1
		if end := bytes.LastIndexAny(row, quotes); end >= start {
			row = row[:end]
		}
		for offset, cell := range chars(row[start:]) {
			if !yield(start+offset, cell) {
				return
			}
		}
	}
}

// A delimited row has a separator between its cells, as a spreadsheet saves them.
type delimited struct {
	indent    int // in bytes
	separator byte
	// blankIsTile makes an empty cell a space, as a spreadsheet saves a maze's floor.
	blankIsTile bool
}

func (d delimited) cells(row []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		row := bytes.TrimRight(row, string(d.separator)+" ")
		for offset := d.indent; offset < len(row); {
			start := len(row) - len(bytes.TrimLeft(row[offset:], " "))
			cell, _, _ := bytes.Cut(row[start:], []byte{d.separator})
			offset = start + len(cell) + 1
			if len(cell) > 1 {
				cell = bytes.TrimFunc(cell, isBlank)
			}
			if len(cell) >= 2 && cell[0] == '"' && cell[len(cell)-1] == '"' {
				start++
				cell = cell[1 : len(cell)-1]
			}
			if len(cell) == 0 && d.blankIsTile {
				cell = []byte(" ")
			}
			if !yield(start, asDigit(cell)) {
				return
			}
		}
	}
}

func (d delimited) written(untrimmed []byte) int {
	return bytes.Count(untrimmed[min(d.indent, len(untrimmed)):], []byte{d.separator}) + 1
}

func (d delimited) indented(row []byte) bool {
	return bytes.IndexByte(row[:d.indent], d.separator) >= 0
}
