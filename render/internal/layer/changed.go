package layer

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

var changedSwatch = &Swatch{iconEms, func(s Sample) { s.pill(1, 0.22, 0.14, s.Inks.Rival) }}

// A stateBoxer makes the function that gives the box in which a state is drawn.
type stateBoxer func(*canvas.Brush, *Frame) func(solver.Node) image.Rectangle

// tileBoxes is the stateBoxer for states that have no cards. Its boxes pass between a corner digit and the current state's frame.
func tileBoxes(_ *canvas.Brush, f *Frame) func(solver.Node) image.Rectangle {
	return func(n solver.Node) image.Rectangle { return f.Square(f.Scene.DAG.Point(n)).Inset(f.Cell / 48) }
}

// changed outlines the states that the latest step changed, in the ink that marks their rows in the queue's table.
func changed(boxer stateBoxer) Layer {
	paint := func(b *canvas.Brush, f *Frame) func() {
		boxOf := boxer(b, f)
		stroke := max(b.Px(1.6), min(f.Fraction(0.035), b.Px(3)))
		return func() {
			for _, change := range f.Player.States.Queue.Changes() {
				if f.Stage().Searching() && f.InView(f.Scene.DAG.Point(change.State.Node)) {
					box := boxOf(change.State.Node)
					b.Draw(canvas.Pill{Size: box.Size(), Radius: cardRadius(f, box.Dy()), Stroke: stroke}, box.Min, b.Inks.Rival)
				}
			}
		}
	}
	return Layer{Name: "changed", Overlay: paint, Track: replay.TrackQueue, Legend: during(searching, entry(changedSwatch, "just changed"))}
}
