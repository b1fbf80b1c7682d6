package reader

import (
	"bytes"
	"image"
	"iter"
	"strings"

	"example.com/hoofprint.git/solver"
)

// Columns are cells of one character each, with stride-1 spaces between them.
// Counting columns tells a separator from floor that is also written as a space.
type columns struct {
	indent int // in bytes
	stride int
}

func (c columns) cells(row []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		row := row[min(c.indent, len(row)):]
		column := 0
		previous := 0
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

// strideOf finds how many characters lie from one cell to the next. Even spacing
// is not enough, since the few characters of an open room may have it by chance.
func (t *Text) strideOf(rows []line, indent int, tiles *lookup) int {
	top, topIsFull := spacing(t.bytes(rows[0])[indent:])
	bottom, bottomIsFull := spacing(t.bytes(rows[len(rows)-1])[indent:])
	stride := GCD(top, bottom)
	for i := 0; i < len(rows) && stride != 1; i++ {
		own, _ := spacing(t.bytes(rows[i])[indent:])
		stride = GCD(stride, own)
	}
	spaced := shape{text: t, tiles: tiles, layout: columns{indent, stride}, rows: rows}
	switch {
	case stride > 1 && (spaced.writesFloor() || spaced.closesBorder()):
		return stride
	case stride == 1 && top == bottom && topIsFull && bottomIsFull:
		return top // a row is out of line; read as floor, the separators would open every wall
	}
	return 1
}

// writesFloor reports whether more of the floor is some character than is blank.
func (s shape) writesFloor() bool {
	written, blank, widest := 0, 0, 0
	for _, row := range s.rows {
		width := 0
		for _, cell := range s.layout.cells(s.text.bytes(row)) {
			width++
			tile := s.tiles.tile(cell)
			switch {
			case isSpace(cell):
				blank++
			case tile != wall && !isEnd(tile):
				written++
			}
		}
		blank -= width
		widest = max(widest, width)
	}
	blank += widest * len(s.rows) // short rows end in blanks
	return written > blank
}

func isEnd(tile byte) bool {
	return tile == startMark || tile == goalMark || strings.IndexByte(endLetters, tile) >= 0
}

// closesBorder reports whether the outer wall is whole, but for two gaps, only
// when the blanks between the columns are left out.
func (s shape) closesBorder() bool {
	const mostGaps = 2
	narrow := s.walls()
	if narrow == nil || !HasBorder(narrow) || len(openings(narrow)) > mostGaps {
		return false
	}
	s.layout = columns{s.layout.(columns).indent, 1}
	wide := s.walls()
	return wide == nil || len(openings(wide)) > mostGaps
}

// walls returns a board that has only the rows' walls, or nil if it would be too large.
func (s shape) walls() *solver.Board {
	width := 0
	for _, row := range s.rows {
		width = max(width, countCells(s.layout, s.text.bytes(row)))
	}
	g, err := newGrid(width, len(s.rows))
	if err != nil {
		return nil
	}
	for y, row := range s.rows {
		next := y * width
		for _, cell := range s.layout.cells(s.text.bytes(row)) {
			g.Tiles[next] = s.tiles.known(cell)
			next++
		}
	}
	return &g.Board
}

// checkAlternation refuses walls that stand as in "# # #" and never touch along a
// row. Their blanks are likely to be separators, but nothing proves it.
func (g *Grid) checkAlternation(s shape) error {
	if s.isSeparated() {
		return nil
	}
	var first *image.Point
	for y := range g.Height {
		row := g.Tiles[y*g.Width:][:g.Width]
		if bytes.Contains(row, []byte("##")) {
			return nil
		}
		if x := bytes.Index(row, []byte("# # #")); x >= 0 && first == nil {
			first = &image.Point{x + 1, y}
		}
	}
	if first == nil {
		return nil
	}
	return g.Errorf(*first, `the blanks between these walls could be floor or separators; write floor as "."`)
}

// spacing returns the largest stride that fits a row's visible characters, and
// whether there are at least three and no cell between them is blank.
func spacing(row []byte) (stride int, full bool) {
	column, visible := 0, 0
	for _, cell := range chars(row) {
		if !isSpace(cell) {
			stride = GCD(stride, column)
			visible++
		}
		if stride == 1 {
			return 1, false
		}
		column++
	}
	return stride, visible >= 3 && column == (visible-1)*stride+1
}

// GCD returns the greatest common divisor of two lengths, of which either may be 0.
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
