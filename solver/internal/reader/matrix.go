package reader

import (
	"bytes"
	"iter"
	"slices"
	"strconv"
	"unicode/utf8"
)

// A matrix is a grid written as a JSON, Python or C literal: a list of lists, or of strings.
// It is also the layout of its rows.
type matrix struct {
	rows  []line // the text between each row's brackets or quotes; nil if there is no literal
	form  matrixForm
	width int // of the first row
	err   error
}

// A matrixForm is how the rows are written.
type matrixForm uint8

const (
	lists  matrixForm = iota + 1 // of numbers or quoted characters, with or without commas
	quoted                       // a string, with a character for each cell
)

func (m *matrix) cells(row []byte) iter.Seq2[int, []byte] {
	if m.form == quoted {
		return chars(unescape(row))
	}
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

// literal returns the text's matrix, which is looked for only once.
func (t *Text) literal() *matrix {
	if t.matrix == nil {
		t.matrix = new(t.findMatrix())
	}
	return t.matrix
}

// findMatrix looks for the one matrix in a text, and ignores the code around it.
func (t *Text) findMatrix() matrix {
	if t.Len() == 0 {
		return matrix{}
	}
	code, from := t.data[:t.lines[t.Len()-1].end], int(t.lines[0].start)
	if !slices.ContainsFunc([]byte("[{("), func(b byte) bool { return bytes.IndexByte(code, b) >= 0 }) {
		return matrix{}
	}
	// Printing each row in turn leaves no brackets around the whole.
	if first := nextOpening(code, from); first.kind == openToken && code[first.start] != '(' {
		if m, stop, _ := scanRows(code, first.start); stop.kind == endToken && len(m.rows) > 1 && m.width > 1 {
			return m
		}
	}
	return t.findBracketed(code, from)
}

func (t *Text) findBracketed(code []byte, from int) matrix {
	endsInCode := bytes.ContainsAny(code[bytes.LastIndexAny(code, "\r\n")+1:], "]})")
	var pairs matrix // which are positions or moves, if there is anything wider
	var wide matrix
	for tok := nextOpening(code, from); tok.kind == openToken && wide.err == nil; {
		m, stop, resume := scanRows(code, tok.end)
		found := &wide
		if m.width <= 2 {
			found = &pairs
		}
		closed := stop.kind == closeToken && resume == stop.start
		switch {
		case !closed && len(m.rows) > 1 && m.width > 2 && wide.rows == nil:
			wide.err = t.errorAt(line{}, stop.start, "the matrix breaks off here; each row must be a plain list of tiles, or a string")
		case !closed || !m.isTable(code[tok.start]) || !endsInCode && m.isRemark(code):
		case found.rows == nil:
			*found = m
		case found.err == nil:
			found.err = t.errorAt(line{}, tok.start, "a second matrix; give each board its own file")
		}
		tok = nextOpening(code, resume)
	}
	if wide.rows == nil && wide.err == nil {
		return pairs
	}
	return wide
}

func nextOpening(code []byte, offset int) token {
	tok := nextToken(code, offset)
	for tok.kind != openToken && tok.kind != endToken {
		tok = nextToken(code, tok.end)
	}
	return tok
}

// isTable tells a matrix from a list of characters, and from a call's arguments.
func (m *matrix) isTable(bracket byte) bool {
	return len(m.rows) > 1 && m.form == lists || m.width > 1 && bracket != '('
}

// isRemark reports a matrix that is a small part of a text and lies on one line, as in a title.
func (m *matrix) isRemark(code []byte) bool {
	span := code[m.rows[0].start:m.rows[len(m.rows)-1].end]
	return !bytes.ContainsAny(span, "\r\n") && 2*len(span) <= len(code)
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
		case tok.kind == stringToken && m.form != lists:
			m.form = quoted
		case tok.kind == openToken && m.form != quoted:
			end = scanItems(code, tok.end)
			if end.kind != closeToken {
				return m, end, tok.start
			}
			m.form = lists
		default:
			return m, tok, tok.start
		}
		m.rows = append(m.rows, line{start: int32(tok.start + 1), end: int32(end.end - 1)})
		offset = end.end
		if len(m.rows) == 1 {
			for range m.cells(code[tok.start+1 : end.end-1]) {
				m.width++
			}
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
		previous = tok.kind
		offset = tok.end
	}
}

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
		plain = utf8.AppendRune(plain, r)
		rest = tail
	}
	return plain[:min(len(plain), len(text))]
}
