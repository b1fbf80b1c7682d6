package layer

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
)

// canBeBlocked reports whether a path may lie on a wall that was there when it went by. Only a trace's can.
func canBeBlocked(scene *replay.Scene) bool { return scene.Solution.Problem == nil && !scene.HasMovers }

// blocked crosses a path where it lies on a wall: one that fell on it, or one that its solver walked through.
func blocked() Layer { return Layer{Name: "blocked", Tiles: paintBlocked} }

func paintBlocked(b *canvas.Brush, f *Frame) func(*Tile) {
	side := f.Width(0.7, 4)
	plate := canvas.Pill{Size: image.Pt(side, side), Radius: f.Fraction(0.14)}
	cross := f.Icon(canvas.Cross, f.Fraction(0.3))
	cross.Stroke = max(b.Px(1), f.Fraction(0.08))
	return func(t *Tile) {
		if t.State.Is(replay.OnPath) && f.chars[t.State.Char].wall {
			b.Draw(plate, t.Square.Inset((f.Cell-side)/2).Min, b.Inks.Goal)
			b.Draw(cross, t.Square.Min, b.Inks.Background)
		}
	}
}
