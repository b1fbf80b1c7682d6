package reader

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"unicode/utf8"
)

// A shape is what the rows of a grid have in common, to hold other lines against.
type shape struct {
	text   *Text
	tiles  *lookup
	layout layout
	width  int
	rows   []line
}

func (t *Text) shapeOf(rows []line, tiles *lookup) shape {
	layout := t.layoutOf(rows, tiles)
	return shape{t, tiles, layout, t.usualWidth(rows, layout), rows}
}

// usualWidth is the first row's width, unless the last differs and the next two
// agree that the first is the odd one.
func (t *Text) usualWidth(rows []line, l layout) int {
	width := func(y int) int { return countCells(l, t.bytes(rows[y])) }
	first := width(0)
	if len(rows) > 2 && first != width(len(rows)-1) && width(1) == width(2) {
		return width(1)
	}
	return first
}

// belowTitle finds the rows. The title is the lines above them that hold other
// characters, but never one that looks like a row: a typo there must be an error.
func (t *Text) belowTitle(tiles *lookup) shape {
	// nextClean returns the first line from one on that holds only tiles, or else from - 1.
	nextClean := func(from int) int {
		return from + slices.IndexFunc(t.lines[from:], func(l line) bool { return tiles.isClean(t.trimmed(l)) })
	}
	earliest, clean := 0, nextClean(0) // no line above the earliest can be a row
	const mostHeadings = 2             // a height and a width
	for range mostHeadings {
		if clean < earliest || !t.isHeading(clean, tiles) {
			break
		}
		earliest = clean + 1
		clean = nextClean(earliest)
	}
	if clean < earliest {
		return t.shapeOf(t.lines[earliest:], tiles)
	}
	s, top := t.shapeOf(t.lines[clean:], tiles), clean
	for i := clean - 1; i >= earliest && t.gap(i) <= s.rowGap(); i-- {
		above := t.lines[i]
		if s.isRow(above, t.gap(i) == 1) && !s.isSize(t.trimmed(above), len(t.lines)-i-1) {
			top = i
		}
	}
	if top < clean {
		// The layout is that of the sound rows, so that the fault is found where it is.
		s.rows = t.lines[top:]
		s.layout = withIndent(s.layout, t.sharedPrefix(t.lines[top:], 0, isBlank))
		if tiles.other != 0 {
			s = t.shapeOf(s.rows, tiles)
		}
	}
	return s
}

func withIndent(l layout, indent int) layout {
	switch l := l.(type) {
	case columns:
		return columns{indent, l.stride}
	case delimited:
		l.indent = indent
		return l
	}
	return l
}

// gap returns how far line i lies above the next in the original text: 1 if they touch.
func (t *Text) gap(i int) int32 { return t.lines[i+1].number - t.lines[i].number }

func (s shape) rowGap() int32 {
	if len(s.rows) < 2 {
		return 1
	}
	return s.rows[1].number - s.rows[0].number
}

var sizePattern = regexp.MustCompile(`^(\d{1,8})(?:[ \t,;x×]+(\d{1,8}))?[,;]*$`)

// isHeading reports whether line i, although it holds only tiles, is no row: it
// gives the grid's size, or is narrower and stands apart.
func (t *Text) isHeading(i int, tiles *lookup) bool {
	if i+2 >= len(t.lines) {
		return false
	}
	text, apart := t.trimmed(t.lines[i]), t.gap(i) > t.gap(i+1)
	if !apart && !sizePattern.Match(text) {
		return false
	}
	s := t.shapeOf(t.lines[i+1:], tiles)
	// Where floor is blank, a narrow line may be a row that has lost the floor at its end.
	isNarrow := 2*countCells(s.layout, t.bytes(t.lines[i])) <= s.width && (tiles.blank() == 0 || sizePattern.Match(text))
	return s.isSize(text, len(s.rows)) || apart && isNarrow
}

// isSize reports whether a line gives the size of the grid below it, and could not be one of its rows.
func (s shape) isSize(text []byte, below int) bool {
	match := sizePattern.FindSubmatch(text)
	if match == nil {
		return false
	}
	a, _ := strconv.Atoi(string(match[1]))
	if match[2] == nil {
		return len(match[1]) != s.width && (a == s.width || a == below || a == below-1)
	}
	b, _ := strconv.Atoi(string(match[2]))
	return s.width != 2 && (a == s.width && b == below || b == s.width && a == below)
}

// isRow reports whether a line that lies as close to the grid as its rows do is one of them.
func (s shape) isRow(l line, touches bool) bool {
	text := s.text.trimmed(l)
	good, bad := s.tiles.census(text)
	if s.longestRun(text) >= max(s.width, 2) || touches && s.endsInFloor(l) {
		return true
	}
	if s.isSeparated() {
		fields := bytes.FieldsFunc(text, isPunctuation)
		if d, ok := s.layout.(delimited); ok && d.separator != ' ' {
			// A spreadsheet pads a title with empty cells, to the width of the rows.
			filled := countCells(d, s.text.bytes(l))
			return filled > 1 && (d.written(s.text.untrimmed(l)) == s.width || filled == s.width || good >= bad)
		}
		return len(fields) == s.width || s.isHeader(l) || good >= 3*bad && 2*good >= s.width
	}
	excess := countCells(columns{0, 1}, text) - s.width
	return good >= 3*bad && 2*good >= min(s.width, 2*len(text)) || excess == 0 && (touches || good >= bad)
}

// endsInFloor reports a line that its trailing blanks make exactly as wide as the rows.
func (s shape) endsInFloor(l line) bool {
	c, inColumns := s.layout.(columns)
	return inColumns && s.tiles.other != 0 && c.written(s.text.untrimmed(l)) == s.width
}

func (s shape) isSeparated() bool {
	c, inColumns := s.layout.(columns)
	_, isDelimited := s.layout.(delimited)
	return isDelimited || inColumns && c.stride > 1
}

// longestRun counts the most tiles in a line that have only punctuation between them.
func (s shape) longestRun(text []byte) (longest int) {
	// Spaces count where they are floor and a wall is among them, which words are not.
	blanksCount := s.tiles.blank() != 0 && !s.isSeparated()
	run, blanks, walled := 0, 0, false
	for _, cell := range chars(text) {
		r, _ := utf8.DecodeRune(cell)
		tile := s.tiles.known(cell)
		switch {
		case isSpace(cell):
			blanks += min(run, 1)
		case tile != 0:
			walled = walled || tile == wall && run > 0
			run++
			longest = max(longest, run)
			if blanksCount && walled {
				longest = max(longest, run+blanks)
			}
		case !isPunctuation(r):
			run, blanks, walled = 0, 0, false
		}
	}
	return longest
}
