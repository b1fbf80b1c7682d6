package paint

import (
	"image"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layout"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/timeline"
)

func (st *surface) write(labels ...layout.Label) {
	tones := [...]raster.Ink{caption.PlainTone: st.inks.text, caption.MutedTone: st.inks.muted, caption.AnswerTone: st.inks.answer, caption.AlarmTone: st.inks.goal}
	for _, l := range labels {
		st.setter.Draw(st.canvas, l.Style, l.Text, l.At, tones[l.Tone])
	}
}

func (st *surface) paintCounters(h *layout.Header, at timeline.Stage, t *replay.Totals) {
	const overhang = 3 // a glyph can lean out of its advance
	st.canvas.Fill(h.Box.Inset(-overhang), st.inks.background)
	for _, c := range h.Columns[at] {
		top := h.Box.Min.Y
		for _, l := range []layout.Label{{Text: c.Value(t), Style: h.ValueStyle, Tone: c.Tone}, {Text: c.Label, Style: h.LabelStyle, Tone: caption.MutedTone}} {
			l.At = image.Pt(c.X, top+layout.Ascent(l.Style))
			if !h.Below {
				l.At.X -= st.setter.Width(l.Style, l.Text)
			}
			st.write(l)
			top += layout.LineHeight(l.Style)
		}
	}
}

// paintProgress fills a part of the rule under the header, so that a reader can see where the loop starts.
func (st *surface) paintProgress(rule image.Rectangle, progress float64) {
	st.canvas.Fill(rule, st.inks.rule)
	rule.Max.X = rule.Min.X + int(progress*float64(rule.Dx()))
	st.canvas.Fill(rule, st.inks.muted)
}

func (st *surface) paintLegend(l *layout.Legend, s *caption.Captions, at timeline.Stage) {
	st.canvas.Fill(l.Box.Inset(-2), st.inks.background)
	st.write(l.Labels[at]...)
	for _, placed := range l.Swatches[at] {
		st.paintSwatch(placed.Swatch, placed.Box, s)
	}
}
