package canvas

import (
	"image"

	"example.com/hoofprint.git/render/internal/typeset"
)

// A Brush is a canvas with its inks and type, and the strokes that many layers share.
type Brush struct {
	Canvas Canvas
	Inks   *Inks
	Type   *typeset.Typesetter
	// Density is the pixels to a logical pixel, and Em the size of the smallest type.
	Density, Em int
	// Border is the width of the background that keeps an icon or a path clear of what it lies on.
	Border float64
}

// Px returns some logical pixels in pixels.
func (b *Brush) Px(n float64) float64 { return n * float64(b.Density) }

// Pixels returns a box of logical pixels in pixels.
func (b *Brush) Pixels(r image.Rectangle) image.Rectangle {
	return image.Rectangle{r.Min.Mul(b.Density), r.Max.Mul(b.Density)}
}

// Draw paints a shape, with its origin at a point.
func (b *Brush) Draw(s Shape, at image.Point, ink Ink) { b.Canvas.Stamp(b.Canvas.Cut(s), at, ink) }

// Outlined paints an icon over a border of the background.
func (b *Brush) Outlined(icon Icon, at image.Point, ink Ink) {
	b.Draw(icon.Grown(b.Border), at, b.Inks.Background)
	b.Draw(icon, at, ink)
}

// Centre writes in the middle of a box.
func (b *Brush) Centre(style typeset.Style, text string, box image.Rectangle, ink Ink) {
	inset := image.Pt((box.Dx()-b.Type.Width(style, text)+1)/2, (box.Dy()+style.CapHeight())/2)
	b.Canvas.Text(style, text, box.Min.Add(inset), ink)
}

// Label writes in bold in the middle of a box, at a size or as much smaller as a width requires.
func (b *Brush) Label(text string, box image.Rectangle, size, width float64, ink Ink) {
	b.Centre(b.Type.Fit(typeset.Style{Size: int(size), Bold: true}, text, int(width)), text, box, ink)
}
