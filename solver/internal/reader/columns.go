package reader

import (
	"bytes"
	"iter"
)

// Columns are cells of one character each, with stride-1 spaces between them.
// Counting columns tells a separator from floor that is also written as a space.
type columns struct {
	indent int // in bytes
	stride int
}

func (c columns) cells(row []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		row, column, previous := row[min(c.indent, len(row)):], 0, 0
		for offset, cell := range chars(row) {
			switch {
			case column%c.stride == 0:
				previous = offset
				if !yield(c.indent+offset, cell) {
					return
				}
			case !isSpace(cell):
				// Joined to the cell before it, a character that is out of line is no tile.
				yield(c.indent+offset, row[previous:offset+len(cell)])
				return
			}
			column++
		}
	}
}

func (c columns) written(untrimmed []byte) int { return countCells(c, untrimmed) }

func (c columns) indented(row []byte) bool {
	return bytes.Count(row[:c.indent], []byte(" ")) >= c.stride
}

// strideOf finds how many characters lie from one cell to the next.
func (t *Text) strideOf(rows []line, indent int) int {
	top, topCells := spacing(t.bytes(rows[0])[indent:])
	bottom, bottomCells := spacing(t.bytes(rows[len(rows)-1])[indent:])
	stride := gcd(top, bottom)
	if stride == 1 {
		return 1
	}
	shared, aligned, most := stride, 0, 0
	for _, row := range rows {
		own, cells := spacing(t.bytes(row)[indent:])
		shared, most = gcd(shared, own), max(most, cells)
		if gcd(stride, own) == stride {
			aligned++
		}
	}
	const enough = 3 // cells in a row, to tell even spacing from a stretch of floor
	switch {
	case shared == 2 || shared > 2 && most >= enough:
		return shared
	case min(topCells, bottomCells) >= enough && 2*aligned > len(rows):
		return stride // a row is out of line; read as floor, the separators would open every wall
	}
	return 1
}

// spacing returns the largest stride that fits a row's visible characters, and
// their number. It stops counting at a stride of 1.
func spacing(row []byte) (stride, visible int) {
	column := 0
	for _, cell := range chars(row) {
		if !isSpace(cell) {
			if stride, visible = gcd(stride, column), visible+1; stride == 1 {
				break
			}
		}
		column++
	}
	return stride, visible
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
