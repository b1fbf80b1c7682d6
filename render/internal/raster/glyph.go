package raster

import (
	"image"
	"math"
	"sync"

	"github.com/go-text/typesetting/font/opentype"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/typeset"
)

// Glyphs cuts each of a typesetter's glyphs once for each size. All the canvases of a picture share one.
type Glyphs struct {
	typesetter *typeset.Typesetter
	mu         sync.Mutex
	stencils   map[glyphKey]*stencil
}

type glyphKey struct {
	glyph          typeset.Glyph
	size, subpixel int
}

// NewGlyphs returns an empty cache.
func NewGlyphs(t *typeset.Typesetter) *Glyphs {
	return &Glyphs{typesetter: t, stencils: map[glyphKey]*stencil{}}
}

// Text implements [canvas.Canvas].
func (c *Canvas) Text(style typeset.Style, text string, at image.Point, ink canvas.Ink) {
	for placed := range c.glyphs.typesetter.Place(style, text) {
		left := math.Floor(placed.X)
		key := glyphKey{placed.Glyph, style.Size, int((placed.X - left) * float64(subpixels(style.Size)))}
		c.stamp(c.glyphs.cut(key), at.Add(image.Pt(int(left), int(math.Round(placed.Y)))), ink)
	}
}

// subpixels is how many places within a pixel a glyph may start at. Whole pixels
// alone space small text unevenly.
func subpixels(size int) int {
	if size < 18 {
		return 3
	}
	return 2
}

func (g *Glyphs) cut(key glyphKey) *stencil {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.stencils[key] == nil {
		shift := float64(key.subpixel) / float64(subpixels(key.size))
		g.stencils[key] = cutShape(&glyphShape{g.typesetter.Outline(key.glyph, key.size), key.size, shift})
	}
	return g.stencils[key]
}

// A glyphShape is an outline that is shifted right by a fraction of a pixel.
type glyphShape struct {
	outline typeset.Outline
	size    int
	shift   float64
}

func (s *glyphShape) place(p opentype.SegmentPoint) canvas.Point {
	return canvas.Point{X: float64(p.X)*s.outline.Scale + s.shift, Y: -float64(p.Y) * s.outline.Scale}
}

func (s *glyphShape) Bounds() (bounds image.Rectangle) {
	for i := range s.outline.Segments {
		for _, arg := range s.outline.Segments[i].ArgsSlice() {
			p := s.place(arg)
			bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y)))))
		}
	}
	// A damaged font may put a point anywhere.
	limit := image.Rect(-4*s.size, -4*s.size, 12*s.size, 4*s.size)
	return bounds.Inset(-int(math.Ceil(s.outline.Stroke))).Intersect(limit)
}

func (*glyphShape) IsCrisp() bool { return false }

func (s *glyphShape) Trace(pen canvas.Pen) {
	if s.outline.Stroke > 0 {
		s.flatten(pen)
		pen.Stroke(s.outline.Stroke, canvas.Round)
	}
	s.flatten(pen)
	pen.Fill(canvas.NonZero)
}

// flatten traces each curve in a few chords. gg would spend one on every pixel of its length.
func (s *glyphShape) flatten(pen canvas.Pen) {
	var at canvas.Point
	for i := range s.outline.Segments {
		segment := &s.outline.Segments[i]
		points := append(make([]canvas.Point, 0, 4), at)
		for _, arg := range segment.ArgsSlice() {
			at = s.place(arg)
			points = append(points, at)
		}
		if segment.Op == opentype.SegmentOpMoveTo {
			pen.MoveTo(at.X, at.Y)
			continue
		}
		chords := 1
		if len(points) > 2 {
			chords = 2 + int(math.Sqrt(points[0].Distance(at)))
		}
		for chord := 1; chord <= chords; chord++ {
			p := canvas.Bezier(float64(chord)/float64(chords), points...)
			pen.LineTo(p.X, p.Y)
		}
	}
}
