package layer

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/solver"
)

var currentSwatch = &Swatch{iconEms, func(s Sample) { s.pill(1, 0.25, 0.12, s.Inks.Current) }}

// A highlighter makes the function that picks out a state in the middle of its tile.
type highlighter func(*canvas.Brush, *Frame) func(solver.Node)

// current frames the one state that is being settled, in a shape that nothing else has.
func current(words *caption.Captions, middle highlighter) Layer {
	paint := func(b *canvas.Brush, f *Frame) func() {
		frame, highlight := currentFrame(b, f), middle(b, f)
		return func() {
			n, ok := f.Player.Current()
			if !ok || !f.InView(f.Scene.DAG.Point(n)) {
				return
			}
			b.Draw(frame, f.Square(f.Scene.DAG.Point(n)).Inset(-int(b.Border)).Min, b.Inks.Current)
			highlight(n)
		}
	}
	return Layer{Name: "current", Overlay: paint, Legend: during(searching, entry(currentSwatch, "being "+words.StepVerb()))}
}

func currentFrame(b *canvas.Brush, f *Frame) canvas.Pill {
	side := f.Cell + 2*int(b.Border)
	return canvas.Pill{Size: image.Pt(side, side), Radius: f.Fraction(0.22), Stroke: max(b.Px(2), min(f.Fraction(0.06), b.Px(3)))}
}

// frameOnly is the highlighter that leaves the middle in sight.
func frameOnly(*canvas.Brush, *Frame) func(solver.Node) { return func(solver.Node) {} }

// stateDot is the highlighter for an empty middle: a disc or, for a state with a facing, a dart.
func stateDot(b *canvas.Brush, f *Frame) func(solver.Node) {
	return func(n solver.Node) {
		at := f.Scene.DAG.Point(n)
		way := compass.Toward(f.Scene.DAG.Facing(n))
		icon := f.Icon(canvas.Dart, f.Fraction(0.44)).Facing(way)
		switch {
		case way == compass.Centre:
			icon.Symbol = canvas.Disc
		case f.Player.Waiting(at) > 0: // those need room for their own darts
			icon.Size = f.Fraction(0.3)
			icon = icon.Shifted(way, f.Fraction(sideSlot-0.04))
		}
		b.Outlined(icon, f.Square(at).Min, b.Inks.Current)
	}
}
