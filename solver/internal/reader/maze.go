package reader

import (
	"bytes"
	"image"

	"example.com/hoofprint.git/solver/option"
)

// The tiles of a maze. While it is read, blank floor is a space and ends are letters or marks.
const (
	wall      = '#'
	floor     = '.'
	startMark = 1 // the character that a Key names
	goalMark  = 2

	endLetters = "SEGABse"
)

// A Key says how to read a maze. Its zero value finds the usual walls and ends.
type Key struct {
	// Walls are the wall characters. If there are any, every other character is floor.
	Walls string
	// Terrain are the characters that stay on the board, to be priced.
	Terrain string
	// StartChar and GoalChar are the characters that mark the ends.
	StartChar, GoalChar string
	// Start and Goal place the ends, whatever the maze marks. They are not checked.
	Start, Goal *image.Point
}

// A Maze is a board of #, . and any terrain, with at least one start and one goal, however it was written.
type Maze struct {
	Grid *Grid
	// Plain reports text in which the walls are # and the ends are S and E.
	Plain bool
	// GoalIsG reports that a G marks the goal.
	GoalIsG bool
	// FloorDigits is how many different digits were read as floor.
	FloorDigits int
	// Rooms reports walls that were drawn as lines. Each room is a tile with odd
	// coordinates, and the tiles between are its walls and doors.
	Rooms bool
	// Pixels reports a picture with no lattice, in which each pixel is a tile.
	Pixels bool
	// Reading says what a picture was read as, and how its positions count. It is empty for text.
	Reading string
}

// Maze reads the remaining lines as a maze.
func (t *Text) Maze(key Key) (*Maze, error) {
	if top := t.firstPostLine(key); top >= 0 {
		return t.lineMaze(top, key)
	}
	tiles := t.mazeLookup(key)
	g, s, err := t.read(tiles)
	if err != nil {
		return nil, err
	}
	if key.Walls != "" && bytes.IndexByte(g.Tiles, wall) < 0 && s.hasMixedFloor() {
		return nil, Errorf(0, 0, "the maze has none of the characters %q that %s names", key.Walls, option.Name("wall"))
	}
	m := &Maze{Grid: g, Plain: key.Walls == "" && tiles.ascii[wall] == wall && t.literal().rows == nil}
	m.FloorDigits = s.floorDigits()
	return m, m.placeEnds(key)
}

// MazeFit is [Text.Fit] for a maze.
func (t *Text) MazeFit(key Key) int {
	if t.firstPostLine(key) >= 0 {
		return len(t.data)
	}
	return t.fit(t.mazeLookup(key))
}

// lookup knows the floor and ends that any maze may have, and the given walls.
func (key Key) lookup(walls string) *lookup {
	l := newLookup(endLetters + ". ")
	l.define(walls, wall)
	l.defineTerrain(key.Terrain)
	l.define(key.GoalChar, goalMark)
	l.define(key.StartChar, startMark)
	l.advice = option.Textf("name the walls with %s (all else is then floor), price it as terrain with %s, or name an end with %s or %s",
		option.Name("wall"), option.Name("cost"), option.Name("start"), option.Name("goal"))
	return l
}

// mazeLookup takes the walls from the key, or else the usual kind that fits best.
func (t *Text) mazeLookup(key Key) *lookup {
	if key.Walls != "" {
		return t.withAnyFloor(key.lookup(key.Walls))
	}
	best := key.lookup("#")
	consider := func(walls string) {
		if l := key.lookup(walls); t.score(l) > t.score(best) {
			best = l
		}
	}
	holds := func(text string) bool { return bytes.Contains(t.data, []byte(text)) }
	for _, walls := range []string{"%", "*", "█"} {
		if holds(walls) || walls == "█" && holds(`\u2588`) {
			consider(walls)
		}
	}
	if holds("\xe2\x94") || holds("\xe2\x95") { // how each begins in UTF-8
		consider(boxDrawing())
	}
	return best
}

// score ranks a kind of wall. One that explains the last line beats any that does not,
// since a title may be drawn in other characters than the maze.
func (t *Text) score(l *lookup) int {
	if t.Len() > 0 && l.isClean(t.trimmed(t.lines[t.Len()-1])) {
		return t.fit(l) + maxBytes
	}
	return t.fit(l)
}

// withAnyFloor makes every other character floor. It also learns the floor that the
// lower rows use, since a title can be told from a row only by what else it holds.
func (t *Text) withAnyFloor(l *lookup) *lookup {
	l.other = floor
	l.advice = option.Textf("a tile is one printable character, saved as UTF-8")
	for _, row := range t.lines[t.Len()/2:] {
		for _, cell := range chars(t.bytes(row)) {
			if l.known(cell) == 0 && l.tile(cell) != 0 && !bytes.ContainsFunc(cell, isPunctuation) {
				l.define(string(cell), floor)
			}
		}
	}
	// Where digits are both wall and floor, spaces can only be separators.
	numerals := l.ascii['0' : '9'+1]
	if bytes.Contains(numerals, []byte{wall}) && bytes.Contains(numerals, []byte{floor}) && t.literal().rows == nil {
		l.ascii[' '] = 0
	}
	return l
}

// hasMixedFloor reports floor of more than one character, of which one may be meant as wall.
func (s shape) hasMixedFloor() bool {
	var first []byte
	for _, row := range s.rows {
		for _, cell := range s.layout.cells(s.text.bytes(row)) {
			if tile := s.tiles.tile(cell); tile != floor && tile != ' ' {
				continue
			}
			if first != nil && !bytes.Equal(cell, first) {
				return true
			}
			first = cell
		}
	}
	return false
}
