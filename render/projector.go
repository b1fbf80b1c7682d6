package render

import (
	"cmp"
	"image"
	"iter"

	"example.com/hoofprint.git/render/internal/raster"
)

// A projector plays a picture's frames onto one canvas. Each output has its own.
type projector struct {
	*studio
	picture *Picture
	panels  []*panelProjector
}

type panelProjector struct {
	*panelLayout
	scene   *scene
	replay  replay
	painter *boardPainter
	shown   stage
}

func newProjector(p *Picture) *projector {
	k := newInks(p.opts.Palette, p.scenes, cmp.Or(p.economy.rampSteps, shades))
	st := &studio{raster.NewCanvas(p.layout.size, k.colors, k.background), k, raster.NewTypesetter(p.fonts)}
	st.write(p.layout.banner...)
	for _, divider := range p.layout.dividers {
		st.canvas.Fill(divider, k.wall)
	}
	pr := &projector{studio: st, picture: p}
	for i, s := range p.scenes {
		place := &p.layout.panels[i]
		f := newField(s, place.cell)
		panel := &panelProjector{panelLayout: place, scene: s, shown: stageCount}
		if s.isSurvey() {
			panel.replay = newSurveyReplay(s, f, p.opts.At == nil)
		} else {
			panel.replay = newRouteReplay(s, f, !p.economy.noAfterglow)
		}
		panel.painter = newBoardPainter(st, s, f, place.cell, place.board)
		panel.painter.badges = newBadges(panel.painter, place.room, p.layout.unit)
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
	frames := planStill(pr.paces(), pr.picture.opts.At)
	for _, f := range frames {
		pr.advance(f)
	}
	return pr.paint(frames[len(frames)-1])
}

// film yields each frame, on the same canvas, and the periods of the frame rate that it lasts.
func (pr *projector) film() iter.Seq2[*image.Paletted, int] {
	return func(yield func(*image.Paletted, int) bool) {
		opts := pr.picture.opts
		frames := plan(pr.paces(), opts)
		for i, f := range frames {
			pr.advance(f)
			if !yield(pr.paint(f), f.periods) {
				return
			}
			if opts.Progress != nil {
				opts.Progress(i+1, len(frames))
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
		if pr.picture.opts.Bare {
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
