package layer

import (
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// mostGlyphPins is how many glyphs can be drawn larger than their tiles, and leave the board to be seen.
const mostGlyphPins = 64

// A glyph is how one character is written.
type glyph struct {
	text  string
	piece *piece
	ink   canvas.Ink
}

func glyphsByTile(b *canvas.Brush, board *solver.Board, pieces []piece) (glyphs [256]*glyph) {
	for i, p := range pieces {
		for _, tile := range []byte(p.chars) {
			glyphs[tile] = &glyph{caption.Tidy(board.Char(tile)), &pieces[i], b.Inks.Of(p.color(b.Inks.Palette))}
		}
	}
	return glyphs
}

// plate is the shape that a piece's characters are written on. Kinds take turns at square and round.
func (p *piece) plate() canvas.Symbol {
	if p.named && slices.Index(pieceSymbols, p.symbol)%2 == 0 {
		return canvas.Block
	}
	return canvas.Disc
}

// draw writes the glyph on a plate of its colour.
func (g *glyph) draw(b *canvas.Brush, plate canvas.Icon, corner image.Point) {
	plate.Symbol = g.piece.plate()
	b.Outlined(plate, corner, g.ink)
	b.Label(g.text, plate.Bounds().Add(corner), plate.Size*0.76, plate.Size*0.84, b.Inks.Strongest(g.ink))
}

// glyphLayer returns what the two ways of writing glyphs share. A glyph that is not of a kind explains itself.
func glyphLayer(name string, pieces []piece) Layer {
	l := Layer{Name: name, Colors: pieceColors(pieces)}
	var entries []Entry
	for _, p := range pieces {
		if p.named {
			draw := func(s Sample) { s.Icon(canvas.Icon{Symbol: p.plate(), Size: 0.86}, s.Inks.Of(p.color(s.Inks.Palette))) }
			entries = append(entries, entry(&Swatch{iconEms, draw}, p.name))
		}
	}
	if entries != nil {
		l.Legend, l.Alt = during(always, entries...), kindsAlt(entries)
	}
	return l
}

// glyphs writes characters on their tiles. Those in a crowd, or on a region, have no plate.
func glyphs(pieces []piece, region inker) Layer {
	l := glyphLayer("glyphs", pieces)
	l.Tiles = func(b *canvas.Brush, f *Frame) func(*Tile) { return paintGlyphs(b, f, pieces, region(b, f)) }
	return l
}

func paintGlyphs(b *canvas.Brush, f *Frame, pieces []piece, regionInk func(*replay.Tile) canvas.Ink) func(*Tile) {
	byTile := glyphsByTile(b, f.Scene.Board, pieces)
	side := float64(f.Width(0.72, min(13, f.Cell/b.Density-1)))
	plate := f.Icon(canvas.Disc, side)
	return func(t *Tile) {
		g := byTile[t.State.Char]
		switch {
		case g == nil || isStray(f, t.State):
		case f.Scene.Story == solver.Regions:
			ink := b.Inks.Muted
			if isExplored(t.State) {
				ink = b.Inks.Strongest(regionInk(t.State))
			}
			b.Label(g.text, t.Square, max(f.Fraction(0.45), b.Px(8)), f.Fraction(0.8), ink)
		case g.piece.crowded && !isExplored(t.State) && !t.State.Is(replay.OnPath):
			b.Label(g.text, t.Square, side*0.86, side, g.ink)
		default:
			g.draw(b, plate, t.Square.Min)
		}
	}
}

// glyphPins writes a few characters larger than their tiles. Where two would overlap, one steps aside on a leader.
func glyphPins(scene *replay.Scene, pieces []piece) Layer {
	l := glyphLayer("glyph pins", pieces)
	l.Overlay = func(b *canvas.Brush, f *Frame) func() {
		byTile := glyphsByTile(b, scene.Board, pieces)
		places := scene.PlacesOf(allChars(pieces))
		plate := f.LooseIcon(canvas.Disc, glyphPinSize(b, f))
		return func() {
			var taken []image.Rectangle
			for _, at := range places {
				g := byTile[f.Player.CharAt(at)]
				if g == nil {
					continue
				}
				tile := f.Centre(at)
				centre := f.firstFree(placesAround(tile, plate.Size), plate.Size*0.9, taken)
				if centre != tile {
					b.Draw(canvas.Line{To: centre.Sub(tile), Width: b.Px(1.5)}, tile, g.ink)
				}
				g.draw(b, plate, plate.Around(centre).Min)
				taken = append(taken, canvas.Square(centre, int(plate.Size)))
			}
		}
	}
	return l
}

func glyphPinSize(b *canvas.Brush, f *Frame) float64 {
	return max(f.Fraction(0.72), min(float64(b.Em)*0.85, b.Px(22)), b.Px(15))
}

// placesAround returns a point, and then two rings of places for a thing of some size around it.
func placesAround(centre image.Point, size float64) []image.Point {
	places := []image.Point{centre}
	for ring := 1.0; ring <= 2; ring++ {
		for _, way := range []image.Point{{1, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}} {
			places = append(places, centre.Add(way.Mul(int(size*ring+1))))
		}
	}
	return places
}

func allChars(pieces []piece) (chars string) {
	for _, p := range pieces {
		chars += p.chars
	}
	return chars
}
