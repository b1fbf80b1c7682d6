package board

import (
	"image"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/shape"
)

// Edges are the DAG as it stands. Where tiles have room, each has an arrow, and two that go opposite ways keep to the right.
func Edges(p *Painter) Layer {
	edges := p.Player.States.Edges
	pen := linePen{p, min(p.Width(0.055, 2), p.Width(0, 3)), func(i int) (compass.Set, uint8) {
		in, out := edges[i].Sides()
		return in | out, edges[i].Shade
	}}
	if p.Detail == Small {
		pen.width = p.Width(0.4, 2)
	}
	return func(t *Tile) {
		if p.dim > 0 && p.HidesSearch { // which leaves the edges of the best paths
			return
		}
		// They are the subject, so they never fade far.
		ramp := &p.Inks.Flow[min(p.dim, 1)]
		in, out := edges[t.Index].Sides()
		if pen.corners(t, ramp); p.Detail < Large && in|out != 0 {
			pen.shade(t, shape.Lines{Tile: p.tile, Arms: in | out, Width: pen.width}, ramp)
		}
		for d := range (in | out).All() {
			var path replay.Path
			if t.Is(replay.OnPath) {
				path = *p.Player.Field.Paths[t.Index]
			}
			shift := 0.0
			if (in & out).Has(d) && !d.IsDiagonal() {
				shift = float64(p.Width(0.27, 6)) / 2
			}
			// A best path lies over its own edge, and the other must clear it.
			if shift > 0 && (path.In | path.Out).Has(d) {
				shift = p.Part(0.24)
			}
			if out.Has(d) && !path.Out.Has(d) {
				pen.lane(t, d, shift, false)
			}
			if in.Has(d) && !path.In.Has(d) {
				pen.lane(t, d, -shift, true)
			}
		}
		if p.Detail == Large && t.Age != replay.Unseen {
			p.Draw(p.Mark(shape.Disc, p.Part(0.22)), t.Square.Min, ramp[edges[t.Index].Shade])
		}
	}
}

func (pen linePen) lane(t *Tile, d compass.Direction, shift float64, inward bool) {
	ramp := &pen.Inks.Flow[min(pen.dim, 1)]
	if pen.Detail == Large {
		pen.shade(t, shape.Lane{Tile: pen.tile, Toward: d, Width: pen.width, Shift: shift}, ramp)
	}
	if pen.Detail == Small || inward && d.IsDiagonal() || pen.Detail == Medium && shift != 0 {
		return
	}
	arrow := pen.arrow(d, max(pen.Px(5.5), min(pen.Part(0.2), pen.Px(13))), inward)
	right := d.Turn(2).Offset()
	arrow.Stroke, arrow.DX, arrow.DY = float64(pen.width), arrow.DX+shift*float64(right.X), arrow.DY+shift*float64(right.Y)
	_, own := pen.of(t.Index)
	_, other := pen.of(t.Index + pen.Player.Field.Strides[d])
	pen.Draw(arrow, t.Square.Min, ramp[(int(own)+int(other)+1)/2])
}

// Ties mark the tiles where a state has several equally cheap ways in. Those off the best paths dim with the search.
func Ties(p *Painter) Layer {
	disc := p.Mark(shape.Disc, max(p.Px(3), p.Part(0.5)))
	if p.Detail == Large {
		disc.Size = max(p.Px(11), p.Part(0.36))
	}
	if p.CornerTies {
		disc.Size = max(p.Px(9), p.Part(0.25))
		disc = Shifted(disc, compass.North.Turn(1), (float64(p.Cell)-disc.Size)/2-p.Border())
		disc.Angle = 0
	}
	equals := disc
	equals.Symbol, equals.Size, equals.Stroke = shape.Equals, disc.Size*0.45, max(p.Px(1.1), disc.Size/9)
	decisive := p.bestTies()
	return func(t *Tile) {
		ink, aside := p.Inks.Text, p.dim > 0 && !decisive[t.At]
		if aside {
			ink = p.Inks.Faint
		}
		switch {
		case p.Player.States.Edges[t.Index].Ties == 0:
		case aside && (t.Is(replay.OnPath) || p.HidesSearch): // where it would pass for the answer's
		case p.Detail < Large:
			p.Draw(disc, t.Square.Min, ink)
		default:
			p.Outlined(disc, t.Square.Min, ink)
			p.Draw(equals, t.Square.Min, p.Inks.Background)
		}
	}
}

// bestTies returns the tiles on which best paths merge.
func (p *Painter) bestTies() map[image.Point]bool {
	tiles := map[image.Point]bool{}
	if p.HasPath() {
		for i, link := range p.Links() {
			if p.IsTie(i) {
				tiles[p.DAG.Point(link.To)] = true
			}
		}
	}
	return tiles
}
