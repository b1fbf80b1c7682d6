package page

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
)

// A figureStyle is a way of setting a header's figures.
type figureStyle struct {
	ems    float64 // the size of the values
	right  bool    // from the right, beside a title
	tower  bool    // one to a line, down a side column
	spread bool    // across the whole width
	inline bool    // each label beside its value, not under it
}

func (s setter) figureWidth(f caption.Figure, style figureStyle) int {
	value := s.typesetter.Width(s.bold(style.ems), f.Widest)
	label := s.typesetter.Width(s.plain(), f.WidestLabel)
	if style.inline {
		return value + s.px(inlineGap) + label
	}
	return max(value, label)
}

const inlineGap = 0.35

// figureGap keeps large numbers from reading as one.
func (s setter) figureGap(style figureStyle) int {
	if style.inline {
		return s.em
	}
	return s.px(style.ems * 0.85)
}

// rowWidth is the most that the figures of any stage need, on one line.
func (s setter) rowWidth(stages [][]caption.Figure, style figureStyle) (widest int) {
	for _, figures := range stages {
		width := -s.figureGap(style)
		for _, f := range figures {
			width += s.figureWidth(f, style) + s.figureGap(style)
		}
		widest = max(widest, width)
	}
	return widest
}

// figures sets each value over its label, on as many lines as they need.
func (s setter) figures(figures []caption.Figure, style figureStyle, width int) (b block) {
	var pen image.Point
	spare := width - s.rowWidth([][]caption.Figure{figures}, style)
	if style.right {
		pen.X = spare
	}
	gap := s.figureGap(style)
	if style.spread && spare > 0 {
		gap += min(spare/max(len(figures)-1, 1), s.px(3))
	}
	for _, f := range figures {
		column := min(s.figureWidth(f, style), width)
		if pen.X > 0 && (style.tower || pen.X+column > width) {
			pen = image.Pt(0, b.height)
			if !style.inline {
				pen.Y += s.px(style.ems / 4)
			}
		}
		valueStyle := s.typesetter.Fit(s.bold(style.ems), f.Widest, width)
		valueStyle.Size = max(valueStyle.Size, s.em)
		value := s.line(f.Value, valueStyle, f.Tone, pen, column)
		value.Box.Max.Y = pen.Y + lineHeight(s.bold(style.ems))
		under := value.Box.Max.Y
		if style.tower {
			under -= s.px(style.ems / 9) // large figures have no descenders to leave room for
		}
		label := s.line(f.Label, s.plain(), canvas.Muted, image.Pt(pen.X, under), column)
		switch {
		case style.inline:
			left := s.typesetter.Width(valueStyle, f.Widest)
			value.Box = value.Box.Add(image.Pt(max(left-value.Box.Dx(), 0), 0))
			label = s.line(f.Label, s.plain(), canvas.Muted, image.Pt(pen.X+left+s.px(inlineGap), 0), column-left-s.px(inlineGap))
			label.Box = label.Box.Add(image.Pt(0, value.baseline()-label.baseline()))
		case style.right:
			value.Box = value.Box.Add(image.Pt(column-value.Box.Dx(), 0))
			label.Box = label.Box.Add(image.Pt(column-label.Box.Dx(), 0))
		}
		b.items = append(b.items, value, label)
		pen.X = pen.X + column + gap
		b.height = max(value.Box.Max.Y, label.Box.Max.Y)
	}
	return b
}

func (s setter) figuresHeight(stages [][]caption.Figure, style figureStyle, width int) (tallest int) {
	for _, figures := range stages {
		tallest = max(tallest, s.figures(figures, style, width).height)
	}
	return tallest
}
