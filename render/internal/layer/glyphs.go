package layer

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// glyphs writes the characters that the solver asks for, on top of any path. On a region they need no plate.
func glyphs(region inker) Layer {
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) { return paintGlyphs(b, f, region(b, f)) }
	return Layer{Name: "glyphs", Tiles: paint}
}

func paintGlyphs(b *canvas.Brush, f *Frame, regionInk func(*replay.Tile) canvas.Ink) func(*Tile) {
	side := f.Width(0.72, min(12, f.Cell/b.Density-1))
	plate := canvas.Pill{Size: image.Pt(side, side), Radius: f.Fraction(0.16)}
	edge := plate
	edge.Stroke = max(b.Px(1), f.Fraction(0.04))
	return func(t *Tile) {
		c := f.chars[t.State.Char]
		// A mover that ends up on the path was elsewhere when the path went by.
		if !c.glyph || f.Scene.HasMovers && f.Stage() == replay.Answer && t.State.Is(replay.OnPath) {
			return
		}
		text, box := caption.Tidy(f.Scene.Board.Char(t.State.Char)), t.Square.Inset((f.Cell-side)/2)
		ground, ink := b.Inks.Background, b.Inks.Turn
		if c.wall {
			ground, ink = ink, ground
		} else if f.Scene.Story == solver.Regions && isExplored(t.State) {
			b.Label(text, box, f.Fraction(0.45), f.Fraction(0.6), b.Inks.Strongest(regionInk(t.State)))
			return
		}
		b.Draw(plate, box.Min, ground)
		b.Draw(edge, box.Min, b.Inks.Turn)
		b.Label(text, box, float64(side)*0.74, float64(side)*0.84, ink)
	}
}
