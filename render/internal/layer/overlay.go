package layer

import (
	"image"
	"math"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/typeset"
)

// This file has the drawing that several overlays share.

// drawToken paints a letter or a number in a ring.
func drawToken(b *canvas.Brush, f *Frame, text string, centre image.Point, size float64, ink canvas.Ink) {
	icon := f.LooseIcon(canvas.Disc, size)
	box := icon.Around(centre)
	b.Outlined(icon, box.Min, b.Inks.Background)
	icon.Symbol = canvas.Ring
	icon.Stroke = max(b.Px(1.2), size/14)
	b.Draw(icon, box.Min, ink)
	b.Label(text, box, size*0.68, size*0.72, ink)
}

// drawDots paints a dotted line. Each dot has a border, so that it shows on any ground.
func drawDots(b *canvas.Brush, f *Frame, centres []image.Point, size float64, ink canvas.Ink) {
	dot := f.LooseIcon(canvas.Disc, size)
	stampAll(b, dot.Grown(b.Border), centres, b.Inks.Background)
	stampAll(b, dot, centres, ink)
}

func stampAll(b *canvas.Brush, icon canvas.Icon, centres []image.Point, ink canvas.Ink) {
	stencil := b.Canvas.Cut(icon)
	for _, centre := range centres {
		b.Canvas.Stamp(stencil, icon.Around(centre).Min, ink)
	}
}

// spaced returns points at an even distance along a line.
func spaced(line []canvas.Point, pitch float64) (points []image.Point) {
	due := 0.0
	for i := 1; i < len(line); i++ {
		at, next := line[i-1], line[i]
		for at.Distance(next) > 0 && due <= at.Distance(next) {
			at = at.Lerp(next, due/at.Distance(next))
			points = append(points, at.Round())
			due = pitch
		}
		due -= at.Distance(next)
	}
	return points
}

func tagSize(b *canvas.Brush, style typeset.Style, lines []string) image.Point {
	width := 0
	for _, line := range lines {
		width = max(width, b.Type.Width(style, line))
	}
	return image.Pt(width+style.Size, len(lines)*style.Size*5/4+style.Size*2/5)
}

// drawTag writes lines on a plate of the text's colour.
func drawTag(b *canvas.Brush, style typeset.Style, lines []string, box image.Rectangle) {
	radius := float64(style.Size) * 0.36
	border := box.Inset(-b.Density)
	b.Draw(canvas.Pill{Size: border.Size(), Radius: radius + b.Px(1)}, border.Min, b.Inks.Background)
	b.Draw(canvas.Pill{Size: box.Size(), Radius: radius}, box.Min, b.Inks.Text)
	pitch := style.Size * 5 / 4
	for i, line := range lines {
		top := box.Min.Y + (box.Dy()-len(lines)*pitch)/2 + i*pitch
		b.Centre(style, line, image.Rect(box.Min.X, top, box.Max.X, top+pitch), b.Inks.Background)
	}
}

// within moves a box as little as it takes to be inside another.
func within(box, room image.Rectangle) image.Rectangle {
	return box.Add(image.Pt(
		max(room.Min.X-box.Min.X, min(room.Max.X-box.Max.X, 0)),
		max(room.Min.Y-box.Min.Y, min(room.Max.Y-box.Max.Y, 0))))
}

// coarseAngle turns radians into an icon's degrees. It rounds them, since each angle is a stencil of its own.
func coarseAngle(radians float64) float64 {
	const step = 15
	return step * math.Round(radians*180/math.Pi/step)
}

// firstShown returns the first so many of the items that would show.
func firstShown[T any](items []T, most int, shows func(T) bool) (shown []T) {
	for _, item := range items {
		if len(shown) == most {
			break
		}
		if shows(item) {
			shown = append(shown, item)
		}
	}
	return shown
}
