package layer

import (
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
)

var aloneSwatch = &Swatch{iconEms, func(s Sample) { s.Icon(canvas.Icon{Symbol: canvas.Disc, Size: 0.45}, s.Inks.Goal) }}

// alone puts a dot on the tiles that only this one of the compared searches explored. That leaves the
// tile's colour to say what else it is. The dot keeps to a corner on a path, or if every tile's middle is taken.
func alone(words *caption.Captions, middleTaken bool) Layer {
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		middle := b.Canvas.Cut(f.Icon(canvas.Disc, max(b.Px(2), f.Fraction(0.27))))
		corner := b.Canvas.Cut(f.Icon(canvas.Disc, max(b.Px(2), f.Fraction(0.19))).Shifted(compass.East.Turn(1), f.Fraction(0.34)))
		return func(t *Tile) {
			switch {
			case !f.showsAlone(t):
			case middleTaken || t.State.Is(replay.OnPath):
				b.Canvas.Stamp(corner, t.Square.Min, b.Inks.Goal)
			default:
				b.Canvas.Stamp(middle, t.Square.Min, b.Inks.Goal)
			}
		}
	}
	stipple := func(b *canvas.Brush, f *Frame) func(*Tile) canvas.Ink {
		return func(t *Tile) canvas.Ink {
			const pitch = 3 // odd, so that the dots cannot all miss a maze's passages
			if f.showsAlone(t) && t.At.X%pitch == 0 && t.At.Y%pitch == 0 {
				return b.Inks.Goal
			}
			return 0
		}
	}
	alt := saying(solved, "It alone "+words.TileVerb+" "+caption.Counted(words.Scene.AloneTiles, "tile")+".")
	legend := during(solved, entry(aloneSwatch, words.TileVerb+" only here"))
	return Layer{Name: "alone", Tiles: paint, Stipple: stipple, Legend: legend, Alt: alt, Track: replay.TrackAlone}
}

func (f *Frame) showsAlone(t *Tile) bool { return t.State.Is(replay.Alone) && f.Stage().Solved() }
