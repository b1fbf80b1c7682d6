package board

import (
	"image"
	"math"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/shape"
)

// PathBend is the part of a side, from the middle, at which a best path begins to bend.
const PathBend = 0.4

// PathWidths returns the width of a best path by what it carries.
func (p *Painter) PathWidths() func(load float32) int {
	const crowd = 1000 // best paths, from which some are too rare to deserve a full line
	thin, full := p.Width(p.Path.Thin.Part, p.Path.Thin.Least), p.Width(p.Path.Full.Part, p.Path.Full.Least)
	if p.Detail == Small && thin == 3*p.Density && p.MostPaths > crowd {
		thin = p.Density // at 3 px, the lines of a mesh would fuse
	}
	fullLoad, sharpness := 1.0, 1.0
	if p.Path.Counted {
		fullLoad, sharpness = max(p.MostPaths, 2), 0.6 // counts range widely, and most are small
	}
	return func(load float32) int {
		// The nudge keeps equal shares, whose sums round differently, at one width.
		const nudge = 0.499
		share := math.Pow(min(float64(load)/fullLoad, 1), sharpness)
		return thin + 2*p.Density*int(share*float64(full-thin)/float64(2*p.Density)+nudge)
	}
}

// Paths are the best paths, as wide as their share. Over terrain and trails they have a border of background.
func Paths(p *Painter) Layer {
	widthOf, border := p.PathWidths(), 0
	if p.Detail > Small || p.Terrain != NoTerrain {
		border = 2 * int(p.Border())
	}
	var parts []shape.Shape
	var borders []shape.Shape
	curve := func(path *replay.Path, from, to compass.Direction) {
		c := shape.Curve{Tile: p.tile, From: from, To: to, Bend: PathBend}
		c.Near, c.Far = widthAt(path, from, to, widthOf), widthAt(path, to, from, widthOf)
		parts, c.Near, c.Far = append(parts, c), c.Near+border, c.Far+border
		borders = append(borders, c)
	}
	return func(t *Tile) {
		parts, borders = parts[:0], borders[:0]
		if t.Is(replay.OnPath) {
			eachCurve(p.Player.Field.Paths[t.Index], curve)
		}
		for d := compass.Direction(1); d < compass.Centre && p.HasLongMoves; d += 2 {
			// The diagonal that clips a corner starts from the neighbour just before it.
			if !p.neighbour(t, d.Turn(-1)).Is(replay.OnPath) {
				continue
			}
			if load := p.Player.Field.Paths[t.Index+p.Player.Field.Strides[d.Turn(-1)]].Load[d.Turn(2)]; load > 0 {
				parts = append(parts, shape.Corner{Tile: p.tile, Toward: d, Width: widthOf(load)})
				borders = append(borders, shape.Corner{Tile: p.tile, Toward: d, Width: widthOf(load) + border})
			}
		}
		for _, s := range borders[:len(borders)*min(border, 1)] {
			p.Draw(s, t.Square.Min, p.Inks.Background)
		}
		for _, s := range parts {
			p.Draw(s, t.Square.Min, p.Inks.Answer)
		}
	}
}

// widthAt is that of one end of a curve. An end in the middle takes the other's.
func widthAt(path *replay.Path, end, other compass.Direction, widthOf func(float32) int) int {
	if end == compass.Centre {
		end = other
	}
	if end == compass.Centre { // the end of a jump, or a start that is the goal
		return widthOf(math.MaxFloat32)
	}
	return widthOf(path.Load[end])
}

// eachCurve gives the ways through a tile. One that leads nowhere yet stops in the middle.
func eachCurve(path *replay.Path, curve func(path *replay.Path, from, to compass.Direction)) {
	loose := path.In
	for out := range path.Out.All() {
		feeds := path.Feeds[out] & path.In
		if loose &^= feeds; feeds == 0 {
			curve(path, compass.Centre, out)
		}
		for in := range feeds.All() {
			curve(path, in, out)
		}
	}
	for in := range loose.All() {
		curve(path, in, compass.Centre)
	}
	if path.In|path.Out == 0 {
		curve(path, compass.Centre, compass.Centre)
	}
}

// arrow returns the chevron on a tile's edge, pointing out of it or in.
func (p *Painter) arrow(d compass.Direction, size float64, inward bool) shape.Mark {
	m, out := p.Mark(shape.Chevron, size), p.Part(0.5)
	if m.Stroke = max(p.Px(1.3), size/4.2); d.IsDiagonal() {
		out = p.Part(0.3) // a corner is shared by four tiles, so stay short of it
	}
	if m = Shifted(m, d, out); inward {
		m.Angle += 180
	}
	return m
}

// Arrows put one chevron on each step, so that steps can be counted.
func Arrows(p *Painter) Layer {
	widthOf := p.PathWidths()
	return func(t *Tile) {
		if !t.Is(replay.OnPath) || p.Digits != NoDigits && !p.isRoomy() {
			return
		}
		path := p.Player.Field.Paths[t.Index]
		for d := range ((path.Out | path.In&compass.Sides) &^ (path.Out & path.In)).All() {
			size := min(float64(widthOf(path.Load[d]))*0.56, p.Part(0.2))
			p.Draw(p.arrow(d, size, path.In.Has(d)), t.Square.Min, p.Inks.Background)
		}
	}
}

// Turns put a diamond inside the bend of each turn that was paid for.
func Turns(p *Painter) Layer {
	diamond := p.Mark(shape.Diamond, p.Part(0.23))
	return func(t *Tile) {
		if !t.Is(replay.OnPath) {
			return
		}
		for d := range p.Player.Field.Paths[t.Index].Turns.All() {
			m := Shifted(diamond, d, p.Part(0.375))
			m.Angle = 0
			p.Outlined(m, t.Square.Min, p.Inks.Turn)
		}
	}
}

// Blocks cross a path where it lies on a wall: one that fell on it, or one that its solver walked through.
func Blocks(p *Painter) Layer {
	side, cross := p.Width(0.7, 4), p.Mark(shape.Cross, p.Part(0.3))
	cross.Stroke = max(p.Px(1), p.Part(0.08))
	return func(t *Tile) {
		if t.Is(replay.OnPath) && p.grounds[t.Char].wall {
			p.Draw(shape.Pill{Size: image.Pt(side, side), Radius: p.Part(0.14)}, t.Square.Inset((p.Cell-side)/2).Min, p.Inks.Goal)
			p.Draw(cross, t.Square.Min, p.Inks.Background)
		}
	}
}

// PathDigits write, on a best path over terrain, the level of each tile that it enters.
func PathDigits(p *Painter) Layer {
	bead := p.Mark(shape.Disc, p.Part(0.64))
	return func(t *Tile) {
		if t.Is(replay.OnPath) && p.grounds[t.Char].isLevel && t.Char > ' ' && t.Char <= '~' {
			p.Draw(bead, t.Square.Min, p.Inks.Answer)
			p.Label(string(t.Char), t.Square, max(p.Px(11), p.Part(0.44)), bead.Size, p.Inks.Background)
		}
	}
}
