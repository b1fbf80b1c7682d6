package paint

import (
	"image"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/scene"
)

func (st *surface) paintSwatch(kind caption.Swatch, box image.Rectangle, s *caption.Captions) {
	k, side := st.inks, box.Dy()
	w, h := float64(box.Dx()), float64(side)
	draw := func(ink raster.Ink, shape func(*gg.Context)) {
		st.canvas.Stamp(raster.Cut(image.Rectangle{Max: box.Size()}, raster.Smooth, func(dc *gg.Context) {
			shape(dc)
			dc.Fill()
		}), box.Min, ink)
	}
	pill := func(height float64) func(*gg.Context) {
		return func(dc *gg.Context) { dc.DrawRoundedRectangle(0, (h-height)/2, w, height, height/2) }
	}
	// figure draws one of the tiles' own glyphs, on an imagined tile moved by dx and dy.
	figure := func(ink raster.Ink, f figure, toward scene.Direction, size, dx, dy float64) {
		draw(ink, func(dc *gg.Context) {
			dc.Translate((w-h)/2+dx*h, dy*h)
			glyph{figure: f, toward: toward, size: uint8(size * h)}.draw(dc, h)
		})
	}
	lettered := func(ink raster.Ink, letter string) {
		figure(ink, disc, 0, 1, 0, 0)
		st.centre(raster.Style{Size: side * 7 / 10, Bold: true}, letter, box, k.background)
	}
	const east, northEast, dartOffset = 2, 1, -0.16
	switch kind {
	case caption.RampSwatch, caption.DimSwatch, caption.TintSwatch, caption.TerrainSwatch, caption.TrailSwatch, caption.ClimbSwatch:
		st.paintBar(box, st.barInks(kind, s))
	case caption.TaperSwatch:
		draw(k.answer, func(dc *gg.Context) { polygon(dc, 0, 0.44*h, w, 0.16*h, w, 0.84*h, 0, 0.56*h) })
	case caption.PathSwatch:
		draw(k.answer, pill(h/2))
	case caption.StepSwatch:
		draw(k.answer, pill(h*0.75))
		figure(k.background, chevron, east, 0.45, -0.5, 0)
	case caption.FrontierSwatch:
		draw(k.frontier, pill(h/2))
	case caption.WaterSwatch:
		st.canvas.Fill(box, k.water)
		figure(k.ripple, wave, 0, 0.7, 0, 0)
	case caption.StartSwatch:
		lettered(k.start, "S")
	case caption.GoalSwatch:
		lettered(k.goal, "E")
	case caption.CountSwatch:
		lettered(k.answer, "n")
	case caption.QueuedSwatch:
		figure(k.text, ring, 0, 0.75, 0, 0)
	case caption.QueuedFacingSwatch:
		figure(k.text, dart, east, 0.85, dartOffset-0.08, 0)
		figure(k.background, dart, east, 0.45, dartOffset-0.11, 0)
	case caption.SettledFacingSwatch:
		st.canvas.Fill(box, st.barInks(caption.RampSwatch, s)[scene.Shades/2])
		figure(k.background, dart, east, 0.6, dartOffset-0.08, 0)
	case caption.TurnSwatch:
		figure(k.turn, diamond, northEast, 0.52, -0.13, 0.13)
	case caption.WaitingSwatch:
		figure(k.muted, ring, 0, 0.75, 0, 0)
	case caption.DiscSwatch:
		figure(k.start, disc, 0, 0.75, 0, 0)
	case caption.PeakSwatch:
		figure(k.goal, peak, 0, 0.85, 0, 0.05)
	}
}

func (st *surface) barInks(kind caption.Swatch, s *caption.Captions) []raster.Ink {
	switch {
	case kind == caption.TerrainSwatch:
		return st.inks.terrain[:]
	case kind == caption.TintSwatch:
		return st.inks.tint[scene.Shades/2][:]
	case kind == caption.TrailSwatch:
		return st.inks.trail[:]
	case s.HasLevels() && !s.IsSurvey():
		tints := make([]raster.Ink, scene.Shades)
		for shade := range tints {
			tints[shade] = st.inks.tint[shade][tintLevels-1]
		}
		return tints
	case kind == caption.DimSwatch:
		return st.inks.dim[:]
	}
	return st.inks.ramp[:]
}

func (st *surface) paintBar(box image.Rectangle, inks []raster.Ink) {
	inset := box.Dy() / 5
	for i, ink := range inks {
		left, right := box.Min.X+i*box.Dx()/len(inks), box.Min.X+(i+1)*box.Dx()/len(inks)
		st.canvas.Fill(image.Rect(left, box.Min.Y+inset, right, box.Max.Y-inset), ink)
	}
}
