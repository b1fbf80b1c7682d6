package layout

import (
	"image"

	"example.com/hoofprint.git/render/internal/caption"
)

// sections sets a panel's sections. Their heights follow from their form alone, so nothing shifts as they change.
func (s setter) sections(sections []caption.Section, width, rows int) (b block) {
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
func (s setter) statement(section caption.Section, width int) block {
	const textLines = 4
	b := s.cards(section.Cards, width)
	text := s.paragraph(section.Longest, s.plain(), caption.Plain, width, textLines)
	text.items = s.paragraph(section.Text, s.plain(), caption.Plain, width, max(len(text.items), 1)).items
	b.stack(text, s.px(0.6))
	return b
}

// leastCard is the width of a card, in ems.
const leastCard = 14

// cards stand side by side where there is room.
func (s setter) cards(cards []caption.Card, width int) (b block) {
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

func (s setter) card(c caption.Card, width int) block {
	pad := image.Pt(s.px(0.9), s.px(0.6))
	room := width - 2*pad.X
	heading := s.line(c.Heading, s.plain(), caption.Muted, pad, room)
	value := s.line(c.Value, s.bold(1.9), c.Tone, image.Pt(pad.X, heading.Box.Max.Y), room)
	detail := s.line(c.Detail, s.plain(), caption.Muted, image.Pt(pad.X, value.Box.Max.Y), room)
	bottom := detail.Box.Max.Y + pad.Y
	if c.Inline && room >= s.px(17) {
		left := value.Box.Max.X + s.px(0.7)
		detail = s.line(c.Detail, s.plain(), caption.Plain, image.Pt(left, 0), width-pad.X-left)
		detail.Box = detail.Box.Add(image.Pt(0, value.baseline()-detail.baseline()))
		bottom = value.Box.Max.Y + pad.Y/2
	}
	return block{[]Item{{Box: image.Rect(0, 0, width, bottom), Swatch: caption.CardSwatch}, heading, value, detail}, bottom}
}

// list keeps a line below its rows, to say how many more there are.
func (s setter) list(section caption.Section, width, rows int) block {
	pitch, letter, strong := s.px(1.65), s.px(1.45), s.bold(1)
	b := block{items: []Item{s.line(section.Heading, strong, caption.Plain, image.Point{}, width)}}
	shown := section.Rows[:min(len(section.Rows), rows)]
	left := letter + s.px(0.6)
	values := 0
	for _, row := range shown {
		values = max(values, s.typesetter.Width(strong, row.Value))
	}
	for i, row := range shown {
		y := (i + 1) * pitch
		ring := image.Rect(0, 0, letter, letter).Add(image.Pt(0, y+(lineHeight(strong)-letter)/2))
		value := s.line(row.Value, strong, caption.Plain, image.Pt(left+values-s.typesetter.Width(strong, row.Value), y), width-left)
		place := s.line(row.Place, s.plain(), caption.Muted, image.Pt(left+values+s.px(0.7), y), width-left-values-s.px(0.7))
		b.items = append(b.items, Item{Box: ring, Text: row.Letter, Style: strong, Swatch: caption.LetterSwatch}, value, place)
		for _, text := range []string{row.Note, row.ShortNote} {
			if w := s.typesetter.Width(s.plain(), text); place.Box.Max.X+s.px(0.7)+w <= width {
				tone := caption.Muted
				if row.ShortNote != "" {
					tone = caption.Rival
				}
				b.items = append(b.items, s.line(text, s.plain(), tone, image.Pt(width-w, y), w))
				break
			}
		}
	}
	if more := section.Total - len(shown); more > 0 {
		b.items = append(b.items, s.line(caption.More(more), s.plain(), caption.Muted, image.Pt(left, (rows+1)*pitch), width-left))
	}
	b.height = (rows+1)*pitch + lineHeight(strong)
	return b
}
