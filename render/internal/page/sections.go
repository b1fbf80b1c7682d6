package page

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/layer"
)

// sections sets a panel's sections. Their heights follow from their blanks alone, so nothing shifts as they change.
func (s setter) sections(sections []layer.Section, width, rows int) (b block) {
	const tableEms, statementEms = 24, 15
	for _, section := range sections {
		if section.Table == nil {
			b.stack(s.statement(section, width), s.px(0.8))
			continue
		}
		half := (width - s.em) / 2
		blank := layer.Table{Columns: section.Table.Columns}
		if half >= max(s.px(statementEms), s.tableWidth(&blank)) {
			row := s.statement(section, half)
			row.place(s.table(section.Table, min(half, s.px(tableEms)), rows), image.Pt(width-half, 0))
			b.stack(row, s.px(0.8))
			continue
		}
		b.stack(s.statement(section, width), s.px(0.8))
		b.stack(s.table(section.Table, min(width, s.px(tableEms)), rows), s.px(0.5))
	}
	return b
}

// statement is a section's plaques over its text.
func (s setter) statement(section layer.Section, width int) block {
	const textLines = 4
	b := s.plaques(section.Plaques, width)
	text := s.paragraph(section.Longest, s.plain(), canvas.Plain, width, textLines)
	text.items = s.paragraph(section.Text, s.plain(), canvas.Plain, width, max(len(text.items), 1)).items
	b.stack(text, s.px(0.6))
	return b
}

// leastPlaque is the width of a plaque, in ems.
const leastPlaque = 14

// plaques stand side by side where there is room.
func (s setter) plaques(plaques []layer.Plaque, width int) (b block) {
	gap := s.px(0.7)
	each := (width+gap)/max(len(plaques), 1) - gap
	for i, c := range plaques {
		if each >= s.px(leastPlaque) {
			b.place(s.plaque(c, each), image.Pt(i*(each+gap), 0))
		} else {
			b.stack(s.plaque(c, width), gap)
		}
	}
	return b
}

func (s setter) plaque(c layer.Plaque, width int) block {
	const valueEms = 1.7
	pad := image.Pt(s.px(0.8), s.px(0.55))
	room := width - 2*pad.X
	heading := s.line(c.Heading, s.plain(), canvas.Muted, pad, room)
	value := s.line(c.Value, s.typesetter.Fit(s.bold(valueEms), c.Value, room), c.Tone, image.Pt(pad.X, heading.Box.Max.Y), room)
	value.Box.Max.Y = value.Box.Min.Y + lineHeight(s.bold(valueEms))
	detail := s.line(c.Detail, s.plain(), canvas.Muted, image.Pt(pad.X, value.Box.Max.Y), room)
	bottom := detail.Box.Max.Y + pad.Y
	if c.Inline && room >= s.px(15) {
		left := value.Box.Max.X + s.px(0.7)
		detail = s.line(c.Detail, s.plain(), canvas.Plain, image.Pt(left, 0), width-pad.X-left)
		detail.Box = detail.Box.Add(image.Pt(0, value.baseline()-detail.baseline()))
		bottom = value.Box.Max.Y + pad.Y/2
	}
	return block{[]Item{{Box: image.Rect(0, 0, width, bottom), Swatch: plaqueSwatch}, heading, value, detail}, bottom}
}

// plaqueSwatch cuts only a plaque's corners as shapes, since a plaque is large.
var plaqueSwatch = &layer.Swatch{Draw: func(s layer.Sample) {
	radius := s.Brush.Em / 2
	box := s.Box
	ink := s.Inks.Plaque
	corner := canvas.Icon{Symbol: canvas.Disc, Box: 2 * radius, Size: float64(2 * radius)}
	far := box.Max.Sub(image.Pt(2*radius, 2*radius))
	for _, at := range []image.Point{box.Min, {far.X, box.Min.Y}, {box.Min.X, far.Y}, far} {
		s.Brush.Draw(corner, at, ink)
	}
	s.Brush.Canvas.Fill(image.Rect(box.Min.X+radius, box.Min.Y, box.Max.X-radius, box.Max.Y), ink)
	s.Brush.Canvas.Fill(image.Rect(box.Min.X, box.Min.Y+radius, box.Max.X, box.Max.Y-radius), ink)
}}
