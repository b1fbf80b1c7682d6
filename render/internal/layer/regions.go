package layer

import (
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
)

// regions fills each search's ground with a colour of its own.
func regions(search searchOptions) Layer {
	ink := regionInk(search)
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		stencil := areas(b, f, f.Width(0.86, 2), f.Fraction(0.22))
		inkOf := ink(b, f)
		return func(t *Tile) {
			if !isExplored(t.State) {
				return
			}
			like := f.joined(t, func(n *replay.Tile) bool { return isExplored(n) && n.Shade == t.State.Shade })
			b.Canvas.Stamp(stencil(like), t.Square.Min, inkOf(t.State))
		}
	}
	return Layer{Name: "regions", Tiles: paint, Flat: ink, Ramps: canvas.RegionRamp}
}

func regionInk(search searchOptions) inker {
	return func(b *canvas.Brush, _ *Frame) func(*replay.Tile) canvas.Ink {
		return func(t *replay.Tile) canvas.Ink {
			switch {
			case t.Age == replay.Unseen:
				return 0
			case t.Age == replay.Fresh && search.brightEdge:
				return b.Inks.Current
			}
			return b.Inks.Region[t.Shade]
		}
	}
}
