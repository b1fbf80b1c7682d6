package paint

import (
	"image"
	"math"
	"strconv"

	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/solver"
)

// paintArrows puts one arrow on each step, so that steps can be counted, and a mark in each turn.
func (p *boardPainter) paintArrows(r *replay.PathTile, shape joint, square image.Rectangle) {
	for d := range scene.Direction(len(scene.Offsets)) {
		arrow, ink := p.arrow(shape.arms[d])
		arrow.toward = d
		if r.Out.Has(d) {
			p.stampGlyph(arrow, square, ink)
		}
		if arrow.reverse = true; r.In.Has(d) && !d.IsDiagonal() {
			p.stampGlyph(arrow, square, ink)
		}
		if r.Turns.Has(d) && p.scene.Words.Turn != "" {
			p.stampGlyph(glyph{figure: diamond, toward: d, size: p.gauge.px(0.19)}, square, p.inks.turn)
		}
	}
}

// paintLeaps joins each leap's ends with a dotted line, since it enters none of the tiles
// below. The dots are opaque, so painting them over every frame changes nothing.
func (p *boardPainter) paintLeaps() {
	board := p.square(p.scene.View.Min).Union(p.square(p.scene.View.Max.Sub(image.Pt(1, 1))))
	for _, l := range p.field.Leaps {
		side := max(2, int(p.gauge.path(l.Load))/2)
		from := p.square(l.From).Min.Add(image.Pt(p.gauge.cell-side, p.gauge.cell-side).Div(2))
		way := l.To.Sub(l.From).Mul(p.gauge.cell)
		length := int(math.Hypot(float64(way.X), float64(way.Y)))
		clearance := p.gauge.cell * 2 / 5 // of the badges at the ends
		for along := clearance; along <= length-clearance; along += side * 7 / 4 {
			corner := from.Add(way.Mul(along).Div(length))
			p.canvas.Fill(image.Rectangle{corner, corner.Add(image.Pt(side, side))}.Intersect(board), p.inks.answer)
		}
	}
}

func (p *boardPainter) arrow(width uint8) (glyph, raster.Ink) {
	const chevronFrom = 7
	if width < chevronFrom {
		return glyph{figure: arrowhead, size: width + max(p.gauge.px(0.2), 6)}, p.inks.answer
	}
	return glyph{figure: chevron, size: min(width-width/3-1, p.gauge.px(0.24))}, p.inks.background
}

// roomyFrom is the size of tile from which a level fits beside a badge or a count.
const roomyFrom = 32

// paintLevel writes a tile's level in its middle or, where lines may pass, in its corner.
func (p *boardPainter) paintLevel(t *replay.Tile, at image.Point, square image.Rectangle, ground raster.Ink) {
	cell, ink := p.gauge.cell, p.inks.legible[ground]
	_, badged := p.badges.onTiles[at]
	covered := badged || p.scene.Story == solver.Tally && t.Ribbon != 0
	switch {
	case t.Char <= ' ' || t.Char > '~' || covered && cell < roomyFrom:
	case t.Ribbon == 0 && !covered && !p.scene.IsSurvey():
		p.centre(raster.Style{Size: max(11, cell*2/5)}, string(t.Char), square, ink)
	default:
		style, inset := raster.Style{Size: max(9, cell/4)}, max(1, cell/14)
		p.setter.Draw(p.canvas, style, string(t.Char), square.Min.Add(image.Pt(inset+cell/40, inset+style.CapHeight())), ink)
	}
}

// paintFacings shows a tile's states: solid once settled, and hollow while queued.
func (p *boardPainter) paintFacings(t *replay.Tile, square image.Rectangle) {
	waiting := t.Queued &^ t.Settled
	if waiting&(1<<solver.NoFacing) != 0 {
		size := p.gauge.px(0.34)
		if p.scene.HasLevels() {
			size = p.gauge.px(0.74) // around the digit
		}
		p.stampGlyph(glyph{figure: ring, size: size}, square, p.inks.text)
	}
	for f := solver.North; f <= solver.West; f++ {
		shape := glyph{figure: dart, toward: scene.FacingDirection(f), size: p.gauge.px(0.19)}
		if waiting&(1<<f) != 0 {
			shape.size = p.gauge.px(0.31)
			p.stampGlyph(shape, square, p.inks.text)
			shape.size = p.gauge.px(0.16)
		}
		if (waiting|t.Settled)&(1<<f) != 0 {
			p.stampGlyph(shape, square, p.inks.background)
		}
	}
}

func (p *boardPainter) paintSurveyMark(i int, square image.Rectangle) {
	t := &p.field.Tiles[i]
	part, number := 0.62, ""
	switch counted := p.scene.Story == solver.Tally && t.Ribbon != 0; {
	case p.detail != scene.Marked:
	case counted && p.gauge.cell < roomyFrom:
		part, number = 0.84, count(p.field.Ribbons[t.Ribbon].Arrivals)
	case counted:
		part, number = 0.56, count(p.field.Ribbons[t.Ribbon].Arrivals)
	case t.Mark == replay.StartDone:
		part, number = 0.56, strconv.Itoa(p.field.Scores[i])
	default:
		part = 0.56
	}
	size := p.gauge.px(part)
	switch {
	case t.Mark == replay.StartWaiting:
		p.stampGlyph(glyph{figure: ring, size: size}, square, p.inks.muted)
	case t.Mark == replay.GoalReached && number != "":
		p.stampGlyph(glyph{figure: peak, size: p.gauge.px(min(part+0.2, 0.92))}, square, p.inks.goal)
		p.paintCentred(number, square, 0.72*part, 0.12)
		return
	case t.Mark == replay.GoalReached:
		p.stampGlyph(glyph{figure: peak, size: size + size/8}, square, p.inks.goal)
	case t.Mark != replay.Unmarked:
		p.stampGlyph(glyph{figure: disc, size: size}, square, p.inks.start)
	case number != "":
		p.stampGlyph(glyph{figure: disc, size: size}, square, p.inks.answer)
	}
	if number != "" {
		p.paintCentred(number, square, 0.82*part, 0)
	}
}

// count is short enough for a tile, and exact as far as its float is.
func count(arrivals float32) string {
	if arrivals > 9999 {
		return "10k+"
	}
	return strconv.Itoa(int(arrivals))
}

// paintCentred writes on a badge, as large as fits in a part of the tile's width.
func (p *boardPainter) paintCentred(text string, square image.Rectangle, room, drop float64) {
	style := raster.Style{Size: int(p.gauge.px(room * 0.86)), Bold: true}
	style.Size = max(style.Size, 9)
	for style.Size > 5 && p.setter.Width(style, text) > int(p.gauge.px(room))+1 {
		style.Size--
	}
	p.centre(style, text, square.Add(image.Pt(0, int(p.gauge.px(drop)))), p.inks.background)
}

func (st *surface) centre(style raster.Style, text string, box image.Rectangle, ink raster.Ink) {
	at := image.Pt((box.Dx()-st.setter.Width(style, text)+1)/2, (box.Dy()+style.CapHeight())/2)
	st.setter.Draw(st.canvas, style, text, box.Min.Add(at), ink)
}
