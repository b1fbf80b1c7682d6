package trace

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"runtime"
	"slices"
	"sync"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/grid"
)

const (
	maxHeaderBytes = 64 << 20
	maxEventBytes  = 1 << 20
	// A trace may have baseLines, and linesPerTile more for each tile of its grid.
	baseLines    = 2_000_000
	linesPerTile = 100
)

// Sniff reports whether a text that begins with head is a trace and not a board.
// It accepts a trace with something stray above its header, for Read to point out.
func Sniff(head []byte) bool {
	text, _ := io.ReadAll(grid.Decode(bytes.NewReader(head))) // head may end within a character
	lines := newLineReader(bytes.NewReader(text))
	return lines.next() && lines.text[0] == '{' || bytes.Contains(text, []byte(`"hoofprint":`))
}

// Read builds a solution from a trace, holding only a batch of its lines at a time.
// A fault in the trace is a [*grid.Error].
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
	lines.mostLines, lines.widest = baseLines+linesPerTile*len(board.Tiles), maxEventBytes

	b := newBuilder(board)
	var lot batch
	for lot.fill(lines) {
		lot.decode()
		for i := range lot.lines {
			l := &lot.lines[i]
			if l.err == nil {
				l.err = b.apply(ctx, &l.event, l.number)
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if l.err != nil {
				return nil, l.fault(l.err)
			}
		}
	}
	if lines.err != nil {
		return nil, lines.err
	}
	return b.finish(ctx, &h)
}

// A batch is lines that are decoded together, on every core: JSON takes most of the time.
type batch struct {
	text  []byte
	lines []decodedLine
}

type decodedLine struct {
	line
	event event
	err   error
}

func (b *batch) fill(from *lineReader) bool {
	const mostLines, mostBytes = 2048, 1 << 20
	b.text, b.lines = b.text[:0], slices.Grow(b.lines[:0], mostLines)
	for len(b.lines) < mostLines && len(b.text) < mostBytes && from.next() {
		b.text = append(b.text, from.text...)
		b.lines = b.lines[:len(b.lines)+1]
		b.lines[len(b.lines)-1].line = line{b.text[len(b.text)-len(from.text):], from.number, from.indent}
	}
	return len(b.lines) > 0
}

func (b *batch) decode() {
	var group sync.WaitGroup
	for share := range slices.Chunk(b.lines, len(b.lines)/runtime.GOMAXPROCS(0)+1) {
		group.Go(func() {
			for i := range share {
				l := &share[i]
				l.event.reset()
				l.err = json.Unmarshal(l.text, &l.event)
			}
		})
	}
	group.Wait()
}
