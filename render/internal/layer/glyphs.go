package layer

import (
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// A glyph is how one character is written.
type glyph struct {
	char  byte
	text  string
	piece *piece
	ink   canvas.Ink
}

func glyphsByChar(b *canvas.Brush, board *solver.Board, pieces []piece) (glyphs [256]*glyph) {
	for i, p := range pieces {
		for _, char := range []byte(p.chars) {
			glyphs[char] = &glyph{char, caption.Tidy(board.Char(char)), &pieces[i], b.Inks.Of(p.color(b.Inks.Palette))}
		}
	}
	return glyphs
}

// isHollow reports whether a piece's plates are outlines. Kinds take turns, so that colour is not their only cue.
func (p *piece) isHollow() bool { return p.named && slices.Index(pieceSymbols, p.symbol)%2 == 1 }

// drawPlate paints the ground of a glyph, and returns the ink to write on it. It is square, unlike a badge.
func (p *piece) drawPlate(b *canvas.Brush, plate canvas.Icon, corner image.Point, ink canvas.Ink) canvas.Ink {
	b.Outlined(plate, corner, ink)
	if !p.isHollow() {
		return b.Inks.Strongest(ink)
	}
	plate.Size -= 2 * max(b.Px(1), math.Round(plate.Size/14))
	b.Draw(plate, corner, b.Inks.Background)
	return ink
}

// draw writes the glyph on its plate. A piece that is not lettered shows its arrow or its symbol instead.
func (g *glyph) draw(b *canvas.Brush, plate canvas.Icon, corner image.Point) {
	if s, ok := g.piece.strokes[g.char]; ok {
		plate.Symbol = canvas.Peak
		plate.Size = 0.8 * plate.Size
		b.Outlined(plate.Facing(s.arrow), corner, g.ink)
		return
	}
	if !g.piece.lettered {
		b.Outlined(g.piece.icon(plate.Box, plate.Size), corner, g.ink)
		return
	}
	ink := g.piece.drawPlate(b, plate, corner, g.ink)
	b.Label(g.text, plate.Bounds().Add(corner), plate.Size*0.8, plate.Size*0.84, ink)
}

// glyphLayer returns what the two ways of writing glyphs share. Glyphs that are not of a kind
// have one entry between them, except on regions, where they are the ground itself.
func glyphLayer(name string, scene *replay.Scene, pieces []piece) Layer {
	l := Layer{Name: name, Colors: pieceColors(pieces)}
	board := scene.Board
	var entries []Entry
	for _, p := range pieces {
		l.Kinds = append(l.Kinds, p.name)
		switch {
		case !p.lettered:
			entries = append(entries, entry(p.swatch(), p.name))
		case p.named:
			entries = append(entries, entry(p.letterSwatch(board), p.name))
		case scene.Story != solver.Regions:
			entries = append(entries, entry(p.letterSwatch(board), "character on the board"))
		}
	}
	l.Legend = during(always, entries...)
	return l
}

func (p piece) letterSwatch(board *solver.Board) *Swatch {
	return &Swatch{iconEms, func(s Sample) {
		g := glyph{p.chars[0], caption.Tidy(board.Char(p.chars[0])), &p, s.Inks.Of(p.color(s.Inks.Palette))}
		g.draw(s.Brush, canvas.Icon{Symbol: canvas.Block, Box: s.Box.Dy(), Size: float64(s.Box.Dy())}, s.Box.Min)
	}}
}

// glyphs writes characters on their tiles. Those in a crowd, or on a region, have no plate.
func glyphs(scene *replay.Scene, pieces []piece, region inker) Layer {
	l := glyphLayer("glyphs", scene, pieces)
	l.Tiles = func(b *canvas.Brush, f *Frame) func(*Tile) { return paintGlyphs(b, f, pieces, region(b, f)) }
	if scene.Story == solver.Regions { // where every tile has its letter
		l.Writes = func(square image.Rectangle) image.Rectangle { return square.Inset(square.Dx() / 3) }
	}
	return l
}

func paintGlyphs(b *canvas.Brush, f *Frame, pieces []piece, regionInk func(*replay.Tile) canvas.Ink) func(*Tile) {
	byChar := glyphsByChar(b, f.Scene.Board, pieces)
	side := float64(f.Width(0.72, min(13, f.Cell/b.Density-1)))
	plate := f.Icon(canvas.Block, side)
	return func(t *Tile) {
		g := byChar[t.State.Char]
		switch {
		case g == nil || isStray(f, t.State):
		case f.Scene.Story == solver.Regions:
			ink := b.Inks.Muted
			if isExplored(t.State) {
				ink = b.Inks.Strongest(regionInk(t.State))
			}
			b.Label(g.text, t.Square, max(f.Fraction(0.45), b.Px(8)), f.Fraction(0.8), ink)
		case g.piece.crowded && (!f.Scene.HasSearch() || !isExplored(t.State)) && !t.State.Is(replay.OnPath|replay.OnTrail):
			b.Label(g.text, t.Square, side*0.86, side, g.ink)
		default:
			g.draw(b, plate, t.Square.Min)
		}
	}
}
