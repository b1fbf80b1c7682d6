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
	"example.com/hoofprint.git/solver/trace/internal/build"
)

const cancelCheckSteps = 1 << 12

// Write writes a solution as a trace, which [Read] turns back into the same picture,
// but for any rival. It writes the oldest version that can hold the solution.
func Write(ctx context.Context, w io.Writer, s *solver.Solution) error {
	if s == nil || s.Log == nil {
		return errors.New("the solution has no log to write")
	}
	out := &writer{Writer: bufio.NewWriterSize(w, 64<<10), solution: s, chars: spelling(s)}
	h := out.header()
	if err := out.survey(ctx, &h); err != nil {
		return err
	}
	out.encoder = json.NewEncoder(out)
	out.encoder.SetEscapeHTML(false)
	if err := out.encoder.Encode(h); err != nil {
		return err
	}
	if err := out.events(ctx); err != nil {
		return err
	}
	return out.Flush()
}

type writer struct {
	*bufio.Writer
	encoder  *json.Encoder
	solution *solver.Solution
	chars    *[256]string
	tags     []int32 // by node
}

// survey reads the log before anything is written, to refuse what a trace cannot
// hold, to tag the nodes, and to see whether the header must say version 2.
func (w *writer) survey(ctx context.Context, h *header) error {
	s, count := w.solution, 0
	tags := tagger{dag: s.DAG, tiles: len(s.Board.Tiles), tags: make([]int32, s.DAG.Len())}
	for e := range s.Log.Events() {
		if count++; count%cancelCheckSteps == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if s.Scale.Float(e.Cost) > build.MaxCost {
			return errors.New("a trace cannot hold costs past 2^53 exactly; use smaller costs")
		}
		if tags.apply(e); w.needsVersion2(e) {
			h.Version = 2
		}
	}
	if most := build.MaxEvents(s.Board); count > most {
		return fmt.Errorf("the search has %d events, past the limit of %d lines in a trace of a grid of its size", count, most)
	}
	w.tags = tags.tags
	return nil
}

func (w *writer) needsVersion2(e solver.Event) bool {
	switch e.Kind {
	case solver.Begin, solver.Settle:
		return false
	case solver.Change, solver.Mark, solver.Report:
		return true
	}
	_, estimated := w.solution.Estimate(e.Node)
	return estimated || w.solution.DAG.IsDeclaredJump(e.From, e.Node)
}

func (w *writer) header() header {
	s, b := w.solution, w.solution.Board
	h := header{
		Version: 1, Story: s.Story, Unproven: s.Unproven, Caption: s.Caption,
		Walls: new(w.spell(b.Walls)), Water: w.spell(b.Water), Levels: new(w.spell(b.Levels)), Glyphs: w.spell(b.Glyphs),
		Starts: positions(b.Starts), Goals: positions(b.Goals),
	}
	for row := range slices.Chunk(b.Tiles, b.Width) {
		h.Grid = append(h.Grid, w.spell(string(row)))
	}
	newMeasure := func(f solver.Figure) bool { return f.Measure == solver.Areas || f.Measure == solver.Given }
	if h.Unproven || h.Glyphs != "" || h.Story == solver.Regions || h.Story == solver.Series || slices.ContainsFunc(h.Figures, newMeasure) {
		h.Version = 2
	}
	return h
}

// spelling gives each tile the character that the user wrote, if that is one code
// point and no other tile's. A trace could not tell the rest apart, so they stay as they are.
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
		if chars[tile] = s.Board.Char(byte(tile)); utf8.RuneCountInString(chars[tile]) != 1 {
			chars[tile] = plain[tile]
		}
		if used[tile] {
			distinct, taken[chars[tile]] = distinct && !taken[chars[tile]], true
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

// A tagger tells apart the nodes of one search that share a cell and a facing.
type tagger struct {
	dag    *solver.DAG
	tiles  int
	first  solver.Node
	latest [solver.West + 1][]solver.Node // by facing and cell, plus one
	tags   []int32
}

func (t *tagger) apply(e solver.Event) {
	if e.Kind == solver.Begin {
		t.first = e.Node
	}
	if e.Kind != solver.Reach {
		return
	}
	cells := &t.latest[t.dag.Facing(e.Node)]
	if *cells == nil {
		*cells = make([]solver.Node, t.tiles)
	}
	here := &(*cells)[t.dag.Cell(e.Node)]
	if earlier := *here - 1; earlier >= t.first {
		t.tags[e.Node] = t.tags[earlier] + 1
	}
	*here = e.Node + 1
}
