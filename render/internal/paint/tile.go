package paint

import (
	"image"
	"strings"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver"
)

// A surface is what the painters of one canvas share.
type surface struct {
	canvas *raster.Canvas
	inks   *inks
	setter *raster.Typesetter
}

// A boardPainter paints a field's tiles. Each tile is painted whole and within
// its own square, so the order and the history of painting never show.
type boardPainter struct {
	*surface
	scene    *caption.Captions
	field    *replay.Field
	shapes   *shapes
	gauge    lineWidths
	origin   image.Point // where the board's 0,0 would be
	grounds  [256]ground
	stage    timeline.Stage
	badges   *badges
	detail   scene.Detail
	layers   []layer
	overlays []overlay
}

// A ground is what a character on the board stands for.
type ground struct {
	wall, water, level bool
	terrain, tint      uint8
}

func newBoardPainter(st *surface, s *caption.Captions, f *replay.Field, cell int, board image.Rectangle) *boardPainter {
	p := &boardPainter{
		surface: st, scene: s, field: f, shapes: newShapes(cell), gauge: newLineWidths(s.Scene, cell), detail: scene.DetailFor(cell),
		origin: board.Min.Sub(s.View.Min.Mul(cell)),
	}
	for char := 1; char < len(p.grounds); char++ {
		level := strings.IndexByte(s.Board.Levels, byte(char))
		height := part(max(level, 0), len(s.Board.Levels))
		p.grounds[char] = ground{
			wall:    strings.IndexByte(s.Board.Walls, byte(char)) >= 0,
			water:   strings.IndexByte(s.Board.Water, byte(char)) >= 0,
			level:   level >= 0,
			terrain: uint8(height*(terrainLevels-1) + 0.5),
			tint:    uint8(height*(tintLevels-1) + 0.5),
		}
	}
	return p
}

func (p *boardPainter) square(at image.Point) image.Rectangle {
	corner := p.origin.Add(at.Mul(p.gauge.cell))
	return image.Rectangle{corner, corner.Add(image.Pt(p.gauge.cell, p.gauge.cell))}
}

// dimmed reports whether the rest has stepped back behind the answer.
func (p *boardPainter) dimmed() bool { return p.stage >= timeline.StageWalkBack && p.scene.WalksBack() }

func (p *boardPainter) paintChanged(s timeline.Stage) {
	p.stage = s
	if p.detail == scene.Flat {
		p.field.TakeChanged(func(i int, at image.Point) { p.canvas.Fill(p.square(at), p.flatInk(&p.field.Tiles[i])) })
	} else {
		p.field.TakeChanged(p.paintTile)
	}
	for _, paint := range p.overlays {
		paint()
	}
}

func (p *boardPainter) flatInk(t *replay.Tile) raster.Ink {
	g := p.grounds[t.Char]
	switch {
	case t.Ribbon != 0 && t.Heat != replay.Fresh:
		return p.pathInk(t)
	case t.Heat != replay.Unseen && (p.scene.IsSurvey() || !p.scene.HasLevels()):
		return p.flowInk(t)
	case g.wall && !p.scene.HasLevels() && p.dimmed():
		return p.inks.faintWall
	case g.wall && !p.scene.HasLevels():
		return p.inks.wall
	}
	return p.groundInk(t)
}

// paintWall dims the thin walls among explored ground, where they would crowd the answer.
func (p *boardPainter) paintWall(i int, square image.Rectangle) {
	walls, ink := p.joined(i, func(n *replay.Tile) bool { return p.grounds[n.Char].wall }), p.inks.wall
	if p.dimmed() && p.detail == scene.Lined && solidCorners(walls) == 0 && p.joined(i, isExplored) != 0 {
		ink = p.inks.dimWall
	}
	p.canvas.Stamp(p.shapes.area(walls, p.gauge.wall), square.Min, ink)
}

func isExplored(t *replay.Tile) bool { return t.Heat != replay.Unseen }

func (p *boardPainter) pathInk(t *replay.Tile) raster.Ink {
	if g := p.grounds[t.Char]; g.level && p.scene.IsSurvey() && p.detail != scene.Marked {
		return p.inks.trail[g.terrain]
	}
	return p.inks.answer
}

