package replay

import (
	"cmp"
	"image"
	"strings"

	"example.com/hoofprint.git/solver"
)

// A board with more tiles than the picture has pixels is played in blocks, each of which is one tile of the field.

// divide groups a row or a column of tiles into blocks: at most so many, or one for each tile if most is 0.
// The rim adds a tile at each end, with a block of its own. For each tile, rim included, it
// returns the number of its block times stride. It also returns how many blocks there are.
func divide(tiles, most, stride int) (offsets []int32, blocks int) {
	blocks = min(tiles, cmp.Or(most, tiles))
	offsets = make([]int32, tiles+2)
	for i := range tiles + 1 {
		offsets[i+1] = int32((i*blocks/tiles + 1) * stride)
	}
	return offsets, blocks + 2
}

// copyBoard gives each block the character of its last tile that is not a wall, if it has one.
func (f *Field) copyBoard(b *solver.Board) {
	var isWall [256]uint32
	for char := range isWall {
		if b.IsWall(byte(char)) {
			isWall[char] = 1
		}
	}
	onBoard := f.window.Intersect(b.Bounds())
	columns := f.columns[onBoard.Min.X-f.window.Min.X:][:onBoard.Dx()]
	counts := make([]struct{ walls, tiles uint32 }, f.size.X)
	for y := onBoard.Min.Y; y < onBoard.Max.Y; y++ {
		start := f.rows[y-f.window.Min.Y]
		row := f.Tiles[start:][:f.size.X]
		for x, char := range b.Tiles[b.Cell(image.Pt(onBoard.Min.X, y)):][:len(columns)] {
			count := &counts[columns[x]]
			if count.tiles == 0 || isWall[char] == 0 {
				row[columns[x]].Char = char
			}
			count.walls += isWall[char]
			count.tiles++
		}
		if y+1 == onBoard.Max.Y || f.rows[y+1-f.window.Min.Y] != start {
			for x, count := range counts {
				row[x].Walls = uint8((count.walls*AllWalls + count.tiles/2) / max(count.tiles, 1))
			}
			clear(counts)
		}
	}
}

// keepPieces gives a block the character of any tile in it that is of a kind or a glyph, which would otherwise be lost.
func (f *Field) keepPieces(b *solver.Board) {
	var isPiece [256]bool
	for char := range isPiece {
		isPiece[char] = b.KindOf(byte(char)) >= 0 || strings.IndexByte(b.Glyphs, byte(char)) >= 0
	}
	for cell, char := range b.Tiles {
		if !isPiece[char] {
			continue
		}
		if i := f.Index(b.Point(cell)); i != Outside {
			f.Tiles[i].Char = char
		}
	}
}
