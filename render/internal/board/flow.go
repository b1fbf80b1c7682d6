package board

import (
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/shape"
	"example.com/hoofprint.git/render/internal/theme"
	"example.com/hoofprint.git/solver"
)

// flowInk is the colour of an explored tile.
func (p *Painter) flowInk(t *replay.Tile) raster.Ink {
	switch {
	case t.Age == replay.Fresh && p.BrightEdge:
		return p.Inks.Current
	case p.Story == solver.Regions:
		return p.Inks.Region[t.Shade]
	case t.Age == replay.Recent && p.BrightEdge:
		return p.Inks.Glow[t.Shade]
	}
	return p.Inks.Flow[p.dim][t.Shade]
}

// Flow is the explored ground: the search's tree where tiles have room for it, and otherwise a flood.
func Flow(p *Painter) Layer {
	if p.HasEdges && (p.Detail == Large || p.Detail == Medium && p.IsCorridors()) {
		return tree(p)
	}
	part := 0.66
	if p.Detail > Small {
		part = 0.34
	}
	stencil := p.areas(p.Width(part, 2), p.Part(0.5))
	return func(t *Tile) {
		if t.Age != replay.Unseen {
			p.Canvas.Stamp(stencil(p.joined(t, isExplored)), t.Square.Min, p.flowInk(t.Tile))
		}
	}
}

func tree(p *Painter) Layer {
	pen := linePen{p, p.Width(0.13, 3), func(i int) (compass.Set, uint8) {
		return p.Player.Field.Tiles[i].Edges, p.Player.Field.Tiles[i].Shade
	}}
	bead := 0.0
	if p.isRoomy() {
		bead = p.Part(0.27)
	} else {
		pen.width = p.Width(0.2, 4)
	}
	return func(t *Tile) {
		ramp := &p.Inks.Flow[p.dim]
		switch pen.corners(t, ramp); {
		case t.Age == replay.Unseen:
		case t.Age > replay.Old && p.BrightEdge:
			p.Draw(shape.Lines{Tile: p.tile, Arms: t.Edges, Width: pen.width}, t.Square.Min, p.flowInk(t.Tile))
		case t.Is(replay.OnPath):
			// Only the branches show, since the path bends wider than the line under it.
			for d := range (t.Edges &^ (p.Player.Field.Paths[t.Index].In | p.Player.Field.Paths[t.Index].Out)).All() {
				pen.shade(t, shape.Lines{Tile: p.tile, Arms: d.Bit(), Width: pen.width}, ramp)
			}
		default:
			pen.shade(t, shape.Lines{Tile: p.tile, Arms: t.Edges, Width: pen.width, Bead: bead}, ramp)
		}
	}
}

// Regions fill each search's ground with a colour of its own.
func Regions(p *Painter) Layer {
	stencil := p.areas(p.Width(0.86, 2), p.Part(0.22))
	return func(t *Tile) {
		if t.Age != replay.Unseen {
			alike := p.joined(t, func(n *replay.Tile) bool { return n.Age != replay.Unseen && n.Shade == t.Shade })
			p.Canvas.Stamp(stencil(alike), t.Square.Min, p.flowInk(t.Tile))
		}
	}
}

// A linePen draws thin lines whose colour runs smoothly from tile to tile.
type linePen struct {
	*Painter
	width int
	// of gives a tile's lines and its shade, by its index.
	of func(i int) (compass.Set, uint8)
}

// shade stamps a tile's lines, each of which comes half way to its neighbour's shade at the edge.
func (pen linePen) shade(t *Tile, lines shape.Shape, ramp *theme.Ramp) {
	arms, own := pen.of(t.Index)
	var slopes [compass.Centre + 1]int
	even := true
	for d := range arms.All() {
		_, shade := pen.of(t.Index + pen.Player.Field.Strides[d])
		slopes[d] = int(shade) - int(own)
		even = even && ramp[(int(shade)+int(own))/2] == ramp[own]
	}
	if even || pen.Detail < Medium {
		pen.Draw(lines, t.Square.Min, ramp[own])
		return
	}
	pen.Canvas.Shade(pen.Shapes.Get(lines), t.Square.Min, func(x, y int) raster.Ink {
		d, distance := pen.bearing(x, y, arms)
		return ramp[(int(own)*2*pen.Cell+slopes[d]*distance+pen.Cell)/(2*pen.Cell)]
	})
}

// bearing returns the arm that a pixel of a tile lies along, and how far out it is, in half pixels.
func (p *Painter) bearing(x, y int, arms compass.Set) (compass.Direction, int) {
	dx, dy := 2*x+1-p.Cell, 2*y+1-p.Cell
	across, down := max(dx, -dx), max(dy, -dy)
	step := compass.Centre.Offset()
	step.X, step.Y = max(-1, min(dx, 1)), max(-1, min(dy, 1))
	switch {
	case 2*min(across, down) > max(across, down) && arms.Has(compass.DirectionOf(step)):
	case across > down:
		step.Y = 0
	default:
		step.X = 0
	}
	return compass.DirectionOf(step), max(across, down)
}

// corners draws the slivers of the diagonals that pass between a tile's neighbours.
func (pen linePen) corners(t *Tile, ramp *theme.Ramp) {
	for d := compass.Direction(1); d < compass.Centre && pen.HasLongMoves; d += 2 {
		if arms, shade := pen.of(t.Index + pen.Player.Field.Strides[d.Turn(-1)]); arms.Has(d.Turn(2)) {
			pen.Draw(shape.Corner{Tile: pen.tile, Toward: d, Width: pen.width}, t.Square.Min, ramp[shade])
		}
	}
}
