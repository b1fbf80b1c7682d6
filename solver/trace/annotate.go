package trace

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"example.com/hoofprint.git/solver"
)

func (b *builder) change(e *event) error {
	tile := b.letters.narrow(e.char)
	if len(tile) != 1 {
		return fmt.Errorf(`a tile event needs one character as its "char", not %.30q`, e.char)
	}
	b.floor.set(e.at.point, tile[0])
	b.recorder.Change(solver.TileChange{At: e.at.point, Tile: tile[0]})
	return b.letters.err
}

func (b *builder) mark(e *event) error {
	if e.clear {
		delete(b.marked, e.at.point)
	} else {
		b.marked[e.at.point] = true
	}
	switch {
	case len(b.solution.Marks) == maxMarks:
		return fmt.Errorf("the trace is past the limit of %d mark events", maxMarks)
	case len(b.marked) > maxMarksAtOnce:
		return fmt.Errorf(`the trace is past the limit of %d marks at once; clear some, or use "tile" events and "kinds"`, maxMarksAtOnce)
	}
	b.recorder.Mark(solver.TileMark{At: e.at.point, Label: strings.Clone(e.label), Clear: e.clear})
	return checkLength("label", e.label, maxLabelRunes)
}

func (b *builder) answer(e *event) error {
	if e.key == "" || e.value == "" {
		return errors.New(`an answer event needs a "key", and a number or text as its "value"`)
	}
	key := strings.Clone(e.key)
	b.labels[key] = cmp.Or(strings.Clone(e.label), b.labels[key], key)
	if len(b.labels) > solver.MaxAnswers {
		return fmt.Errorf("a trace has at most %d answers, with those that its header names", solver.MaxAnswers)
	}
	b.recorder.Report(solver.Answer{Figure: solver.Figure{Key: key, Label: b.labels[key]}, Value: strings.Clone(e.value), Text: e.text})
	return cmp.Or(checkLength("key", key, maxLabelRunes), checkLength("label", e.label, maxLabelRunes),
		checkLength("value", e.value, maxValueRunes))
}

func checkLength(field, text string, most int) error {
	if utf8.RuneCountInString(text) > most {
		return fmt.Errorf("the %s is past the limit of %d characters", field, most)
	}
	return nil
}
