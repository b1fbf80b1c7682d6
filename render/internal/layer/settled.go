package layer

import (
	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
)

// settledShades is how many colours the settled tiles have, and evenShade the one for when cost is not shown.
const (
	settledShades = 16
	evenShade     = settledShades / 2
)

var (
	settledSwatch    = &Swatch{iconEms, func(s Sample) { s.pill(1, 0.12, 0, settledInks(s.Inks)[evenShade]) }}
	settledBarSwatch = &Swatch{barEms, func(s Sample) { s.bar(settledInks(s.Inks)) }}
)

func settledColors(p *theme.Palette) []palettes.Color {
	colors := make([]palettes.Color, settledShades)
	for i := range colors {
		colors[i] = p.Settled(float64(i) / (settledShades - 1))
	}
	return colors
}

func settledInks(inks *canvas.Inks) []canvas.Ink { return inksOf(inks, settledColors(inks.Palette)) }

// settledTiles fills the empty squares of open ground as the search settles them: in one colour, or by cost.
func settledTiles(words *caption.Captions, search searchOptions, byCost bool) Layer {
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		fill := slabFiller(b, f)
		inks := settledInks(b.Inks)
		return func(t *Tile) {
			switch {
			case !isExplored(t.State):
			case t.State.Age == replay.Fresh && search.brightEdge && search.stepwise:
				fill(t, b.Inks.Current)
			case t.State.Age == replay.Fresh && search.brightEdge:
				fill(t, b.Inks.Glow[t.State.Shade])
			case !byCost:
				fill(t, inks[evenShade])
			default:
				fill(t, inks[int(t.State.Shade)*settledShades/canvas.Shades])
			}
		}
	}
	legend := func(stage replay.Stage) []Entry {
		if !search.shows(stage) {
			return nil
		}
		key := costRange(words, stage, settledBarSwatch, search)
		if !byCost || key == nil {
			return []Entry{entry(settledSwatch, words.TileVerb)}
		}
		return key
	}
	return Layer{Name: "settled tiles", Tiles: paint, Legend: legend, Colors: settledColors}
}
