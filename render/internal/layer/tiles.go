package layer

import (
	"image"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
)

// Open ground is drawn as tiles that can be counted: empty squares, which the search fills.

// settledShades is how many colours the settled tiles have, and evenShade the one for when cost is not shown.
const (
	settledShades = 16
	evenShade     = settledShades / 2
)

var (
	unexploredSwatch = &Swatch{iconEms, func(s Sample) { s.pill(1, 0.08, 0.08, s.Inks.Wall) }}
	settledSwatch    = &Swatch{iconEms, func(s Sample) { s.pill(1, 0.12, 0, settledInks(s.Inks)[evenShade]) }}
	// unexploredLevelSwatch has the search's edge about it.
	unexploredLevelSwatch = &Swatch{iconEms, func(s Sample) {
		s.pill(1, 0, 0, s.Inks.Terrain[canvas.Levels/3])
		s.pill(1, 0, 0.08, s.Inks.Muted)
	}}
	settledBarSwatch = &Swatch{barEms, func(s Sample) { s.bar(settledInks(s.Inks)) }}
)

// tileLines edge every tile of open ground.
func tileLines() Layer { return Layer{Name: "tile lines", Tiles: paintGridLines} }

// boardEdge shows how far open ground goes, where its tiles are too small for lines of their own.
func boardEdge() Layer {
	onBoard := func(t *replay.Tile) bool { return t.Char != 0 }
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		return func(t *Tile) { drawOutline(b, t, f.joined(t, onBoard), b.Density, b.Inks.Wall) }
	}
	stipple := func(b *canvas.Brush, f *Frame) func(*Tile) canvas.Ink {
		inner := image.Rectangle{Max: f.Field.Size()}.Inset(1)
		return func(t *Tile) canvas.Ink {
			if t.At.In(inner) {
				return 0
			}
			return b.Inks.Wall
		}
	}
	return Layer{Name: "board's edge", Tiles: paint, Stipple: stipple}
}

// unexplored names the ground that the search has not come to, for as long as there is any.
func unexplored(scene *replay.Scene, amongLevels bool) Layer {
	swatch := unexploredSwatch
	if amongLevels {
		swatch = unexploredLevelSwatch
	}
	shows := func(stage replay.Stage) bool {
		return stage.Searching() || stage.Solved() && scene.LeavesUnexplored()
	}
	return Layer{Name: "unexplored", Legend: during(shows, entry(swatch, "unexplored"))}
}

func settledColors(p *theme.Palette) []palettes.Color {
	colors := make([]palettes.Color, settledShades)
	for i := range colors {
		colors[i] = p.Settled(float64(i) / (settledShades - 1))
	}
	return colors
}

func settledInks(inks *canvas.Inks) []canvas.Ink { return inksOf(inks, settledColors(inks.Palette)) }

func inksOf(inks *canvas.Inks, colors []palettes.Color) []canvas.Ink {
	list := make([]canvas.Ink, len(colors))
	for i, c := range colors {
		list[i] = inks.Of(c)
	}
	return list
}

// settledTiles fills the tiles that the search has settled: in one colour, or by cost.
func settledTiles(words *caption.Captions, byCost, brightEdge, stays bool) Layer {
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		fill, inks := slabFiller(b, f), settledInks(b.Inks)
		return func(t *Tile) {
			switch {
			case !isExplored(t.State):
			case t.State.Age == replay.Fresh && brightEdge:
				fill(t, b.Inks.Glow[t.State.Shade])
			case !byCost:
				fill(t, inks[evenShade])
			default:
				fill(t, inks[int(t.State.Shade)*settledShades/canvas.Shades])
			}
		}
	}
	legend := func(stage replay.Stage) []Entry {
		if stage == replay.Puzzle || stage.Solved() && !stays {
			return nil
		}
		key := costRange(words, stage, settledBarSwatch, stays)
		if !byCost || key == nil {
			return []Entry{entry(settledSwatch, words.StepVerb())}
		}
		return key
	}
	return Layer{Name: "settled tiles", Tiles: paint, Legend: legend, Colors: settledColors}
}

// slabFiller returns the function that colours a tile, with a gap that sets it apart from its neighbours.
func slabFiller(b *canvas.Brush, f *Frame) func(*Tile, canvas.Ink) {
	gap := max(1, f.Cell/b.Density/22) * b.Density
	slab := b.Canvas.Cut(canvas.Pill{Size: image.Pt(f.Cell-gap, f.Cell-gap), Radius: f.Fraction(0.06)})
	return func(t *Tile, ink canvas.Ink) {
		b.Canvas.Fill(t.Square, b.Inks.Background)
		b.Canvas.Stamp(slab, t.Square.Min.Add(image.Pt((gap+1)/2, (gap+1)/2)), ink)
	}
}

// drawOutline paints a line inside each side of a tile beyond which a region ends, and in each corner where it turns inward.
func drawOutline(b *canvas.Brush, t *Tile, within compass.Set, width int, ink canvas.Ink) {
	for d := range (^within).All() {
		part, way := t.Square, d.Offset()
		switch way.X {
		case -1:
			part.Max.X = part.Min.X + width
		case 1:
			part.Min.X = part.Max.X - width
		}
		switch way.Y {
		case -1:
			part.Max.Y = part.Min.Y + width
		case 1:
			part.Min.Y = part.Max.Y - width
		}
		b.Canvas.Fill(part, ink)
	}
}

// searchEdge outlines the explored part of terrain, where a light level might pass for a tint.
// Where the tiles just settled are lit, they are edge enough until the search is over.
func searchEdge(brightEdge bool) Layer {
	// within gives the neighbours that leave no edge to draw.
	within := func(f *Frame, t *Tile) compass.Set {
		if !isExplored(t.State) || brightEdge && !f.Stage().Solved() {
			return ^compass.Set(0)
		}
		return f.joined(t, func(t *replay.Tile) bool { return isExplored(t) || t.Char == 0 || f.chars[t.Char].wall })
	}
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		return func(t *Tile) { drawOutline(b, t, within(f, t), int(b.Border), b.Inks.Muted) }
	}
	stipple := func(b *canvas.Brush, f *Frame) func(*Tile) canvas.Ink {
		return func(t *Tile) canvas.Ink {
			if within(f, t)&compass.Sides == compass.Sides {
				return 0
			}
			return b.Inks.Muted
		}
	}
	return Layer{Name: "search edge", Tiles: paint, Stipple: stipple}
}
