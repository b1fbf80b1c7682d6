package reader

import (
	"bytes"
	"image"
	"slices"

	"example.com/hoofprint.git/solver/option"
)

// A maze drawn with lines alternates two kinds of line:
//
//	+---+---+   posts, and the walls that run across
//	| S   E |   rooms, and the walls that run down
//
// It becomes a board with a tile for each post, wall, door and room.

var asTiles = option.Textf("to read each character as a tile, name the walls with %s", option.Name("wall"))

// isPostLine reports a line that begins and ends with a post, with some wall between.
func isPostLine(text []byte) bool {
	last := len(text) - 1
	isPost := func(b byte) bool { return b == '+' || b == 'o' }
	return last > 1 && isPost(text[0]) && isPost(text[last]) && bytes.IndexByte(text, '-') >= 0
}

// firstPostLine returns the index of the top of such a maze, or -1 for any other text.
func (t *Text) firstPostLine(key Key) int {
	if key.Walls != "" {
		return -1
	}
	top := slices.IndexFunc(t.lines, func(l line) bool { return isPostLine(t.trimmed(l)) })
	// A box around a title has posts too, but a maze has them to its end.
	hasBars := func(l line) bool { return bytes.IndexByte(t.bytes(l), '|') >= 0 }
	if top < 0 || t.Len()-top < 3 || !slices.ContainsFunc(t.lines[t.Len()-2:], hasBars) && !isPostLine(t.trimmed(t.lines[t.Len()-1])) {
		return -1
	}
	return top
}

// A drawing is the lines of such a maze.
type drawing struct {
	text   *Text
	rows   []line
	layout columns
	pitch  int // characters from one post to the next
	tiles  *lookup
}

func (t *Text) lineMaze(top int, key Key) (*Maze, error) {
	if top > 0 && t.gap(top-1) <= t.gap(top) && bytes.HasSuffix(t.bytes(t.lines[top-1]), []byte("|")) {
		return nil, t.Errorf(max(top-2, 0), "the maze's top line should hold only posts and walls, as in +--+")
	}
	d := drawing{text: t, rows: t.lines[top:], tiles: key.lookup("")}
	if err := checkSpacing(d.rows); err != nil {
		return nil, err
	}
	last := t.Len() - 1
	if len(d.rows)%2 == 0 || !isPostLine(t.trimmed(t.lines[last])) {
		return nil, t.Errorf(last, "the maze should end with a line of posts, and have one line of rooms between each two; %s", asTiles)
	}
	d.layout = columns{t.sharedPrefix(d.rows, 0, isBlank), 1}
	span := countCells(d.layout, t.bytes(d.rows[0])) - 1
	d.pitch = d.findPitch(span)
	if d.pitch < 2 {
		return nil, t.Errorf(top, "the posts are not evenly spaced; %s", asTiles)
	}
	g, err := newGrid(2*span/d.pitch+1, len(d.rows))
	if err != nil {
		return nil, err
	}
	g.Places = func(p image.Point) (line, column int) {
		return shape{text: t, layout: d.layout}.placeIn(d.rows[p.Y], p.X*d.pitch/2)
	}
	m := &Maze{Grid: g, Rooms: true}
	for y := range d.rows {
		if err := d.readRow(m, y); err != nil {
			return nil, err
		}
	}
	if err := m.moveMarksIndoors(); err != nil {
		return nil, err
	}
	return m, m.placeEnds(key)
}

// findPitch measures the top and bottom lines; if they show only their corners, every line.
func (d drawing) findPitch(span int) int {
	measure := func(pitch int, rows ...line) int {
		for _, row := range rows {
			column := 0
			for _, char := range d.layout.cells(d.text.bytes(row)) {
				if char[0] == '+' || char[0] == '|' || char[0] == 'o' && d.tiles.known(char) == 0 {
					pitch = GCD(pitch, column)
				}
				column++
			}
		}
		return pitch
	}
	if pitch := measure(span, d.rows[0]); pitch < span {
		return pitch
	}
	return measure(span, d.rows...)
}

func (d drawing) readRow(m *Maze, y int) error {
	row, dst := d.rows[y], m.Grid.Tiles[y*m.Grid.Width:][:m.Grid.Width]
	column := -1
	for offset, char := range d.layout.cells(d.text.bytes(row)) {
		column++
		x := column/d.pitch*2 + min(column%d.pitch, 1)
		if x >= len(dst) {
			return d.text.errorAt(row, offset, "line %d runs past the maze's last post", row.number)
		}
		tile := d.tileAt(image.Pt(x, y), char)
		plain := func(tile byte) bool { return tile == 0 || tile == ' ' || tile == floor }
		switch {
		case tile == 0:
			return d.text.errorAt(row, offset, "this text does not belong here in a maze drawn with lines; %s", asTiles).Quoting(string(char))
		case dst[x] != 0 && (dst[x] == wall) != (tile == wall):
			return d.text.errorAt(row, offset, "a wall is only partly drawn")
		case plain(dst[x]):
			dst[x] = tile
		case !plain(tile) && tile != dst[x]:
			return d.text.errorAt(row, offset, "a room has two marks")
		}
	}
	if y%2 == 0 && dst[len(dst)-1] == 0 {
		return d.text.errorAt(row, len(d.text.bytes(row)), "line %d stops short of the maze's last post", row.number)
	}
	return nil
}

// tileAt returns what a character means at a post, wall, door or room, or 0.
func (d drawing) tileAt(p image.Point, char []byte) byte {
	is := func(set string) bool { return len(char) == 1 && bytes.ContainsAny(char, set) }
	across, down := p.Y%2 == 0, p.X%2 == 0
	switch {
	case across && down && is("+o-|. "), across && is("-"), down && is("|"):
		return wall
	case across && down:
		return 0
	}
	return d.tiles.known(char)
}

// roomAt returns the room behind a door in the border.
func (m *Maze) roomAt(p image.Point) image.Point {
	return image.Pt(min(max(p.X, 1), m.Grid.Width-2), min(max(p.Y, 1), m.Grid.Height-2))
}

// moveMarksIndoors moves each end that is written in a door of the border to its room.
func (m *Maze) moveMarksIndoors() error {
	isMark := func(tile byte) bool { return tile != 0 && tile != wall && tile != floor && tile != ' ' }
	for cell, tile := range m.Grid.Tiles {
		if !isMark(tile) {
			continue
		}
		p := m.Grid.Point(cell)
		room := m.roomAt(p)
		if room.X%2 == 0 || room.Y%2 == 0 || room != p && isMark(m.Grid.Tiles[m.Grid.Cell(room)]) {
			return m.Grid.Errorf(p, "an end must have a room to itself")
		}
		m.Grid.Tiles[cell] = floor
		m.Grid.Tiles[m.Grid.Cell(room)] = tile
	}
	return nil
}
