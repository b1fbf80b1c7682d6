package layer

import (
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
)

var aloneSwatch = &Swatch{iconEms, func(s Sample) { s.Icon(canvas.Icon{Symbol: canvas.Disc, Size: 0.45}, s.Inks.Goal) }}

type aloneOptions struct {
	inCorner   bool // the middle of a tile is taken
	besidePath bool // some best tiles have no line on them, and so may have a dot
}

// alone puts a dot on the tiles that only this one of the compared searches settled.
// That leaves the tile's colour to say what else it is. The path is left whole.
func alone(words *caption.Captions, opts aloneOptions) Layer {
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		dot := f.Icon(canvas.Disc, max(b.Px(2), f.Fraction(0.27)))
		if opts.inCorner {
			dot = f.Icon(canvas.Disc, f.Fraction(0.19)).Shifted(compass.East.Turn(1), f.Fraction(0.34))
		}
		stencil := b.Canvas.Cut(dot)
		return func(t *Tile) {
			if f.showsAlone(t) && (opts.inCorner || !t.State.Is(replay.OnPath)) {
				b.Canvas.Stamp(stencil, t.Square.Min, b.Inks.Goal)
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
	l := Layer{Name: "alone", Tiles: paint, Stipple: stipple, Alt: alt, Track: replay.TrackAlone}
	if opts.inCorner || opts.besidePath || words.Scene.IsAloneOffPath() {
		l.Legend = during(solved, entry(aloneSwatch, words.TileVerb+" only here"))
	}
	return l
}

func (f *Frame) showsAlone(t *Tile) bool { return t.State.Is(replay.Alone) && f.Stage().Solved() }
