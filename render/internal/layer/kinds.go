package layer

import (
	"slices"
	"strings"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
	"example.com/hoofprint.git/solver"
)

// A piece is a set of tiles that stand on the floor: a kind with no price, or glyphs that have no kind.
type piece struct {
	chars   string          // as bytes of the board's tiles
	strokes map[byte]stroke // nil unless its characters are all lines or arrows, and are drawn as such
	name    string
	named   bool // whether the solver made it a kind
	symbol  canvas.Symbol
	color   colorOf

	lettered bool // its characters are glyphs, to be written where there is room
	crowded  bool // it covers much of the board, and lies under the paths
	buried   bool // it is the ground that a search crosses, and explored tiles hide it
	rare     bool // it has so few tiles that they must be large to be found
}

func (p *piece) isSketch() bool { return p.strokes != nil }

// pieceSymbols ends with the one that could pass for an arrow.
var pieceSymbols = []canvas.Symbol{canvas.Block, canvas.Disc, canvas.Diamond, canvas.Ring, canvas.Cross, canvas.Peak}

func drawnKinds(b *solver.Board) []solver.TileKind {
	return b.Kinds[:min(len(b.Kinds), solver.MaxKinds)]
}

// wallsAreKinds reports whether the solver has named every wall itself, so that they are drawn as its kinds.
func wallsAreKinds(b *solver.Board) bool {
	for _, wall := range b.Walls {
		if !slices.ContainsFunc(drawnKinds(b), func(k solver.TileKind) bool { return strings.ContainsRune(k.Chars, wall) }) {
			return false
		}
	}
	return b.Walls != ""
}

// choosePieces gives each piece a symbol and a colour. If the answer's colour is free, it
// goes to the first kind that the solver itself put on the board, since that is a result.
func choosePieces(scene *replay.Scene, answerFree bool) []piece {
	pieces := listPieces(scene)
	bright, hues := []colorOf{turnColor, textColor}, kindColors(len(groundKinds(scene.Board)))
	symbols := pieceSymbols
	for i := range pieces {
		p := &pieces[i]
		p.strokes = strokesOf(scene.Board, p.chars, allChars(pieces))
		p.lettered = !p.isSketch() && (!p.named || strings.Trim(p.chars, scene.Board.Glyphs) == "")
		p.crowded = scene.Census.AreCrowded(p.chars)
		p.buried = p.crowded && scene.HasSearch() && !scene.HasMovers && !scene.Census.AreAdded(p.chars)
		p.rare = p.isRare(scene)
		switch {
		case answerFree && p.named && scene.Census.AreAdded(p.chars):
			p.color, answerFree = answerColor, false
		// Colour is left to the search that must find its way among them.
		case p.crowded && p.isSketch() && scene.HasSearch():
			p.color = faintColor
		// A line in the text's colour would pass for the search's bright edge.
		case p.crowded || len(bright) == 0 || len(bright) == 1 && p.isSketch():
			p.color, hues = hues[0], rotated(hues)
		default:
			p.color, bright = bright[0], bright[1:]
		}
	}
	// The commonest get the squarest symbols, which pack best.
	byCount := func(a, b *piece) int { return scene.Census.Most(b.chars) - scene.Census.Most(a.chars) }
	var symbolic []*piece
	for i := range pieces {
		if !pieces[i].isSketch() {
			symbolic = append(symbolic, &pieces[i])
		}
	}
	slices.SortStableFunc(symbolic, byCount)
	for _, p := range symbolic {
		p.symbol, symbols = symbols[0], rotated(symbols)
	}
	return pieces
}

// isRare is never true of lines, which must join their neighbours, nor of arrows that are part of the ground.
func (p *piece) isRare(scene *replay.Scene) bool {
	if !p.isSketch() {
		return scene.Census.Most(p.chars) <= mostPins
	}
	// One arrow is counted for each way that it turns, and twice as it moves.
	return scene.HasMovers && p.strokes[p.chars[0]].arms == 0 && scene.Census.Most(p.chars) <= 2*len(p.chars)
}

func rotated[T any](list []T) []T { return slices.Concat(list[1:], list[:1]) }

