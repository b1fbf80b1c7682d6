package reader

import (
	"bytes"
	"strings"
)

const (
	// MaxTerrain is how many characters a Key may keep as terrain.
	MaxTerrain = 31
	// firstTerrain is the tile of the first, while the board is read.
	firstTerrain = 0x80
)

// Chars splits a text into characters, each in one spelling.
func Chars(text string) []string {
	var list []string
	for _, char := range chars([]byte(text)) {
		list = append(list, canonical(char))
	}
	return list
}

// defineTerrain gives each character a tile of its own, whatever else it could mean.
func (l *lookup) defineTerrain(terrain string) {
	for i, char := range Chars(terrain) {
		l.define(char, firstTerrain+byte(i))
	}
}

// finalTiles maps the tiles that were read to those of the finished board. Terrain keeps
// its character, or gets a control code if that is too wide or means something else.
func (m *Maze) finalTiles(terrain string) [256]byte {
	var tiles [256]byte
	copy(tiles[:], bytes.Repeat([]byte{floor}, len(tiles)))
	tiles[wall] = wall
	for i, char := range Chars(terrain) {
		tile := char[0]
		if len(char) > 1 || strings.ContainsAny(char, "#.SEG") {
			tile = byte(i + 1)
			if m.Grid.Chars == nil {
				m.Grid.Chars = map[byte]string{}
			}
			m.Grid.Chars[tile] = char
		}
		tiles[firstTerrain+i] = tile
	}
	return tiles
}

// floorDigits counts the different digits that the rows use as plain floor.
func (s shape) floorDigits() int {
	count := 0
	for _, digit := range []byte("0123456789") {
		if s.tiles.tile([]byte{digit}) == floor && s.holds(digit) {
			count++
		}
	}
	return count
}

func (s shape) holds(char byte) bool {
	for _, row := range s.rows {
		if bytes.IndexByte(s.text.bytes(row), char) < 0 {
			continue
		}
		for _, cell := range s.layout.cells(s.text.bytes(row)) {
			if len(cell) == 1 && cell[0] == char {
				return true
			}
		}
	}
	return false
}
