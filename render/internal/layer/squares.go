package layer

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
)

// paintSquares fills each tile that has an ink.
func paintSquares(b *canvas.Brush, inkOf func(*replay.Tile) canvas.Ink) func(*Tile) {
	return func(t *Tile) {
		if ink := inkOf(t.State); ink != 0 {
			b.Canvas.Fill(t.Square, ink)
		}
	}
}

// slabFiller returns the function that colours a tile, with a gap that sets it apart from its neighbours.
func slabFiller(b *canvas.Brush, f *Frame) func(*Tile, canvas.Ink) {
	gap := max(1, f.Cell/b.Density/22) * b.Density
	slab := b.Canvas.Cut(canvas.Pill{Size: image.Pt(f.Cell-gap, f.Cell-gap), Radius: f.Fraction(0.06)})
	return func(t *Tile, ink canvas.Ink) {
		b.Canvas.Fill(t.Square, b.Inks.Background)
		b.Canvas.Stamp(slab, t.Square.Min.Add(image.Pt((gap+1)/2, (gap+1)/2)), ink)
	}
}

// drawOutline paints a line inside each side of a tile beyond which a region ends, and in each corner where it turns inward.
func drawOutline(b *canvas.Brush, t *Tile, within compass.Set, width int, ink canvas.Ink) {
	for d := range (^within).All() {
		part, way := t.Square, d.Offset()
		switch way.X {
		case -1:
			part.Max.X = part.Min.X + width
		case 1:
			part.Min.X = part.Max.X - width
		}
		switch way.Y {
		case -1:
			part.Max.Y = part.Min.Y + width
		case 1:
			part.Min.Y = part.Max.Y - width
		}
		b.Canvas.Fill(part, ink)
	}
}
