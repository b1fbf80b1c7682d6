package page

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layer"
)

// sections sets a panel's sections. Their heights follow from their form alone, so nothing shifts as they change.
func (s setter) sections(sections []layer.Section, width, rows int) (b block) {
	const listWidth, twoColumns = 23, 38
	for _, section := range sections {
		switch half := (width - s.px(1.5)) / 2; {
		case section.Heading == "":
			b.stack(s.statement(section, width), s.px(0.8))
		case width >= s.px(twoColumns):
			row := s.statement(section, half)
			row.place(s.list(section, min(half, s.px(listWidth)), rows), image.Pt(width-half, 0))
			b.stack(row, s.px(0.8))
		default:
			b.stack(s.statement(section, width), s.px(0.8))
			b.stack(s.list(section, min(width, s.px(listWidth)), rows), s.px(0.6))
		}
	}
	return b
}

// statement is a section's cards over its text.
func (s setter) statement(section layer.Section, width int) block {
	const textLines = 4
	b := s.cards(section.Cards, width)
	text := s.paragraph(section.Longest, s.plain(), canvas.Plain, width, textLines)
	text.items = s.paragraph(section.Text, s.plain(), canvas.Plain, width, max(len(text.items), 1)).items
	b.stack(text, s.px(0.6))
	return b
}

// leastCard is the width of a card, in ems.
const leastCard = 14

// cards stand side by side where there is room.
func (s setter) cards(cards []layer.Card, width int) (b block) {
	gap := s.px(0.7)
	each := (width+gap)/max(len(cards), 1) - gap
	for i, c := range cards {
		if each >= s.px(leastCard) {
			b.place(s.card(c, each), image.Pt(i*(each+gap), 0))
		} else {
			b.stack(s.card(c, width), gap)
		}
	}
	return b
}

func (s setter) card(c layer.Card, width int) block {
	pad := image.Pt(s.px(0.9), s.px(0.6))
	room := width - 2*pad.X
	heading := s.line(c.Heading, s.plain(), canvas.Muted, pad, room)
	value := s.line(c.Value, s.bold(1.9), c.Tone, image.Pt(pad.X, heading.Box.Max.Y), room)
	detail := s.line(c.Detail, s.plain(), canvas.Muted, image.Pt(pad.X, value.Box.Max.Y), room)
	bottom := detail.Box.Max.Y + pad.Y
	if c.Inline && room >= s.px(17) {
		left := value.Box.Max.X + s.px(0.7)
		detail = s.line(c.Detail, s.plain(), canvas.Plain, image.Pt(left, 0), width-pad.X-left)
		detail.Box = detail.Box.Add(image.Pt(0, value.baseline()-detail.baseline()))
		bottom = value.Box.Max.Y + pad.Y/2
	}
	return block{[]Item{{Box: image.Rect(0, 0, width, bottom), Swatch: cardSwatch}, heading, value, detail}, bottom}
}

// list keeps a line below its rows, to say how many more there are.
func (s setter) list(section layer.Section, width, rows int) block {
	pitch, letter, strong := s.px(1.65), s.px(1.45), s.bold(1)
	b := block{items: []Item{s.line(section.Heading, strong, canvas.Plain, image.Point{}, width)}}
	shown := section.Rows[:min(len(section.Rows), rows)]
	left := letter + s.px(0.6)
	values := 0
	for _, row := range shown {
		values = max(values, s.typesetter.Width(strong, row.Value))
	}
	for i, row := range shown {
		y := (i + 1) * pitch
		ring := image.Rect(0, 0, letter, letter).Add(image.Pt(0, y+(lineHeight(strong)-letter)/2))
		value := s.line(row.Value, strong, canvas.Plain, image.Pt(left+values-s.typesetter.Width(strong, row.Value), y), width-left)
		place := s.line(row.Place, s.plain(), canvas.Muted, image.Pt(left+values+s.px(0.7), y), width-left-values-s.px(0.7))
		b.items = append(b.items, Item{Box: ring, Text: row.Letter, Style: strong, Swatch: letterSwatch}, value, place)
		for _, text := range []string{row.Note, row.ShortNote} {
			if w := s.typesetter.Width(s.plain(), text); place.Box.Max.X+s.px(0.7)+w <= width {
				tone := canvas.Muted
				if row.ShortNote != "" {
					tone = canvas.Rival
				}
				b.items = append(b.items, s.line(text, s.plain(), tone, image.Pt(width-w, y), w))
				break
			}
		}
	}
	if more := section.Total - len(shown); more > 0 {
		b.items = append(b.items, s.line("and "+caption.Whole(more)+" more", s.plain(), canvas.Muted, image.Pt(left, (rows+1)*pitch), width-left))
	}
	b.height = (rows+1)*pitch + lineHeight(strong)
	return b
}

// cardSwatch cuts only a card's corners as shapes, since a card is large.
var cardSwatch = &layer.Swatch{Draw: func(s layer.Sample) {
	radius, box, ink := s.Brush.Em/2, s.Box, s.Inks.Card
	corner := canvas.Icon{Symbol: canvas.Disc, Box: 2 * radius, Size: float64(2 * radius)}
	far := box.Max.Sub(image.Pt(2*radius, 2*radius))
	for _, at := range []image.Point{box.Min, {far.X, box.Min.Y}, {box.Min.X, far.Y}, far} {
		s.Brush.Draw(corner, at, ink)
	}
	s.Brush.Canvas.Fill(image.Rect(box.Min.X+radius, box.Min.Y, box.Max.X-radius, box.Max.Y), ink)
	s.Brush.Canvas.Fill(image.Rect(box.Min.X, box.Min.Y+radius, box.Max.X, box.Max.Y-radius), ink)
}}

var letterSwatch = &layer.Swatch{Draw: func(s layer.Sample) {
	s.Icon(canvas.Icon{Symbol: canvas.Ring, Size: 1, Stroke: 0.07}, s.Inks.Text)
}}
