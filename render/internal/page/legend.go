package page

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/layer"
)

// legend sets entries from left to right, on as many lines as they need.
func (s setter) legend(entries []layer.Entry, width int) (b block) {
	style := s.plain()
	pad := s.px(0.35)
	gap := s.px(1.1)
	var pen image.Point
	for _, e := range entries {
		var parts []Item
		x := 0
		add := func(item Item) {
			parts = append(parts, item)
			x = item.Box.Max.X + pad
		}
		var swatch image.Point
		if e.Swatch != nil {
			swatch = image.Pt(s.px(e.Swatch.Ems), s.em)
		}
		if e.Before != "" {
			add(s.line(e.Before, style, canvas.Muted, image.Point{}, width-swatch.X-2*pad-min(s.typesetter.Width(style, e.After), width/3)))
		}
		if e.Swatch != nil {
			add(Item{Box: image.Rectangle{Max: swatch}.Add(image.Pt(x, (lineHeight(style)-s.em)/2)), Swatch: e.Swatch})
		}
		const mostLines = 3
		after := s.paragraph(e.After, style, canvas.Muted, width-x, mostLines)
		parts = append(parts, moved(after.items, image.Pt(x, 0))...)
		right := parts[len(parts)-1].Box.Max.X
		if len(after.items) > 1 {
			right = width
		}
		if pen.X > 0 && pen.X+right > width {
			pen = image.Pt(0, b.height+s.px(0.2))
		}
		b.place(block{parts, max(after.height, lineHeight(style))}, pen)
		pen.X += right + gap
	}
	return b
}
