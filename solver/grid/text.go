// Package grid turns text, as people save and paste it, into a rectangle of
// tiles. Every [Error] points into the original text.
package grid

import (
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/hoofprint.git/solver"
)

// maxBytes leaves room for the largest board, with separators and CRLF line ends.
const maxBytes = 64 << 20

// Decode returns r as UTF-8. A byte order mark names the encoding, and is dropped.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// A Text is an input's lines, less the blank ones and Markdown fences.
type Text struct {
	data  []byte
	lines []line
	// spaces are the blank lines that hold something, which in a maze might be floor.
	spaces []line
}

// A line is kept as offsets, since a tall board has millions.
type line struct {
	number     int32
	start, end int32 // end leaves out trailing blanks
}

// ReadText reads all of r, which must be UTF-8: see [Decode].
func ReadText(r io.Reader) (*Text, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, Errorf(1, 1, "the input is over 64 MiB; the largest board is 4096 × 4096 tiles in area")
	}
	t := &Text{data: data, lines: make([]line, 0, min(bytes.Count(data, []byte("\n")), solver.MaxTiles+maxPreamble)+1)}
	for start, number := 0, int32(1); start < len(data); number++ {
		length, skip := lineLength(data[start:])
		content := bytes.TrimRightFunc(data[start:start+length], isBlank)
		if !isFiller(content) {
			t.lines = append(t.lines, line{number, int32(start), int32(start + len(content))})
		} else if length > 0 && len(t.spaces) < maxPreamble {
			t.spaces = append(t.spaces, line{number, int32(start), int32(start + length)})
		}
		if len(t.lines) > solver.MaxTiles+maxPreamble {
			return nil, Errorf(int(number), 1, tooLarge)
		}
		start += length + skip
	}
	if len(t.lines) == 0 {
		return nil, Errorf(1, 1, "the input is empty")
	}
	return t, nil
}

const (
	tooLarge    = "the board is past the limit of 4096 × 4096 tiles in area"
	maxPreamble = 100
)

// lineLength measures the first line and its ending, which is LF, CRLF or CR.
func lineLength(data []byte) (length, ending int) {
	length = bytes.IndexAny(data, "\r\n")
	switch {
	case length < 0:
		return len(data), 0
	case bytes.HasPrefix(data[length:], []byte("\r\n")):
		return length, 2
	}
	return length, 1
}

// isBlank includes the no-break space, which comes with text copied from web pages.
func isBlank(r rune) bool { return r == ' ' || r == '\t' || r == '\u00a0' }

// isFiller reports a blank line, a spreadsheet's empty row or a Markdown fence.
func isFiller(content []byte) bool {
	content = bytes.TrimLeft(content, punctuation)
	return len(content) == 0 || bytes.HasPrefix(content, []byte("```")) || bytes.HasPrefix(content, []byte("~~~"))
}

// Len returns the number of lines that remain.
func (t *Text) Len() int { return len(t.lines) }

// Line returns a remaining line without its indent.
func (t *Text) Line(i int) string { return string(t.trimmed(t.lines[i])) }

// Drop removes the first n lines, once the caller has read them as a header.
func (t *Text) Drop(n int) { t.lines = t.lines[n:] }

// Errorf returns an error at the first character of line i, or past the last line.
func (t *Text) Errorf(i int, format string, args ...any) error {
	if i >= len(t.lines) {
		return Errorf(bytes.Count(t.data, []byte("\n"))+1, 1, format, args...)
	}
	l := t.lines[i]
	return t.errorAt(l, len(t.bytes(l))-len(t.trimmed(l)), format, args...)
}

func (t *Text) bytes(l line) []byte { return t.data[l.start:l.end] }

func (t *Text) trimmed(l line) []byte { return bytes.TrimLeftFunc(t.bytes(l), isBlank) }

func (t *Text) errorAt(l line, offset int, format string, args ...any) error {
	return Errorf(int(l.number), utf8.RuneCount(t.bytes(l)[:offset])+1, format, args...)
}
