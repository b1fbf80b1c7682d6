// Package reader reads boards as people save and paste them: plain or separated
// text, matrix literals, and mazes drawn with lines. An input has one
// reading or is an [Error], which points into the original text.
package reader

import (
	"bytes"
	"io"
	"regexp"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/hoofprint.git/solver"
)

const (
	// maxBytes leaves room for the largest board, with separators and CRLF line ends.
	maxBytes = 64 << 20
	// spareLines is room for a title above the tallest board.
	spareLines = 100

	tooLarge = "the board is past the limit of 4096 × 4096 tiles in area"
)

// Decode returns r as UTF-8. A byte order mark names the encoding, and is dropped.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// A Text is an input's lines, less the blank ones and any Markdown around them.
type Text struct {
	data  []byte
	lines []line
	// spaces are the blank lines that hold something, which in a maze might be floor.
	spaces []line
	// quoted reports that the lines were behind the marks of a block quote.
	quoted bool
	// matrix is nil until the text has been searched for a literal.
	matrix *matrix
}

// A line is kept as offsets, since a tall board has millions.
type line struct {
	number     int32
	start, end int32 // end leaves out trailing blanks
}

// ReadAll reads an input that is within the limit on size.
func ReadAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if len(data) > maxBytes {
		return nil, Errorf(0, 0, "the input is over 64 MiB; the largest board is 4096 × 4096 tiles in area")
	}
	return data, err
}

// ReadText reads all of r, which must be UTF-8: see [Decode].
func ReadText(r io.Reader) (*Text, error) {
	data, err := ReadAll(r)
	if err != nil {
		return nil, err
	}
	t := &Text{data: data, lines: make([]line, 0, min(bytes.Count(data, []byte("\n")), solver.MaxTiles+spareLines)+1)}
	for start, number := 0, int32(1); start < len(data); number++ {
		length, ending := lineLength(data[start:])
		content := bytes.TrimRightFunc(data[start:start+length], isBlank)
		t.add(line{number, int32(start), int32(start + len(content))})
		if t.Len() > solver.MaxTiles+spareLines {
			return nil, Errorf(int(number), 1, tooLarge)
		}
		start += length + ending
	}
	if bytes.ContainsAny(data, ">`~") {
		t.removeMarkup()
	}
	if t.Len() == 0 {
		return nil, Errorf(0, 0, "the input is empty")
	}
	return t, nil
}

// quotedBlanks is a row of blank floor in a list of strings.
var quotedBlanks = regexp.MustCompile(`^\s*" +",?$`)

// add keeps a line, unless it is blank or a spreadsheet's empty row.
func (t *Text) add(l line) {
	switch {
	case len(bytes.TrimLeft(t.bytes(l), punctuation)) > 0, quotedBlanks.Match(t.bytes(l)):
		t.lines = append(t.lines, l)
	case len(t.spaces) < spareLines && len(t.untrimmed(l)) > 0:
		t.spaces = append(t.spaces, l)
	}
}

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

// Len returns the number of lines that remain.
func (t *Text) Len() int { return len(t.lines) }

// Line returns a remaining line without its indent.
func (t *Text) Line(i int) string { return string(t.trimmed(t.lines[i])) }

// Position returns where a remaining line begins in the original text, counted from 1.
func (t *Text) Position(i int) (line, column int) {
	if i >= len(t.lines) {
		return t.position(len(t.data))
	}
	return t.position(int(t.lines[i].end) - len(t.trimmed(t.lines[i])))
}

// Drop removes the first n lines, once the caller has read them as a header.
func (t *Text) Drop(n int) { t.lines, t.matrix = t.lines[n:], nil }

// Remove removes line i alone.
func (t *Text) Remove(i int) { t.lines, t.matrix = slices.Concat(t.lines[:i], t.lines[i+1:]), nil }

// Errorf returns an error at the first character of line i, or past the last line.
func (t *Text) Errorf(i int, format string, args ...any) *Error {
	line, column := t.Position(i)
	return Errorf(line, column, format, args...)
}

func (t *Text) bytes(l line) []byte { return t.data[l.start:l.end] }

func (t *Text) trimmed(l line) []byte { return bytes.TrimLeftFunc(t.bytes(l), isBlank) }

// untrimmed returns a line with its trailing blanks.
func (t *Text) untrimmed(l line) []byte {
	rest := bytes.TrimLeftFunc(t.data[l.end:], isBlank)
	return t.data[l.start : len(t.data)-len(rest)]
}

func (t *Text) position(offset int) (line, column int) {
	before := t.data[:offset]
	for line = 1; ; line++ {
		length, ending := lineLength(before)
		if ending == 0 {
			return line, utf8.RuneCount(before) + 1
		}
		before = before[length+ending:]
	}
}

func (t *Text) errorAt(l line, offset int, format string, args ...any) *Error {
	line, column := t.position(int(l.start) + offset)
	return Errorf(line, column, format, args...)
}
