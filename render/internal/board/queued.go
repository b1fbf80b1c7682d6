package board

import (
	"image"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/shape"
	"example.com/hoofprint.git/solver"
)

// Queued marks the states that wait, while the search is in front.
func Queued(p *Painter) Layer {
	return func(t *Tile) {
		for facing, slot := range &p.Player.States.Slots[t.Index] {
			if p.searching && slot.Waiting > 0 {
				p.MarkQueued(t.At, solver.Facing(facing))
			}
		}
	}
}

// MarkQueued draws a waiting state hollow. One that has a facing keeps to that side, if it shares its tile.
func (p *Painter) MarkQueued(at image.Point, facing solver.Facing) {
	corner, stroke := p.Square(at).Min, max(p.Px(1.5), p.Part(0.05))
	if facing == solver.NoFacing {
		ring := p.Mark(shape.Ring, p.Part(0.36))
		ink := p.Inks.Text
		if ring.Stroke = stroke; p.Digits == MiddleDigits { // around the digit, and quieter for being larger
			ring.Size, ring.Stroke, ink = p.Part(0.76), p.Px(1.2), p.Inks.Muted
		}
		p.Draw(ring, corner, ink)
		return
	}
	out := 0.0
	if p.IsShared(at) {
		out = p.Part(SideSlot)
	}
	dart := Shifted(p.Mark(shape.Dart, p.Part(0.16)), compass.Toward(facing), out)
	p.Outlined(dart.Grown(stroke*0.8), corner, p.Inks.Text)
	p.Draw(dart, corner, p.Inks.Background)
}

// SideSlot is how far from the middle of a shared tile, in sides, each facing has its mark.
const SideSlot = 0.27

// IsShared reports whether a tile holds more than the one state that waits there.
func (p *Painter) IsShared(at image.Point) bool {
	return p.Player.Field.Tiles[p.Player.Field.Index(at)].Age != replay.Unseen || p.Waiting(at) > 1
}

// Waiting returns how many facings wait on a tile, where states are tracked.
func (p *Painter) Waiting(at image.Point) (facings int) {
	if p.Player.States != nil && p.Player.States.Slots != nil {
		for _, slot := range &p.Player.States.Slots[p.Player.Field.Index(at)] {
			facings += int(min(slot.Waiting, 1))
		}
	}
	return facings
}
