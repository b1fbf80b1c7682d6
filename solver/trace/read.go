package trace

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/grid"
)

const (
	maxHeaderBytes = 64 << 20
	maxEventBytes  = 1 << 20
	// A trace may have baseLines, and linesPerTile more for each tile of its grid.
	baseLines    = 5_000_000
	linesPerTile = 100
)

// Sniff reports whether a text that begins with head is a trace and not a board.
// Such a text may have a byte order mark, blank lines or a Markdown fence first.
func Sniff(head []byte) bool {
	lines := newLineReader(bytes.NewReader(head))
	return lines.next() && lines.text[0] == '{'
}

// Read builds a solution from a trace, a line at a time. A fault in the trace is a [*grid.Error].
func Read(ctx context.Context, r io.Reader) (*solver.Solution, error) {
	lines := newLineReader(r)
	if !lines.next() {
		return nil, lines.endError("the trace is empty")
	}
	var h header
	if err := h.parse(lines.text); err != nil {
		return nil, lines.fault(err)
	}
	board, err := h.board()
	if err != nil {
		return nil, lines.fault(err)
	}
	lines.limit = baseLines + linesPerTile*len(board.Tiles)

	b := newBuilder(board)
	var e event
	for lines.next() {
		if len(lines.text) > maxEventBytes {
			return nil, lines.fault(errors.New("an event's line is past the limit of 1 MiB"))
		}
		e = event{}
		if err := json.Unmarshal(lines.text, &e); err != nil {
			return nil, lines.fault(err)
		}
		if err := b.apply(ctx, &e, lines.number); err != nil {
			return nil, lines.fault(err)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	if lines.err != nil {
		return nil, lines.err
	}
	return b.finish(ctx, &h)
}

// A lineReader yields the lines that hold something, and knows their numbers.
type lineReader struct {
	scanner *bufio.Scanner
	text    []byte
	indent  int
	number  int
	limit   int
	err     error
}

func newLineReader(r io.Reader) *lineReader {
	scanner := bufio.NewScanner(grid.Decode(r))
	scanner.Buffer(make([]byte, 64<<10), maxHeaderBytes)
	return &lineReader{scanner: scanner, limit: baseLines}
}

func (l *lineReader) next() bool {
	for l.scanner.Scan() {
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
	if l.err = l.scanner.Err(); errors.Is(l.err, bufio.ErrTooLong) {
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

// fault places an error on the present line, and puts encoding/json's in a user's words.
func (l *lineReader) fault(err error) error {
	if _, placed := errors.AsType[*grid.Error](err); placed || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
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
