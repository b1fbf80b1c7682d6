package layout

import (
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/timeline"
)

// A Header is a panel's title, rules and counters, in their places.
type Header struct {
	Labels  []Label
	Box     image.Rectangle // of the counters
	Columns [timeline.StageCount][]column
	bottom  int
	counterType
}

// A column is a counter, and the x that it is aligned to.
type column struct {
	caption.Counter
	X int
}

type counterType struct {
	ValueStyle, LabelStyle raster.Style
	gap                    int
	// Below puts the counters under the title, from the left; otherwise they are beside it, from the right.
	Below bool
}

// headers lays out the headers of a row of panels alike.
type headers struct {
	setter *raster.Typesetter
	unit   Unit
	width  int
	counterType
}

func newHeaders(setter *raster.Typesetter, u Unit, scenes []*caption.Captions, width int) *headers {
	const leastForTitle, shrink = 236, 0.95
	h := &headers{setter: setter, unit: u, width: width}
	widest := func() (w int) {
		for _, s := range scenes {
			w = max(w, h.countersWidth(s))
		}
		return w
	}
	for scale := u; h.gap == 0 || widest() > width && h.LabelStyle.Size > 4; scale *= shrink {
		h.ValueStyle, h.LabelStyle, h.gap = scale.style(24, true), scale.style(13, false), scale.Px(22)
	}
	h.Below = width-widest()-h.gap < u.Px(leastForTitle)
	return h
}

func (h *headers) columnWidth(c caption.Counter) int {
	return max(h.setter.Width(h.ValueStyle, c.Widest), h.setter.Width(h.LabelStyle, c.Label))
}

func (h *headers) countersWidth(s *caption.Captions) (widest int) {
	for at := range timeline.StageCount {
		width := -h.gap
		for _, c := range s.Counters(at) {
			width += h.columnWidth(c) + h.gap
		}
		widest = max(widest, width)
	}
	return widest
}

func (h *headers) place(s *caption.Captions, corner image.Point) Header {
	out := Header{counterType: h.counterType}
	counters, room := h.countersWidth(s), h.width
	if !h.Below {
		room -= counters + h.gap
	}
	const titleLines, subtitleLines = 3, 2
	title, y := setLines(h.setter, s.Words.Title, h.titleStyle(s.Words.Title, room), caption.PlainTone, titleLines, corner, room)
	y = max(y, corner.Y+LineHeight(h.ValueStyle))
	subtitle, y := setLines(h.setter, s.Words.Subtitle, h.unit.style(13, false), caption.MutedTone, subtitleLines, image.Pt(corner.X, y), room)
	out.Labels = slices.Concat(title, subtitle)

	height := LineHeight(h.ValueStyle) + LineHeight(h.LabelStyle)
	out.Box = image.Rect(corner.X+h.width-counters, corner.Y, corner.X+h.width, corner.Y+height)
	if h.Below {
		out.Box = image.Rect(corner.X, y, corner.X+h.width, y+height).Add(image.Pt(0, h.unit.Px(8)))
	}
	out.bottom = max(y, out.Box.Max.Y)
	for at := range timeline.StageCount {
		out.Columns[at] = h.columnsIn(out.Box, s.Counters(at))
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

func (h *headers) columnsIn(box image.Rectangle, counters []caption.Counter) []column {
	columns := make([]column, len(counters))
	x := box.Min.X
	for i, c := range counters {
		columns[i] = column{c, x}
		if x += h.columnWidth(c); !h.Below {
			columns[i].X = x
		}
		x += h.gap
	}
	for i := range columns {
		if !h.Below {
			columns[i].X += box.Max.X - (x - h.gap)
		}
	}
	return columns
}
