package layer

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
)

// gridLines edge every tile or, where that would drown the board, every tenth.
func gridLines() Layer {
	alt := saying(always, "Columns and rows are numbered from 0 at the top left.")
	return Layer{Name: Grid, Tiles: paintGridLines, Alt: alt}
}

func paintGridLines(b *canvas.Brush, f *Frame) func(*Tile) {
	every := 1
	if f.Detail == Small {
		every = 10
	}
	last := f.Scene.View.Max.Sub(image.Pt(1, 1))
	across := f.Cell - b.Density
	return func(t *Tile) {
		left, top := t.Square, t.Square
		left.Max.X = left.Min.X + b.Density
		top.Max.Y = top.Min.Y + b.Density
		if t.At.X%every == 0 {
			b.Canvas.Fill(left, b.Inks.Grid)
		}
		if t.At.Y%every == 0 {
			b.Canvas.Fill(top, b.Inks.Grid)
		}
		if t.At.X == last.X {
			b.Canvas.Fill(left.Add(image.Pt(across, 0)), b.Inks.Grid)
		}
		if t.At.Y == last.Y {
			b.Canvas.Fill(top.Add(image.Pt(0, across)), b.Inks.Grid)
		}
	}
}

// floorDots let the floor's tiles be counted: the unexplored ones, or all.
func floorDots(all bool) Layer {
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		dot := b.Canvas.Cut(f.Icon(canvas.Disc, max(b.Px(2.2), f.Fraction(0.07))))
		return func(t *Tile) {
			c := f.chars[t.State.Char]
			if !c.wall && !c.water && (all || t.State.Age == replay.Unseen) {
				b.Canvas.Stamp(dot, t.Square.Min, b.Inks.Wall)
			}
		}
	}
	return Layer{Name: "floor dots", Tiles: paint}
}

// tileLines edge every tile of open ground.
func tileLines() Layer { return Layer{Name: "tile lines", Tiles: paintGridLines} }

// boardEdge shows how far open ground goes, where its tiles are too small for lines of their own.
func boardEdge() Layer {
	onBoard := func(t *replay.Tile) bool { return t.Char != 0 }
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		return func(t *Tile) { drawOutline(b, t, f.joined(t, onBoard), b.Density, b.Inks.Wall) }
	}
	stipple := func(b *canvas.Brush, f *Frame) func(*Tile) canvas.Ink {
		inner := image.Rectangle{Max: f.Field.Size()}.Inset(1)
		return func(t *Tile) canvas.Ink {
			if t.At.In(inner) {
				return 0
			}
			return b.Inks.Wall
		}
	}
	return Layer{Name: "board's edge", Tiles: paint, Stipple: stipple}
}