// listPieces returns the kinds, and then the other glyphs. Each of a few characters is a
// piece of its own, so that they can be told apart where they are too small to be written.
func listPieces(scene *replay.Scene) (pieces []piece) {
	const mostApart = 4
	board := scene.Board
	taken := ""
	for _, kind := range drawnKinds(board) {
		if kind.Cost == 0 {
			pieces = append(pieces, piece{chars: kind.Chars, name: caption.KindName(board, kind), named: true})
			taken += kind.Chars
		}
	}
	others := board.Glyphs
	if !scene.HasSearch() { // the changes are all that there is to see
		others += scene.Things()
	}
	var sketches, letters []byte
	for _, tile := range []byte(others) {
		_, drawable := strokeOf(board, others, tile)
		switch {
		case strings.IndexByte(taken, tile) >= 0 || scene.Census.Most(string(tile)) == 0:
		case drawable:
			sketches = append(sketches, tile)
		default:
			letters = append(letters, tile)
		}
		taken += string(tile)
	}
	groups := [][]byte{sketches, letters}
	if len(letters) <= mostApart {
		groups = slices.AppendSeq(groups[:1], slices.Chunk(letters, 1))
	}
	for _, group := range groups {
		if chars := string(group); chars != "" {
			kind := solver.TileKind{Chars: chars, Label: sketchName(board, chars)}
			pieces = append(pieces, piece{chars: chars, name: caption.KindName(board, kind)})
		}
	}
	return pieces
}

// A colorOf picks a colour from a palette.
type colorOf func(*theme.Palette) palettes.Color

func answerColor(p *theme.Palette) palettes.Color { return p.Answer }
func turnColor(p *theme.Palette) palettes.Color   { return p.Turn }
func faintColor(p *theme.Palette) palettes.Color  { return theme.Blend(0.58, p.Background, p.Muted) }
func textColor(p *theme.Palette) palettes.Color   { return p.Text }

// kindColors lists the palette's hues for kinds, from the first that the ground leaves free. Green is the ground's own.
func kindColors(taken int) (colors []colorOf) {
	for i := range solver.MaxKinds {
		colors = append(colors, func(p *theme.Palette) palettes.Color { return p.Kind(max(taken, 1) + i) })
	}
	return colors
}

// shade returns the colour that a piece's shapes are drawn in.
func (p *piece) shade(palette *theme.Palette) palettes.Color {
	if p.buried && !p.isSketch() {
		return theme.Blend(0.8, palette.Background, p.color(palette))
	}
	return p.color(palette)
}

// shape returns the shape of one of a piece's tiles, in a square of some side.
func (p *piece) shape(tile byte, side, density int) canvas.Shape {
	if s, ok := p.strokes[tile]; ok {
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
			for _, tile := range []byte(p.chars) {
				inks[tile] = b.Inks.Of(p.shade(b.Inks.Palette))
				buried[tile] = p.buried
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
			for _, tile := range []byte(p.chars) {
				stencils[tile] = b.Canvas.Cut(p.shape(tile, f.Cell, b.Density))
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
	return Layer{Name: name, Tiles: paint, Flat: flat, Colors: pieceColors(pieces), Legend: during(always, entries...), Alt: kindsAlt(entries)}
}

// isStray reports whether a tile holds a mover that has ended up on the path. It was elsewhere when the path went by.
func isStray(f *Frame, t *replay.Tile) bool {
	return f.Scene.HasMovers && t.Is(replay.OnPath|replay.OnTrail) && f.Stage() == replay.Answer
}

func pieceColors(pieces []piece) func(*theme.Palette) []palettes.Color {
	return func(palette *theme.Palette) (colors []palettes.Color) {
		for _, p := range pieces {
			shade := p.shade(palette)
			colors = append(colors, p.color(palette), shade, theme.Blend(0.5, palette.Background, shade))
		}
		return colors
	}
}

func (p piece) swatch() *Swatch {
	return &Swatch{iconEms, func(s Sample) {
		side := s.Box.Dy()
		ink := s.Inks.Of(p.shade(s.Inks.Palette))
		s.Brush.Draw(p.shape(p.chars[0], side, s.Brush.Density), s.Box.Min, ink)
	}}
}

func kindsAlt(entries []Entry) func(*replay.Player) string {
	return func(*replay.Player) string {
		var names []string
		for _, e := range entries {
			names = append(names, e.After)
		}
		return "Marked tiles: " + strings.Join(names, "; ") + "."
	}
}
