package board

import (
	"image"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/shape"
	"example.com/hoofprint.git/render/internal/theme"
	"example.com/hoofprint.git/solver"
)

// leastCostType is the smallest that a cost is written, in logical pixels.
const leastCostType = 11

// A chip is the plate that one state's cost is written on. Its left end may hold a facing or a queue's letter.
type chip struct {
	style              raster.Style
	size               image.Point
	lead, pad, between int
}

func (s *Spec) chip(setter *raster.Typesetter, size int) chip {
	c := chip{style: raster.Style{Size: size, Bold: true}, pad: max(size/5, 2), between: max(size/9, 1)}
	switch c.size.Y = size + size/4 + 1; {
	case s.Shows(Queue):
		c.lead = c.size.Y
	case s.HasFacings:
		c.lead = size * 5 / 6
	}
	c.size.X = c.lead + 2*c.pad + setter.Width(c.style, s.WidestBrief(s.MostCost()))
	return c
}

// side is that of a tile that holds the chips of all its facings, and leaves room for the lines between.
func (c chip) side(s *Spec) int {
	around := c.style.Size * 3 / 4
	if s.Shows(DAG) {
		around = c.style.Size * 3 / 2
	}
	return max(c.size.X, s.MostFacings()*(c.size.Y+c.between)) + around
}

// LeastCostsTile returns the logical size of tile that the costs need.
func LeastCostsTile(s *Spec, setter *raster.Typesetter) int {
	return max(s.chip(setter, leastCostType).side(s), LargeFrom)
}

// A ChipSetter places the costs on a board's tiles.
type ChipSetter struct {
	*Painter
	chip
}

// NewChipSetter picks the largest type that the tiles hold. It returns nil if they show no costs.
func NewChipSetter(p *Painter) *ChipSetter {
	if !p.ShowsCosts {
		return nil
	}
	size := leastCostType
	for side := p.Cell / p.Density; size < side*2/5 && p.chip(p.Type, size+1).side(p.Spec) <= side; {
		size++
	}
	c := p.chip(p.Type, size)
	c.style.Size, c.size, c.lead, c.pad, c.between = size*p.Density, c.size.Mul(p.Density), c.lead*p.Density, c.pad*p.Density, c.between*p.Density
	return &ChipSetter{p, c}
}

// box returns where the chip of a facing is. A tile's chips are stacked in its middle.
func (c *ChipSetter) box(at image.Point, facing solver.Facing) image.Rectangle {
	row, rows := 0, 0
	for f, slot := range &c.Player.States.Slots[c.Player.Field.Index(at)] {
		if slot.Known && solver.Facing(f) < facing {
			row++
		}
		if slot.Known {
			rows++
		}
	}
	pitch := c.size.Y + c.between
	corner := c.Square(at).Min.Add(image.Pt((c.Cell-c.size.X)/2, (c.Cell-rows*pitch+c.between)/2+row*pitch))
	return image.Rectangle{corner, corner.Add(c.size)}
}

// Box returns where a state's chip is.
func (c *ChipSetter) Box(n solver.Node) image.Rectangle {
	return c.box(c.DAG.Point(n), c.DAG.Facing(n))
}

// Paint writes one facing's cost on a plate of an ink. On the background's ink, the plate is outlined.
func (c *ChipSetter) Paint(at image.Point, facing solver.Facing, cost solver.Cost, ground raster.Ink) {
	box, ink := c.box(at, facing), c.Inks.Strongest(ground)
	plate := shape.Pill{Size: c.size, Radius: float64(c.size.Y) * 0.3}
	border := box.Inset(-c.between)
	c.Draw(shape.Pill{Size: border.Size(), Radius: plate.Radius + float64(c.between)}, border.Min, c.Inks.Background)
	c.Draw(plate, box.Min, ground)
	if plate.Stroke = c.Px(1); ground == c.Inks.Background {
		c.Draw(plate, box.Min, c.Inks.Muted)
	}
	if facing != solver.NoFacing {
		dart := shape.Mark{Symbol: shape.Dart, Box: c.size.Y, Size: float64(c.style.Size) * 0.52, DX: float64(c.lead+c.pad-c.size.Y) / 2}
		c.Draw(Shifted(dart, compass.Toward(facing), 0), box.Min, ink)
	}
	if facing != solver.NoFacing || ground == c.Inks.Background {
		box.Min.X += c.lead
	}
	text := c.Brief(c.Scale.Float(cost))
	c.Type.Centre(c.Canvas, c.Type.Fit(c.style, text, box.Dx()-c.pad), text, box, ink)
}

// CostChips write each state's cost: filled once it is settled, and in the answer's colour on a best path.
func CostChips(p *Painter) Layer {
	chips, best := NewChipSetter(p), map[solver.Node]bool{}
	if p.HasPath() && !p.HasRival() {
		for _, link := range p.Links() {
			if p.DAG.Point(link.To).In(p.View) {
				best[link.To] = true
			}
		}
	}
	return func(t *Tile) {
		if p.Player.Moment.Stage == replay.Puzzle {
			return
		}
		for facing, slot := range &p.Player.States.Slots[t.Index] {
			ground := p.Inks.Background
			switch {
			case !slot.Known:
				continue
			case t.Is(replay.OnPath) && best[slot.Node]:
				ground = p.Inks.Answer
			case slot.Settled:
				ground = p.Inks.Flow[theme.Dimmest][p.Shade(p.Scale.Float(slot.Cost))]
			}
			chips.Paint(t.At, solver.Facing(facing), slot.Cost, ground)
		}
	}
}
