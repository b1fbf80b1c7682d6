package paint

import (
	"image"

	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/render/internal/timeline"
)

// A layer paints one thing on a tile, within the tile's square.
type layer func(t *replay.Tile, i int, at image.Point, square image.Rectangle)

// An overlay paints something that is not bound to a tile, over every frame.
type overlay func()

// chooseLayers lists, from the bottom up, what the scene shows.
func (p *boardPainter) chooseLayers() {
	survey, levels, detailed := p.scene.IsSurvey(), p.scene.HasLevels(), p.detail == scene.Marked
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
		{survey, func(_ *replay.Tile, i int, _ image.Point, square image.Rectangle) { p.paintSurveyMark(i, square) }},
		{!survey && detailed, p.stateLayer},
	} {
		if row.shown {
			p.layers = append(p.layers, row.layer)
		}
	}
	p.overlays = []overlay{p.paintLeaps, func() { p.badges.paint(p.canvas) }}
}

func (p *boardPainter) paintTile(i int, at image.Point) {
	t, square := &p.field.Tiles[i], p.square(at)
	for _, paint := range p.layers {
		paint(t, i, at, square)
	}
}

func (p *boardPainter) groundLayer(t *replay.Tile, _ int, _ image.Point, square image.Rectangle) {
	p.paintGround(square, p.groundInk(t))
	if p.grounds[t.Char].water {
		p.stampGlyph(glyph{figure: wave, size: p.gauge.px(0.7)}, square, p.inks.ripple)
	}
}

func (p *boardPainter) wallLayer(t *replay.Tile, i int, _ image.Point, square image.Rectangle) {
	if p.grounds[t.Char].wall {
		p.paintWall(i, square)
	}
}

func (p *boardPainter) deadEndLayer(t *replay.Tile, _ int, _ image.Point, square image.Rectangle) {
	if t.Heat == replay.Fading {
		p.stampPipe(lines(t.Climb, min(p.gauge.climb, p.gauge.thinPath)), square, p.flowInk(t))
	}
}

func (p *boardPainter) flowLayer(t *replay.Tile, i int, _ image.Point, square image.Rectangle) {
	if t.Heat != replay.Unseen {
		p.canvas.Stamp(p.flow(i), square.Min, p.flowInk(t))
	}
}

func (p *boardPainter) levelLayer(t *replay.Tile, _ int, at image.Point, square image.Rectangle) {
	if p.grounds[t.Char].level {
		p.paintLevel(t, at, square, p.groundInk(t))
	}
}

func (p *boardPainter) pathLayer(t *replay.Tile, i int, _ image.Point, square image.Rectangle) {
	if t.Ribbon != 0 || p.field.HasDiagonals {
		p.paintPaths(i, square)
	}
}

func (p *boardPainter) climbLayer(t *replay.Tile, _ int, _ image.Point, square image.Rectangle) {
	if t.Heat > replay.Fading {
		p.stampPipe(lines(t.Climb, p.gauge.climb), square, p.flowInk(t))
	}
}

func (p *boardPainter) stateLayer(t *replay.Tile, _ int, at image.Point, square image.Rectangle) {
	if !p.badges.paintOnTile(p, at, square) && p.stage == timeline.StageSearch && p.scene.HasEdges {
		p.paintFacings(t, square)
	}
}
