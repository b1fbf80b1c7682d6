package layer

import (
	"slices"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
	"example.com/hoofprint.git/solver"
)

// A groundKind is a kind of tile that has a price, such as a swamp. It is drawn as terrain.
type groundKind struct {
	kind solver.TileKind
	nth  int // among such kinds
}

func groundKinds(b *solver.Board) (kinds []groundKind) {
	for _, kind := range drawnKinds(b) {
		if kind.Cost > 0 {
			kinds = append(kinds, groundKind{kind, len(kinds)})
		}
	}
	return kinds
}

func (k groundKind) fill(p *theme.Palette) palettes.Color { return p.KindGround(k.nth) }

func (k groundKind) line(p *theme.Palette) palettes.Color {
	return theme.Blend(0.62, k.fill(p), p.Kind(k.nth))
}

func (k groundKind) faintLine(p *theme.Palette) palettes.Color {
	return theme.Blend(0.5, k.fill(p), k.line(p))
}

func tilePattern(texture canvas.Texture, side, density int) canvas.Pattern {
	logical := side / density
	return canvas.Pattern{
		Texture: texture,
		Side:    side,
		Repeats: max(1, min(logical/14, 3)),
		Stroke:  max(1.1*float64(density), float64(side)/42),
	}
}

func (k groundKind) drawSample(s Sample) {
	pattern := tilePattern(canvas.Texture(k.nth), s.Box.Dy(), s.Brush.Density)
	pattern.Repeats = 2
	s.Brush.Canvas.Fill(s.Box, s.Inks.Of(k.fill(s.Inks.Palette)))
	s.Brush.Draw(pattern, s.Box.Min, s.Inks.Of(k.line(s.Inks.Palette)))
	s.pill(1, 0, 0.07, s.Inks.Of(k.line(s.Inks.Palette)))
}

// inksByChar gives the tiles of each kind an ink, and any other tile 0.
func inksByChar(inks *canvas.Inks, kinds []groundKind, color func(groundKind, *theme.Palette) palettes.Color) (byChar [256]canvas.Ink) {
	for _, k := range slices.Backward(kinds) {
		for _, char := range []byte(k.kind.Chars) {
			byChar[char] = inks.Of(color(k, inks.Palette))
		}
	}
	return byChar
}

func kindInk(kinds []groundKind) inker {
	return func(b *canvas.Brush, _ *Frame) func(*replay.Tile) canvas.Ink {
		fills := inksByChar(b.Inks, kinds, groundKind.fill)
		return func(t *replay.Tile) canvas.Ink { return fills[t.Char] }
	}
}

// kindGround fills priced terrain with its colour.
func kindGround(words *caption.Captions, kinds []groundKind) Layer {
	flat := kindInk(kinds)
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) { return paintSquares(b, flat(b, f)) }
	colors := func(p *theme.Palette) (colors []palettes.Color) {
		for _, k := range kinds {
			colors = append(colors, k.fill(p), k.line(p), k.faintLine(p))
		}
		return colors
	}
	var entries []Entry
	for _, k := range kinds {
		if words.PricesDiffer { // each panel's own words give them
			k.kind.Cost = 0
		}
		entries = append(entries, entry(&Swatch{iconEms, k.drawSample}, caption.KindName(words.Scene.Board, k.kind)))
	}
	return Layer{Name: "kinds of ground", Tiles: paint, Flat: flat, Colors: colors, Legend: during(always, entries...), Kinds: entryNames(entries)}
}

// kindPatterns give priced terrain a texture and an outline. They lie over the search's colours, so both can be read.
// Under arrows they are faint.
func kindPatterns(kinds []groundKind, underArrows bool) Layer {
	line := groundKind.line
	if underArrows {
		line = groundKind.faintLine
	}
	var textures [256]canvas.Texture
	for _, k := range slices.Backward(kinds) {
		for _, char := range []byte(k.kind.Chars) {
			textures[char] = canvas.Texture(k.nth)
		}
	}
	stipple := func(b *canvas.Brush, f *Frame) func(*Tile) canvas.Ink {
		lines := inksByChar(b.Inks, kinds, line)
		return func(t *Tile) canvas.Ink {
			ink := lines[t.State.Char]
			if ink == 0 {
				return 0
			}
			same := f.joined(t, func(other *replay.Tile) bool { return lines[other.Char] == ink })
			if same&compass.Sides != compass.Sides || textures[t.State.Char].Covers(t.At) {
				return ink
			}
			return 0
		}
	}
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		lines := inksByChar(b.Inks, kinds, line)
		width := max(1, min(f.Cell/b.Density/18, 2)) * b.Density // any wider would swallow the arrows that cross it
		return func(t *Tile) {
			ink := lines[t.State.Char]
			if ink == 0 {
				return
			}
			b.Draw(tilePattern(textures[t.State.Char], f.Cell, b.Density), t.Square.Min, ink)
			same := f.joined(t, func(other *replay.Tile) bool { return lines[other.Char] == ink })
			drawOutline(b, t, same, width, ink)
		}
	}
	return Layer{Name: "patterns", Tiles: paint, Stipple: stipple}
}
