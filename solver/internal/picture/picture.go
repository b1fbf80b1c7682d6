// Package picture reads a maze from an image. It looks for rooms between thin walls,
// then for square tiles, and failing both makes a tile of each pixel.
package picture

import (
	"bytes"
	"fmt"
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
	if ink != black {
		if maze := newSheet(colours, black).enclosedMaze(given, rooms, tiles); maze != nil {
			return maze, nil
		}
	}
	s := newSheet(colours, ink)
	p, err := s.findPlan()
	if err != nil {
		return nil, err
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

// A unit is what one step of a route crosses.
type unit string

const (
	rooms  unit = "rooms"
	tiles  unit = "tiles"
	pixels unit = "pixels"
)

// A plan is a picture's walls and floor, before its ends are chosen.
type plan struct {
	board solver.Board
	unit  unit
	// area is the part of the picture that the board shows, and corridor the floor's usual width there.
	area     image.Rectangle
	corridor float64
	// tileAt returns the tile under a pixel, and false outside the maze.
	tileAt func(pixel image.Point) (image.Point, bool)
	// openings are the middles of the gaps in the outer wall, in reading order.
	openings []image.Point
	// isEnclosed reports an outer wall with at most two openings.
	isEnclosed bool
	// isExact reports walls and corridors of whole, equal tiles, which cannot be misread.
	isExact bool
	// centre is the middle of a round maze.
	centre *image.Point
}

// findPlan looks for a lattice: in the largest drawing, which leaves out titles and
// frames, then in all the ink, and then, for obstacles with no border, in the whole picture.
func (s *sheet) findPlan() (*plan, error) {
	whole := s.blockPlan(s.bounds)
	if whole != nil && whole.isExact && whole.isEnclosed {
		return whole, nil
	}
	d := s.findDrawing()
	if d.box != d.all && d.isMostOfTheInk {
		if p, err := s.latticePlan(d.box); err != nil || p != nil && p.isEnclosed {
			return p, err
		}
	}
	if !d.all.Empty() {
		if p, err := s.latticePlan(d.all); err != nil || p != nil && p.hasBorder() {
			return p, err
		}
	}
	if whole != nil {
		return whole, nil
	}
	return s.pixelPlan(d)
}

func (p *plan) hasBorder() bool {
	return reader.HasBorder(&p.board) && bytes.IndexByte(p.board.Tiles, floor) >= 0
}

// latticePlan returns nil if an area has neither rooms nor tiles.
func (s *sheet) latticePlan(area image.Rectangle) (*plan, error) {
	blocks := s.blockPlan(area)
	if blocks != nil && blocks.isExact {
		return blocks, nil
	}
	g := s.ink.measure(area)
	if p, err := s.roomPlan(area, g); p != nil || err != nil {
		return p, err
	}
	if blocks != nil || !g.isHalfOf(g.pitch()) {
		return blocks, nil
	}
	return s.tilePlan(area, g)
}

// describe says how the picture was read.
func (p *plan) describe() string {
	width, height := p.board.Width, p.board.Height
	switch {
	case p.unit == rooms:
		return fmt.Sprintf("%d × %d rooms; positions count tiles from the border's corner, so the rooms are at 1,1, then 3,1, and so on", width/2, height/2)
	case p.unit == pixels:
		return fmt.Sprintf("%d × %d pixels; positions count pixels from the picture's corner", width, height)
	case reader.HasBorder(&p.board):
		return fmt.Sprintf("%d × %d tiles; positions count tiles from the border's corner", width, height)
	}
	return fmt.Sprintf("%d × %d tiles; positions count tiles from the picture's corner", width, height)
}
