package layer

import (
	"iter"
	"math"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
)

// pathBend is the fraction of a side, from the middle, at which a best path begins to bend.
const pathBend = 0.4

var (
	pathSwatch  = &Swatch{lineEms, func(s Sample) { s.pill(0.4, 0.5, 0, s.Inks.Answer) }}
	taperSwatch = &Swatch{lineEms, func(s Sample) { s.Brush.Draw(canvas.Wedge{Size: s.Box.Size()}, s.Box.Min, s.Inks.Answer) }}
)

// pathWidths is the range of a best path's width.
type pathWidths struct {
	thin, full lineWidth
	// counted has the width follow the number of paths, where otherwise it follows their share.
	counted bool
}

// A lineWidth is a fraction of a tile's side, and the least that it may be in logical pixels.
type lineWidth struct {
	fraction float64
	least    int
}

// on returns the width of a path on a board, by the load that it carries.
func (w pathWidths) on(f *Frame) func(load float32) int {
	const crowd = 1000 // best paths, from which some are too rare to deserve a full line
	thin := f.Width(w.thin.fraction, w.thin.least)
	full := f.Width(w.full.fraction, w.full.least)
	if f.Detail == Small && thin == 3*f.density && f.Scene.MostPaths > crowd {
		thin = f.density // at 3 px, the lines of a mesh would fuse
	}
	fullLoad, power := 1.0, 1.0
	if w.counted {
		fullLoad, power = max(f.Scene.MostPaths, 2), 0.6 // counts range widely, and most are small
	}
	return func(load float32) int {
		// The nudge keeps equal shares, whose sums round differently, at one width.
		const nudge = 0.499
		share := math.Pow(min(float64(load)/fullLoad, 1), power)
		return thin + 2*f.density*int(share*float64(full-thin)/float64(2*f.density)+nudge)
	}
}

type pathOptions struct {
	widths    pathWidths
	bordered  bool // a border of background keeps them clear of what they lie on
	protected bool // callouts keep off all the best tiles
}

// paths are the best paths, as wide as their share.
func paths(scene *replay.Scene, opts pathOptions) Layer {
	l := Layer{Name: "paths"}
	l.Tiles = func(b *canvas.Brush, f *Frame) func(*Tile) { return paintPaths(b, f, opts.widths.on(f), opts.bordered) }
	if opts.protected {
		l.Protects = scene.BestPoints
	}
	return l
}

func paintPaths(b *canvas.Brush, f *Frame, widthOf func(float32) int, bordered bool) func(*Tile) {
	// draw paints all that crosses a tile, wider by some pixels.
	draw := func(t *Tile, wider int, ink canvas.Ink) {
		if t.State.Is(replay.OnPath) {
			path := f.Field.Paths[t.Index]
			for from, to := range ways(path) {
				near := widthOf(loadAt(path, from, to))
				far := widthOf(loadAt(path, to, from))
				b.Draw(canvas.Curve{Tile: f.tile(), From: from, To: to, Near: near + wider, Far: far + wider, Bend: pathBend}, t.Square.Min, ink)
			}
		}
		if !f.Scene.HasLongMoves {
			return
		}
		for d := range compass.Corners.All() {
			// The diagonal that clips a corner starts from the neighbour just before it.
			path := f.Field.Paths[f.neighbour(t, d.Turn(-1))]
			if path != nil && path.Load[d.Turn(2)] > 0 {
				b.Draw(canvas.Corner{Tile: f.tile(), Toward: d, Width: widthOf(path.Load[d.Turn(2)]) + wider}, t.Square.Min, ink)
			}
		}
	}
	return func(t *Tile) {
		if !t.State.Is(replay.OnPath) && !f.Scene.HasLongMoves {
			return
		}
		if bordered {
			draw(t, 2*int(b.Border), b.Inks.Background)
		}
		draw(t, 0, b.Inks.Answer)
	}
}

// loadAt returns the load at one end of a way through a tile. An end in the middle takes the other's.
func loadAt(path *replay.Path, end, other compass.Direction) float32 {
	switch {
	case end != compass.Centre:
		return path.Load[end]
	case other != compass.Centre:
		return path.Load[other]
	}
	return math.MaxFloat32 // the end of a jump, or a start that is the goal
}

// ways yields the sides by which each way through a tile comes and goes. One that leads nowhere yet stops in the middle.
func ways(path *replay.Path) iter.Seq2[compass.Direction, compass.Direction] {
	return func(yield func(from, to compass.Direction) bool) {
		loose := path.In
		for out := range path.Out.All() {
			feeds := path.Feeds[out] & path.In
			loose &^= feeds
			if feeds == 0 && !yield(compass.Centre, out) {
				return
			}
			for in := range feeds.All() {
				if !yield(in, out) {
					return
				}
			}
		}
		for in := range loose.All() {
			if !yield(in, compass.Centre) {
				return
			}
		}
		if path.In|path.Out == 0 {
			yield(compass.Centre, compass.Centre)
		}
	}
}
