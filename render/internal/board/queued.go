package board

import (
	"image"

	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/scene"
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
	corner, stroke := p.Square(at).Min, max(p.Dots(1.5), p.Part(0.05))
	if facing == solver.NoFacing {
		ring := p.Mark(shape.Ring, p.Part(0.36))
		if ring.Stroke = stroke; p.Digits == MiddleDigits {
			ring.Size = p.Part(0.76) // around the digit
		}
		p.Draw(ring, corner, p.Inks.Text)
		return
	}
	i, out := p.Player.Index(at), p.Part(0.27)
	if p.Player.Tiles[i].Age == replay.Unseen && waiting(&p.Player.States.Slots[i]) == 1 {
		out = 0
	}
	dart := Shifted(p.Mark(shape.Dart, p.Part(0.16)), scene.Toward(facing), out)
	p.Outlined(dart.Grown(stroke*0.8), corner, p.Inks.Text)
	p.Draw(dart, corner, p.Inks.Background)
}

func waiting(slots *[solver.West + 1]replay.Slot) (facings int) {
	for _, slot := range slots {
		facings += int(min(slot.Waiting, 1))
	}
	return facings
}
