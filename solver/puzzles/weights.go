package puzzles

import (
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

// newWeights reads a board that charges each tile's number for entering it.
func newWeights(src *source, rules Rules) (*Input, error) {
	g, err := readWeights(src, rules)
	if err != nil {
		return nil, err
	}
	return g.input(g, rules, solver.Caption{
		Title: "Weighted Grid",
		Rules: "pay each cell entered",
		Terms: solver.Terms{Level: "weight"},
	}), nil
}

const weightDigits = "123456789"

func isWeightDigit(tile byte) bool { return tile >= '1' && tile <= '9' }

func readWeights(src *source, rules Rules) (*ground, error) {
	weights, err := src.text.Weights(src.key(rules))
	if err != nil {
		return nil, err
	}
	g := weights.Grid
	g.Starts = findOr(g, image.Point{}, 'S')
	g.Goals = findOr(g, image.Pt(g.Width-1, g.Height-1), 'E', 'G')
	if err := markEnds(g, rules); err != nil {
		return nil, err
	}
	board := new(g.Board)
	if weights.Thousandths != nil {
		if err := checkPlaces(board, rules); err != nil { // first, since pricing reads the goal's tile
			return nil, err
		}
		return newGround(board, priceNumbers(board, weights.Thousandths), rules)
	}
	board.Levels = weightDigits
	return newGround(board, priceDigits(), rules)
}

// findOr returns the tiles that have any of some letters, or else a corner.
func findOr(g *reader.Grid, corner image.Point, letters ...byte) []image.Point {
	var found []image.Point
	for _, letter := range letters {
		found = append(found, g.Find(letter)...)
	}
	if found == nil {
		return []image.Point{corner}
	}
	return found
}

// priceDigits charges each digit its value, and 1 for a tile that marks an end.
func priceDigits() prices {
	p := prices{per: 1, highest: 9}
	for tile := range p.byTile {
		p.byTile[tile] = 1
		if isWeightDigit(byte(tile)) {
			p.byTile[tile] = solver.Cost(tile - '0')
		}
	}
	return p
}

// priceNumbers completes the prices of a matrix whose weights are not all
// digits, and gives the board a level for each weight.
func priceNumbers(board *solver.Board, thousandths []int32) prices {
	levelOf := map[int32]byte{}
	for cell, tile := range board.Tiles {
		if isWeightDigit(tile) {
			thousandths[cell] = 1000 * int32(tile-'0')
		}
		if thousandths[cell] != 0 {
			levelOf[thousandths[cell]] = 0
		}
	}
	weights := slices.Sorted(maps.Keys(levelOf))
	addLevels(board, weights, levelOf)

	goalTile := board.Tiles[board.Cell(board.Goals[0])]
	p := prices{per: 1, byCell: thousandths}
	for _, weight := range weights {
		p.per = max(p.per, denominator(weight))
	}
	for cell, tile := range board.Tiles {
		if thousandths[cell] != 0 {
			board.Tiles[cell] = levelOf[thousandths[cell]]
		} else {
			thousandths[cell] = 1000
			if !strings.ContainsRune("#SEG", rune(tile)) { // an end's own character could be that of a level
				board.Tiles[cell] = 'S'
				if tile == goalTile {
					board.Tiles[cell] = 'E'
				}
			}
		}
		p.byCell[cell] = thousandths[cell] / int32(1000/p.per)
		p.highest = max(p.highest, solver.Cost(p.byCell[cell]))
	}
	return p
}

// levelTiles stand for a matrix's weights on the board, lightest first.
const levelTiles = "abcdefghijklmnopqrstuvwxyzABCDFHIJKLMNPQRTUVWXYZ"

// addLevels names a level after each weight. If there are too many, a level is a range of them.
func addLevels(board *solver.Board, weights []int32, levelOf map[int32]byte) {
	spell := func(weight int32) string { return strconv.FormatFloat(float64(weight)/1000, 'f', -1, 64) }
	count := min(len(weights), len(levelTiles))
	board.Levels = levelTiles[:count]
	board.Chars = map[byte]string{}
	for i, tile := range []byte(board.Levels) {
		band := weights[i*len(weights)/count : (i+1)*len(weights)/count]
		board.Chars[tile] = spell(band[0])
		if len(band) > 1 {
			board.Chars[tile] += "–" + spell(band[len(band)-1])
		}
		for _, weight := range band {
			levelOf[weight] = tile
		}
	}
}
