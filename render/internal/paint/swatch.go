package paint

import (
	"image"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layout"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/shape"
	"example.com/hoofprint.git/render/internal/theme"
)

// A swatch paints a sample of something on the board. Sizes are parts of its height.
type swatch struct {
	*board.Surface
	layout.Item
}

const (
	east      = 90 // degrees
	midShade  = replay.Shades / 2
	lastShade = replay.Shades - 1
	tintLevel = theme.Levels * 2 / 3
)

var swatches = map[caption.Swatch]func(s swatch, k *theme.Inks){
	caption.RampSwatch:    func(s swatch, k *theme.Inks) { s.bar(k.Flow[0][:]) },
	caption.DimSwatch:     func(s swatch, k *theme.Inks) { s.bar(k.Flow[theme.Dimmest][:]) },
	caption.TintSwatch:    func(s swatch, k *theme.Inks) { s.bar(k.Tint[tintLevel][:]) },
	caption.DimTintSwatch: func(s swatch, k *theme.Inks) { s.bar(k.DimTint[:]) },
	caption.TerrainSwatch: func(s swatch, k *theme.Inks) { s.bar(k.Terrain[:]) },
	caption.TrailSwatch:   func(s swatch, k *theme.Inks) { s.bar(k.Trail[:]) },

	caption.PathSwatch:  func(s swatch, k *theme.Inks) { s.pill(0.4, 0.5, 0, k.Answer) },
	caption.FreshSwatch: func(s swatch, k *theme.Inks) { s.pill(0.4, 0.5, 0, k.Current) },
	caption.TaperSwatch: func(s swatch, k *theme.Inks) { s.Draw(shape.Wedge{Size: s.Box.Size()}, s.Box.Min, k.Answer) },
	caption.StepSwatch: func(s swatch, k *theme.Inks) {
		s.pill(0.72, 0.2, 0, k.Answer)
		s.mark(shape.Mark{Symbol: shape.Chevron, Size: 0.4, Stroke: 0.1, Angle: east}, k.Background)
	},
	caption.EdgeSwatch: func(s swatch, k *theme.Inks) {
		s.pill(0.12, 0, 0, k.Flow[0][midShade])
		s.mark(shape.Mark{Symbol: shape.Chevron, Size: 0.55, Stroke: 0.13, Angle: east}, k.Flow[0][midShade])
	},
	caption.RivalSwatch:       func(s swatch, k *theme.Inks) { s.dots(k.Rival) },
	caption.JumpSwatch:        func(s swatch, k *theme.Inks) { s.dots(k.Answer) },
	caption.SettledCostSwatch: func(s swatch, k *theme.Inks) { s.pill(0.84, 0.26, 0, k.Flow[theme.Dimmest][midShade]) },
	caption.QueuedCostSwatch:  func(s swatch, k *theme.Inks) { s.pill(0.84, 0.26, 0.07, k.Muted) },

	caption.WaterSwatch: func(s swatch, k *theme.Inks) {
		s.Canvas.Fill(s.Box, k.Water)
		s.mark(shape.Mark{Symbol: shape.Wave, Size: 0.7, Stroke: 0.08}, k.Ripple)
	},
	caption.StartSwatch:   func(s swatch, k *theme.Inks) { s.token("S", 0, k.Start) },
	caption.GoalSwatch:    func(s swatch, k *theme.Inks) { s.token("E", 0, k.Goal) },
	caption.CountSwatch:   func(s swatch, k *theme.Inks) { s.token("n", 0, k.Answer) },
	caption.CurrentSwatch: func(s swatch, k *theme.Inks) { s.pill(1, 0.25, 0.12, k.Current) },
	caption.QueuedSwatch:  func(s swatch, k *theme.Inks) { s.mark(shape.Mark{Symbol: shape.Ring, Size: 0.8, Stroke: 0.11}, k.Text) },
	caption.QueuedFacingSwatch: func(s swatch, k *theme.Inks) {
		s.mark(shape.Mark{Symbol: shape.Dart, Size: 0.82, Angle: east, DX: -0.12}, k.Text)
		s.mark(shape.Mark{Symbol: shape.Dart, Size: 0.44, Angle: east, DX: -0.12}, k.Background)
	},
	caption.FacingSwatch:    func(s swatch, k *theme.Inks) { s.mark(shape.Mark{Symbol: shape.Dart, Size: 0.6, Angle: east}, k.Text) },
	caption.TurnSwatch:      func(s swatch, k *theme.Inks) { s.mark(shape.Mark{Symbol: shape.Diamond, Size: 0.75}, k.Turn) },
	caption.TurnCountSwatch: func(s swatch, k *theme.Inks) { s.token("1", 0.08, k.Answer) },
	caption.TieSwatch: func(s swatch, k *theme.Inks) {
		s.mark(shape.Mark{Size: 0.86}, k.Text)
		s.mark(shape.Mark{Symbol: shape.Equals, Size: 0.4, Stroke: 0.09}, k.Background)
	},
	caption.TrailheadSwatch:      func(s swatch, k *theme.Inks) { s.mark(shape.Mark{Size: 0.75}, k.Start) },
	caption.QuietTrailheadSwatch: func(s swatch, k *theme.Inks) { s.pair(shape.Disc, k.Faint, k.Start) },
	caption.SummitSwatch:         func(s swatch, k *theme.Inks) { s.mark(shape.Mark{Symbol: shape.Peak, Size: 0.8, DY: 0.06}, k.Goal) },
	caption.QuietSummitSwatch:    func(s swatch, k *theme.Inks) { s.pair(shape.Peak, k.Flow[0][lastShade], k.Goal) },
	caption.MissingSwatch: func(s swatch, k *theme.Inks) {
		s.mark(shape.Mark{Symbol: shape.Ring, Size: 0.9, Stroke: 0.16}, k.Rival)
	},
	caption.ExtraSwatch: func(s swatch, k *theme.Inks) {
		s.mark(shape.Mark{Symbol: shape.Cross, Size: 0.6, Stroke: 0.16}, k.Goal)
	},

	caption.RuleSwatch: func(s swatch, k *theme.Inks) { s.Canvas.Fill(s.Box, k.SolidWall) },
	caption.CardSwatch: func(s swatch, k *theme.Inks) { s.card(k.Card) },
	caption.LetterSwatch: func(s swatch, k *theme.Inks) {
		s.mark(shape.Mark{Symbol: shape.Ring, Size: 1, Stroke: 0.07}, k.Text)
		s.Type.Centre(s.Canvas, s.Style, s.Text, s.Box.Sub(image.Pt(0, s.Box.Dy()/16)), k.Text)
	},
}

