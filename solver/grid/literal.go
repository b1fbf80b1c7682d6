package grid

import (
	"bytes"
	"iter"
	"strconv"
	"unicode/utf8"
)

// A matrix is a grid written as a JSON, Python or C literal: a list of lists, or
// of strings. Each row is the text between its brackets or quotes.
type matrix struct {
	rows   []line // nil if the text holds no literal
	layout layout
	width  int // of the first row
	err    error
}

func (t *Text) literal() *matrix {
	if t.matrix == nil {
		t.matrix = new(t.findMatrix())
	}
	return t.matrix
}

// findMatrix looks for the one matrix in a text, ignoring the code around it.
func (t *Text) findMatrix() (found matrix) {
	if t.Len() == 0 {
		return found
	}
	last := t.lines[len(t.lines)-1]
	code, from := t.data[:last.end], int(t.lines[0].start)
	if bytes.IndexByte(code, '[') < 0 && bytes.IndexByte(code, '{') < 0 && bytes.IndexByte(code, '(') < 0 {
		return found
	}
	var broken *token
	for tok, first := nextToken(code, from), true; tok.kind != endToken; tok = nextToken(code, tok.end) {
		if tok.kind != openToken {
			continue
		}
		if first && code[tok.start] != '(' {
			// Printing each row in turn leaves no brackets around the whole.
			if m, stop, _ := scanRows(code, tok.start); stop.kind == endToken && len(m.rows) > 1 && m.width > 1 {
				return m
			}
		}
		first = false
		m, stop, resume := scanRows(code, tok.end)
		switch {
		case stop.kind != closeToken || resume != stop.start:
			if len(m.rows) > 1 && m.width > 2 && broken == nil {
				broken = &stop
			}
		case !t.isBoard(m, code[tok.start], last), found.width > 2 && m.width <= 2: // pairs are positions or moves
		case found.rows == nil, found.width <= 2 && m.width > 2:
			found = m
		case m.width > 2 || found.err == nil:
			found.err = t.errorAt(line{}, tok.start, "a second matrix; give each board its own file")
		}
		tok.end = resume
	}
	if broken != nil && found.width <= 2 {
		found.err = t.errorAt(line{}, broken.start, "the matrix breaks off here; each row must be a plain list of tiles, or a string")
	}
	return found
}

// isBoard tells a matrix from a call's arguments, and from a remark in a title.
func (t *Text) isBoard(m matrix, bracket byte, last line) bool {
	if m.rows == nil || m.width < 2 && (len(m.rows) < 2 || m.layout == quoted{}) {
		return false
	}
	if bracket == '(' && (len(m.rows) < 2 || m.layout == quoted{}) {
		return false
	}
	span := t.data[m.rows[0].start:m.rows[len(m.rows)-1].end]
	return bytes.ContainsAny(span, "\r\n") || bytes.ContainsAny(t.bytes(last), "]})") || 2*len(span) > len(t.data)
}

// scanRows reads rows of one kind for as long as they last. It returns the token that
// stopped it, and the offset of the first token that is in no row.
func scanRows(code []byte, offset int) (m matrix, stop token, resume int) {
	for {
		tok := nextToken(code, offset)
		if tok.kind == commaToken && m.rows != nil {
			tok = nextToken(code, tok.end)
		}
		end := tok
		switch {
		case tok.kind == stringToken && m.layout != (list{}):
			m.layout = quoted{}
		case tok.kind == openToken && m.layout != (quoted{}):
			if end = scanItems(code, tok.end); end.kind != closeToken {
				return m, end, tok.start
			}
			m.layout = list{}
		default:
			return m, tok, tok.start
		}
		m.rows, offset = append(m.rows, line{start: int32(tok.start + 1), end: int32(end.end - 1)}), end.end
		if len(m.rows) == 1 {
			m.width = countCells(m.layout, code[tok.start+1:end.end-1])
		}
	}
}

// scanItems returns the first token that is no part of a flat list.
func scanItems(code []byte, offset int) token {
	for previous := commaToken; ; {
		tok := nextItem(code, offset)
		if tok.kind != wordToken && tok.kind != stringToken && (tok.kind != commaToken || previous == commaToken) {
			return tok
		}
		previous, offset = tok.kind, tok.end
	}
}

// A list is a row of numbers or quoted characters, with or without commas.
type list struct{}

func (list) cells(row []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for tok := nextItem(row, 0); tok.kind != endToken; tok = nextItem(row, tok.end) {
			cell := row[tok.start:tok.end]
			if tok.kind == stringToken {
				cell = unescape(cell[1 : len(cell)-1])
			}
			if tok.kind != commaToken && !yield(tok.start, asDigit(cell)) {
				return
			}
		}
	}
}

// A quoted row is a string with a character for each cell.
type quoted struct{}

func (quoted) cells(row []byte) iter.Seq2[int, []byte] { return chars(unescape(row)) }

// unescape resolves escapes such as \u2588. What it cannot resolve becomes a rune that is never a tile.
func unescape(text []byte) []byte {
	if bytes.IndexByte(text, '\\') < 0 {
		return text
	}
	var plain []byte
	for rest := string(text); rest != ""; {
		r, _, tail, err := strconv.UnquoteChar(rest, 0)
		if err != nil {
			return append(plain, 0)
		}
		plain, rest = utf8.AppendRune(plain, r), tail
	}
	return plain[:min(len(plain), len(text))]
}
