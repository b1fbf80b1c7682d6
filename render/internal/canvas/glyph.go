package canvas

import (
	"image"
	"math"

	"github.com/go-text/typesetting/font/opentype"

	"example.com/hoofprint.git/render/internal/typeset"
)

// A Glyph is the [Shape] of an outline at a size of type, with its origin at a point.
type Glyph struct {
	Outline typeset.Outline
	Size    int
	Origin  Point
	// Chords traces each curve as a few lines. gg would spend one on every pixel of its length.
	Chords bool
}

// place holds a point near the origin, since a damaged font may put one anywhere.
func (g *Glyph) place(p opentype.SegmentPoint) Point {
	em := float64(g.Size)
	x := float64(p.X) * g.Outline.Scale
	y := -float64(p.Y) * g.Outline.Scale
	return Point{X: g.Origin.X + max(-4*em, min(x, 12*em)), Y: g.Origin.Y + max(-4*em, min(y, 4*em))}
}

// Bounds implements [Shape].
func (g *Glyph) Bounds() (bounds image.Rectangle) {
	const rounding = 1e-9
	reach := g.Outline.Stroke/2 + rounding
	for i := range g.Outline.Segments {
		for _, arg := range g.Outline.Segments[i].ArgsSlice() {
			p := g.place(arg)
			bounds = bounds.Union(Enclose(Point{X: p.X - reach, Y: p.Y - reach}, Point{X: p.X + reach, Y: p.Y + reach}))
		}
	}
	return bounds
}

// IsCrisp implements [Shape].
func (*Glyph) IsCrisp() bool { return false }

// Trace implements [Shape].
func (g *Glyph) Trace(pen Pen) {
	if g.Outline.Stroke > 0 {
		g.follow(pen)
		pen.Stroke(g.Outline.Stroke, Round)
	}
	g.follow(pen)
	pen.Fill(NonZero)
}

func (g *Glyph) follow(pen Pen) {
	var at Point
	for _, segment := range g.Outline.Segments {
		a := g.place(segment.Args[0])
		b := g.place(segment.Args[1])
		c := g.place(segment.Args[2])
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.MoveTo(a.X, a.Y)
			at = a
		case opentype.SegmentOpLineTo:
			pen.LineTo(a.X, a.Y)
			at = a
		case opentype.SegmentOpQuadTo:
			g.curve(pen, at, at.Lerp(a, 2.0/3), b.Lerp(a, 2.0/3), b)
			at = b
		case opentype.SegmentOpCubeTo:
			g.curve(pen, at, a, b, c)
			at = c
		}
	}
}

func (g *Glyph) curve(pen Pen, from, first, second, to Point) {
	if !g.Chords {
		pen.CubicTo(first.X, first.Y, second.X, second.Y, to.X, to.Y)
		return
	}
	chords := 2 + int(math.Sqrt(from.Distance(to)))
	for chord := 1; chord <= chords; chord++ {
		p := Bezier(float64(chord)/float64(chords), from, first, second, to)
		pen.LineTo(p.X, p.Y)
	}
}

// Enclose returns the whole pixels that a box touches.
func Enclose(low, high Point) image.Rectangle {
	return image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(math.Ceil(high.X)), int(math.Ceil(high.Y)))
}
