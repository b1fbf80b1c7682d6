package page

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/typeset"
)

// The spacing of a table, in ems.
const (
	rowPitch  = 1.42
	rowPad    = 0.5 // between a changed row's end and its text
	columnGap = 0.9
	changeEms = 3.8 // the longest word that labels a changed row
)

// table sets a table in the height of so many rows, whether it has them or not.
func (s setter) table(t *layer.Table, width, rows int) block {
	pitch, pad := s.px(rowPitch), s.px(rowPad)
	ends := s.columnEnds(t, width)
	omitted := s.line(t.Omitted, s.plain(), canvas.Muted, image.Point{}, width/2)
	omitted.Box = omitted.Box.Add(image.Pt(width-pad-omitted.Box.Dx(), 0))
	heading := s.line(t.Heading, s.bold(1), canvas.Plain, image.Pt(pad, 0), width-2*pad)
	b := block{items: []Item{heading}, height: (rows + 2) * pitch}
	if heading.Box.Max.X+pad < omitted.Box.Min.X {
		b.items = append(b.items, omitted)
	}
	if len(t.Rows) == 0 {
		return b
	}
	for i, column := range t.Columns {
		b.items = append(b.items, s.cell(t, ends, i, column.Title, pitch, canvas.Muted))
	}
	for k, row := range t.Rows[:min(len(t.Rows), rows)] {
		y := (k + 2) * pitch
		if row.Change != "" {
			b.items = append(b.items, Item{Box: box(0, y, width, lineHeight(s.plain())), Swatch: changedRowSwatch})
			b.items = append(b.items, s.change(row, image.Pt(ends[len(ends)-1]+s.px(columnGap), y), width-pad)...)
		}
		if row.Skipped > 0 {
			b.items = append(b.items, Item{Box: box(pad, y-s.px(0.12), width-2*pad, max(s.px(0.1), 1)), Swatch: skipSwatch})
		}
		for i, text := range row.Cells {
			b.items = append(b.items, s.cell(t, ends, i, text, y, canvas.Plain))
		}
	}
	return b
}

// columnEnds returns the right edge of each column. The numbers spread out a little where there is room.
func (s setter) columnEnds(t *layer.Table, width int) (ends []int) {
	x := s.px(rowPad)
	for i, column := range t.Columns {
		widest := max(s.typesetter.Width(s.bold(1), column.Widest), s.typesetter.Width(s.plain(), column.Title))
		for _, row := range t.Rows {
			widest = max(widest, s.typesetter.Width(s.cellStyle(column), row.Cells[i]))
		}
		ends = append(ends, x+widest)
		x += widest + s.px(columnGap)
	}
	spread := max(0, min((width-x-s.px(changeEms))/len(ends), s.px(0.9)))
	over := max(ends[len(ends)-1]+s.px(rowPad)-width, 0) // which the names give up
	for i := range ends {
		ends[i] += i*spread - over
	}
	return ends
}

// tableWidth is the width that a blank needs for its columns and the label of a change.
func (s setter) tableWidth(t *layer.Table) int {
	const roomy = 1 << 20
	spread := (len(t.Columns) - 1) * s.px(0.9)
	return s.columnEnds(t, roomy)[len(t.Columns)-1] - spread + s.px(columnGap+changeEms+rowPad)
}

func (s setter) cellStyle(column layer.Column) (style typeset.Style) {
	style = s.plain()
	style.Bold = column.Key
	return style
}

// cell sets a name from the left of its column, and a number from the right.
func (s setter) cell(t *layer.Table, ends []int, column int, text string, y int, tone canvas.Tone) Item {
	style := s.cellStyle(t.Columns[column])
	if column == 0 {
		return s.line(text, style, tone, image.Pt(s.px(rowPad), y), max(ends[0]-s.px(rowPad), s.em))
	}
	width := s.typesetter.Width(style, text)
	return s.line(text, style, tone, image.Pt(ends[column]-width, y), width)
}

// change sets as much of a changed row's note as fits from a point to a right edge.
func (s setter) change(row layer.Row, at image.Point, right int) []Item {
	notes := []string{row.Change}
	if row.Working != "" {
		notes = []string{row.Change + ": " + row.Working, row.Change}
	}
	for _, note := range notes {
		width := s.typesetter.Width(s.plain(), note)
		if at.X+width <= right {
			return []Item{s.line(note, s.plain(), canvas.Plain, at, width)}
		}
	}
	return nil
}

var changedRowSwatch = &layer.Swatch{Draw: func(s layer.Sample) {
	plate := canvas.Pill{Size: s.Box.Size(), Radius: float64(s.Brush.Em) / 4}
	s.Brush.Draw(plate, s.Box.Min, s.Inks.Plaque)
	bar := s.Box
	bar.Max.X = bar.Min.X + s.Brush.Em/5
	s.Brush.Canvas.Fill(bar, s.Inks.Rival)
}}

// skipSwatch is the dashed rule that stands for rows left out.
var skipSwatch = &layer.Swatch{Draw: func(s layer.Sample) {
	dash := s.Brush.Em / 3
	for x := s.Box.Min.X; x+dash <= s.Box.Max.X; x += 2 * dash {
		s.Brush.Canvas.Fill(image.Rect(x, s.Box.Min.Y, x+dash, s.Box.Max.Y), s.Inks.Muted)
	}
}}
