package reader

import (
	"bytes"
	"image"
)

// A terminal's characters are twice as tall as they are wide, so a maze that is
// printed in blocks often has two for each tile.
const block = "█"

// isDoubled reports whether the walls are blocks that all come in pairs.
func (s shape) isDoubled(g *Grid) bool {
	if s.isSeparated() || s.tiles.known([]byte(block)) != wall || !bytes.Contains(s.text.data, []byte(block+block)) {
		return false
	}
	// If the rows come in pairs too, the maze has thick walls and is square already.
	pairedRows := g.Height%2 == 0
	for y := range g.Height {
		row := g.Tiles[y*g.Width:][:g.Width]
		for x := 0; x < g.Width; x += 2 {
			if joinPair(row[x:]) == 0 {
				return false
			}
			if y%2 == 1 && (row[x] == wall) != (g.Tiles[(y-1)*g.Width+x] == wall) {
				pairedRows = false
			}
		}
	}
	return !pairedRows
}

// joinPair returns the one tile that the first two of a row make, or 0.
func joinPair(row []byte) byte {
	left, right := row[0], byte(' ')
	if len(row) > 1 {
		right = row[1]
	}
	switch {
	case left == right:
		return left
	case left == wall || right == wall:
		return 0
	case left == ' ' || left == floor && right != ' ':
		return right
	case right == ' ' || right == floor:
		return left
	}
	return 0
}

// halve makes one tile of each pair.
func (g *Grid) halve() {
	var tiles []byte
	for y := range g.Height {
		row := g.Tiles[y*g.Width:][:g.Width]
		for x := 0; x < g.Width; x += 2 {
			tiles = append(tiles, joinPair(row[x:]))
		}
	}
	g.Tiles = tiles
	g.Width = len(tiles) / g.Height
	place := g.Places
	g.Places = func(p image.Point) (line, column int) { return place(image.Pt(2*p.X, p.Y)) }
}