func (p *boardPainter) flowInk(t *replay.Tile) raster.Ink {
	switch {
	case t.Heat == replay.Fresh:
		return p.inks.frontier
	case t.Heat == replay.Warm:
		return p.inks.warm[t.Shade]
	case t.Heat == replay.Fading || p.dimmed():
		return p.inks.dim[t.Shade]
	}
	return p.inks.ramp[t.Shade]
}

// groundInk shows a route over terrain as a tint, since lines would hide the levels.
// Among terrain, a wall is a hole.
func (p *boardPainter) groundInk(t *replay.Tile) raster.Ink {
	g := p.grounds[t.Char]
	explored := p.scene.HasLevels() && !p.scene.IsSurvey() && t.Heat != replay.Unseen
	switch {
	case explored && t.Heat == replay.Cooled:
		return p.inks.tint[t.Shade][g.tint]
	case explored:
		return p.flowInk(t)
	case g.water:
		return p.inks.water
	case p.scene.HasLevels() && !g.wall:
		return p.inks.terrain[g.terrain]
	}
	return p.inks.background
}

func (p *boardPainter) paintGround(square image.Rectangle, ink raster.Ink) {
	const slabsFrom = 12
	if ink == p.inks.background || p.gauge.cell < slabsFrom || !p.scene.HasLevels() {
		p.canvas.Fill(square, ink)
		return
	}
	p.canvas.Fill(square, p.inks.background)
	p.stampGlyph(glyph{figure: slab, size: p.gauge.slab}, square, ink)
}

func (p *boardPainter) stampPipe(shape joint, square image.Rectangle, ink raster.Ink) {
	p.canvas.Stamp(p.shapes.pipe(shape), square.Min, ink)
}

func (p *boardPainter) stampGlyph(g glyph, square image.Rectangle, ink raster.Ink) {
	p.canvas.Stamp(p.shapes.glyph(g), square.Min, ink)
}

func (p *boardPainter) joined(i int, joins func(*replay.Tile) bool) (c scene.Compass) {
	for d, stride := range &p.field.Strides {
		var bit scene.Compass // set apart from its use, which spares a branch that cannot be predicted
		if joins(&p.field.Tiles[i+stride]) {
			bit = 1
		}
		c |= bit << d
	}
	return c
}

// flow gives way to the best paths, so that it never bulges out from under a thin one.
func (p *boardPainter) flow(i int) *raster.Stencil {
	width := p.gauge.flow
	if p.dimmed() {
		width = p.gauge.dimFlow
	}
	explored, r := p.joined(i, isExplored), p.field.Tiles[i].Ribbon
	if r == 0 {
		return p.shapes.area(explored, width)
	}
	shape := area(explored, width)
	shape.tapered = true
	for d, load := range p.field.Ribbons[r].Load {
		if load > 0 {
			shape.arms[d] = 0
		}
	}
	return p.shapes.pipe(shape)
}

func (p *boardPainter) paintPaths(i int, square image.Rectangle) {
	var shape joint
	ribbons, own := p.field.Ribbons, p.field.Tiles[i].Ribbon
	if own != 0 {
		for d, load := range ribbons[own].Load {
			shape.arms[d] = p.gauge.path(load)
		}
		if shape.arms == [8]uint8{} {
			shape.hub = p.gauge.fullPath // the end of a leap, or a start that is the goal
		}
	}
	for corner := range shape.passing {
		// The diagonal that clips a corner starts from the neighbour just before it.
		before := scene.Direction(2 * corner)
		if r := p.field.Tiles[i+p.field.Strides[before]].Ribbon; r != 0 {
			shape.passing[corner] = p.gauge.path(ribbons[r].Load[before.Turn(3)])
		}
	}
	if shape == (joint{}) {
		return
	}
	p.stampPipe(shape, square, p.pathInk(&p.field.Tiles[i]))
	// On a small tile, a count leaves no room for arrows.
	if own != 0 && p.detail == scene.Marked && (p.scene.Story != solver.Tally || p.gauge.cell >= roomyFrom) {
		p.paintArrows(&ribbons[own], shape, square)
	}
}
