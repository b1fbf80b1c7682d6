package layer

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
)

var tieSwatch = &Swatch{iconEms, func(s Sample) {
	s.Icon(canvas.Icon{Size: 0.86}, s.Inks.Text)
	s.Icon(canvas.Icon{Symbol: canvas.Equals, Size: 0.4, Stroke: 0.09}, s.Inks.Background)
}}

type tieOptions struct {
	inCorner bool // the middle of a tile is taken
	onlyBest bool // behind the answer, those off the best paths go, where otherwise they dim
}

// ties put a disc on each tile where a state has several equally cheap ways in.
func ties(opts tieOptions) Layer {
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		disc := tieDisc(b, f, opts.inCorner)
		decisive := bestTies(f.Scene)
		equals := disc
		equals.Symbol = canvas.Equals
		equals.Size = disc.Size * 0.45
		equals.Stroke = max(b.Px(1.1), disc.Size/9)
		return func(t *Tile) {
			if f.Player.States.Edges[t.Index].Ties == 0 {
				return
			}
			ink, aside := b.Inks.Text, f.Dim > 0 && !decisive[t.At]
			if aside {
				ink = b.Inks.Faint
			}
			switch {
			case aside && (t.State.Is(replay.OnPath) || opts.onlyBest): // on a path it would pass for the answer's
			case f.Detail < Large:
				b.Draw(disc, t.Square.Min, ink)
			default:
				b.Outlined(disc, t.Square.Min, ink)
				b.Draw(equals, t.Square.Min, b.Inks.Background)
			}
		}
	}
	return Layer{Name: "ties", Tiles: paint}
}

func tieDisc(b *canvas.Brush, f *Frame, inCorner bool) canvas.Icon {
	switch {
	case inCorner:
		size := max(b.Px(9), f.Fraction(0.25))
		return f.Icon(canvas.Disc, size).Shifted(compass.North.Turn(1), (float64(f.Cell)-size)/2-b.Border)
	case f.Detail == Large:
		return f.Icon(canvas.Disc, max(b.Px(11), f.Fraction(0.36)))
	}
	return f.Icon(canvas.Disc, max(b.Px(3), f.Fraction(0.5)))
}

// bestTies returns the tiles on which best paths merge.
func bestTies(scene *replay.Scene) map[image.Point]bool {
	tiles := map[image.Point]bool{}
	if !scene.HasPath() {
		return tiles
	}
	for i, link := range scene.Links() {
		if scene.IsTie(i) {
			tiles[scene.DAG.Point(link.To)] = true
		}
	}
	return tiles
}
