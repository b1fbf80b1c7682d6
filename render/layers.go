package render

import "image"

// A layer paints one thing on a tile, within the tile's square.
type layer func(t *tile, i int, at image.Point, square image.Rectangle)

// An overlay paints something that is not bound to a tile, over every frame.
type overlay func()

// chooseLayers lists, from the bottom up, what the scene shows.
func (p *boardPainter) chooseLayers() {
	survey, levels, detailed := p.scene.isSurvey(), p.scene.hasLevels(), p.detail == marked
	for _, row := range []struct {
		shown bool
		layer layer
	}{
		{true, p.groundLayer},
		{!levels, p.wallLayer},
		{survey, p.deadEndLayer},
		{!survey && !levels, p.flowLayer},
		{levels && detailed, p.levelLayer},
		{true, p.pathLayer},
		{survey, p.climbLayer},
		{survey, func(_ *tile, i int, _ image.Point, square image.Rectangle) { p.paintSurveyMark(i, square) }},
		{!survey && detailed, p.stateLayer},
	} {
		if row.shown {
			p.layers = append(p.layers, row.layer)
		}
	}
	p.overlays = []overlay{p.paintLeaps, func() { p.badges.paint(p.canvas) }}
}

func (p *boardPainter) paintTile(i int, at image.Point) {
	t, square := &p.field.tiles[i], p.square(at)
	for _, paint := range p.layers {
		paint(t, i, at, square)
	}
}

func (p *boardPainter) groundLayer(t *tile, _ int, _ image.Point, square image.Rectangle) {
	p.paintGround(square, p.groundInk(t))
	if p.grounds[t.char].water {
		p.stampGlyph(glyph{figure: wave, size: p.gauge.px(0.7)}, square, p.inks.ripple)
	}
}

func (p *boardPainter) wallLayer(t *tile, i int, _ image.Point, square image.Rectangle) {
	if p.grounds[t.char].wall {
		p.paintWall(i, square)
	}
}

func (p *boardPainter) deadEndLayer(t *tile, _ int, _ image.Point, square image.Rectangle) {
	if t.heat == fading {
		p.stampPipe(lines(t.climb, min(p.gauge.climb, p.gauge.thinPath)), square, p.flowInk(t))
	}
}

func (p *boardPainter) flowLayer(t *tile, i int, _ image.Point, square image.Rectangle) {
	if t.heat != unseen {
		p.canvas.Stamp(p.flow(i), square.Min, p.flowInk(t))
	}
}

func (p *boardPainter) levelLayer(t *tile, _ int, at image.Point, square image.Rectangle) {
	if p.grounds[t.char].level {
		p.paintLevel(t, at, square, p.groundInk(t))
	}
}

func (p *boardPainter) pathLayer(t *tile, i int, _ image.Point, square image.Rectangle) {
	if t.ribbon != 0 || p.field.hasDiagonals {
		p.paintPaths(i, square)
	}
}

func (p *boardPainter) climbLayer(t *tile, _ int, _ image.Point, square image.Rectangle) {
	if t.heat > fading {
		p.stampPipe(lines(t.climb, p.gauge.climb), square, p.flowInk(t))
	}
}

func (p *boardPainter) stateLayer(t *tile, _ int, at image.Point, square image.Rectangle) {
	if !p.badges.paintOnTile(p, at, square) && p.stage == stageSearch && p.scene.hasEdges {
		p.paintFacings(t, square)
	}
}
