package layer

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// sideSlot is how far from the middle of a shared tile, in sides, each facing has its place.
const sideSlot = 0.27

var (
	ringSwatch         = &Swatch{iconEms, func(s Sample) { s.Icon(canvas.Icon{Symbol: canvas.Ring, Size: 0.8, Stroke: 0.11}, s.Inks.Text) }}
	queuedFacingSwatch = &Swatch{iconEms, func(s Sample) {
		s.Icon(canvas.Icon{Symbol: canvas.Dart, Size: 0.82, Angle: east, DX: -0.12}, s.Inks.Text)
		s.Icon(canvas.Icon{Symbol: canvas.Dart, Size: 0.44, Angle: east, DX: -0.12}, s.Inks.Background)
	}}
)

// queued draws the states that wait, while the search is in front.
func queued(words *caption.Captions, digits digitPlace) Layer {
	aroundDigit := digits == middleDigits
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		return func(t *Tile) {
			for _, slot := range &f.Player.States.Slots[t.Index] {
				if slot.Waiting > 0 && f.Stage().Searching() {
					drawQueued(b, f, t.At, f.Scene.DAG.Facing(slot.Node), aroundDigit)
				}
			}
		}
	}
	return Layer{Name: "queued", Tiles: paint, Track: replay.TrackStates, Legend: queuedLegend(words)}
}

// listed rings the states in the queue's table, on tiles too small to show every one that waits.
func listed() Layer {
	paint := func(b *canvas.Brush, f *Frame) func() {
		ring := f.LooseIcon(canvas.Ring, max(f.Fraction(0.8), b.Px(9)))
		ring.Stroke = b.Px(1.6)
		return func() {
			if !f.Stage().Searching() {
				return
			}
			for _, row := range f.Player.Listed(f.Rows) {
				if at := f.Scene.DAG.Point(row.State.Node); f.InView(at) {
					b.Outlined(ring, ring.Around(f.Centre(at)).Min, b.Inks.Text)
				}
			}
		}
	}
	return Layer{Name: "listed", Overlay: paint, Track: replay.TrackQueue, Legend: during(searching, entry(ringSwatch, "in the list"))}
}

func queuedLegend(words *caption.Captions) func(replay.Stage) []Entry {
	if words.Scene.HasFacings {
		return during(searching, entry(queuedFacingSwatch, "queued, by facing"))
	}
	return during(searching, entry(ringSwatch, "queued"))
}

// drawQueued draws a waiting state hollow. One that has a facing keeps to that side, if it shares its tile.
func drawQueued(b *canvas.Brush, f *Frame, at image.Point, facing solver.Facing, aroundDigit bool) {
	corner := f.Square(at).Min
	stroke := max(b.Px(1.5), f.Fraction(0.05))
	if facing == solver.NoFacing {
		ring := f.Icon(canvas.Ring, f.Fraction(0.36))
		ink := b.Inks.Text
		ring.Stroke = stroke
		if aroundDigit { // and quieter, for being larger
			ring.Size = f.Fraction(0.76)
			ring.Stroke = b.Px(1.2)
			ink = b.Inks.Muted
		}
		b.Draw(ring, corner, ink)
		return
	}
	way := compass.Toward(facing)
	dart := f.Icon(canvas.Dart, f.Fraction(0.16)).Facing(way)
	if f.Player.IsShared(at) {
		dart = dart.Shifted(way, f.Fraction(sideSlot))
	}
	b.Outlined(dart.Grown(stroke*0.8), corner, b.Inks.Text)
	b.Draw(dart, corner, b.Inks.Background)
}
