package solver

import (
	"errors"
	"fmt"
	"image"
	"iter"
	"slices"
	"strings"
)

// MaxTiles is the area of the largest board: 4096 × 4096, in any shape.
const MaxTiles = 4096 * 4096

// A Board is the ground that a search crosses. Each tile is one character, and
// any character that is not named as wall, water, a level or a kind is plain floor.
type Board struct {
	Width, Height int
	Tiles         []byte // row by row, from the top left, before any [TileChange]

	Walls  string
	Water  string
	Levels string // lowest first
	Glyphs string // drawn as characters on their tiles

	// Kinds are further sorts of tile, such as a swamp or a mirror. The first
	// [MaxKinds] are drawn in colours of their own.
	Kinds []TileKind

	// Chars gives the character that a tile stands for, where that is not the tile
	// itself: a tile is one byte, and █ is three.
	Chars map[byte]string

	// Stride is how many tiles make one step: 2 in a maze of rooms and doors. Zero means 1.
	Stride int

	// Starts and Goals get badges: S, and E or, on a tile that is a G, G.
	Starts, Goals []image.Point
}

// MaxKinds is how many of a board's kinds a picture can tell apart.
const MaxKinds = 6

// A TileKind is a sort of tile that has a colour and a legend entry of its own.
type TileKind struct {
	Chars string  // its tiles, as bytes of Board.Tiles
	Label string  // such as "swamp"; if empty, its characters name it
	Cost  float64 // of entering one; 0 if it has no price of its own
}

// KindOf returns the index in Kinds of a tile's kind, or -1.
func (b *Board) KindOf(tile byte) int {
	return slices.IndexFunc(b.Kinds, func(k TileKind) bool { return strings.IndexByte(k.Chars, tile) >= 0 })
}

// Bounds returns the rectangle that holds every position on the board.
func (b *Board) Bounds() image.Rectangle { return image.Rect(0, 0, b.Width, b.Height) }

// Cell returns the index in Tiles of a position on the board.
func (b *Board) Cell(p image.Point) int { return p.Y*b.Width + p.X }

// Point returns the position of an index in Tiles.
func (b *Board) Point(cell int) image.Point { return image.Pt(cell%b.Width, cell/b.Width) }

// Char returns a tile's character as the user wrote it.
func (b *Board) Char(tile byte) string {
	if char, ok := b.Chars[tile]; ok {
		return char
	}
	return string(rune(tile))
}

// steps returns how many steps it takes to cross so many tiles.
func (b *Board) steps(tiles int) int { return tiles / max(b.Stride, 1) }

// IsWall reports whether a tile is one of the Walls.
func (b *Board) IsWall(tile byte) bool { return strings.IndexByte(b.Walls, tile) >= 0 }

// Validate reports whether the board's size, tiles and badges agree.
func (b *Board) Validate() error {
	switch {
	case b == nil || b.Width < 1 || b.Height < 1:
		return errors.New("the board is empty")
	case b.Width > MaxTiles/b.Height:
		return fmt.Errorf("a %d × %d board is past the limit of 4096 × 4096 tiles in area", b.Width, b.Height)
	case len(b.Tiles) != b.Width*b.Height:
		return fmt.Errorf("a %d × %d board cannot have %d tiles", b.Width, b.Height, len(b.Tiles))
	}
	for _, p := range slices.Concat(b.Starts, b.Goals) {
		if !p.In(b.Bounds()) {
			return fmt.Errorf("%d,%d is off the %d × %d board", p.X, p.Y, b.Width, b.Height)
		}
	}
	return nil
}

// Heading returns the unit step that leads from one position to another. It
// reports false unless they differ and share a row, a column or a diagonal.
func Heading(from, to image.Point) (image.Point, bool) {
	d := to.Sub(from)
	step := image.Pt(max(-1, min(d.X, 1)), max(-1, min(d.Y, 1)))
	return step, d != image.Point{} && (d.X == 0 || d.Y == 0 || d.X == d.Y || d.X == -d.Y)
}

// Covered yields the positions that a move enters, in order. A straight move
// covers the tiles between, any other only its end, and a turn in place none.
func Covered(from, to image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		step, straight := Heading(from, to)
		if !straight {
			step = to.Sub(from)
		}
		for p := from; p != to; {
			p = p.Add(step)
			if !yield(p) {
				return
			}
		}
	}
}

// Steps returns how many positions [Covered] yields.
func Steps(from, to image.Point) int {
	if _, straight := Heading(from, to); !straight && from != to {
		return 1
	}
	d := to.Sub(from)
	return max(d.X, -d.X, d.Y, -d.Y)
}
