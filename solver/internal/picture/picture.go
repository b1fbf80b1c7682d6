// Package picture reads a maze from an image. It looks for rooms between thin walls,
// then for square tiles, and failing both makes a tile of each pixel.
package picture

import (
	"bytes"
	"image"
	_ "image/gif" // each registers its format with image.Decode
	_ "image/jpeg"
	_ "image/png"
	"io"
	"slices"
	"strings"

	_ "golang.org/x/image/bmp" // likewise
	_ "golang.org/x/image/tiff"
	_ "golang.org/x/image/webp"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

const (
	wall  = '#'
	floor = '.'

	expected    = "expected dark walls on plain paper"
	noObstacles = "no bridges and no route drawn in grey or black"
)

func tileFor(isWall bool) byte {
	if isWall {
		return wall
	}
	return floor
}

// SniffLength is how many bytes [Sniff] needs.
const SniffLength = 16

// Sniff reports whether a file begins as a PNG, JPEG, GIF, BMP, WebP or TIFF does.
func Sniff(head []byte) bool {
	_, format, _ := image.DecodeConfig(bytes.NewReader(head)) // which is too short to decode
	return format != ""
}

// Read reads the maze in a picture. A start or a goal that is not nil takes the place of the picture's own.
func Read(r io.Reader, start, goal *image.Point) (*reader.Maze, error) {
	picture, err := decode(r)
	if err != nil {
		return nil, err
	}
	colours := countColours(picture)
	given := ends{start: start, goal: goal}
	// Mostly dark may be thick dark walls, so light walls must prove themselves by enclosing a maze.
	if colours.isMostlyDark() {
		light := colours.inverted()
		if maze := newSheet(light, light.ink()).enclosedMaze(given, rooms, pixels); maze != nil {
			return maze, nil
		}
	}
	// A bold route may outweigh pale walls, but encloses nothing.
	ink := colours.ink()
	isBlackMaze := false
	if ink != black {
		s := newSheet(colours, black)
		if maze := s.enclosedMaze(given, rooms, tiles); maze != nil {
			return maze, nil
		}
		d := s.findDrawing()
		isBlackMaze = d.isIntricate() && s.hasSquareBorder(d.box)
	}
	s := newSheet(colours, ink)
	p, err := s.findPlan()
	if err != nil {
		return nil, err
	}
	if isBlackMaze && p.unit == pixels {
		return nil, smeared()
	}
	return s.mazeOf(p, given)
}

// enclosedMaze returns nil unless the sheet holds a maze with an outer wall, in one of some units.
func (s *sheet) enclosedMaze(given ends, units ...unit) *reader.Maze {
	p, err := s.findPlan()
	if err != nil || !p.isEnclosed || !slices.Contains(units, p.unit) {
		return nil
	}
	maze, _ := s.mazeOf(p, given) // another reading will say what is wrong
	return maze
}

func decode(r io.Reader) (image.Image, error) {
	data, err := reader.ReadAll(r)
	if err != nil {
		return nil, err
	}
	// A few bytes can claim gigabytes of pixels, so the size is checked first.
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err == nil && int64(size.Width)*int64(size.Height) > solver.MaxTiles {
		return nil, reader.Errorf(0, 0, "the picture is past the limit of 4096 × 4096 pixels in area: it is %d × %d; scale it down", size.Width, size.Height)
	}
	var picture image.Image
	if err == nil {
		picture, _, err = image.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, reader.Errorf(0, 0, "the %s is damaged, or of a kind that cannot be read (%v); save it again as a PNG", strings.ToUpper(format), err)
	}
	if picture.Bounds().Empty() {
		return nil, reader.Errorf(0, 0, "the picture is empty")
	}
	return picture, nil
}
