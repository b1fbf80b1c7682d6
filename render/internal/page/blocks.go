package page

import (
	"image"
	"math"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/typeset"
)

// An Item is a line of text or a swatch, in its place. Text starts at the left of its
// box, and its capitals are centred in the height.
type Item struct {
	Box    image.Rectangle
	Text   string
	Style  typeset.Style
	Tone   canvas.Tone
	Swatch *layer.Swatch
}

// A block is items that are placed together, from its own corner.
type block struct {
	items  []Item
	height int
}

func (b *block) place(other block, at image.Point) {
	b.items = append(b.items, moved(other.items, at)...)
	b.height = max(b.height, at.Y+other.height)
}

// stack puts another block below, after a gap if both have anything.
func (b *block) stack(other block, gap int) {
	if b.height == 0 || other.height == 0 {
		gap = 0
	}
	b.place(other, image.Pt(0, b.height+gap))
}

func moved(items []Item, by image.Point) []Item {
	out := make([]Item, len(items))
	for i, item := range items {
		item.Box = item.Box.Add(by)
		out[i] = item
	}
	return out
}

// A setter sets blocks of text. Every size and space is a multiple of em, the smallest type.
type setter struct {
	typesetter *typeset.Typesetter
	em         int
}

func (s setter) px(ems float64) int { return int(math.Round(ems * float64(s.em))) }

func (s setter) plain() typeset.Style { return typeset.Style{Size: s.em} }

func (s setter) bold(ems float64) typeset.Style { return typeset.Style{Size: s.px(ems), Bold: true} }

func lineHeight(style typeset.Style) int { return (style.Size*13 + 5) / 10 }

// line sets one line at a corner, and ends it with an ellipsis if it is wider than room.
func (s setter) line(text string, style typeset.Style, tone canvas.Tone, at image.Point, room int) Item {
	if s.typesetter.Width(style, text) > room {
		text = s.typesetter.Wrap(style, text, room, 1)[0]
	}
	return Item{Box: image.Rect(0, 0, s.typesetter.Width(style, text), lineHeight(style)).Add(at), Text: text, Style: style, Tone: tone}
}

func (s setter) paragraph(text string, style typeset.Style, tone canvas.Tone, width, mostLines int) (b block) {
	for _, line := range s.typesetter.Wrap(style, text, width, mostLines) {
		b.items = append(b.items, s.line(line, style, tone, image.Pt(0, b.height), width))
		b.height += lineHeight(style)
	}
	return b
}

// heading sets a title over its subtitle. The title shrinks a little to stay on one line.
func (s setter) heading(title, subtitle string, ems float64, width int) block {
	const mostLines = 3
	style := s.bold(ems)
	if fitted := s.typesetter.Fit(style, title, width); fitted.Size < style.Size {
		style.Size = max(fitted.Size, s.px(min(ems, 1.2)))
	}
	b := s.paragraph(title, style, canvas.Plain, width, mostLines)
	if b.height > 0 {
		// A title that has shrunk keeps its room, to stay level with the figures beside it.
		short := max(lineHeight(s.bold(ems))-b.height, 0)
		b = block{moved(b.items, image.Pt(0, short*2/3)), b.height + short}
	}
	b.stack(s.paragraph(subtitle, s.plain(), canvas.Muted, width, mostLines), 0)
	return b
}

// banner sets a title and its subtitle on one line, if they fit.
func (s setter) banner(title, subtitle string, width int) block {
	big := s.line(title, s.bold(1.5), canvas.Plain, image.Point{}, math.MaxInt)
	small := s.line(subtitle, s.plain(), canvas.Muted, image.Point{}, math.MaxInt)
	if big.Box.Dx()+s.em+small.Box.Dx() > width {
		return s.heading(title, subtitle, 1.5, width)
	}
	small.Box = small.Box.Add(image.Pt(width-small.Box.Dx(), big.baseline()-small.baseline()))
	return block{[]Item{big, small}, big.Box.Dy()}
}

// Baseline returns the left end of the text's baseline.
func (i Item) Baseline() image.Point { return image.Pt(i.Box.Min.X, i.baseline()) }

func (i Item) baseline() int { return i.Box.Min.Y + (i.Box.Dy()+i.Style.CapHeight())/2 }
