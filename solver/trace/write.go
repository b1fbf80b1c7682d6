package trace

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"image"
	"io"
	"strconv"

	"example.com/hoofprint.git/solver"
)

// Write writes a solution as a trace, which [Read] turns back into the same picture.
func Write(ctx context.Context, w io.Writer, s *solver.Solution) error {
	if s == nil || s.Log == nil {
		return errors.New("the solution has no log to write")
	}
	for e := range s.Log.Events() {
		if s.Scale.Float(e.Cost) > maxCost {
			return errors.New("a trace cannot hold costs past 2^53 exactly; use smaller costs")
		}
	}
	out := &writer{Writer: bufio.NewWriterSize(w, 64<<10), solution: s, tags: tagNumbers(s)}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(headerOf(s)); err != nil {
		return err
	}
	if err := out.events(ctx); err != nil {
		return err
	}
	return out.Flush()
}

func headerOf(s *solver.Solution) header {
	b := s.Board
	h := header{
		Version: new(float64(Version)), Story: s.Story, Caption: s.Caption,
		Walls: &b.Walls, Water: b.Water, Levels: &b.Levels,
		Starts: positions(b.Starts), Goals: positions(b.Goals),
	}
	for y := range b.Height {
		h.Grid = append(h.Grid, string(b.Tiles[y*b.Width:][:b.Width]))
	}
	return h
}

func positions(points []image.Point) []position {
	list := make([]position, len(points))
	for i, p := range points {
		list[i] = position{p.X, p.Y}
	}
	return list
}

// tagNumbers tells apart the nodes of one search that share a cell and a facing.
func tagNumbers(s *solver.Solution) []int32 {
	tags := make([]int32, s.DAG.Len())
	var latest [solver.West + 1][]solver.Node // by facing and cell, plus one
	for _, search := range s.DAG.Searches() {
		for n := search.First; n < search.End; n++ {
			cells := &latest[s.DAG.Facing(n)]
			if *cells == nil {
				*cells = make([]solver.Node, len(s.Board.Tiles))
			}
			here := &(*cells)[s.DAG.Cell(n)]
			if earlier := *here - 1; earlier >= search.First {
				tags[n] = tags[earlier] + 1
			}
			*here = n + 1
		}
	}
	return tags
}

type writer struct {
	*bufio.Writer
	solution *solver.Solution
	tags     []int32
}

func (w *writer) events(ctx context.Context) error {
	searches, begun := w.solution.DAG.Searches(), 0
	for e := range w.solution.Log.Events() {
		line := w.AvailableBuffer()
		switch e.Kind {
		case solver.Begin:
			if begun > 0 {
				line = w.appendGoals(line, searches[begun-1])
			}
			if begun++; w.solution.Story != solver.Route {
				line = append(line, "{\"event\":\"search\"}\n"...)
			}
		case solver.Settle:
			line = append(w.appendState(append(line, `{"event":"settle","at":`...), e.Node), "}\n"...)
		default:
			line = w.appendReach(line, e)
		}
		if _, err := w.Write(line); err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	var last []byte
	if begun > 0 {
		last = w.appendGoals(last, searches[begun-1])
	}
	if w.solution.Outcome == solver.NoPath {
		last = append(last, "{\"event\":\"fail\"}\n"...)
	}
	_, err := w.Write(last)
	return err
}

func (w *writer) appendReach(line []byte, e solver.Event) []byte {
	line = w.appendState(append(line, `{"event":"reach","at":`...), e.Node)
	if e.From != solver.None {
		line = w.appendState(append(line, `,"from":`...), e.From)
	}
	return append(w.solution.Scale.Append(append(line, `,"cost":`...), e.Cost), "}\n"...)
}

func (w *writer) appendGoals(line []byte, search solver.Summary) []byte {
	for _, goal := range search.Goals {
		line = append(w.appendState(append(line, `{"event":"goal","at":`...), goal), "}\n"...)
	}
	return line
}

func (w *writer) appendState(line []byte, n solver.Node) []byte {
	at, facing, tag := w.solution.DAG.Point(n), w.solution.DAG.Facing(n), int64(w.tags[n])
	line = strconv.AppendInt(append(line, '['), int64(at.X), 10)
	line = strconv.AppendInt(append(line, ','), int64(at.Y), 10)
	switch {
	case facing != solver.NoFacing:
		line = append(append(line, `,"`...), facing.String()...)
		if tag > 0 {
			line = strconv.AppendInt(append(line, '/'), tag, 10)
		}
		line = append(line, '"')
	case tag > 0:
		line = strconv.AppendInt(append(line, ','), tag, 10)
	}
	return append(line, ']')
}
