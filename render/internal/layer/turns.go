package layer

import (
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
)

var turnSwatch = &Swatch{iconEms, func(s Sample) { s.Icon(canvas.Icon{Symbol: canvas.Diamond, Size: 0.75}, s.Inks.Turn) }}

// turns put a diamond inside the bend of each turn that was paid for.
func turns(words *caption.Captions) Layer {
	return Layer{Name: "turns", Tiles: paintTurns, Legend: during(solved, entry(turnSwatch, words.Terms.Turn))}
}

func paintTurns(b *canvas.Brush, f *Frame) func(*Tile) {
	diamond := f.Icon(canvas.Diamond, f.Fraction(0.23))
	return func(t *Tile) {
		if !t.State.Is(replay.OnPath) {
			return
		}
		for d := range f.Field.Paths[t.Index].Turns.All() {
			b.Outlined(diamond.Shifted(d, f.Fraction(0.375)), t.Square.Min, b.Inks.Turn)
		}
	}
}
