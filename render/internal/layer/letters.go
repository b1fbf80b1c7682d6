package layer

import (
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// A letterHolder makes the function that gives the box in whose left end a state's letter goes.
type letterHolder func(*canvas.Brush, *Frame) func(solver.Node) image.Rectangle

// letter names the ith state of the queue.
func letter(i int) string { return string(rune('a' + i)) }

// paintLetters ties the queue's list to the board. A letter that has no holder, or finds it taken, stands in a ring.
func paintLetters(b *canvas.Brush, f *Frame, holder letterHolder) func() {
	boxOf := func(solver.Node) image.Rectangle { return image.Rectangle{} }
	if holder != nil {
		boxOf = holder(b, f)
	}
	return func() {
		if f.Stage() == replay.Puzzle {
			return
		}
		var taken []image.Rectangle
		for i, state := range f.Player.States.Queue.First(f.Rows) {
			at := f.Scene.DAG.Point(state.Node)
			if !f.InView(at) {
				continue
			}
			box := boxOf(state.Node)
			if box.Empty() || slices.Contains(taken, box) {
				centre, size := letterPlace(b, f, at, f.Scene.DAG.Facing(state.Node), taken)
				taken = append(taken, canvas.Square(centre, int(size*0.8)))
				drawToken(b, f, letter(i), centre, size, b.Inks.Text)
				continue
			}
			taken = append(taken, box)
			side := box.Dy()
			box.Max.X = box.Min.X + side
			b.Draw(canvas.Pill{Size: box.Size(), Radius: float64(side) * 0.3}, box.Min, b.Inks.Text)
			b.Label(letter(i), box.Sub(image.Pt(0, side/16)), float64(side)*0.86, float64(side), b.Inks.Background)
		}
	}
}

// letterPlace is a state's own place on its tile or, if that is taken, the nearest gap.
func letterPlace(b *canvas.Brush, f *Frame, at image.Point, facing solver.Facing, taken []image.Rectangle) (image.Point, float64) {
	centre, way := f.Centre(at), compass.Toward(facing)
	places, size := []image.Point{centre}, min(f.Fraction(0.56), float64(b.Em)*1.5)
	if f.Player.IsShared(at) && way != compass.Centre {
		places[0] = centre.Add(way.Offset().Mul(int(f.Fraction(sideSlot))))
		size = min(size, f.Fraction(0.46))
	}
	size = max(size, b.Px(16))
	for ring := range 3 {
		distance := int(size * (0.8 + 0.5*float64(ring*ring)))
		for eighths := range 8 {
			places = append(places, centre.Add(way.Turn(eighths).Offset().Mul(distance)))
		}
	}
	return f.firstFree(places, size*0.8, taken), size
}
