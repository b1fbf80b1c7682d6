package raster

import (
	"image"
	"math"

	"github.com/fogleman/gg"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

type glyphKey struct {
	face     *font.Face
	id       font.GID
	size     int
	subpixel int
}

// subpixels is how many places within a pixel a glyph may start at. Whole pixels
// alone space small text unevenly.
func subpixels(size int) int {
	if size < 18 {
		return 3
	}
	return 2
}

// glyph cuts a glyph's outline with gg, once.
func (t *Typesetter) glyph(key glyphKey) *Stencil {
	if s := t.glyphs[key]; s != nil {
		return s
	}
	outline, _ := key.face.GlyphDataOutline(key.id)
	scale := float64(key.size) / float64(key.face.Upem())
	shift := float64(key.subpixel) / float64(subpixels(key.size))
	place := func(p opentype.SegmentPoint) (x, y float64) { return float64(p.X)*scale + shift, -float64(p.Y) * scale }
	thicken := 0.0
	if t.bold.thin[key.face] {
		thicken = float64(key.size) / 28
	}
	var bounds image.Rectangle
	for i := range outline.Segments {
		for _, p := range outline.Segments[i].ArgsSlice() {
			x, y := place(p)
			bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(int(math.Floor(x)), int(math.Floor(y)))))
		}
	}
	// A damaged font may put a point anywhere.
	bounds = bounds.Inset(-int(math.Ceil(thicken))).Intersect(image.Rect(-4*key.size, -4*key.size, 12*key.size, 4*key.size))
	s := Cut(bounds, Smooth, func(dc *gg.Context) {
		traceOutline(dc, outline.Segments, place)
		if thicken > 0 {
			dc.SetLineWidth(thicken)
			dc.StrokePreserve()
		}
		dc.Fill()
	})
	t.glyphs[key] = s
	return s
}

// traceOutline flattens curves itself, in a few chords each: gg spends one on every pixel of their length.
func traceOutline(dc *gg.Context, segments []opentype.Segment, place func(opentype.SegmentPoint) (x, y float64)) {
	var pen gg.Point
	for i := range segments {
		points := append(make([]gg.Point, 0, 4), pen)
		for _, p := range segments[i].ArgsSlice() {
			pen.X, pen.Y = place(p)
			points = append(points, pen)
		}
		if segments[i].Op == opentype.SegmentOpMoveTo {
			dc.MoveTo(pen.X, pen.Y)
			continue
		}
		chords := 1
		if len(points) > 2 {
			chords = 2 + int(math.Sqrt(points[0].Distance(pen)))
		}
		for chord := 1; chord <= chords; chord++ {
			p := Bezier(float64(chord)/float64(chords), points...)
			dc.LineTo(p.X, p.Y)
		}
	}
}

// Bezier returns the point a part t of the way along a curve of up to four control points.
func Bezier(t float64, controls ...gg.Point) gg.Point {
	var p [4]gg.Point
	for n := copy(p[:], controls); n > 1; n-- {
		for i := range n - 1 {
			p[i] = p[i].Interpolate(p[i+1], t)
		}
	}
	return p[0]
}
