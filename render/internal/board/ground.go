package board

import (
	"image"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/shape"
	"example.com/hoofprint.git/solver"
)

// groundInks returns what gives each tile its ground. Among terrain, a wall is a hole.
func (p *Painter) groundInks() func(*replay.Tile) raster.Ink {
	var plain, full [256]raster.Ink
	for char, g := range p.grounds {
		full[char] = p.Inks.Terrain[g.level]
		switch level := g.level; {
		case g.water:
			plain[char], full[char] = p.Inks.Water, p.Inks.Water
		case p.Terrain == NoTerrain || g.wall:
			plain[char], full[char] = p.Inks.Background, p.Inks.Background
		case p.Terrain == FadingTerrain:
			plain[char] = p.Inks.Terrain[level/5]
		case p.Terrain == SoftTerrain:
			plain[char] = p.Inks.Terrain[(level+1)*2/5]
		default:
			plain[char] = full[char]
		}
	}
	if p.Terrain == FadingTerrain {
		return func(t *replay.Tile) raster.Ink {
			if p.searching || p.solved {
				return plain[t.Char]
			}
			return full[t.Char]
		}
	}
	if p.Terrain != TintedTerrain {
		return func(t *replay.Tile) raster.Ink { return plain[t.Char] }
	}
	return func(t *replay.Tile) raster.Ink {
		switch {
		case t.Age == replay.Unseen:
			return plain[t.Char]
		case p.dim > 1:
			return p.Inks.DimTint[p.grounds[t.Char].level]
		case t.Age > replay.Old && p.BrightEdge:
			return p.flowInk(t)
		}
		return p.Inks.Tint[p.grounds[t.Char].level][t.Shade]
	}
}

// Ground is the floor, terrain and water.
func Ground(p *Painter) Layer {
	inkOf, gap := p.groundInks(), max(p.Density, p.Cell/22)
	if p.Digits == NoDigits {
		return func(t *Tile) { p.Canvas.Fill(t.Square, inkOf(t.Tile)) }
	}
	slab := p.Shapes.Get(shape.Pill{Size: image.Pt(p.Cell-gap, p.Cell-gap), Radius: p.Part(0.08)})
	return func(t *Tile) {
		p.Canvas.Fill(t.Square, p.Inks.Background)
		p.Canvas.Stamp(slab, t.Square.Min.Add(image.Pt(gap/2, gap/2)), inkOf(t.Tile))
	}
}

// Waves tell water by more than its colour.
func Waves(p *Painter) Layer {
	wave := p.Mark(shape.Wave, p.Part(0.7))
	wave.Stroke = max(p.Px(1), p.Part(0.07))
	stencil := p.Shapes.Get(wave)
	return func(t *Tile) {
		if p.grounds[t.Char].water {
			p.Canvas.Stamp(stencil, t.Square.Min, p.Inks.Ripple)
		}
	}
}

// FloorDots mark the floor's tiles, so that they can be counted.
func FloorDots(p *Painter) Layer {
	dot := p.Shapes.Get(p.Mark(shape.Disc, max(p.Px(2.2), p.Part(0.07))))
	return func(t *Tile) {
		if g := p.grounds[t.Char]; !g.wall && !g.water && (t.Age == replay.Unseen || p.HidesSearch) {
			p.Canvas.Stamp(dot, t.Square.Min, p.Inks.Wall)
		}
	}
}

// Walls have more body than anything else, except on the smallest tiles. There they are
// thin lines, which dim among explored ground so as not to crowd the answer.
func Walls(p *Painter) Layer {
	isWall := func(t *replay.Tile) bool { return p.grounds[t.Char].wall }
	if p.Detail > Small {
		stencil := p.areas(p.Width(0.58, 2), p.Part(0.14))
		return func(t *Tile) {
			if isWall(t.Tile) {
				p.Canvas.Stamp(stencil(p.joined(t, isWall)), t.Square.Min, p.Inks.SolidWall)
			}
		}
	}
	stencil := p.areas(max(p.Cell/p.Density/3, 1)*p.Density, 0)
	return func(t *Tile) {
		if !isWall(t.Tile) {
			return
		}
		walls, ink := p.joined(t, isWall), p.Inks.Wall
		if p.dim > 0 && walls.Enclosed() == 0 && p.joined(t, isExplored) != 0 {
			ink = p.Inks.DimWall
		}
		p.Canvas.Stamp(stencil(walls), t.Square.Min, ink)
	}
}

