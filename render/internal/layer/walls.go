package layer

import (
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
)

// walls have more body than anything else, except on small tiles. There they are thin lines, which
// dim among explored ground so as not to crowd the answer. Flat ones dim all together, or not at all.
func walls(flatOnesDim bool) Layer {
	flat := func(b *canvas.Brush, f *Frame) func(*replay.Tile) canvas.Ink {
		byShare := [replay.AllWalls + 1]canvas.Ink{0, b.Inks.DimWall, b.Inks.Grid, b.Inks.Wall}
		return func(t *replay.Tile) canvas.Ink {
			if t.Walls > 0 && f.Dim > 0 && flatOnesDim {
				return b.Inks.DimWall
			}
			return byShare[t.Walls]
		}
	}
	return Layer{Name: "walls", Tiles: paintWalls, Flat: flat}
}

func paintWalls(b *canvas.Brush, f *Frame) func(*Tile) {
	isWall := func(t *replay.Tile) bool { return f.chars[t.Char].wall }
	if f.Detail > Small {
		stencil := areas(b, f, f.Width(0.58, 2), f.Fraction(0.14))
		return func(t *Tile) {
			if isWall(t.State) {
				b.Canvas.Stamp(stencil(f.joined(t, isWall)), t.Square.Min, b.Inks.SolidWall)
			}
		}
	}
	stencil := areas(b, f, f.thirdWidth(), 0)
	return func(t *Tile) {
		if !isWall(t.State) {
			return
		}
		like, ink := f.joined(t, isWall), b.Inks.Wall
		if f.Dim > 0 && like.Enclosed() == 0 && f.joined(t, isExplored) != 0 {
			ink = b.Inks.DimWall
		}
		b.Canvas.Stamp(stencil(like), t.Square.Min, ink)
	}
}
