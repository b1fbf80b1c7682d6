package render

import (
	"image"
	"strings"

	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/solver"
)

// A studio is what the painters of one canvas share.
type studio struct {
	canvas *raster.Canvas
	inks   *inks
	setter *raster.Typesetter
}

// A boardPainter paints a field's tiles. Each tile is painted whole and within
// its own square, so the order and the history of painting never show.
type boardPainter struct {
	*studio
	scene    *captions
	field    *field
	shapes   *shapes
	gauge    gauge
	origin   image.Point // where the board's 0,0 would be
	grounds  [256]ground
	stage    stage
	badges   *badges
	detail   detail
	layers   []layer
	overlays []overlay
}

// A ground is what a character on the board stands for.
type ground struct {
	wall, water, level bool
	terrain, tint      uint8
}

func newBoardPainter(st *studio, s *captions, f *field, cell int, board image.Rectangle) *boardPainter {
	p := &boardPainter{
		studio: st, scene: s, field: f, shapes: newShapes(cell), gauge: newGauge(s.scene, cell), detail: detailFor(cell),
		origin: board.Min.Sub(s.view.Min.Mul(cell)),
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
func (p *boardPainter) dimmed() bool { return p.stage >= stageWalkBack && p.scene.walksBack() }

func (p *boardPainter) paintChanged(s stage) {
	p.stage = s
	if p.detail == flat {
		p.field.takeChanged(func(i int, at image.Point) { p.canvas.Fill(p.square(at), p.flatInk(&p.field.tiles[i])) })
	} else {
		p.field.takeChanged(p.paintTile)
	}
	for _, paint := range p.overlays {
		paint()
	}
}

func (p *boardPainter) flatInk(t *tile) raster.Ink {
	g := p.grounds[t.char]
	switch {
	case t.ribbon != 0 && t.heat != fresh:
		return p.pathInk(t)
	case t.heat != unseen && (p.scene.isSurvey() || !p.scene.hasLevels()):
		return p.flowInk(t)
	case g.wall && !p.scene.hasLevels() && p.dimmed():
		return p.inks.faintWall
	case g.wall && !p.scene.hasLevels():
		return p.inks.wall
	}
	return p.groundInk(t)
}

// paintWall dims the thin walls among explored ground, where they would crowd the answer.
func (p *boardPainter) paintWall(i int, square image.Rectangle) {
	walls, ink := p.joined(i, func(n *tile) bool { return p.grounds[n.char].wall }), p.inks.wall
	if p.dimmed() && p.detail == lined && solidCorners(walls) == 0 && p.joined(i, isExplored) != 0 {
		ink = p.inks.dimWall
	}
	p.canvas.Stamp(p.shapes.area(walls, p.gauge.wall), square.Min, ink)
}

func isExplored(t *tile) bool { return t.heat != unseen }

func (p *boardPainter) pathInk(t *tile) raster.Ink {
	if g := p.grounds[t.char]; g.level && p.scene.isSurvey() && p.detail != marked {
		return p.inks.trail[g.terrain]
	}
	return p.inks.answer
}

func (p *boardPainter) flowInk(t *tile) raster.Ink {
	switch {
	case t.heat == fresh:
		return p.inks.frontier
	case t.heat == warm:
		return p.inks.warm[t.shade]
	case t.heat == fading || p.dimmed():
		return p.inks.dim[t.shade]
	}
	return p.inks.ramp[t.shade]
}

// groundInk shows a route over terrain as a tint, since lines would hide the levels.
// Among terrain, a wall is a hole.
func (p *boardPainter) groundInk(t *tile) raster.Ink {
	g := p.grounds[t.char]
	explored := p.scene.hasLevels() && !p.scene.isSurvey() && t.heat != unseen
	switch {
	case explored && t.heat == cooled:
		return p.inks.tint[t.shade][g.tint]
	case explored:
		return p.flowInk(t)
	case g.water:
		return p.inks.water
	case p.scene.hasLevels() && !g.wall:
		return p.inks.terrain[g.terrain]
	}
	return p.inks.background
}

func (p *boardPainter) paintGround(square image.Rectangle, ink raster.Ink) {
	const slabsFrom = 12
	if ink == p.inks.background || p.gauge.cell < slabsFrom || !p.scene.hasLevels() {
		p.canvas.Fill(square, ink)
		return
	}
	p.canvas.Fill(square, p.inks.background)
	p.stampGlyph(glyph{figure: slab, size: p.gauge.slab}, square, ink)
}

func (p *boardPainter) stampPipe(shape pipe, square image.Rectangle, ink raster.Ink) {
	p.canvas.Stamp(p.shapes.pipe(shape), square.Min, ink)
}

func (p *boardPainter) stampGlyph(g glyph, square image.Rectangle, ink raster.Ink) {
	p.canvas.Stamp(p.shapes.glyph(g), square.Min, ink)
}

func (p *boardPainter) joined(i int, joins func(*tile) bool) (c compass) {
	for d, stride := range &p.field.strides {
		var bit compass // set apart from its use, which spares a branch that cannot be predicted
		if joins(&p.field.tiles[i+stride]) {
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
	explored, r := p.joined(i, isExplored), p.field.tiles[i].ribbon
	if r == 0 {
		return p.shapes.area(explored, width)
	}
	shape := area(explored, width)
	shape.tapered = true
	for d, load := range p.field.ribbons[r].load {
		if load > 0 {
			shape.arms[d] = 0
		}
	}
	return p.shapes.pipe(shape)
}

func (p *boardPainter) paintPaths(i int, square image.Rectangle) {
	var shape pipe
	ribbons, own := p.field.ribbons, p.field.tiles[i].ribbon
	if own != 0 {
		for d, load := range ribbons[own].load {
			shape.arms[d] = p.gauge.path(load)
		}
		if shape.arms == [8]uint8{} {
			shape.hub = p.gauge.fullPath // the end of a leap, or a start that is the goal
		}
	}
	for corner := range shape.passing {
		// The diagonal that clips a corner starts from the neighbour just before it.
		before := direction(2 * corner)
		if r := p.field.tiles[i+p.field.strides[before]].ribbon; r != 0 {
			shape.passing[corner] = p.gauge.path(ribbons[r].load[before.turn(3)])
		}
	}
	if shape == (pipe{}) {
		return
	}
	p.stampPipe(shape, square, p.pathInk(&p.field.tiles[i]))
	// On a small tile, a count leaves no room for arrows.
	if own != 0 && p.detail == marked && (p.scene.Story != solver.Tally || p.gauge.cell >= roomyFrom) {
		p.paintArrows(&ribbons[own], shape, square)
	}
}
