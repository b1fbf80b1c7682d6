package reader

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/hoofprint.git/solver/option"
)

// A lookup gives the tile that each character means, or 0.
type lookup struct {
	ascii [256]byte
	wide  map[string]byte // by canonical spelling
	// written remembers wide characters as they were written, which is quicker.
	written map[string]byte
	// other, if set, is the tile for every printable character that has none.
	other byte
	// readsNumbers makes a numberTile of any cell that is a number of several characters.
	readsNumbers bool
	// advice follows the complaint about a character that has no tile.
	advice option.Text
}

// newLookup knows an alphabet: the ASCII characters that a puzzle's tiles may be.
func newLookup(alphabet string) *lookup {
	l := &lookup{wide: map[string]byte{}, written: map[string]byte{}}
	for _, tile := range []byte(alphabet) {
		l.ascii[tile] = tile
	}
	l.advice = option.Textf("expected one of %s", strings.Join(strings.Split(alphabet, ""), " "))
	return l
}

// define makes each character of a text mean one tile.
func (l *lookup) define(text string, tile byte) {
	for _, cell := range chars([]byte(text)) {
		if key := canonical(cell); len(key) == 1 {
			l.ascii[key[0]] = tile
		} else {
			l.wide[key] = tile
		}
		delete(l.written, string(cell))
	}
}

// known returns the tile of a character that has been defined.
func (l *lookup) known(cell []byte) byte {
	if len(cell) == 1 {
		return l.ascii[cell[0]]
	}
	if l.readsNumbers {
		if _, ok := parseNumber(cell); ok {
			return numberTile
		}
	}
	tile, seen := l.written[string(cell)]
	if seen || !isOneChar(cell) {
		return tile
	}
	key := canonical(cell)
	tile = l.wide[key]
	if len(key) == 1 {
		tile = l.ascii[key[0]]
	}
	const mostRemembered = 1 << 10
	if len(l.written) < mostRemembered {
		l.written[string(cell)] = tile
	}
	return tile
}

func (l *lookup) tile(cell []byte) byte {
	if tile := l.known(cell); tile != 0 || l.other == 0 {
		return tile
	}
	// Bytes that are not UTF-8, and invisible runes, would be floor that nobody can see.
	r, _ := utf8.DecodeRune(cell)
	if r == utf8.RuneError || r == ' ' || !unicode.IsGraphic(r) || !isOneChar(cell) {
		return 0
	}
	return l.other
}

// blank returns the tile that a space means, or 0.
func (l *lookup) blank() byte { return l.ascii[' '] }

// punctuation may stand between tiles, so it says nothing about what a line is.
const punctuation = ",;\t \""

func isPunctuation(r rune) bool { return strings.ContainsRune(punctuation+"|:'`\u00a0", r) }

// census counts a line's characters that are tiles, and those that cannot be.
func (l *lookup) census(line []byte) (tiles, others int) {
	for _, cell := range chars(line) {
		r, _ := utf8.DecodeRune(cell)
		if l.known(cell) != 0 && !isSpace(cell) {
			tiles++
		} else if !isPunctuation(r) {
			others++
		}
	}
	if others == 0 {
		return tiles, 0
	}
	cells := 0 // the others may belong to numbers such as 1.0e+00
	for cell := range bytes.FieldsFuncSeq(line, isPunctuation) {
		cells++
		if l.known(asDigit(cell)) == 0 {
			return tiles, others
		}
	}
	return cells, 0
}

func (l *lookup) isClean(line []byte) bool {
	_, others := l.census(line)
	return others == 0
}

// Fit measures how well the text reads as rows in an alphabet, in order to choose
// between alphabets. Zero means that none of it does.
func (t *Text) Fit(alphabet string) int { return t.fit(newLookup(alphabet)) }

// fit samples the rows, evenly from the last, so that its time does not grow with their number.
func (t *Text) fit(l *lookup) (fit int) {
	const samples = 16
	rows, m := t.lines, t.literal()
	if m.rows != nil {
		rows = m.rows
	}
	below := 0 // other characters below the last row that fits, where no title can be
	for i := len(rows) - 1; i >= 0; i -= 1 + len(rows)/samples {
		var good, bad int
		if m.rows == nil {
			good, bad = l.census(t.trimmed(rows[i]))
		} else {
			good, bad = l.countCells(m, t.bytes(rows[i]))
		}
		switch {
		case bad == 0:
			fit += 2 * good
		case good >= 2*bad: // a row with a typo
			fit += good - bad
		case fit == 0:
			below += bad
		}
	}
	if 4*fit < below {
		return 0
	}
	return fit
}

func (l *lookup) countCells(layout layout, row []byte) (tiles, others int) {
	for _, cell := range layout.cells(row) {
		if l.known(cell) != 0 {
			tiles++
		} else {
			others++
		}
	}
	return tiles, others
}
