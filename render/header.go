package render

import (
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/raster"
)

// A header is a panel's title, rules and counters, in their places.
type header struct {
	labels  []label
	box     image.Rectangle // of the counters
	columns [stageCount][]column
	bottom  int
	counterType
}

// A column is a counter, and the x that it is aligned to.
type column struct {
	counter
	x int
}

type counterType struct {
	valueStyle, labelStyle raster.Style
	gap                    int
	// below puts the counters under the title, from the left; otherwise they are beside it, from the right.
	below bool
}

// headers lays out the headers of a row of panels alike.
type headers struct {
	setter *raster.Typesetter
	unit   unit
	width  int
	counterType
}

func newHeaders(setter *raster.Typesetter, u unit, scenes []*captions, width int) *headers {
	const leastForTitle, shrink = 236, 0.95
	h := &headers{setter: setter, unit: u, width: width}
	widest := func() (w int) {
		for _, s := range scenes {
			w = max(w, h.countersWidth(s))
		}
		return w
	}
	for scale := u; h.gap == 0 || widest() > width && h.labelStyle.Size > 4; scale *= shrink {
		h.valueStyle, h.labelStyle, h.gap = scale.style(24, true), scale.style(13, false), scale.px(22)
	}
	h.below = width-widest()-h.gap < u.px(leastForTitle)
	return h
}

func (h *headers) columnWidth(c counter) int {
	return max(h.setter.Width(h.valueStyle, c.widest), h.setter.Width(h.labelStyle, c.label))
}

func (h *headers) countersWidth(s *captions) (widest int) {
	for at := range stageCount {
		width := -h.gap
		for _, c := range s.counters(at) {
			width += h.columnWidth(c) + h.gap
		}
		widest = max(widest, width)
	}
	return widest
}

func (h *headers) place(s *captions, corner image.Point) header {
	out := header{counterType: h.counterType}
	counters, room := h.countersWidth(s), h.width
	if !h.below {
		room -= counters + h.gap
	}
	const titleLines, subtitleLines = 3, 2
	title, y := setLines(h.setter, s.words.title, h.titleStyle(s.words.title, room), plainTone, titleLines, corner, room)
	y = max(y, corner.Y+lineHeight(h.valueStyle))
	subtitle, y := setLines(h.setter, s.words.subtitle, h.unit.style(13, false), mutedTone, subtitleLines, image.Pt(corner.X, y), room)
	out.labels = slices.Concat(title, subtitle)

	height := lineHeight(h.valueStyle) + lineHeight(h.labelStyle)
	out.box = image.Rect(corner.X+h.width-counters, corner.Y, corner.X+h.width, corner.Y+height)
	if h.below {
		out.box = image.Rect(corner.X, y, corner.X+h.width, y+height).Add(image.Pt(0, h.unit.px(8)))
	}
	out.bottom = max(y, out.box.Max.Y)
	for at := range stageCount {
		out.columns[at] = h.columnsIn(out.box, s.counters(at))
	}
	return out
}

// titleStyle shrinks a title a little to keep it on one line, and a long one regardless.
func (h *headers) titleStyle(title string, room int) raster.Style {
	size := 24.0
	for size > 18 && h.setter.Width(h.unit.style(size, true), title) > room {
		size -= 2
	}
	return h.unit.style(size, true)
}

func (h *headers) columnsIn(box image.Rectangle, counters []counter) []column {
	columns := make([]column, len(counters))
	x := box.Min.X
	for i, c := range counters {
		columns[i] = column{c, x}
		if x += h.columnWidth(c); !h.below {
			columns[i].x = x
		}
		x += h.gap
	}
	for i := range columns {
		if !h.below {
			columns[i].x += box.Max.X - (x - h.gap)
		}
	}
	return columns
}
