package trace

import (
	"bytes"
	"context"
	"io"
	"regexp"
	"runtime"
	"slices"
	"sync"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

const (
	maxHeaderBytes = 64 << 20
	maxHeaderLine  = 2_000_000 // it may follow blank lines
)

// maxEventBytes is the longest line of each version. A path is one line.
var maxEventBytes = [...]int{1: 1 << 20, 2: 8 << 20, 3: 8 << 20}

// A long grid may push the version out of a header's first bytes.
var traceKey = regexp.MustCompile(`(?i)["'](hoofprint|event)["']\s*:|"grid"\s*:\s*\[\s*"`)

// Sniff reports whether a text that begins with head is a trace and not a board.
// It accepts a trace with something stray above its header, for Read to point out.
func Sniff(head []byte) bool {
	text, _ := io.ReadAll(reader.Decode(bytes.NewReader(head))) // head may end within a character
	return traceKey.Match(text)
}

// Read builds a solution from a trace, holding only a batch of its lines at a time.
// A fault in the trace is a [*grid.Error].
func Read(ctx context.Context, r io.Reader) (*solver.Solution, error) {
	lines := newLineReader(r)
	if !lines.next() {
		return nil, lines.endError("the trace is empty")
	}
	var h header
	if err := h.parse(lines.line.text); err != nil {
		return nil, lines.line.fault(err)
	}
	b, err := newBuilder(&h)
	if err != nil {
		return nil, lines.line.fault(err)
	}
	lines.mostLines = maxEvents(b.board)
	lines.widest = maxEventBytes[h.dialect().version]

	var lot batch
	for lot.fill(lines) {
		lot.decode(h.dialect())
		for i := range lot.lines {
			l := &lot.lines[i]
			if l.err == nil {
				l.err = b.apply(ctx, &l.event, l.line.number)
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if l.err != nil {
				return nil, l.line.fault(l.err)
			}
		}
	}
	if lines.err != nil {
		return nil, lines.err
	}
	solution, err := b.finish(ctx)
	if err != nil && ctx.Err() == nil {
		err = (&line{number: lines.line.number - 1}).fault(err)
	}
	return solution, err
}

// A batch is lines that are decoded together, on every core: JSON takes most of the time.
type batch struct {
	text  []byte
	lines []decodedLine
}

type decodedLine struct {
	line  line
	event event
	err   error
}

func (b *batch) fill(from *lineReader) bool {
	const mostLines, mostBytes = 2048, 1 << 20
	b.text = b.text[:0]
	b.lines = slices.Grow(b.lines[:0], mostLines)
	for len(b.lines) < mostLines && len(b.text) < mostBytes && from.next() {
		// The reader reuses its buffer, so the line's text moves to the batch's.
		l, start := from.line, len(b.text)
		b.text = append(b.text, l.text...)
		l.text = b.text[start:]
		b.lines = b.lines[:len(b.lines)+1]
		b.lines[len(b.lines)-1].line = l
	}
	return len(b.lines) > 0
}

func (b *batch) decode(d dialect) {
	var group sync.WaitGroup
	for share := range slices.Chunk(b.lines, len(b.lines)/runtime.GOMAXPROCS(0)+1) {
		group.Go(func() {
			decoder := decoder{dialect: d}
			for i := range share {
				share[i].err = decoder.decode(share[i].line.text, &share[i].event)
			}
		})
	}
	group.Wait()
}
