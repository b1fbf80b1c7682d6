package build

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"example.com/hoofprint.git/solver"
)

func (b *Builder) change(e *Event) error {
	tile := b.letters.narrow(e.Char)
	if len(tile) != 1 {
		return fmt.Errorf(`a tile event needs one character as its "char", not %.30q`, e.Char)
	}
	b.Change(solver.TileChange{At: e.At.Point, Tile: tile[0]})
	return b.letters.err
}

func (b *Builder) mark(e *Event) error {
	if e.Clear {
		delete(b.marked, e.At.Point)
	} else {
		b.marked[e.At.Point] = true
	}
	switch {
	case len(b.Solution().Marks) == maxMarks:
		return fmt.Errorf("the trace is past the limit of %d mark events", maxMarks)
	case len(b.marked) > maxMarksAtOnce:
		return fmt.Errorf(`the trace is past the limit of %d marks at once; clear some, or use "tile" events and "glyphs"`, maxMarksAtOnce)
	}
	b.Mark(solver.TileMark{At: e.At.Point, Label: strings.Clone(e.Label), Clear: e.Clear})
	return checkLength("label", e.Label, maxLabelRunes)
}

func (b *Builder) answer(e *Event) error {
	if e.Key == "" || e.Value == "" {
		return errors.New(`an answer event needs a "key", and a number or text as its "value"`)
	}
	key := strings.Clone(e.Key)
	b.labels[key] = cmp.Or(strings.Clone(e.Label), b.labels[key], key)
	if len(b.labels) > solver.MaxAnswers {
		return fmt.Errorf("a trace has at most %d answers, with those that its header names", solver.MaxAnswers)
	}
	b.Report(solver.Answer{Figure: solver.Figure{Key: key, Label: b.labels[key]}, Value: strings.Clone(e.Value), Text: e.Text})
	return cmp.Or(checkLength("key", key, maxLabelRunes), checkLength("label", e.Label, maxLabelRunes),
		checkLength("value", e.Value, maxValueRunes))
}

func checkLength(field, text string, most int) error {
	if utf8.RuneCountInString(text) > most {
		return fmt.Errorf("the %s is past the limit of %d characters", field, most)
	}
	return nil
}
