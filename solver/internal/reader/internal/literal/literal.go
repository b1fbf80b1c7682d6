// Package literal finds a matrix in JSON, Python or C source: a list of lists, or of strings.
package literal

import (
	"bytes"
	"iter"
	"slices"
	"strconv"
	"unicode/utf8"

	"example.com/hoofprint.git/solver/internal/reader/internal/char"
)

// A Matrix is where a literal's rows lie in the source.
type Matrix struct {
	Rows  []Span // nil if the source holds no matrix
	Form  Form
	Fault *Fault // why the matrix cannot be read

	width int // of the first row
}

// A Span is the text between a row's brackets or quotes.
type Span struct{ Start, End int32 }

// A Fault is a mistake at an offset in the source.
type Fault struct {
	Offset int
	Cause  string
}

// A Form is how the rows are written.
type Form uint8

const (
	lists  Form = iota + 1 // of numbers or quoted characters, with or without commas
	quoted                 // a string, with a character for each cell
)

// Cells yields each cell of a row with its offset.
func (f Form) Cells(row []byte) iter.Seq2[int, []byte] {
	if f == quoted {
		return char.All(unescape(row))
	}
	return func(yield func(int, []byte) bool) {
		for tok := nextItem(row, 0); tok.kind != endToken; tok = nextItem(row, tok.end) {
			cell := row[tok.start:tok.end]
			if tok.kind == stringToken {
				cell = unescape(cell[1 : len(cell)-1])
			}
			if tok.kind != commaToken && !yield(tok.start, char.AsDigit(cell)) {
				return
			}
		}
	}
}

// Find looks for the one matrix from an offset on, and ignores the code around it.
func Find(code []byte, from int) Matrix {
	if !slices.ContainsFunc([]byte("[{("), func(b byte) bool { return bytes.IndexByte(code, b) >= 0 }) {
		return Matrix{}
	}
	// Printing each row in turn leaves no brackets around the whole.
	if first := nextOpening(code, from); first.kind == openToken && code[first.start] != '(' {
		if m, stop, _ := scanRows(code, first.start); stop.kind == endToken && len(m.Rows) > 1 && m.width > 1 {
			return m
		}
	}
	return findBracketed(code, from)
}

func findBracketed(code []byte, from int) Matrix {
	endsInCode := bytes.ContainsAny(code[bytes.LastIndexAny(code, "\r\n")+1:], "]})")
	var pairs Matrix // which are positions or moves, if there is anything wider
	var wide Matrix
	for tok := nextOpening(code, from); tok.kind == openToken && wide.Fault == nil; {
		m, stop, resume := scanRows(code, tok.end)
		found := &wide
		if m.width <= 2 {
			found = &pairs
		}
		switch closed := stop.kind == closeToken && resume == stop.start; {
		case !closed && len(m.Rows) > 1 && m.width > 2 && wide.Rows == nil:
			wide.Fault = &Fault{stop.start, "the matrix breaks off here; each row must be a plain list of tiles, or a string"}
		case !closed || !m.isTable(code[tok.start]) || !endsInCode && m.isRemark(code):
		case found.Rows == nil:
			*found = m
		case found.Fault == nil:
			found.Fault = &Fault{tok.start, "a second matrix; give each board its own file"}
		}
		tok = nextOpening(code, resume)
	}
	if wide.Rows == nil && wide.Fault == nil {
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
func (m Matrix) isTable(bracket byte) bool {
	return len(m.Rows) > 1 && m.Form == lists || m.width > 1 && bracket != '('
}

// isRemark reports a matrix that is a small part of a text and lies on one line, as in a title.
func (m Matrix) isRemark(code []byte) bool {
	span := code[m.Rows[0].Start:m.Rows[len(m.Rows)-1].End]
	return !bytes.ContainsAny(span, "\r\n") && 2*len(span) <= len(code)
}

// scanRows reads rows of one kind for as long as they last. It returns the token that
// stopped it, and the offset of the first token that is in no row.
func scanRows(code []byte, offset int) (m Matrix, stop token, resume int) {
	for {
		tok := nextToken(code, offset)
		if tok.kind == commaToken && m.Rows != nil {
			tok = nextToken(code, tok.end)
		}
		end := tok
		switch {
		case tok.kind == stringToken && m.Form != lists:
			m.Form = quoted
		case tok.kind == openToken && m.Form != quoted:
			if end = scanItems(code, tok.end); end.kind != closeToken {
				return m, end, tok.start
			}
			m.Form = lists
		default:
			return m, tok, tok.start
		}
		m.Rows, offset = append(m.Rows, Span{int32(tok.start + 1), int32(end.end - 1)}), end.end
		if len(m.Rows) == 1 {
			for range m.Form.Cells(code[tok.start+1 : end.end-1]) {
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
		previous, offset = tok.kind, tok.end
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
		plain, rest = utf8.AppendRune(plain, r), tail
	}
	return plain[:min(len(plain), len(text))]
}
