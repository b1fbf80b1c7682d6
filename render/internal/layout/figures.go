package layout

import (
	"image"

	"example.com/hoofprint.git/render/internal/caption"
)

// A figureStyle is a way of setting a header's figures.
type figureStyle struct {
	ems   float64 // the size of the values
	right bool    // from the right, beside a title
	tower bool    // one to a line, down a side column
}

func (s setter) figureWidth(f caption.Figure, ems float64) int {
	return max(s.Width(s.bold(ems), f.Widest), s.Width(s.plain(), f.WidestLabel))
}

func (s setter) figureGap() int { return s.px(1.2) }

// rowWidth is the most that the figures of any stage need, on one line.
func (s setter) rowWidth(stages [][]caption.Figure, ems float64) (widest int) {
	for _, figures := range stages {
		width := -s.figureGap()
		for _, f := range figures {
			width += s.figureWidth(f, ems) + s.figureGap()
		}
		widest = max(widest, width)
	}
	return widest
}

// figures sets each value over its label, on as many lines as they need.
func (s setter) figures(figures []caption.Figure, style figureStyle, width int) (b block) {
	var pen image.Point
	if style.right {
		pen.X = width - s.rowWidth([][]caption.Figure{figures}, style.ems)
	}
	for _, f := range figures {
		column := min(s.figureWidth(f, style.ems), width)
		if pen.X > 0 && (style.tower || pen.X+column > width) {
			pen = image.Pt(0, b.height+s.px(style.ems/4))
		}
		valueStyle := s.Fit(s.bold(style.ems), f.Widest, width)
		valueStyle.Size = max(valueStyle.Size, s.em)
		value := s.line(f.Value, valueStyle, f.Tone, pen, column)
		value.Box.Max.Y = pen.Y + lineHeight(s.bold(style.ems))
		under := value.Box.Max.Y
		if style.tower {
			under -= s.px(style.ems / 9) // large figures have no descenders to leave room for
		}
		label := s.line(f.Label, s.plain(), caption.Muted, image.Pt(pen.X, under), column)
		for _, item := range []Item{value, label} {
			if style.right {
				item.Box = item.Box.Add(image.Pt(column-item.Box.Dx(), 0))
			}
			b.items = append(b.items, item)
		}
		pen.X, b.height = pen.X+column+s.figureGap(), label.Box.Max.Y
	}
	return b
}

func (s setter) figuresHeight(stages [][]caption.Figure, style figureStyle, width int) (tallest int) {
	for _, figures := range stages {
		tallest = max(tallest, s.figures(figures, style, width).height)
	}
	return tallest
}
