package trace

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/twins"
)

// Write writes a solution as a trace, which [Read] turns back into the same picture,
// but for any rival. It writes the oldest version that can hold the solution.
func Write(ctx context.Context, w io.Writer, s *solver.Solution) error {
	if s == nil || s.Log == nil {
		return errors.New("the solution has no log to write")
	}
	out := &writer{buffer: bufio.NewWriterSize(w, 64<<10), solution: s, chars: spelling(s)}
	h := out.header()
	if err := out.scan(ctx, &h); err != nil {
		return err
	}
	out.encoder = json.NewEncoder(out.buffer)
	out.encoder.SetEscapeHTML(false)
	if err := out.encoder.Encode(h); err != nil {
		return err
	}
	if err := out.events(ctx); err != nil {
		return err
	}
	return out.buffer.Flush()
}

type writer struct {
	buffer   *bufio.Writer
	encoder  *json.Encoder
	solution *solver.Solution
	chars    *[256]string
	tags     []int32 // by node: what tells it from its twins
}

// scan reads the log before anything is written, to refuse what a trace cannot
// hold, to tag the nodes, and to complete the header.
func (w *writer) scan(ctx context.Context, h *header) error {
	s := w.solution
	count, tied := 0, false
	for e := range s.Log.Events() {
		count++
		if count%cancelCheckSteps == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if s.Scale.Float(e.Cost) > maxCost {
			return errors.New("a trace cannot hold costs past 2^53 exactly; use smaller costs")
		}
		h.Version = max(h.Version, w.versionOf(e))
		tied = tied || e.Kind == solver.Tie
	}
	if s.DAG.Len() > 0 && s.OnePath != seemsOnePath(s, tied) {
		h.Version = 3
		h.Paths = allPaths
		if s.OnePath {
			h.Paths = onePath
		}
	}
	if most := maxEvents(s.Board); count > most {
		return fmt.Errorf("the search has %d events, past the limit of %d lines in a trace of a grid of its size", count, most)
	}
	w.tags = make([]int32, s.DAG.Len())
	for n, earlier := range twins.All(s) {
		w.tags[n] = w.tags[earlier] + 1
	}
	return nil
}

// versionOf returns the oldest version that can hold an event.
func (w *writer) versionOf(e solver.Event) float64 {
	switch e.Kind {
	case solver.Begin, solver.Settle:
		return 1
	case solver.Change, solver.Mark, solver.Report:
		return 2
	case solver.Tick:
		return 3
	}
	_, estimated := w.solution.Estimate(e.Node)
	if estimated || w.solution.DAG.IsDeclaredJump(e.From, e.Node) {
		return 2
	}
	return 1
}

func (w *writer) header() header {
	s, b := w.solution, w.solution.Board
	h := header{
		Story:    s.Story,
		Unproven: s.Unproven,
		Walk:     s.DAG.HasWays(),
		Caption:  s.Caption,
		Walls:    new(w.spell(b.Walls)),
		Water:    w.spell(b.Water),
		Levels:   new(w.spell(b.Levels)),
		Glyphs:   w.spell(b.Glyphs),
		Names:    map[string]string{},
		Starts:   positions(b.Starts),
		Goals:    positions(b.Goals),
	}
	for _, k := range b.Kinds[:min(len(b.Kinds), solver.MaxKinds)] {
		h.Kinds = append(h.Kinds, kind{Chars: w.spell(k.Chars), Label: k.Label, Cost: k.Cost})
	}
	for row := range slices.Chunk(b.Tiles, b.Width) {
		h.Grid = append(h.Grid, w.spell(string(row)))
	}
	if b.Stride > 1 {
		h.Stride = b.Stride
	}
	if s.Ties != solver.Oldest && s.Order() != solver.BFS && s.Order() != solver.DFS {
		h.Ties = s.Ties
	}
	for tile, name := range b.Chars {
		if char := w.chars[tile]; char != name {
			h.Names[char] = name
		}
	}
	h.Version = h.oldestVersion()
	return h
}

// oldestVersion returns the oldest version that has all of a header's fields.
func (h *header) oldestVersion() float64 {
	measured := func(m solver.Measure) bool {
		return slices.ContainsFunc(h.Figures, func(f solver.Figure) bool { return f.Measure == m })
	}
	switch {
	case len(h.Kinds) > 0, len(h.Names) > 0, h.Walk, h.Stride > 0, h.Ties != "", measured(solver.PathSteps):
		return 3
	case h.Unproven, h.Glyphs != "", h.Story == solver.Regions, h.Story == solver.Series, measured(solver.Areas), measured(solver.Given):
		return 2
	}
	return 1
}

// spelling gives each tile the character that the user wrote, if that is one code point.
// If two tiles would then share a character, every tile keeps its own byte.
func spelling(s *solver.Solution) *[256]string {
	var used [256]bool
	for _, tile := range s.Board.Tiles {
		used[tile] = true
	}
	for _, change := range s.Changes {
		used[change.Tile] = true
	}
	var chars, plain [256]string
	taken, distinct := map[string]bool{}, true
	for tile := range chars {
		plain[tile] = string(rune(tile))
		chars[tile] = s.Board.Char(byte(tile))
		if utf8.RuneCountInString(chars[tile]) != 1 {
			chars[tile] = plain[tile]
		}
		if used[tile] {
			distinct = distinct && !taken[chars[tile]]
			taken[chars[tile]] = true
		}
	}
	if !distinct {
		return &plain
	}
	return &chars
}

func (w *writer) spell(tiles string) string {
	var text strings.Builder
	for _, tile := range []byte(tiles) {
		text.WriteString(w.chars[tile])
	}
	return text.String()
}

func positions(points []image.Point) []position {
	list := make([]position, len(points))
	for i, p := range points {
		list[i] = position{p.X, p.Y}
	}
	return list
}
