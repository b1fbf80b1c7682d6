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

// choosePieces gives each piece a symbol and a colour. If the answer's colour is free, it
// goes to the first kind that the solver itself put on the board, since that is a result.
func choosePieces(scene *replay.Scene, answerFree bool) []piece {
	pieces := listPieces(scene)
	bright := []colorOf{turnColor, textColor}
	hues := kindColors(len(groundKinds(scene.Board)))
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
			p.color = hues[0]
			hues = rotated(hues)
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
		p.symbol = symbols[0]
		symbols = rotated(symbols)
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
	for _, char := range []byte(others) {
		_, drawable := strokeOf(board, others, char)
		switch {
		case strings.IndexByte(taken, char) >= 0 || scene.Census.Most(string(char)) == 0:
		case drawable:
			sketches = append(sketches, char)
		default:
			letters = append(letters, char)
		}
		taken += string(char)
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

func turnColor(p *theme.Palette) palettes.Color { return p.Turn }

func faintColor(p *theme.Palette) palettes.Color { return theme.Blend(0.58, p.Background, p.Muted) }

func textColor(p *theme.Palette) palettes.Color { return p.Text }

// kindColors lists the palette's hues for kinds, from the first that the ground leaves free. Green is the ground's own.
func kindColors(taken int) (colors []colorOf) {
	for i := range solver.MaxKinds {
		colors = append(colors, func(p *theme.Palette) palettes.Color { return p.Kind(max(taken, 1) + i) })
	}
	return colors
}

func allChars(pieces []piece) (chars string) {
	for _, p := range pieces {
		chars += p.chars
	}
	return chars
}
