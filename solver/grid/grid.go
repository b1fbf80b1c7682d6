package grid

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"strings"
	"unicode/utf8"

	"example.com/hoofprint.git/solver"
)

// A Grid is a board read from text. It remembers where each tile was written.
type Grid struct {
	solver.Board

	text   *Text
	rows   []line
	layout rowLayout
}

// Read reads a grid whose tiles are the given ASCII characters.
func Read(r io.Reader, tiles string) (*Grid, error) {
	text, err := ReadText(Decode(r))
	if err != nil {
		return nil, err
	}
	return text.Grid(Alphabet{Tiles: tiles})
}

// Grid reads the remaining lines as a rectangle of tiles. It passes over a title,
// a shared indent, blank lines between all the rows and separators between all the cells.
func (t *Text) Grid(a Alphabet) (*Grid, error) {
	if t.Fit(a) == 0 {
		return nil, t.NoGrid()
	}
	tiles := a.lookup()
	g := &Grid{text: t, rows: t.withoutTitle(tiles)}
	if err := checkSpacing(g.rows); err != nil {
		return nil, err
	}
	g.layout = t.layoutOf(g.rows, tiles)
	g.Height = len(g.rows)
	g.Width = g.usualWidth()
	if g.Width > solver.MaxTiles/g.Height {
		return nil, t.errorAt(g.rows[0], 0, fmt.Sprintf("%s: it is %d × %d", tooLarge, g.Width, g.Height))
	}
	g.Tiles = make([]byte, 0, g.Width*g.Height)
	for _, row := range g.rows {
		if err := g.appendRow(row, tiles, a.Tiles); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// NoGrid returns the error for a text that holds no board, showing what it does hold.
func (t *Text) NoGrid() error {
	if t.Len() == 0 {
		return t.Errorf(0, "no grid found: the input is empty below its header")
	}
	return t.Errorf(0, "no grid found: the input begins %.60q", t.Line(0))
}

// Find returns the position of each tile of one kind, in reading order.
func (g *Grid) Find(tile byte) []image.Point {
	var found []image.Point
	for cell, t := range g.Tiles {
		if t == tile {
			found = append(found, g.Point(cell))
		}
	}
	return found
}

// Errorf returns an error at the place where the tile at p was written.
func (g *Grid) Errorf(p image.Point, format string, args ...any) error {
	row, x, offset := g.rows[p.Y], 0, 0
	for offset = range g.layout.cells(g.text.bytes(row)) {
		if x++; x > p.X {
			break
		}
	}
	return g.text.errorAt(row, offset, fmt.Sprintf(format, args...))
}

// usualWidth is the first row's width, unless the next two agree that it is the odd one.
func (g *Grid) usualWidth() int {
	width := func(y int) int { return g.layout.width(g.text.bytes(g.rows[y])) }
	if len(g.rows) > 2 && width(1) == width(2) {
		return width(1)
	}
	return width(0)
}

func (g *Grid) appendRow(row line, tiles *lookup, names string) error {
	content, count := g.text.bytes(row), 0
	fault := len(content)
	for offset, cell := range g.layout.cells(content) {
		if len(cell) != 1 || tiles[cell[0]] == 0 {
			return g.text.errorAt(row, offset, describeStranger(cell, names))
		}
		if count++; count <= g.Width {
			g.Tiles = append(g.Tiles, tiles[cell[0]])
		} else {
			fault = min(fault, offset)
		}
	}
	if count != g.Width {
		cause := fmt.Sprintf("line %d has %d tiles where the grid is %d wide", row.number, count, g.Width)
		return g.text.errorAt(row, fault, cause)
	}
	return nil
}

func describeStranger(cell []byte, names string) string {
	what := fmt.Sprintf("%.20q is not a tile", cell)
	if len(cell) == 0 {
		what = "a cell is empty"
	}
	return what + "; expected one of " + strings.Join(strings.Split(names, ""), " ")
}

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
		nearlyRow := good >= 3*bad && max(excess, -excess) <= 2
		paddedTitle := bytes.HasSuffix(above, []byte(",,")) || bytes.HasSuffix(above, []byte(";;"))
		if paddedTitle || excess != 0 && !nearlyRow {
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
	return &Error{int(firstBlank), 1, "a blank line inside the grid; if these are two boards, give each its own file"}
}
