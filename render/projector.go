package render

import (
	"cmp"
	"image"
	"iter"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/raster"
)

// A projector plays a picture's frames onto one canvas. Each output has its own.
type projector struct {
	*studio
	bare   bool
	at     *Instant
	panels []*panelProjector
}

type panelProjector struct {
	*panelLayout
	scene   *captions
	replay  replay
	painter *boardPainter
	shown   stage
}

// A style is how a picture is coloured and lettered.
type style struct {
	Palette           *palettes.Palette
	Fonts             *raster.Fonts
	Bare, NoAfterglow bool
	RampSteps         int
}

func newProjector(scenes []*captions, l *layout, look style, at *Instant) *projector {
	k := newInks(look.Palette, scenes, cmp.Or(look.RampSteps, shades))
	st := &studio{raster.NewCanvas(l.size, k.colors, k.background), k, raster.NewTypesetter(look.Fonts)}
	st.write(l.banner...)
	for _, divider := range l.dividers {
		st.canvas.Fill(divider, k.wall)
	}
	pr := &projector{studio: st, bare: look.Bare, at: at}
	for i, s := range scenes {
		place := &l.panels[i]
		d := detailFor(place.cell)
		f := newField(s.scene, tracking{Shapes: d != flat, States: d == marked, Wide: place.cell == 1 && !s.isSurvey()})
		panel := &panelProjector{panelLayout: place, scene: s, shown: stageCount}
		panel.replay = newReplay(s.scene, f, at == nil, !look.NoAfterglow)
		panel.painter = newBoardPainter(st, s, f, place.cell, place.board)
		panel.painter.badges = newBadges(panel.painter, place.room, l.unit)
		panel.painter.chooseLayers()
		st.write(place.header.labels...)
		pr.panels = append(pr.panels, panel)
	}
	return pr
}

func (pr *projector) paces() []pace {
	paces := make([]pace, len(pr.panels))
	for i, panel := range pr.panels {
		paces[i] = panel.replay.pace()
	}
	return paces
}

// still paints the answer, or the instant that the options ask for.
func (pr *projector) still() *image.Paletted {
	frames := planStill(pr.paces(), pr.at)
	for _, f := range frames {
		pr.advance(f)
	}
	return pr.paint(frames[len(frames)-1])
}

// film yields each frame, on the same canvas, and the periods of the frame rate that it lasts.
func (pr *projector) film(timing Timing, progress func(done, total int)) iter.Seq2[*image.Paletted, int] {
	return func(yield func(*image.Paletted, int) bool) {
		frames := plan(pr.paces(), timing)
		for i, f := range frames {
			pr.advance(f)
			if !yield(pr.paint(f), f.periods) {
				return
			}
			if progress != nil {
				progress(i+1, len(frames))
			}
		}
	}
}

func (pr *projector) advance(f frame) {
	for i, panel := range pr.panels {
		panel.replay.advance(f.moments[i])
	}
}

func (pr *projector) paint(f frame) *image.Paletted {
	for i, panel := range pr.panels {
		m := f.moments[i]
		panel.painter.paintChanged(m.stage)
		if pr.bare {
			continue
		}
		if m.stage != panel.shown {
			pr.paintLegend(&panel.legend, panel.scene, m.stage)
		}
		if m.stage != panel.shown || f.recount {
			pr.paintCounters(&panel.header, m.stage, panel.replay.totals())
			pr.paintProgress(panel.rule, m.progress)
		}
		panel.shown = m.stage
	}
	return pr.canvas.Paletted
}
