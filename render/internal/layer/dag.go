package layer

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/typeset"
)

var edgeSwatch = &Swatch{lineEms, func(s Sample) {
	ink := s.Inks.Flow[0][canvas.Shades/2]
	s.pill(0.12, 0, 0, ink)
	s.Icon(canvas.Icon{Symbol: canvas.Chevron, Size: 0.55, Stroke: 0.13, Angle: east}, ink)
}}

// edges are the DAG as it stands. With onlyBest, all but those in a band go once the best paths are traced.
// On a board that will have a band they are all in one strong ink, since the colours of cost are lost on it.
func edges(words *caption.Captions, onlyBest, banded bool) Layer {
	swatch := edgeSwatch
	if banded {
		swatch = linkSwatch
	}
	way := wayName(words)
	tie := entry(tieSwatch, "tie")
	if words.Scene.HasFacings { // whose arrows lie on top of each other
		tie = entry(tieSwatch, "tie: one arrow may be two facings")
	}
	legend := func(stage replay.Stage) []Entry {
		switch {
		case stage == replay.Puzzle:
			return nil
		case stage.Solved() && onlyBest && !banded:
			return []Entry{tie}
		}
		return []Entry{entry(swatch, way), tie}
	}
	return Layer{
		Name: DAG, Track: replay.TrackEdges, Legend: legend,
		Alt:       saying(begun, "Arrows lead into each state from its predecessors, and a mark shows each tie."),
		Tiles:     func(b *canvas.Brush, f *Frame) func(*Tile) { return paintEdges(b, f, onlyBest, banded) },
		Overlay:   func(b *canvas.Brush, f *Frame) func() { return paintJumpEdges(b, f, onlyBest) },
		LeastTile: func(*typeset.Typesetter) int { return smallFrom },
	}
}

func paintEdges(b *canvas.Brush, f *Frame, onlyBest, banded bool) func(*Tile) {
	var plain canvas.Ramp
	for shade := range plain {
		plain[shade] = b.Inks.Rival
	}
	edges := f.Player.States.Edges
	net := network{b, f, min(f.Width(0.055, 2), f.Width(0, 3)), func(i int) (compass.Set, uint8) {
		in, out := edges[i].Sides()
		return in | out, edges[i].Shade
	}}
	switch {
	case f.Detail == Small && banded: // any wider would hide the band
		net.width = f.Width(0, 1)
	case f.Detail == Small:
		net.width = f.Width(0.4, 2)
	}
	return func(t *Tile) {
		in, out := edges[t.Index].Sides()
		if f.Dim > 0 && onlyBest {
			if !inBand(t.State) {
				return
			}
			for d := range out.All() {
				if !inBand(&f.Field.Tiles[f.neighbour(t, d)]) {
					out &^= d.Bit()
				}
			}
		}
		// They are the subject, so they never fade far.
		ramp := &b.Inks.Flow[min(f.Dim, 1)]
		if banded {
			ramp = &plain
		}
		if f.Dim == 0 || !onlyBest {
			net.drawCorners(t, ramp)
		}
		if f.Detail < Large && in|out != 0 {
			net.draw(t, net.lines(in|out), ramp)
		}
		drawLanes(net, t, in, out, ramp)
		if f.Detail == Large && isExplored(t.State) {
			b.Draw(f.Icon(canvas.Disc, f.Fraction(0.22)), t.Square.Min, ramp[edges[t.Index].Shade])
		}
	}
}

// drawLanes gives each edge an arrow. Two that go opposite ways keep to the right.
func drawLanes(net network, t *Tile, in, out compass.Set, ramp *canvas.Ramp) {
	f := net.frame
	var path replay.Path
	if t.State.Is(replay.OnPath) {
		path = *f.Field.Paths[t.Index]
	}
	for d := range (in | out).All() {
		shift := 0.0
		switch {
		case !(in & out).Has(d) || d.IsDiagonal():
		case (path.In | path.Out).Has(d): // a best path lies over one, and the other must clear it
			shift = f.Fraction(0.24)
		default:
			shift = float64(f.Width(0.27, 6)) / 2
		}
		if out.Has(d) && !path.Out.Has(d) {
			drawLane(net, t, d, shift, false, ramp)
		}
		if in.Has(d) && !path.In.Has(d) {
			drawLane(net, t, d, -shift, true, ramp)
		}
	}
}

func drawLane(net network, t *Tile, d compass.Direction, shift float64, inward bool, ramp *canvas.Ramp) {
	b, f := net.brush, net.frame
	if f.Detail == Large {
		net.draw(t, canvas.Lane{Tile: f.tile(), Toward: d, Width: net.width, Shift: shift}, ramp)
	}
	if f.Detail == Small || inward && d.IsDiagonal() || f.Detail == Medium && shift != 0 {
		return
	}
	size := max(b.Px(5.5), min(f.Fraction(0.2), b.Px(13)))
	arrow := chevron(b, f, d, size, inward).Shifted(d.Turn(2), shift)
	arrow.Stroke = float64(net.width)
	_, own := net.at(t.Index)
	_, other := net.at(f.neighbour(t, d))
	b.Draw(arrow, t.Square.Min, ramp[(own+other+1)/2])
}

// paintJumpEdges draws the edges that enter no tile between their ends, as solid arcs.
func paintJumpEdges(b *canvas.Brush, f *Frame, onlyBest bool) func() {
	dot := f.LooseIcon(canvas.Disc, max(b.Px(1.6), min(f.Fraction(0.04), b.Px(2.5))))
	inOrder := func(a, b [2]image.Point) int {
		return cmp.Or(a[0].Y-b[0].Y, a[0].X-b[0].X, a[1].Y-b[1].Y, a[1].X-b[1].X)
	}
	return func() {
		if f.Stage().Solved() && onlyBest {
			return
		}
		jumps := visibleJumps(f, slices.SortedFunc(maps.Keys(f.Player.States.JumpEdges), inOrder))
		for _, ends := range jumps {
			ink := b.Inks.Flow[0][canvas.Shades/2]
			if i := f.Field.Index(ends[0]); i != replay.Outside {
				ink = b.Inks.Flow[0][f.Field.Tiles[i].Shade]
			}
			dots := arc(f, ends, dot.Size/2, len(jumps))
			stampAll(b, dot, dots, ink)
			drawArrowhead(b, f, dots, ends[1], dot.Size*4, ink)
		}
	}
}
