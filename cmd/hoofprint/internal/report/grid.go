package report

import (
	"bytes"
	"image"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/solver"
)

// MapRows returns the board with each tile on a best path as O.
func MapRows(s *solver.Solution) []string {
	// A map's own O is an obstacle, as @ is.
	tiles := bytes.Runes(bytes.ReplaceAll(s.Board.Tiles, []byte("O"), []byte("@")))
	for cell, best := range s.BestTiles() {
		if best {
			tiles[cell] = 'O'
		}
	}
	return rows(tiles, s.Board.Width)
}

var arrows = map[image.Point]rune{
	{0, -1}: '^', {1, 0}: '>', {0, 1}: 'v', {-1, 0}: '<',
	{1, -1}: '↗', {1, 1}: '↘', {-1, 1}: '↙', {-1, -1}: '↖',
}

// RouteRows marks each tile of one best path with the way out of it, but keeps its S.
func RouteRows(s *solver.Solution) []string {
	tiles := bytes.Runes(s.Board.Tiles)
	for path := range s.BestPaths() {
		for i, at := range path[:len(path)-1] {
			arrow, adjacent := arrows[path[i+1].Sub(at)]
			if !adjacent {
				arrow = '*'
			}
			if cell := s.Board.Cell(at); i > 0 || tiles[cell] != 'S' {
				tiles[cell] = arrow
			}
		}
		break
	}
	return rows(tiles, s.Board.Width)
}

func rows(tiles []rune, width int) (lines []string) {
	for ; len(tiles) > 0; tiles = tiles[width:] {
		lines = append(lines, console.Printable(string(tiles[:width])))
	}
	return lines
}
