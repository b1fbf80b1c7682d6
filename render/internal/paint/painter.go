// Package paint draws the layers, overlays and words of each frame on one paletted canvas.
package paint

import (
	"cmp"
	"image"
	"iter"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layout"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/render/internal/timeline"
)

// A Painter plays a picture's frames onto one canvas. Each output has its own.
type Painter struct {
	*surface
	bare   bool
	at     *timeline.Instant
	panels []*panelPainter
}

type panelPainter struct {
	*layout.PanelLayout
	scene   *caption.Captions
	replay  replay.Player
	painter *boardPainter
	shown   timeline.Stage
}

// A Style is how a picture is coloured and lettered.
type Style struct {
	Palette           *palettes.Palette
	Fonts             *raster.Typesetter
	Bare, NoAfterglow bool
	RampSteps         int
}

func NewPainter(scenes []*caption.Captions, l *layout.Layout, look Style, at *timeline.Instant) *Painter {
	k := newInks(look.Palette, scenes, cmp.Or(look.RampSteps, scene.Shades))
	st := &surface{raster.NewCanvas(l.Size, k.colors, k.background), k, look.Fonts}
	st.write(l.Banner...)
	for _, divider := range l.Dividers {
		st.canvas.Fill(divider, k.wall)
	}
	pr := &Painter{surface: st, bare: look.Bare, at: at}
	for i, s := range scenes {
		place := &l.Panels[i]
		d := scene.DetailFor(place.Cell)
		f := replay.NewField(s.Scene, replay.Tracking{Shapes: d != scene.Flat, States: d == scene.Marked, Wide: place.Cell == 1 && !s.IsSurvey()})
		panel := &panelPainter{PanelLayout: place, scene: s, shown: timeline.StageCount}
		panel.replay = replay.NewPlayer(s.Scene, f, at == nil, !look.NoAfterglow)
		panel.painter = newBoardPainter(st, s, f, place.Cell, place.Board)
		panel.painter.badges = newBadges(panel.painter, place.Room, l.Unit)
		panel.painter.chooseLayers()
		st.write(place.Header.Labels...)
		pr.panels = append(pr.panels, panel)
	}
	return pr
}

func (pr *Painter) paces() []timeline.Pace {
	paces := make([]timeline.Pace, len(pr.panels))
	for i, panel := range pr.panels {
		paces[i] = panel.replay.Pace()
	}
	return paces
}

// Still paints the answer, or the instant that the options ask for.
func (pr *Painter) Still() *image.Paletted {
	frames := timeline.PlanStill(pr.paces(), pr.at)
	for _, f := range frames {
		pr.advance(f)
	}
	return pr.paint(frames[len(frames)-1])
}

// Film yields each frame, on the same canvas, and the periods of the frame rate that it lasts.
func (pr *Painter) Film(timing timeline.Timing, progress func(done, total int)) iter.Seq2[*image.Paletted, int] {
	return func(yield func(*image.Paletted, int) bool) {
		frames := timeline.Plan(pr.paces(), timing)
		for i, f := range frames {
			pr.advance(f)
			if !yield(pr.paint(f), f.Periods) {
				return
			}
			if progress != nil {
				progress(i+1, len(frames))
			}
		}
	}
}

func (pr *Painter) advance(f timeline.Frame) {
	for i, panel := range pr.panels {
		panel.replay.Advance(f.Moments[i])
	}
}

func (pr *Painter) paint(f timeline.Frame) *image.Paletted {
	for i, panel := range pr.panels {
		m := f.Moments[i]
		panel.painter.paintChanged(m.Stage)
		if pr.bare {
			continue
		}
		if m.Stage != panel.shown {
			pr.paintLegend(&panel.Legend, panel.scene, m.Stage)
		}
		if m.Stage != panel.shown || f.Recount {
			pr.paintCounters(&panel.Header, m.Stage, panel.replay.Totals())
			pr.paintProgress(panel.Rule, m.Progress)
		}
		panel.shown = m.Stage
	}
	return pr.canvas.Paletted
}
