package board

import (
	"image"
	"strconv"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/shape"
)

// Trails are a survey's best paths, quiet and coloured by how far along they are.
func Trails(p *Painter) Layer {
	pen := linePen{p, p.Width(0.16, 2), func(i int) (compass.Set, uint8) {
		return p.Player.Field.Tiles[i].Trail, p.Player.Field.Tiles[i].TrailShade
	}}
	if p.Detail == Small {
		pen.width = max(p.Cell/p.Density/3, 1) * p.Density
	}
	return func(t *Tile) {
		if pen.corners(t, &p.Inks.Trail); t.Is(replay.OnTrail) {
			pen.shade(t, shape.Lines{Tile: p.tile, Arms: t.Trail, Width: pen.width}, &p.Inks.Trail)
		}
	}
}

// Climbs are the searches that are running, brightest at their tips.
func Climbs(p *Painter) Layer {
	width := p.Width(0.26, 2)
	if p.Detail == Large {
		width = p.Width(0.16, 4)
	}
	return func(t *Tile) {
		if t.Age != replay.Unseen {
			p.Draw(shape.Lines{Tile: p.tile, Arms: t.Edges, Width: width}, t.Square.Min, p.flowInk(t.Tile))
		}
	}
}

// SurveyEnds mark where searches start and where their paths end. Those of a featured search stand out.
func SurveyEnds(p *Painter) Layer {
	quiet, loud, quietStart := 0.4, 0.84, p.Inks.Faint
	if p.Detail == Large {
		quiet, loud, quietStart = 0.5, 0.6, p.Inks.Muted
	}
	return func(t *Tile) {
		if !t.Is(replay.Trailhead | replay.Summit) {
			return
		}
		size, start, goal := quiet, quietStart, p.Inks.Flow[0][replay.Shades-1]
		if t.Is(replay.Featured) || p.FeaturesAll() {
			size, start, goal = loud, p.Inks.Start, p.Inks.Goal
		}
		stamp := p.Outlined
		if size < 0.5 {
			stamp = func(m shape.Mark, at image.Point, ink raster.Ink) { p.Draw(m, at, ink) }
		}
		if t.Is(replay.Summit) {
			stamp(p.Mark(shape.Peak, p.Part(size*0.95+0.08)), t.Square.Min, goal)
			return
		}
		stamp(p.Mark(shape.Disc, p.Part(size)), t.Square.Min, start)
		if p.Detail == Large && t.Is(replay.Climbed) && !p.FeaturesAll() {
			p.Label(strconv.Itoa(p.Player.Field.Scores[t.Index]), t.Square, max(p.Px(9), p.Part(size*0.7)), p.Part(size*0.86), p.Inks.Background)
		}
	}
}

// Counts write how many paths arrive on each tile: so far while a search climbs, and then for good.
func Counts(p *Painter) Layer {
	size := p.Part(0.8)
	if p.isRoomy() {
		size = p.Part(0.56)
	}
	return func(t *Tile) {
		count, ink := p.Player.Field.Counts[t.Index], p.Inks.Answer
		if ways := p.Player.Field.Ways[t.Index]; ways > 0 {
			count, ink = count+ways, p.flowInk(t.Tile)
		}
		mark, box, room := p.Mark(shape.Disc, size), t.Square, size*0.84
		switch {
		case count == 0:
			return
		case t.Is(replay.Summit):
			mark, ink = p.Mark(shape.Peak, min(size*1.42, p.Part(0.88))), p.Inks.Goal
			box, room = box.Add(image.Pt(0, int(mark.Size*0.1))), mark.Size*0.56
		case t.Is(replay.Trailhead):
			ink = p.Inks.Start
		}
		p.Draw(mark, t.Square.Min, ink)
		p.Label(caption.Count(count), box, max(p.Px(9), size*0.68), room, p.Inks.Strongest(ink))
	}
}
