package trace

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"example.com/hoofprint.git/solver/grid"
)

// A line is some text, without its indent, and where it stood.
type line struct {
	text           []byte
	number, indent int
}

// A lineReader yields the lines that hold something, and knows their numbers.
type lineReader struct {
	line
	scanner *bufio.Scanner
	limit   int
	err     error
}

func newLineReader(r io.Reader) *lineReader {
	scanner := bufio.NewScanner(grid.Decode(r))
	scanner.Buffer(make([]byte, 64<<10), maxHeaderBytes)
	return &lineReader{scanner: scanner, limit: baseLines}
}

func (l *lineReader) next() bool {
	for l.err == nil && l.scanner.Scan() {
		if l.number++; l.number > l.limit {
			l.err = l.fault(fmt.Errorf("the trace is past the limit of %d lines for a grid of its size", l.limit))
			return false
		}
		whole := l.scanner.Bytes()
		l.text = bytes.TrimSpace(whole)
		if len(l.text) > 0 && !bytes.HasPrefix(l.text, []byte("```")) {
			l.indent = bytes.IndexByte(whole, l.text[0])
			return true
		}
	}
	if l.err = cmp.Or(l.err, l.scanner.Err()); errors.Is(l.err, bufio.ErrTooLong) {
		l.err = &grid.Error{Line: l.number + 1, Column: 1, Cause: "the line is past the limit of 64 MiB"}
	}
	return false
}

func (l *lineReader) endError(cause string) error {
	if l.err != nil {
		return l.err
	}
	return &grid.Error{Line: 1, Column: 1, Cause: cause}
}

// fault places an error on the line, and puts encoding/json's in a user's words.
func (l *line) fault(err error) error {
	if _, placed := errors.AsType[*grid.Error](err); placed {
		return err
	}
	fault := &grid.Error{Line: l.number, Column: 1, Cause: err.Error()}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		fault.Column = l.indent + len(bytes.Runes(l.text[:min(int(syntax.Offset), len(l.text))]))
		fault.Cause = fmt.Sprintf("not JSON: %v, in %.60q", syntax, l.text)
		if errors.Is(json.NewDecoder(bytes.NewReader(l.text)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF) {
			fault.Cause = "the line is cut off; each line must be one whole JSON object"
		}
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		fault.Cause = fmt.Sprintf("the field %q cannot be a JSON %s", wrong.Field, wrong.Value)
		if wrong.Field == "" {
			fault.Cause = "each line must be one JSON object, not a JSON " + wrong.Value
		}
	}
	return fault
}
