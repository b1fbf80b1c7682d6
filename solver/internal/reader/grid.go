package reader

import (
	"bytes"
	"cmp"
	"image"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/option"
)

// A Grid is a board that remembers where each tile was written.
type Grid struct {
	solver.Board
	Places Places
}

// Places returns the line and column of a tile. It is nil for a picture.
type Places func(image.Point) (line, column int)

// IsChar reports whether a text is one character, and so could be a tile.
func IsChar(text string) bool { return isOneChar([]byte(text)) }

// Grid reads the remaining lines as a rectangle of an alphabet's characters. It ignores a title, a
// shared indent, blank lines between all the rows, separators between all the
// cells, and the brackets and quotes of a matrix literal.
func (t *Text) Grid(alphabet string) (*Grid, error) {
	g, _, err := t.read(newLookup(alphabet))
	return g, err
}

// read returns the grid, and how it was written.
func (t *Text) read(tiles *lookup) (*Grid, shape, error) {
	s, err := t.findRows(tiles)
	if err != nil {
		return nil, s, err
	}
	g, err := s.read()
	return g, s, err
}

func (t *Text) findRows(tiles *lookup) (shape, error) {
	m := t.literal()
	switch {
	case m.err != nil:
		return shape{}, m.err
	case m.rows != nil:
		return shape{t, tiles, m, t.usualWidth(m.rows, m), m.rows}, nil
	case t.Len() == 0:
		return shape{}, t.Errorf(0, "no grid found: the input is empty below its header")
	case t.fit(tiles) == 0 && tiles.other == 0:
		return shape{}, t.Errorf(0, "no grid found: this text is not a row of tiles; %s", tiles.advice).Quoting(t.Line(0))
	}
	s := t.belowTitle(tiles)
	return s, cmp.Or(checkSpacing(s.rows), s.checkTitle(), s.checkNumbering(), s.checkPrefix(), s.checkEdgeRows())
}

func newGrid(width, height int) (*Grid, error) {
	if width > solver.MaxTiles/height {
		return nil, Errorf(0, 0, "%s: it is %d × %d", tooLarge, width, height)
	}
	return &Grid{Board: solver.Board{Width: width, Height: height, Tiles: make([]byte, width*height)}}, nil
}

func (s shape) read() (*Grid, error) {
	padding := s.paddingOf()
	if s.width == 0 {
		return nil, s.text.errorAt(s.rows[0], 0, "no grid found: this row has no cells")
	}
	g, err := newGrid(s.width, len(s.rows))
	if err != nil {
		return nil, err
	}
	g.Places = s.place
	short := -1
	for y, row := range s.rows {
		dst := g.Tiles[y*g.Width:][:g.Width]
		if s.copyPlain(dst, s.text.bytes(row)) {
			continue
		}
		count, err := s.copyCells(dst, row)
		if err != nil {
			return nil, err
		}
		if count > g.Width || count < g.Width && padding.layout == nil {
			return nil, s.widthError(row)
		}
		if count < g.Width && short < 0 {
			short = y
		}
		for x := count; x < g.Width; x++ {
			dst[x] = s.tiles.blank()
		}
	}
	if err := cmp.Or(g.checkAlternation(s), g.checkBlanks(s, padding, short)); err != nil {
		return nil, err
	}
	if s.isDoubled(g) {
		if !HasBorder(&g.Board) {
			return nil, s.text.errorAt(s.rows[0], 0, "each %s could be one tile or two; write walls as #, or draw the border", block+block)
		}
		g.halve()
	}
	return g, nil
}

// copyPlain is the fast path, for a sound row that has one byte for each tile.
func (s shape) copyPlain(dst, row []byte) bool {
	c, ok := s.layout.(columns)
	if !ok || c.stride != 1 || len(row) != c.indent+len(dst) {
		return false
	}
	ascii := &s.tiles.ascii
	for x, b := range row[c.indent:] {
		dst[x] = ascii[b]
		if dst[x] == 0 {
			return false
		}
	}
	return true
}

func (s shape) copyCells(dst []byte, row line) (count int, err error) {
	for offset, cell := range s.layout.cells(s.text.bytes(row)) {
		tile := s.tiles.tile(cell)
		if tile == 0 {
			return 0, s.text.errorAt(row, offset, "%s", s.describeBadCell(cell, row)).Quoting(string(cell))
		}
		if count < len(dst) {
			dst[count] = tile
		}
		count++
	}
	return count, nil
}

func (s shape) describeBadCell(cell []byte, row line) option.Text {
	var what option.Text
	c, inColumns := s.layout.(columns)
	switch {
	case len(cell) == 0:
		what = option.Textf("a cell is empty; %s", s.tiles.advice)
	case !isOneChar(cell) && inColumns && c.stride > 1:
		what = option.Textf("this text is out of line with the columns of the other rows")
	case !isOneChar(cell):
		what = option.Textf("this text is not a tile, which is one character")
	default:
		what = option.Textf("this text is not a tile; %s", s.tiles.advice)
	}
	if _, plain := s.layout.(spacedLayout); plain && row == s.rows[0] && len(s.rows) > 1 {
		return option.Textf("%s (if this line is a title or a header, leave a blank line below it)", what)
	}
	return what
}

// widthError points at a row's first cell too many, or at the end of a short one.
func (s shape) widthError(row line) error {
	line, column := s.placeIn(row, s.width)
	return Errorf(line, column, "line %d is %d wide where the grid is %d", line, countCells(s.layout, s.text.bytes(row)), s.width)
}

func (s shape) place(p image.Point) (line, column int) { return s.placeIn(s.rows[p.Y], p.X) }

func (s shape) placeIn(row line, x int) (line, column int) {
	for offset := range s.layout.cells(s.text.bytes(row)) {
		x--
		if x < 0 {
			return s.text.position(int(row.start) + offset)
		}
	}
	return s.text.position(int(row.end))
}

// Find returns the position of each tile of one kind, in reading order.
func (g *Grid) Find(tile byte) []image.Point {
	var found []image.Point
	for cell := 0; ; cell++ {
		skip := bytes.IndexByte(g.Tiles[cell:], tile)
		if skip < 0 {
			return found
		}
		cell += skip
		found = append(found, g.Point(cell))
	}
}

// Errorf returns an error at the place where the tile at p was written.
func (g *Grid) Errorf(p image.Point, format string, args ...any) error {
	return g.Places.Errorf(p, format, args...)
}

// Errorf returns an error at a tile's place.
func (place Places) Errorf(p image.Point, format string, args ...any) error {
	line, column := 0, 0
	if place != nil {
		line, column = place(p)
	}
	return Errorf(line, column, format, args...)
}
