package render

import (
	"image"

	"example.com/hoofprint.git/render/internal/raster"
)

func (st *studio) write(labels ...label) {
	tones := [...]raster.Ink{plainTone: st.inks.text, mutedTone: st.inks.muted, answerTone: st.inks.answer, alarmTone: st.inks.goal}
	for _, l := range labels {
		st.setter.Draw(st.canvas, l.style, l.text, l.at, tones[l.tone])
	}
}

func (st *studio) paintCounters(h *header, at stage, t *totals) {
	const overhang = 3 // a glyph can lean out of its advance
	st.canvas.Fill(h.box.Inset(-overhang), st.inks.background)
	for _, c := range h.columns[at] {
		top := h.box.Min.Y
		for _, l := range []label{{text: c.value(t), style: h.valueStyle, tone: c.tone}, {text: c.label, style: h.labelStyle, tone: mutedTone}} {
			l.at = image.Pt(c.x, top+ascent(l.style))
			if !h.below {
				l.at.X -= st.setter.Width(l.style, l.text)
			}
			st.write(l)
			top += lineHeight(l.style)
		}
	}
}

// paintProgress fills a part of the rule under the header, so that a reader can see where the loop starts.
func (st *studio) paintProgress(rule image.Rectangle, progress float64) {
	st.canvas.Fill(rule, st.inks.rule)
	rule.Max.X = rule.Min.X + int(progress*float64(rule.Dx()))
	st.canvas.Fill(rule, st.inks.muted)
}

func (st *studio) paintLegend(l *legend, s *captions, at stage) {
	st.canvas.Fill(l.box.Inset(-2), st.inks.background)
	st.write(l.labels[at]...)
	for _, placed := range l.swatches[at] {
		st.paintSwatch(placed.swatch, placed.box, s)
	}
}
