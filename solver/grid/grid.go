package grid

import (
	"fmt"
	"image"
	"io"
	"strings"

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
		return nil, t.noGrid()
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
		return nil, t.errorAt(g.rows[0], 0, "%s: it is %d × %d", tooLarge, g.Width, g.Height)
	}
	g.Tiles = make([]byte, 0, g.Width*g.Height)
	for _, row := range g.rows {
		if err := g.appendRow(row, tiles, a.Tiles); err != nil {
			return nil, err
		}
	}
	return g, g.checkBlankRows(tiles[' '])
}

// noGrid returns the error for a text that holds no board, showing what it does hold.
func (t *Text) noGrid() error {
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
	return g.text.errorAt(row, offset, format, args...)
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
			return g.text.errorAt(row, offset, "%s", describeStranger(cell, names))
		}
		if count++; count <= g.Width {
			g.Tiles = append(g.Tiles, tiles[cell[0]])
		} else {
			fault = min(fault, offset)
		}
	}
	if count == g.Width-1 && g.layout.blankIsTile && content[len(content)-1] == g.layout.separator {
		g.Tiles, count = append(g.Tiles, tiles[' ']), count+1 // the last cell is empty
	}
	if count != g.Width {
		cause := fmt.Sprintf("line %d is %d wide where the grid is %d", row.number, count, g.Width)
		return g.text.errorAt(row, fault, "%s", cause)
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
