package grid

import (
	"bytes"
	"iter"
	"unicode/utf8"
)

const separators = ",;\t "

// A rowLayout is how cells are written in every row of a grid.
type rowLayout struct {
	indent    int  // in bytes
	separator byte // 0 when each character is a cell
	// blankIsTile makes an empty cell a space, as a spreadsheet saves a maze's floor.
	blankIsTile bool
}

func (t *Text) layoutOf(rows []line, tiles *lookup) rowLayout {
	first := t.bytes(rows[0])
	indent := first[:len(first)-len(t.trimmed(rows[0]))]
	for _, row := range rows {
		for !bytes.HasPrefix(t.bytes(row), indent) {
			_, size := utf8.DecodeLastRune(indent)
			indent = indent[:len(indent)-size]
		}
	}
	layout := rowLayout{indent: len(indent), blankIsTile: tiles[' '] != 0}
	for _, separator := range []byte(separators) {
		if tiles[separator] == separator {
			continue
		}
		layout.separator = separator
		if t.allSeparated(rows, layout) {
			return layout
		}
	}
	layout.separator = 0
	return layout
}

// allSeparated reports whether a layout's separator is in use. A space that could
// be a tile must stand between all the cells; for any other, most rows will do, so
// that a fault is reported where it is and not at the first separator.
func (t *Text) allSeparated(rows []line, layout rowLayout) bool {
	strict := layout.separator == ' ' && layout.blankIsTile
	separated := 0
	for _, row := range rows {
		content := t.bytes(row)[layout.indent:]
		if strict && !alternatesWithSpaces(content) {
			return false
		}
		if bytes.IndexByte(t.trimmed(row), layout.separator) >= 0 {
			separated++
		}
	}
	return 2*separated > len(rows)
}

func alternatesWithSpaces(content []byte) bool {
	for i, b := range content {
		if (b == ' ') != (i%2 == 1) {
			return false
		}
	}
	return true
}

// cells yields each cell of a row with its offset.
func (l rowLayout) cells(row []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for offset := l.indent; offset < len(row); {
			start, cell, next := offset, row[offset:offset+1], offset+1
			if l.separator != 0 {
				start, cell, next = l.field(row, offset)
			} else if row[offset] >= utf8.RuneSelf {
				_, size := utf8.DecodeRune(row[offset:])
				cell, next = row[offset:offset+size], offset+size
			}
			if !yield(start, cell) {
				return
			}
			offset = next
		}
	}
}

// field returns the cell that begins at offset, without its padding and quotes.
func (l rowLayout) field(row []byte, offset int) (start int, cell []byte, next int) {
	start = len(row) - len(bytes.TrimLeft(row[offset:], " "))
	cell, _, _ = bytes.Cut(row[start:], []byte{l.separator})
	next = start + len(cell) + 1
	cell = bytes.TrimRight(cell, " ")
	if len(cell) >= 2 && cell[0] == '"' && cell[len(cell)-1] == '"' {
		start, cell = start+1, cell[1:len(cell)-1]
	}
	if len(cell) == 0 && l.blankIsTile {
		cell = []byte(" ")
	}
	return start, cell, next
}

func (l rowLayout) width(row []byte) int {
	width := 0
	for range l.cells(row) {
		width++
	}
	return width
}
