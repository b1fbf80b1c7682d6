package layer

import (
	"image"
	"time"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/typeset"
	"example.com/hoofprint.git/solver"
)

// leastCostType is the smallest that a cost is written, in logical pixels.
const leastCostType = 11

var (
	settledCostSwatch = &Swatch{lineEms, func(s Sample) { s.pill(0.84, 0.26, 0, s.Inks.Flow[canvas.Dimmest][canvas.Shades/2]) }}
	queuedCostSwatch  = &Swatch{lineEms, func(s Sample) { s.pill(0.84, 0.26, 0.07, s.Inks.Muted) }}
	facingSwatch      = &Swatch{iconEms, func(s Sample) { s.Icon(canvas.Icon{Symbol: canvas.Dart, Size: 0.6, Angle: east}, s.Inks.Text) }}
)

// costs writes each state's cost on a chip: filled once it is settled and, with marksBest, in the answer's colour on a best path.
func costs(form chipForm, marksBest bool) Layer {
	words := form.words
	key, each := []Entry{entry(settledCostSwatch, words.StepVerb()), entry(queuedCostSwatch, "queued")}, ""
	if words.Scene.HasFacings {
		key = append(key, entry(facingSwatch, "facing"))
		each = " for each facing"
	}
	alt := func(p *replay.Player) string {
		if p.Moment.Stage == replay.Puzzle {
			return ""
		}
		return "Each tile shows its " + words.Terms.Cost + each + ": filled once settled, and outlined while queued."
	}
	return Layer{
		Name: Costs, Track: replay.TrackStates, Legend: during(begun, key...), Alt: alt, LeastTile: form.leastTile,
		Tiles: func(b *canvas.Brush, f *Frame) func(*Tile) { return paintCosts(form.on(b, f), marksBest) },
		Stage: replay.Search, Lasts: readingTime, Stride: 600 * time.Millisecond,
	}
}

func paintCosts(chips chips, marksBest bool) func(*Tile) {
	f, inks, scene := chips.frame, chips.brush.Inks, chips.frame.Scene
	best := map[solver.Node]bool{}
	if marksBest {
		for _, link := range scene.Links() {
			if f.InView(scene.DAG.Point(link.To)) {
				best[link.To] = true
			}
		}
	}
	return func(t *Tile) {
		if f.Stage() == replay.Puzzle {
			return
		}
		for facing, slot := range &f.Player.States.Slots[t.Index] {
			ground := inks.Background
			switch {
			case !slot.Known:
				continue
			case t.State.Is(replay.OnPath) && best[slot.Node]:
				ground = inks.Answer
			case slot.Settled:
				ground = inks.Flow[canvas.Dimmest][scene.Shade(scene.Scale.Float(slot.Cost))]
			}
			chips.draw(t.At, solver.Facing(facing), slot.Cost, ground)
		}
	}
}

// A chipForm says what chips leave room for: a letter at their left end, and edges between tiles.
type chipForm struct {
	words  *caption.Captions
	spaced bool
}

// A chip is the size of the plate that one state's cost is written on.
type chip struct {
	style              typeset.Style
	size               image.Point
	lead, pad, between int
}

func (form chipForm) chip(setter *typeset.Typesetter, typeSize int) chip {
	scene := form.words.Scene
	c := chip{style: typeset.Style{Size: typeSize, Bold: true}, pad: max(typeSize/5, 2), between: max(typeSize/9, 1)}
	c.size.Y = typeSize + typeSize/4 + 1
	if scene.HasFacings {
		c.lead = typeSize * 5 / 6
	}
	c.size.X = c.lead + 2*c.pad + setter.Width(c.style, form.words.WidestBrief(scene.MostCost()))
	return c
}

// tileFor returns the side of a tile that holds the chips of all its facings.
func (form chipForm) tileFor(setter *typeset.Typesetter, typeSize int) int {
	around := typeSize * 3 / 4
	if form.spaced {
		around = typeSize * 3 / 2
	}
	c := form.chip(setter, typeSize)
	return max(c.size.X, form.words.Scene.MostFacings()*(c.size.Y+c.between)) + around
}

func (form chipForm) leastTile(setter *typeset.Typesetter) int {
	return max(form.tileFor(setter, leastCostType), largeFrom)
}

// on returns the chips in the largest type that a board's tiles hold.
func (form chipForm) on(b *canvas.Brush, f *Frame) chips {
	size, side := leastCostType, f.Cell/b.Density
	for size < side*2/5 && form.tileFor(b.Type, size+1) <= side {
		size++
	}
	c := form.chip(b.Type, size)
	c.style.Size *= b.Density
	c.size = c.size.Mul(b.Density)
	c.lead *= b.Density
	c.pad *= b.Density
	c.between *= b.Density
	return chips{b, f, form.words, c}
}

// highlight is a [highlighter] that fills the current state's chip.
func (form chipForm) highlight(b *canvas.Brush, f *Frame) func(solver.Node) {
	chips, dag := form.on(b, f), f.Scene.DAG
	return func(n solver.Node) { chips.draw(dag.Point(n), dag.Facing(n), dag.Cost(n), b.Inks.Current) }
}

// chips places the costs on a board's tiles.
type chips struct {
	brush *canvas.Brush
	frame *Frame
	words *caption.Captions
	chip  chip
}

// box returns where the chip of a facing is. A tile's chips are stacked in its middle.
func (c chips) box(at image.Point, facing solver.Facing) image.Rectangle {
	f, row, rows := c.frame, 0, 0
	for other, slot := range &f.Player.States.Slots[f.Field.Index(at)] {
		if slot.Known && solver.Facing(other) < facing {
			row++
		}
		if slot.Known {
			rows++
		}
	}
	size, pitch := c.chip.size, c.chip.size.Y+c.chip.between
	corner := f.Square(at).Min.Add(image.Pt((f.Cell-size.X)/2, (f.Cell-rows*pitch+c.chip.between)/2+row*pitch))
	return image.Rectangle{corner, corner.Add(size)}
}

// draw writes one facing's cost on a plate of an ink. A plate of the background's ink is outlined.
func (c chips) draw(at image.Point, facing solver.Facing, cost solver.Cost, ground canvas.Ink) {
	b, chip := c.brush, c.chip
	box, ink := c.box(at, facing), b.Inks.Strongest(ground)
	plate := canvas.Pill{Size: chip.size, Radius: float64(chip.size.Y) * 0.3}
	border := box.Inset(-chip.between)
	b.Draw(canvas.Pill{Size: border.Size(), Radius: plate.Radius + float64(chip.between)}, border.Min, b.Inks.Background)
	b.Draw(plate, box.Min, ground)
	if ground == b.Inks.Background {
		plate.Stroke = b.Px(1)
		b.Draw(plate, box.Min, b.Inks.Muted)
	}
	if facing != solver.NoFacing {
		dart := canvas.Icon{Symbol: canvas.Dart, Box: chip.size.Y, Size: float64(chip.style.Size) * 0.52}
		dart.DX = float64(chip.lead+chip.pad-chip.size.Y) / 2
		b.Draw(dart.Facing(compass.Toward(facing)), box.Min, ink)
	}
	if facing != solver.NoFacing || ground == b.Inks.Background {
		box.Min.X += chip.lead
	}
	text := c.words.Brief(c.frame.Scene.Scale.Float(cost))
	b.Centre(b.Type.Fit(chip.style, text, box.Dx()-chip.pad), text, box, ink)
}
