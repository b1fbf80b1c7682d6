package layer

import (
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
)

var stepSwatch = &Swatch{lineEms, func(s Sample) {
	s.pill(0.72, 0.2, 0, s.Inks.Answer)
	s.Icon(canvas.Icon{Symbol: canvas.Chevron, Size: 0.4, Stroke: 0.1, Angle: east}, s.Inks.Background)
}}

// arrows put one chevron on each step of a best path, so that steps can be counted. Among digits they need roomy tiles.
func arrows(words *caption.Captions, widths pathWidths, digits digitPlace) Layer {
	amongDigits := digits != noDigits
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		widthOf := widths.on(f)
		return func(t *Tile) {
			if !t.State.Is(replay.OnPath) || amongDigits && !f.isRoomy() {
				return
			}
			path := f.Field.Paths[t.Index]
			oneWay := (path.Out | path.In&compass.Sides) &^ (path.Out & path.In)
			for d := range oneWay.All() {
				size := min(float64(widthOf(path.Load[d]))*0.56, f.Fraction(0.2))
				b.Draw(chevron(b, f, d, size, path.In.Has(d)), t.Square.Min, b.Inks.Background)
			}
		}
	}
	l := Layer{Name: "arrows", Tiles: paint}
	if words.Scene.HasPath() && !amongDigits && !words.Compared && !words.Scene.HasLongMoves {
		l.Legend = during(solved, entry(stepSwatch, "step"))
	}
	return l
}
