package layer

import (
	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
)

// shapeColor returns the colour that a piece's shapes are drawn in.
func (p *piece) shapeColor(palette *theme.Palette) palettes.Color {
	if p.buried && !p.isSketch() {
		return theme.Blend(0.8, palette.Background, p.color(palette))
	}
	return p.color(palette)
}

// shape returns the shape of one of a piece's tiles, in a square of some side.
func (p *piece) shape(char byte, side, density int) canvas.Shape {
	if s, ok := p.strokes[char]; ok {
		return s.shape(side, density, !p.crowded)
	}
	size := max(0.74*float64(side), float64(min(side-density, 9*density)))
	if p.symbol == canvas.Block {
		return canvas.Area{Tile: canvas.Tile{Side: side, Crisp: side < mediumFrom}, Width: int(size), Radius: 0.12 * size}
	}
	return p.icon(side, size)
}

// icon returns a piece's symbol, at about the weight of a disc of some size.
func (p *piece) icon(box int, size float64) canvas.Icon {
	icon := canvas.Icon{Symbol: p.symbol, Box: box, Size: size}
	switch p.symbol {
	case canvas.Disc, canvas.Diamond:
		icon.Size = min(1.2*size, float64(box))
	case canvas.Ring:
		icon.Stroke = size / 4
	case canvas.Cross:
		icon.Size, icon.Stroke = 0.75*size, size/4
	}
	return icon
}

// pieceShapes draws pieces as symbols, lines and arrows.
func pieceShapes(name string, pieces []piece) Layer {
	flat := func(b *canvas.Brush, f *Frame) func(*replay.Tile) canvas.Ink {
		var inks [256]canvas.Ink
		var buried [256]bool
		for _, p := range pieces {
			for _, char := range []byte(p.chars) {
				inks[char] = b.Inks.Of(p.shapeColor(b.Inks.Palette))
				buried[char] = p.buried
			}
		}
		return func(t *replay.Tile) canvas.Ink {
			if buried[t.Char] && isExplored(t) || isStray(f, t) {
				return 0
			}
			return inks[t.Char]
		}
	}
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		var stencils [256]canvas.Stencil
		for _, p := range pieces {
			for _, char := range []byte(p.chars) {
				stencils[char] = b.Canvas.Cut(p.shape(char, f.Cell, b.Density))
			}
		}
		inkOf := flat(b, f)
		return func(t *Tile) {
			if ink := inkOf(t.State); ink != 0 {
				b.Canvas.Stamp(stencils[t.State.Char], t.Square.Min, ink)
			}
		}
	}
	var entries []Entry
	for _, p := range pieces {
		entries = append(entries, entry(p.swatch(), p.name))
	}
	return Layer{Name: name, Tiles: paint, Flat: flat, Colors: pieceColors(pieces), Legend: during(always, entries...), Kinds: entryNames(entries)}
}

// isStray reports whether a tile holds a mover that has ended up on the path. It was elsewhere when the path went by.
func isStray(f *Frame, t *replay.Tile) bool {
	return f.Scene.HasMovers && t.Is(replay.OnPath|replay.OnTrail) && f.Stage() == replay.Answer
}

func pieceColors(pieces []piece) func(*theme.Palette) []palettes.Color {
	return func(palette *theme.Palette) (colors []palettes.Color) {
		for _, p := range pieces {
			drawn := p.shapeColor(palette)
			colors = append(colors, p.color(palette), drawn, theme.Blend(0.5, palette.Background, drawn))
		}
		return colors
	}
}

func (p piece) swatch() *Swatch {
	return &Swatch{iconEms, func(s Sample) {
		side := s.Box.Dy()
		ink := s.Inks.Of(p.shapeColor(s.Inks.Palette))
		s.Brush.Draw(p.shape(p.chars[0], side, s.Brush.Density), s.Box.Min, ink)
	}}
}

func entryNames(entries []Entry) (names []string) {
	for _, e := range entries {
		names = append(names, e.After)
	}
	return names
}
