package layer

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/typeset"
)

// A Swatch is a small drawing of something on the board. It is one em high, and some ems wide.
type Swatch struct {
	Ems  float64
	Draw func(Sample)
}

// The usual widths of a swatch.
const (
	iconEms = 1
	lineEms = 1.6
	barEms  = 3.6
)

// A Sample is the place where a swatch is drawn. Its methods take sizes as fractions of its height.
type Sample struct {
	Brush *canvas.Brush
	Inks  *canvas.Inks
	Box   image.Rectangle
}

// east turns an icon to point along a legend's line.
const east = 90

func (s Sample) height() float64 { return float64(s.Box.Dy()) }

func (s Sample) bar(inks []canvas.Ink) {
	inset := s.Box.Dy() / 5
	s.Box.Min.Y += inset
	s.Box.Max.Y -= inset
	s.fillWith(inks)
}

// fillWith shares the whole box among some inks, from left to right.
func (s Sample) fillWith(inks []canvas.Ink) {
	for i, ink := range inks {
		left := s.Box.Min.X + i*s.Box.Dx()/len(inks)
		right := s.Box.Min.X + (i+1)*s.Box.Dx()/len(inks)
		s.Brush.Canvas.Fill(image.Rect(left, s.Box.Min.Y, right, s.Box.Max.Y), ink)
	}
}

func (s Sample) pill(height, radius, stroke float64, ink canvas.Ink) {
	inset := int(s.height() * (1 - height) / 2)
	pill := canvas.Pill{Size: s.Box.Size().Sub(image.Pt(0, 2*inset)), Radius: radius * s.height(), Stroke: stroke * s.height()}
	s.Brush.Draw(pill, s.Box.Min.Add(image.Pt(0, inset)), ink)
}

// Icon draws an icon in the middle.
func (s Sample) Icon(icon canvas.Icon, ink canvas.Ink) {
	h := s.height()
	icon.Box = s.Box.Dx()
	icon.Size *= h
	icon.Stroke *= h
	icon.DX *= h
	icon.DY = icon.DY*h - float64(s.Box.Dx()-s.Box.Dy())/2
	s.Brush.Draw(icon, s.Box.Min, ink)
}

func (s Sample) dots(ink canvas.Ink) {
	for _, dx := range []float64{-0.56, 0, 0.56} {
		s.Icon(canvas.Icon{Size: 0.36, DX: dx}, ink)
	}
}

// token draws a letter on a disc.
func (s Sample) token(letter string, ink canvas.Ink) {
	s.Icon(canvas.Icon{Size: 1}, ink)
	s.letter(letter, s.Inks.Background)
}

func (s Sample) letter(letter string, ink canvas.Ink) {
	s.Brush.Centre(typeset.Style{Size: s.Box.Dy() * 7 / 10, Bold: true}, letter, s.Box, ink)
}
