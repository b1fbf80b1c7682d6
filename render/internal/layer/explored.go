package layer

import (
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
)

var (
	rampSwatch  = &Swatch{barEms, func(s Sample) { s.bar(s.Inks.Flow[0][:]) }}
	dimSwatch   = &Swatch{barEms, func(s Sample) { s.bar(s.Inks.Flow[canvas.Dimmest][:]) }}
	floodSwatch = &Swatch{barEms, func(s Sample) { s.bar(floodInks(s.Inks)) }}
	freshSwatch = &Swatch{lineEms, func(s Sample) { s.pill(0.4, 0.5, 0, s.Inks.Current) }}
)

// searchOptions are for every form of explored ground.
type searchOptions struct {
	brightEdge bool // the tiles just settled are lit, since no frame picks out the current state
	stepwise   bool // they are only the latest step's
	stays      bool // the search stays behind the answer, and is not cleared away
}

// shows reports whether the search is on the board at a stage.
func (o searchOptions) shows(stage replay.Stage) bool {
	return begun(stage) && (o.stays || !stage.Solved())
}

func isExplored(t *replay.Tile) bool { return t.Age != replay.Unseen }

// flow is the explored ground, coloured by cost.
func flow(words *caption.Captions, search searchOptions) Layer {
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		if f.Scene.HasEdges && (f.Detail == Large || f.Detail == Medium && f.Scene.IsCorridors()) {
			return paintTree(b, f, search.brightEdge)
		}
		return paintFlood(b, f, search.brightEdge)
	}
	return Layer{Name: Explored, Tiles: paint, Flat: flowInk(search.brightEdge), Legend: flowLegend(words, search)}
}

// flowLegend is the key to the colours of flowInk.
func flowLegend(words *caption.Captions, search searchOptions) func(replay.Stage) []Entry {
	return func(stage replay.Stage) []Entry {
		if stage.Solved() && words.Scene.DimsSearch() {
			return costRange(words, stage, dimSwatch, search)
		}
		return costRange(words, stage, rampSwatch, search)
	}
}

// openFlow is the flow on open ground whose tiles are too small to count. It is dim
// from the start, since walls and terrain would be lost in so large a bright area.
func openFlow(words *caption.Captions, search searchOptions) Layer {
	flat := func(b *canvas.Brush, f *Frame) func(*replay.Tile) canvas.Ink {
		edgeInk, inks := flowInk(true)(b, f), floodInks(b.Inks)
		return func(t *replay.Tile) canvas.Ink {
			if t.Age == replay.Old {
				return inks[int(t.Shade)*len(inks)/canvas.Shades]
			}
			return edgeInk(t)
		}
	}
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) { return paintSquares(b, flat(b, f)) }
	legend := func(stage replay.Stage) []Entry { return costRange(words, stage, floodSwatch, search) }
	return Layer{Name: "open flow", Tiles: paint, Flat: flat, Legend: legend}
}

// floodInks are the dim ramp or, in grey, its lighter half, since the rest would pass for a band.
func floodInks(inks *canvas.Inks) []canvas.Ink {
	if inks.Palette.IsGrey() {
		return inks.Flow[canvas.Dimmest][:canvas.Shades/2]
	}
	return inks.Flow[canvas.Dimmest][:]
}

// costRange is the key to the colours of cost.
func costRange(words *caption.Captions, stage replay.Stage, s *Swatch, search searchOptions) []Entry {
	low, high := words.Scene.LowCost, words.Scene.HighCost
	if !search.shows(stage) || low == high {
		return nil
	}
	if !stage.Solved() || words.Scene.HidesResult { // the top of the range is often the answer
		return []Entry{{words.Terms.Cost + ": " + lowEnd, s, highEnd}}
	}
	return []Entry{{words.Terms.Cost + ": " + words.Brief(low), s, words.Brief(high)}}
}

// flowInk colours explored tiles by cost. With brightEdge, those just settled stand out.
func flowInk(brightEdge bool) inker {
	return func(b *canvas.Brush, f *Frame) func(*replay.Tile) canvas.Ink {
		inks := b.Inks
		return func(t *replay.Tile) canvas.Ink {
			switch {
			case t.Age == replay.Unseen:
				return 0
			case t.Age == replay.Fresh && brightEdge:
				return inks.Current
			case t.Age == replay.Recent && brightEdge:
				return inks.Glow[t.Shade]
			}
			return inks.Flow[f.Dim][t.Shade]
		}
	}
}

func paintFlood(b *canvas.Brush, f *Frame, brightEdge bool) func(*Tile) {
	fraction := 0.66
	if f.Detail > Small {
		fraction = 0.34
	}
	stencil := areas(b, f, f.Width(fraction, 2), f.Fraction(0.5))
	inkOf := flowInk(brightEdge)(b, f)
	return func(t *Tile) {
		if isExplored(t.State) {
			b.Canvas.Stamp(stencil(f.joined(t, isExplored)), t.Square.Min, inkOf(t.State))
		}
	}
}

// paintTree draws the edges by which the search first came to each tile.
func paintTree(b *canvas.Brush, f *Frame, brightEdge bool) func(*Tile) {
	tree := network{b, f, f.Width(0.2, 4), f.searchLines}
	bead, inkOf := 0.0, flowInk(brightEdge)(b, f)
	if f.isRoomy() {
		tree.width = f.Width(0.13, 3)
		bead = f.Fraction(0.27)
	}
	return func(t *Tile) {
		ramp := &b.Inks.Flow[f.Dim]
		lines := tree.lines(t.State.Edges)
		tree.drawCorners(t, ramp)
		switch {
		case !isExplored(t.State):
		case t.State.Age > replay.Old && brightEdge:
			b.Draw(lines, t.Square.Min, inkOf(t.State))
		case t.State.Is(replay.OnPath):
			// Only the branches show, since the path bends wider than the line under it.
			path := f.Field.Paths[t.Index]
			for d := range (t.State.Edges &^ (path.In | path.Out)).All() {
				tree.draw(t, tree.lines(d.Bit()), ramp)
			}
		default:
			lines.Bead = bead
			tree.draw(t, lines, ramp)
		}
	}
}

// latestStep lights the one tile that the latest step settled.
func latestStep(words *caption.Captions) Layer {
	return Layer{Name: "latest step", Track: replay.TrackStep, Legend: during(searching, entry(freshSwatch, "just "+words.StepVerb()))}
}

// brightEdge names the ground that the last many steps gained.
func brightEdge(words *caption.Captions) Layer {
	return Layer{Name: "bright edge", Legend: during(searching, entry(freshSwatch, "newly "+words.TileVerb))}
}

// afterglow lets those tiles cool over two frames.
func afterglow() Layer {
	return Layer{Name: "afterglow", Track: replay.TrackAfterglow, Extra: "the search's afterglow"}
}