func isExplored(t *replay.Tile) bool { return t.Age != replay.Unseen }

// GridLines edge every tile or, where that would drown the board, every few.
func GridLines(p *Painter) Layer {
	every := 1
	if p.Detail == Small {
		every = 10
	}
	return func(t *Tile) {
		left, top := t.Square, t.Square
		left.Max.X, top.Max.Y = left.Min.X+p.Density, top.Min.Y+p.Density
		for _, line := range [...]struct {
			drawn bool
			rect  image.Rectangle
		}{
			{t.At.X%every == 0, left}, {t.At.X == p.View.Max.X-1, left.Add(image.Pt(p.Cell-p.Density, 0))},
			{t.At.Y%every == 0, top}, {t.At.Y == p.View.Max.Y-1, top.Add(image.Pt(0, p.Cell-p.Density))},
		} {
			if line.drawn {
				p.Canvas.Fill(line.rect, p.Inks.Grid)
			}
		}
	}
}

// roomyFrom is the logical size of tile from which a digit fits in the corner, beside what is in the middle.
const roomyFrom = 32

func (p *Painter) isRoomy() bool { return p.Cell >= roomyFrom*p.Density }

// Levels write each tile's level. A best path writes its own: see PathDigits.
func Levels(p *Painter) Layer {
	inkOf, inCorner := p.groundInks(), p.Digits == CornerDigits
	middle, corner := raster.Style{Size: max(11*p.Density, p.Cell*2/5)}, raster.Style{Size: max(9*p.Density, p.Cell*2/9)}
	inset := image.Pt(p.Cell/10, p.Cell/11+corner.CapHeight())
	return func(t *Tile) {
		switch ink := p.Inks.Legible(inkOf(t.Tile)); {
		case !p.grounds[t.Char].isLevel || t.Char <= ' ' || t.Char > '~':
		case !inCorner && !t.Is(replay.OnPath):
			p.Type.Centre(p.Canvas, middle, string(t.Char), t.Square, ink)
		case inCorner && (p.isRoomy() || !t.Is(replay.Trailhead|replay.Summit|replay.OnPath)):
			p.Type.Draw(p.Canvas, corner, string(t.Char), t.Square.Min.Add(inset), ink)
		}
	}
}

// Glyphs write the characters that the solver asks for, on top of any path.
func Glyphs(p *Painter) Layer {
	side := p.Width(0.72, min(12, p.Cell/p.Density-1))
	plate := shape.Pill{Size: image.Pt(side, side), Radius: p.Part(0.16)}
	edge := plate
	edge.Stroke = max(p.Px(1), p.Part(0.04))
	return func(t *Tile) {
		g, box := p.grounds[t.Char], t.Square.Inset((p.Cell-side)/2)
		// What moves was elsewhere when the path went by.
		if !g.glyph || p.held && t.Is(replay.OnPath) {
			return
		}
		ground, ink := p.Inks.Background, p.Inks.Turn
		if g.wall {
			ground, ink = ink, ground
		} else if p.Story == solver.Regions && t.Age != replay.Unseen {
			p.Label(caption.Tidy(p.Board.Char(t.Char)), box, p.Part(0.45), p.Part(0.6), p.Inks.Strongest(p.flowInk(t.Tile)))
			return
		}
		p.Draw(plate, box.Min, ground)
		p.Draw(edge, box.Min, p.Inks.Turn)
		p.Label(caption.Tidy(p.Board.Char(t.Char)), box, float64(side)*0.74, float64(side)*0.84, ink)
	}
}
