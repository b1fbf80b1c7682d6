package reader

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"

	"example.com/hoofprint.git/solver"
)

// PNGSignature is how every PNG file begins.
const PNGSignature = "\x89PNG\r\n\x1a\n"

// ReadBitmap reads a maze from a PNG, in which dark is wall. It drops a light margin
// around a border. A tile is a pixel, or a block if the maze is drawn at a whole scale.
func ReadBitmap(r io.Reader, key Key) (*Maze, error) {
	picture, err := decodePNG(r)
	if err != nil {
		return nil, err
	}
	pixels := withoutMargin(darkPixels(picture))
	scale := scaleOf(pixels)
	m := &Maze{Grid: &Grid{Board: sample(pixels, pixels.Bounds(), scale)}, Scale: scale}
	return m, m.placeEnds(key)
}

func decodePNG(r io.Reader) (image.RGBA64Image, error) {
	data, err := readAll(r)
	if err != nil {
		return nil, err
	}
	// A few bytes can claim gigabytes of pixels, so the size is checked first.
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && size.Width > solver.MaxTiles/size.Height {
		return nil, Errorf(0, 0, "the picture is past the limit of 4096 × 4096 pixels in area: it is %d × %d", size.Width, size.Height)
	}
	var picture image.Image
	if err == nil {
		picture, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, Errorf(0, 0, "the PNG is damaged: %v", err)
	}
	return picture.(image.RGBA64Image), nil // as are all of the standard library's images
}

// darkPixels makes a tile of each pixel. Beside black walls a strong color, such as
// a red dot or a blue route, is a mark on the floor, although it is darker than gray.
func darkPixels(picture image.RGBA64Image) *solver.Board {
	size := picture.Bounds().Size()
	b := &solver.Board{Width: size.X, Height: size.Y, Tiles: make([]byte, 0, size.X*size.Y)}
	for y := range size.Y {
		for x := range size.X {
			b.Tiles = append(b.Tiles, shade(picture.RGBA64At(x, y)))
		}
	}
	colored := byte(wall)
	if bytes.IndexByte(b.Tiles, wall) >= 0 {
		colored = floor
	}
	for cell, tile := range b.Tiles {
		if tile == darkColor {
			b.Tiles[cell] = colored
		}
	}
	return b
}

const darkColor = 'c'

// shade sorts a pixel as it would look on white paper.
func shade(c color.RGBA64) byte {
	const half = 0x8000
	paper := uint32(0xffff - c.A)
	r, g, b := uint32(c.R)+paper, uint32(c.G)+paper, uint32(c.B)+paper
	switch {
	case max(r, g, b) < half:
		return wall
	case 299*r+587*g+114*b < 1000*half: // luma, as in image/color
		return darkColor
	}
	return floor
}

// withoutMargin crops to a maze's border, or a path could go round the outside.
// Around obstacles that form no border, the light pixels are part of the board.
func withoutMargin(b *solver.Board) *solver.Board {
	var dark image.Rectangle
	for y := range b.Height {
		row := b.Tiles[y*b.Width:][:b.Width]
		if left := bytes.IndexByte(row, wall); left >= 0 {
			dark = dark.Union(image.Rect(left, y, bytes.LastIndexByte(row, wall)+1, y+1))
		}
	}
	if dark.Empty() || dark == b.Bounds() {
		return b
	}
	if inner := sample(b, dark, 1); hasBorder(&inner) && bytes.IndexByte(inner.Tiles, floor) >= 0 {
		return &inner
	}
	return b
}

// scaleOf returns the side of the largest blocks that each hold one kind of pixel.
func scaleOf(b *solver.Board) int {
	if bytes.Count(b.Tiles, b.Tiles[:1]) == len(b.Tiles) {
		return 1
	}
	scale := gcd(b.Width, b.Height)
	for y := 0; y < b.Height && scale > 1; y++ {
		row := b.Tiles[y*b.Width:][:b.Width]
		if y > 0 && !bytes.Equal(row, b.Tiles[(y-1)*b.Width:][:b.Width]) {
			scale = gcd(scale, y)
		}
		for x := 1; x < len(row); x++ {
			if row[x] != row[x-1] {
				scale = gcd(scale, x)
			}
		}
	}
	return scale
}

// sample returns the first tile of each block in an area.
func sample(b *solver.Board, area image.Rectangle, scale int) solver.Board {
	size := area.Size().Div(scale)
	tiles := make([]byte, 0, size.X*size.Y)
	for y := area.Min.Y; y < area.Max.Y; y += scale {
		for x := area.Min.X; x < area.Max.X; x += scale {
			tiles = append(tiles, b.Tiles[y*b.Width+x])
		}
	}
	return solver.Board{Width: size.X, Height: size.Y, Tiles: tiles}
}
