package grid

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// An Alphabet is the ASCII characters that a puzzle's tiles may be.
type Alphabet struct {
	Tiles string
	// Aliases are other characters that people type, and the tile that each means.
	Aliases map[byte]byte
}

// A lookup gives the tile that each byte means, or 0.
type lookup [256]byte

func (a Alphabet) lookup() *lookup {
	var l lookup
	for _, tile := range []byte(a.Tiles) {
		l[tile] = tile
	}
	for alias, tile := range a.Aliases {
		l[alias] = tile
	}
	return &l
}

// punctuation may stand between tiles, so it says nothing about what a line is.
const punctuation = separators + `"`

// census counts a line's characters that are tiles, and those that cannot be.
func (l *lookup) census(line []byte) (tiles, others int) {
	for _, b := range line {
		switch {
		case l[b] != 0 && b != ' ':
			tiles++
		case utf8.RuneStart(b) && strings.IndexByte(punctuation, b) < 0:
			others++
		}
	}
	return tiles, others
}

// hasCellsOf reports whether a line is separated into as many cells as a row is, half
// of them tiles. Such a line is a row with a bad cell, such as NaN, whatever its length.
func (l *lookup) hasCellsOf(line, row []byte) bool {
	isPunctuation := func(r rune) bool { return strings.ContainsRune(punctuation, r) }
	cells, tiles := bytes.FieldsFunc(line, isPunctuation), 0
	for _, cell := range cells {
		if len(cell) == 1 && l[cell[0]] != 0 {
			tiles++
		}
	}
	width := len(bytes.FieldsFunc(row, isPunctuation))
	return width > 1 && len(cells) >= width && 2*tiles >= width && 2*tiles >= len(cells)
}

// Fit measures how much of the text reads as rows in an alphabet, in order to
// choose between alphabets. Zero means that none of it does.
func (t *Text) Fit(a Alphabet) int {
	tiles, fit := a.lookup(), 0
	for _, l := range t.lines {
		switch good, bad := tiles.census(t.trimmed(l)); {
		case bad == 0:
			fit += 2 * good
		case good >= 2*bad: // a row with a typo
			fit += good - bad
		}
	}
	return fit
}
