package vector

import (
	"image"
	"math"

	"github.com/go-text/typesetting/font/opentype"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/typeset"
)

// symbolSize is the size of type at which a glyph is defined, which gives it a thousand steps to the em.
const symbolSize = 1000 / unit

// Text implements [canvas.Canvas].
func (d *Document) Text(style typeset.Style, text string, at image.Point, ink canvas.Ink) {
	scale := float64(style.Size) / symbolSize
	for placed := range d.typesetter.Place(style, text) {
		s := d.glyphs[placed.Glyph]
		if s == nil {
			shape := &glyphShape{outline: d.typesetter.Outline(placed.Glyph, symbolSize), size: symbolSize}
			s = &symbol{figure: trace(shape), bounds: shape.Bounds()}
			d.glyphs[placed.Glyph] = s
		}
		origin := canvas.Point{X: float64(at.X) + placed.X, Y: float64(at.Y) + placed.Y}
		box := enclose(
			canvas.Point{X: origin.X + scale*float64(s.bounds.Min.X), Y: origin.Y + scale*float64(s.bounds.Min.Y)},
			canvas.Point{X: origin.X + scale*float64(s.bounds.Max.X), Y: origin.Y + scale*float64(s.bounds.Max.Y)})
		if !box.In(d.clip) {
			// The symbol's bounds are loose, so look closer before cutting the glyph.
			shape := &glyphShape{d.typesetter.Outline(placed.Glyph, style.Size), style.Size, canvas.Point{X: placed.X, Y: placed.Y}}
			if !shape.Bounds().Add(at).In(d.clip) {
				d.Stamp(d.Cut(shape), at, ink)
				continue
			}
		}
		d.use(s, box.Intersect(d.clip), origin, scale, ink)
	}
}

// enclose returns the whole pixels that a box touches.
func enclose(low, high canvas.Point) image.Rectangle {
	return image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(math.Ceil(high.X)), int(math.Ceil(high.Y)))
}

// A glyphShape is an outline at a size of type, with its origin at a point.
type glyphShape struct {
	outline typeset.Outline
	size    int
	origin  canvas.Point
}

// place holds a point near the origin, since a damaged font may put one anywhere.
func (s *glyphShape) place(p opentype.SegmentPoint) canvas.Point {
	em := float64(s.size)
	x, y := float64(p.X)*s.outline.Scale, -float64(p.Y)*s.outline.Scale
	return canvas.Point{X: s.origin.X + max(-4*em, min(x, 12*em)), Y: s.origin.Y + max(-4*em, min(y, 4*em))}
}

func (s *glyphShape) Bounds() (bounds image.Rectangle) {
	reach := s.outline.Stroke/2 + tiny
	for i := range s.outline.Segments {
		for _, arg := range s.outline.Segments[i].ArgsSlice() {
			p := s.place(arg)
			bounds = bounds.Union(enclose(canvas.Point{X: p.X - reach, Y: p.Y - reach}, canvas.Point{X: p.X + reach, Y: p.Y + reach}))
		}
	}
	return bounds
}

func (*glyphShape) IsCrisp() bool { return false }

func (s *glyphShape) Trace(pen canvas.Pen) {
	if s.outline.Stroke > 0 {
		s.follow(pen)
		pen.Stroke(s.outline.Stroke, canvas.Round)
	}
	s.follow(pen)
	pen.Fill(canvas.NonZero)
}

func (s *glyphShape) follow(pen canvas.Pen) {
	var at canvas.Point
	for _, segment := range s.outline.Segments {
		a, b, c := s.place(segment.Args[0]), s.place(segment.Args[1]), s.place(segment.Args[2])
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.MoveTo(a.X, a.Y)
			at = a
		case opentype.SegmentOpLineTo:
			pen.LineTo(a.X, a.Y)
			at = a
		case opentype.SegmentOpQuadTo:
			first, second := at.Lerp(a, 2.0/3), b.Lerp(a, 2.0/3)
			pen.CubicTo(first.X, first.Y, second.X, second.Y, b.X, b.Y)
			at = b
		case opentype.SegmentOpCubeTo:
			pen.CubicTo(a.X, a.Y, b.X, b.Y, c.X, c.Y)
			at = c
		}
	}
}
