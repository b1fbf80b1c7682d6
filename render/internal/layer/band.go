package layer

import (
	"image"
	"math"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
)

var (
	bandSwatch = &Swatch{iconEms, func(s Sample) {
		s.pill(1, 0, 0, bandInks(s.Inks)[0])
		s.pill(1, 0, 0.08, bandEdge(s.Inks))
	}}
	shareSwatch = &Swatch{lineEms, func(s Sample) {
		s.pill(1, 0, 0, bandInks(s.Inks)[0])
		s.Icon(canvas.Icon{Size: 0.24, DX: -0.36}, bandEdge(s.Inks))
		s.Icon(canvas.Icon{Size: 0.56, DX: 0.26}, bandEdge(s.Inks))
	}}
)

// bandColors has a colour for each level of terrain, and then that of the outline.
func bandColors(p *theme.Palette) []palettes.Color {
	var colors []palettes.Color
	for level := range canvas.Levels {
		colors = append(colors, p.Band(float64(level)/(canvas.Levels-1)))
	}
	return append(colors, theme.Blend(0.75, p.Background, p.Answer))
}

func bandInks(inks *canvas.Inks) []canvas.Ink { return inksOf(inks, bandColors(inks.Palette)) }

func bandEdge(inks *canvas.Inks) canvas.Ink { return bandInks(inks)[canvas.Levels] }

func inBand(t *replay.Tile) bool { return t.Band > 0 }

func bandInk(b *canvas.Brush, f *Frame) func(*replay.Tile) canvas.Ink {
	inks := bandInks(b.Inks)
	return func(t *replay.Tile) canvas.Ink {
		if !inBand(t) {
			return 0
		}
		return inks[f.chars[t.Char].level]
	}
}

type bandOptions struct {
	slabs bool // its tiles stand apart
	dots  bool // each tile shows what share of the paths cross it
}

// band tints and outlines the tiles of tied paths that fill an area, where a line for each would be a lattice.
func band(words *caption.Captions, opts bandOptions) Layer {
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) { return paintBand(b, f, opts) }
	key := []Entry{entry(bandSwatch, "on some "+words.PathName)}
	if opts.dots {
		key = append(key, entry(shareSwatch, "share of "+caption.Plural(words.PathName)))
	}
	alt := saying(solved, "The tied paths fill a tinted band, through which one is drawn as a line.")
	return Layer{Name: "band", Tiles: paint, Flat: bandInk, Legend: during(solved, key...), Alt: alt, Track: replay.TrackBand, Colors: bandColors}
}

// middleRoute has the path through a band keep to its middle. On small tiles that is a clean
// line, where one along the edge would pass for the outline; on large ones it would be a staircase.
func middleRoute() Layer { return Layer{Name: "middle route", Track: replay.TrackMiddle} }

func paintBand(b *canvas.Brush, f *Frame, opts bandOptions) func(*Tile) {
	inks, edge := bandInks(b.Inks), bandEdge(b.Inks)
	fill := func(t *Tile, ink canvas.Ink) { b.Canvas.Fill(t.Square, ink) }
	if opts.slabs {
		fill = slabFiller(b, f)
	}
	width := max(1, f.Cell/b.Density/28) * b.Density
	return func(t *Tile) {
		if !inBand(t.State) {
			return
		}
		fill(t, inks[f.chars[t.State.Char].level])
		drawOutline(b, t, f.joined(t, inBand), width, edge)
		if opts.dots && !t.State.Is(replay.OnPath) {
			drawShare(b, f, t.Square.Min, float64(t.State.Band)/replay.FullBand, edge)
		}
	}
}

// drawShare paints a dot whose area is a share of the largest.
func drawShare(b *canvas.Brush, f *Frame, corner image.Point, share float64, ink canvas.Ink) {
	size := max(b.Px(2), math.Round(f.Fraction(0.3)*math.Sqrt(share)))
	b.Draw(f.Icon(canvas.Disc, size), corner, ink)
}
