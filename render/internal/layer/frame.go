package layer

import (
	"image"
	"math"
	"strings"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// A Frame is one panel's board: where it lies on the canvas, and what it shows now.
type Frame struct {
	Scene  *replay.Scene
	Player *replay.Player
	Field  *replay.Field // the player's
	// Dim is how far the search has faded behind the answer, from 0 to canvas.Dimmest.
	Dim int

	// Rect is the board on the canvas, and Room where overlays may reach.
	Rect, Room image.Rectangle
	// Cell is a tile's side in pixels, rounded up.
	Cell   int
	Detail Detail
	// Rows is how many rows a section's table has room for.
	Rows int

	density int
	chars   [256]meaning
	space   occupancy
}

// A Tile is one that is being painted.
type Tile struct {
	State  *replay.Tile
	Index  int         // in the field
	At     image.Point // on the board; for a flat tile, in the field
	Square image.Rectangle
}

// A meaning is what a character on the board stands for.
type meaning struct {
	wall, water, isLevel bool
	level                uint8 // of canvas.Levels
}

func readChars(b *solver.Board) (chars [256]meaning) {
	for c := 1; c < len(chars); c++ {
		level := strings.IndexByte(b.Levels, byte(c))
		chars[c] = meaning{
			wall:    b.IsWall(byte(c)),
			water:   strings.IndexByte(b.Water, byte(c)) >= 0,
			isLevel: level >= 0,
			level:   uint8(math.Round(float64(max(level, 0)*(canvas.Levels-1)) / float64(max(len(b.Levels)-1, 1)))),
		}
	}
	return chars
}

// Stage returns the stage that is showing.
func (f *Frame) Stage() replay.Stage { return f.Player.Moment.Stage }

// InView reports whether a tile is among those drawn.
func (f *Frame) InView(at image.Point) bool { return at.In(f.Scene.View) }

// Square returns the pixels of a tile, which are at least one.
func (f *Frame) Square(at image.Point) image.Rectangle {
	view := f.Scene.View
	at = at.Sub(view.Min)
	corner := f.Rect.Min.Add(image.Pt(at.X*f.Rect.Dx()/view.Dx(), at.Y*f.Rect.Dy()/view.Dy()))
	return image.Rectangle{corner, corner.Add(image.Pt(f.Cell, max(f.Cell, f.Rect.Dy()/view.Dy())))}
}

// tileAt returns the tile under a pixel of the board.
func (f *Frame) tileAt(pixel image.Point) image.Point {
	view, p := f.Scene.View, pixel.Sub(f.Rect.Min)
	return view.Min.Add(image.Pt(p.X*view.Dx()/f.Rect.Dx(), p.Y*view.Dy()/f.Rect.Dy()))
}

// Centre returns the middle of a tile.
func (f *Frame) Centre(at image.Point) image.Point {
	square := f.Square(at)
	return square.Min.Add(square.Max).Div(2)
}

// Fraction returns so much of a tile's side, in pixels.
func (f *Frame) Fraction(fraction float64) float64 { return fraction * float64(f.Cell) }

// Width returns the width of a line: near to a fraction of a tile's side, no less than some
// logical pixels, and such that whole pixels are left on both sides.
func (f *Frame) Width(fraction float64, least int) int {
	side := f.Cell / f.density
	width := side - 2*int(math.Round(float64(side)*(1-fraction)/2))
	for width < least {
		width += 2
	}
	return width * f.density
}

// thirdWidth is that of the thinnest lines on small tiles.
func (f *Frame) thirdWidth() int { return max(f.Cell/f.density/3, 1) * f.density }

func (f *Frame) border() float64 { return max(float64(f.density), math.Round(f.Fraction(0.035))) }

// isRoomy reports whether a digit fits in a tile's corner, beside what is in its middle.
func (f *Frame) isRoomy() bool { return f.Cell >= 32*f.density }

// tile returns the square for shapes that join from tile to tile.
func (f *Frame) tile() canvas.Tile { return canvas.Tile{Side: f.Cell, Crisp: f.Cell < mediumFrom} }

// Icon returns a symbol in the middle of a tile's square, to be drawn from its corner.
func (f *Frame) Icon(symbol canvas.Symbol, size float64) canvas.Icon {
	return canvas.Icon{Symbol: symbol, Box: f.Cell, Size: size}
}

// LooseIcon returns a symbol that may be larger than a tile, to be placed with [canvas.Icon.Around].
func (f *Frame) LooseIcon(symbol canvas.Symbol, size float64) canvas.Icon {
	// The box is as odd or even as a tile, so that their middles can meet.
	return canvas.Icon{Symbol: symbol, Size: size, Box: int(size*0.75+f.border()+2)*2 + f.Cell%2}
}

// neighbour returns the index of the tile beside one.
func (f *Frame) neighbour(t *Tile, d compass.Direction) int { return t.Index + f.Field.Strides[d] }

// joined returns the directions of the neighbours that pass a test.
func (f *Frame) joined(t *Tile, joins func(*replay.Tile) bool) (set compass.Set) {
	for d, stride := range &f.Field.Strides {
		// Setting the bit apart from its use spares a branch that cannot be predicted.
		var bit compass.Set
		if joins(&f.Field.Tiles[t.Index+stride]) {
			bit = 1
		}
		set |= bit << d
	}
	return set
}