func (s swatch) paint() { swatches[s.Swatch](s, s.Inks) }

func (s swatch) height() float64 { return float64(s.Box.Dy()) }

func (s swatch) bar(inks []raster.Ink) {
	inset := s.Box.Dy() / 5
	for i, ink := range inks {
		left, right := s.Box.Min.X+i*s.Box.Dx()/len(inks), s.Box.Min.X+(i+1)*s.Box.Dx()/len(inks)
		s.Canvas.Fill(image.Rect(left, s.Box.Min.Y+inset, right, s.Box.Max.Y-inset), ink)
	}
}

func (s swatch) pill(height, radius, stroke float64, ink raster.Ink) {
	inset := int(s.height() * (1 - height) / 2)
	size := s.Box.Size().Sub(image.Pt(0, 2*inset))
	s.Draw(shape.Pill{Size: size, Radius: radius * s.height(), Stroke: stroke * s.height()}, s.Box.Min.Add(image.Pt(0, inset)), ink)
}

// card cuts only its corners with gg, since a card is large.
func (s swatch) card(ink raster.Ink) {
	radius, box := s.Em/2, s.Box
	corner := shape.Mark{Box: 2 * radius, Size: float64(2 * radius)}
	far := box.Max.Sub(image.Pt(2*radius, 2*radius))
	for _, at := range []image.Point{box.Min, {far.X, box.Min.Y}, {box.Min.X, far.Y}, far} {
		s.Draw(corner, at, ink)
	}
	s.Canvas.Fill(image.Rect(box.Min.X+radius, box.Min.Y, box.Max.X-radius, box.Max.Y), ink)
	s.Canvas.Fill(image.Rect(box.Min.X, box.Min.Y+radius, box.Max.X, box.Max.Y-radius), ink)
}

func (s swatch) mark(m shape.Mark, ink raster.Ink) {
	h := s.height()
	m.Box, m.Size, m.Stroke = s.Box.Dx(), m.Size*h, m.Stroke*h
	m.DX, m.DY = m.DX*h, m.DY*h-float64(s.Box.Dx()-s.Box.Dy())/2
	s.Draw(m, s.Box.Min, ink)
}

func (s swatch) dots(ink raster.Ink) {
	for _, dx := range []float64{-0.56, 0, 0.56} {
		s.mark(shape.Mark{Size: 0.36, DX: dx}, ink)
	}
}

// pair is a figure as most are drawn, and as the few that stand out.
func (s swatch) pair(figure shape.Symbol, quiet, loud raster.Ink) {
	s.mark(shape.Mark{Symbol: figure, Size: 0.44, DX: -0.52, DY: 0.04}, quiet)
	s.mark(shape.Mark{Symbol: figure, Size: 0.76, DX: 0.32, DY: 0.04}, loud)
}

// token is a letter on a disc or, with a stroke, in a ring.
func (s swatch) token(letter string, stroke float64, ink raster.Ink) {
	m, text := shape.Mark{Size: 1}, s.Inks.Background
	if stroke > 0 {
		m.Symbol, m.Stroke, text = shape.Ring, stroke, ink
	}
	s.mark(m, ink)
	s.Type.Centre(s.Canvas, raster.Style{Size: s.Box.Dy() * 7 / 10, Bold: true}, letter, s.Box, text)
}
