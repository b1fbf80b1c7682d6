package render

import (
	"image"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/raster"
)

func (st *studio) paintSwatch(kind swatch, box image.Rectangle, s *captions) {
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
	figure := func(ink raster.Ink, f figure, toward direction, size, dx, dy float64) {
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
	case rampSwatch, dimSwatch, tintSwatch, terrainSwatch, trailSwatch, climbSwatch:
		st.paintBar(box, st.barInks(kind, s))
	case taperSwatch:
		draw(k.answer, func(dc *gg.Context) { polygon(dc, 0, 0.44*h, w, 0.16*h, w, 0.84*h, 0, 0.56*h) })
	case pathSwatch:
		draw(k.answer, pill(h/2))
	case stepSwatch:
		draw(k.answer, pill(h*0.75))
		figure(k.background, chevron, east, 0.45, -0.5, 0)
	case frontierSwatch:
		draw(k.frontier, pill(h/2))
	case waterSwatch:
		st.canvas.Fill(box, k.water)
		figure(k.ripple, wave, 0, 0.7, 0, 0)
	case startSwatch:
		lettered(k.start, "S")
	case goalSwatch:
		lettered(k.goal, "E")
	case countSwatch:
		lettered(k.answer, "n")
	case queuedSwatch:
		figure(k.text, ring, 0, 0.75, 0, 0)
	case queuedFacingSwatch:
		figure(k.text, dart, east, 0.85, dartOffset-0.08, 0)
		figure(k.background, dart, east, 0.45, dartOffset-0.11, 0)
	case settledFacingSwatch:
		st.canvas.Fill(box, st.barInks(rampSwatch, s)[shades/2])
		figure(k.background, dart, east, 0.6, dartOffset-0.08, 0)
	case turnSwatch:
		figure(k.turn, diamond, northEast, 0.52, -0.13, 0.13)
	case waitingSwatch:
		figure(k.muted, ring, 0, 0.75, 0, 0)
	case discSwatch:
		figure(k.start, disc, 0, 0.75, 0, 0)
	case peakSwatch:
		figure(k.goal, peak, 0, 0.85, 0, 0.05)
	}
}

func (st *studio) barInks(kind swatch, s *captions) []raster.Ink {
	switch {
	case kind == terrainSwatch:
		return st.inks.terrain[:]
	case kind == tintSwatch:
		return st.inks.tint[shades/2][:]
	case kind == trailSwatch:
		return st.inks.trail[:]
	case s.hasLevels() && !s.isSurvey():
		tints := make([]raster.Ink, shades)
		for shade := range tints {
			tints[shade] = st.inks.tint[shade][tintLevels-1]
		}
		return tints
	case kind == dimSwatch:
		return st.inks.dim[:]
	}
	return st.inks.ramp[:]
}

func (st *studio) paintBar(box image.Rectangle, inks []raster.Ink) {
	inset := box.Dy() / 5
	for i, ink := range inks {
		left, right := box.Min.X+i*box.Dx()/len(inks), box.Min.X+(i+1)*box.Dx()/len(inks)
		st.canvas.Fill(image.Rect(left, box.Min.Y+inset, right, box.Max.Y-inset), ink)
	}
}
