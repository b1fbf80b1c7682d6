package layer

import (
	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
)

// wallOptions say whether walls dim behind the answer, at the sizes where they must all dim or none.
type wallOptions struct {
	flatOnesDim   bool
	strongOnesDim bool // on medium and large tiles, in a palette whose walls would vie with a thin route
}

// walls have more body than anything else, except on small tiles. There they are thin lines, which
// dim among explored ground so as not to crowd the answer.
func walls(opts wallOptions) Layer {
	flat := func(b *canvas.Brush, f *Frame) func(*replay.Tile) canvas.Ink {
		byShare := [replay.AllWalls + 1]canvas.Ink{0, b.Inks.DimWall, b.Inks.Grid, b.Inks.Wall}
		return func(t *replay.Tile) canvas.Ink {
			if t.Walls > 0 && f.Dim > 0 && opts.flatOnesDim {
				return b.Inks.DimWall
			}
			return byShare[t.Walls]
		}
	}
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) { return paintWalls(b, f, opts.strongOnesDim) }
	return Layer{Name: "walls", Tiles: paint, Flat: flat}
}

var (
	blockSwatch       = &Swatch{iconEms, func(s Sample) { s.pill(1, 0, 0, s.Inks.Of(s.Inks.Palette.Block())) }}
	strongBlockSwatch = &Swatch{iconEms, func(s Sample) { s.pill(1, 0, 0, s.Inks.Muted) }}
	crossSwatch       = &Swatch{iconEms, func(s Sample) { s.Icon(canvas.Icon{Symbol: canvas.Cross, Size: 0.5, Stroke: 0.1}, s.Inks.Faint) }}
)

type blockOptions struct {
	amongLevels bool // they must be stronger still, or they would pass for the highest level
	hugged      bool // a path runs close along thin ones, so its width must show which side it is on
}

// blocks are the walls of open ground, which fill their tiles.
func blocks(opts blockOptions) Layer {
	color := (*theme.Palette).Block
	swatch := blockSwatch
	if opts.amongLevels {
		color = func(p *theme.Palette) palettes.Color { return p.Muted }
		swatch = strongBlockSwatch
	}
	flat := func(b *canvas.Brush, _ *Frame) func(*replay.Tile) canvas.Ink {
		ink := b.Inks.Of(color(b.Inks.Palette))
		byShare := [replay.AllWalls + 1]canvas.Ink{0, b.Inks.Wall, ink, ink}
		return func(t *replay.Tile) canvas.Ink { return byShare[t.Walls] }
	}
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		ink := b.Inks.Of(color(b.Inks.Palette))
		return func(t *Tile) {
			if f.chars[t.State.Char].wall {
				b.Canvas.Fill(t.Square, ink)
			}
		}
	}
	colors := func(p *theme.Palette) []palettes.Color { return []palettes.Color{color(p)} }
	return Layer{Name: "blocks", Tiles: paint, Flat: flat, WidensPath: opts.hugged, Legend: during(always, entry(swatch, "wall")), Colors: colors}
}

// crosses are the walls of a height map. They may be most of it, and blocks would outweigh the trails.
func crosses() Layer {
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		cross := f.Icon(canvas.Cross, max(b.Px(2), f.Fraction(0.16)))
		cross.Stroke = max(b.Px(1), f.Fraction(0.03))
		stencil := b.Canvas.Cut(cross)
		return func(t *Tile) {
			if f.chars[t.State.Char].wall {
				b.Canvas.Stamp(stencil, t.Square.Min, b.Inks.Faint)
			}
		}
	}
	return Layer{Name: "crosses", Tiles: paint, Legend: during(always, entry(crossSwatch, "impassable"))}
}

func paintWalls(b *canvas.Brush, f *Frame, strongOnesDim bool) func(*Tile) {
	isWall := func(t *replay.Tile) bool { return f.chars[t.Char].wall }
	if f.Detail > Small {
		stencil := areas(b, f, f.Width(0.58, 2), f.Fraction(0.14))
		const strong = 3 // a fainter wall would all but vanish
		dims := strongOnesDim && theme.Contrast(b.Inks.Palette.Wall, b.Inks.Palette.Background) >= strong
		return func(t *Tile) {
			if !isWall(t.State) {
				return
			}
			ink := b.Inks.SolidWall
			if dims && f.Dim > 0 {
				ink = b.Inks.DimWall
			}
			b.Canvas.Stamp(stencil(f.joined(t, isWall)), t.Square.Min, ink)
		}
	}
	stencil := areas(b, f, f.thirdWidth(), 0)
	return func(t *Tile) {
		if !isWall(t.State) {
			return
		}
		like, ink := f.joined(t, isWall), b.Inks.Wall
		if f.Dim > 0 && like.Enclosed() == 0 && f.joined(t, isPassed) != 0 {
			ink = b.Inks.DimWall
		}
		b.Canvas.Stamp(stencil(like), t.Square.Min, ink)
	}
}

// isPassed reports whether the search or a journey is drawn on a tile.
func isPassed(t *replay.Tile) bool { return isExplored(t) || t.Is(replay.OnTrail) }
