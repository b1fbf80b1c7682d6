package trace

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"

	"example.com/hoofprint.git/solver/internal/reader"
)

// A line is some text, without its indent, and where it stood.
type line struct {
	text           []byte
	number, indent int
}

// A lineReader yields the lines that hold something, and knows their numbers.
type lineReader struct {
	line              line // the latest
	reader            *bufio.Reader
	whole             []byte
	mostLines, widest int
	err               error
}

func newLineReader(r io.Reader) *lineReader {
	return &lineReader{reader: bufio.NewReaderSize(reader.Decode(r), 64<<10), mostLines: maxHeaderLine, widest: maxHeaderBytes}
}

func (l *lineReader) next() bool {
	for l.err == nil && l.read() {
		text := bytes.TrimSpace(l.whole)
		if len(text) > 0 && !bytes.HasPrefix(text, []byte("```")) {
			l.line.text = text
			l.line.indent = bytes.IndexByte(l.whole, text[0])
			return true
		}
	}
	return false
}

// read does not use bufio.Scanner, which searches a long line from its start after every read.
func (l *lineReader) read() bool {
	l.line.number++
	l.whole = l.whole[:0]
	err := bufio.ErrBufferFull
	for errors.Is(err, bufio.ErrBufferFull) && len(l.whole) <= l.widest {
		var piece []byte
		piece, err = l.reader.ReadSlice('\n')
		l.whole = append(l.whole, piece...)
	}
	switch {
	case len(l.whole) > l.widest:
		l.err = l.line.fault(fmt.Errorf("the line is past the limit of %d MiB", l.widest>>20))
	case err != nil && !errors.Is(err, io.EOF):
		l.err = err
	case len(l.whole) > 0 && l.line.number > l.mostLines:
		l.err = l.line.fault(fmt.Errorf("the trace is past the limit of %d lines for a grid of its size", l.mostLines))
	}
	return l.err == nil && len(l.whole) > 0
}

func (l *lineReader) endError(cause string) error {
	if l.err != nil {
		return l.err
	}
	return reader.Errorf(1, 1, "%s", cause)
}

var notFinite = regexp.MustCompile(`^(NaN|Infinity)`)

// fault places an error on the line, and puts encoding/json's in a user's words.
func (l *line) fault(err error) error {
	if _, placed := errors.AsType[*reader.Error](err); placed {
		return err
	}
	fault := &reader.Error{Line: l.number, Column: 1, Cause: err.Error()}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		fault.Column = l.indent + len(bytes.Runes(l.text[:min(int(syntax.Offset), len(l.text))]))
		fault.Cause = fmt.Sprintf("not JSON: %v, in this text", syntax)
		fault = fault.Quoting(string(l.text))
		if errors.Is(json.NewDecoder(bytes.NewReader(l.text)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF) {
			fault.Cause = "the line is cut off; each line must be one whole JSON object"
		}
		if word := notFinite.Find(l.text[max(syntax.Offset-1, 0):]); word != nil {
			fault.Cause = fmt.Sprintf("%s is not JSON, though Python's json.dumps prints it; "+
				"print no event for a state that has no finite cost", word)
		}
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		fault.Cause = fmt.Sprintf("the field %q cannot be a JSON %s", wrong.Field, wrong.Value)
		switch wrong.Field {
		case "grid":
			fault.Cause = `the "grid" is a list of rows, each a string`
		case "kinds":
			fault.Cause = `"kinds" is a list such as [{"chars":"O","label":"box"}]`
		}
	}
	return fault
}
