package replay

import (
	"image"
	"slices"
	"strings"

	"example.com/hoofprint.git/solver"
)

// A Census counts the tiles of each character, on a board that has kinds, glyphs or changes.
type Census struct {
	tiles int // on the board
	// These are by character: its count at the start, its highest count, and whether a change ever puts it down.
	first, most [256]int
	put         [256]bool
}

func takeCensus(s *solver.Solution) (c Census) {
	board := s.Board
	if len(board.Kinds) == 0 && board.Glyphs == "" && len(s.Changes) == 0 {
		return c
	}
	c.tiles = len(board.Tiles)
	for _, char := range board.Tiles {
		c.first[char]++
	}
	c.most = c.first
	now, tiles := c.first, slices.Clone(board.Tiles)
	for _, change := range s.Changes {
		cell := board.Cell(change.At)
		now[tiles[cell]]--
		now[change.Tile]++
		tiles[cell] = change.Tile
		c.put[change.Tile] = true
		c.most[change.Tile] = max(c.most[change.Tile], now[change.Tile])
	}
	return c
}

// Most returns a bound on how many tiles have any of some characters at once.
func (c *Census) Most(chars string) (count int) {
	for _, char := range []byte(chars) {
		count += c.most[char]
	}
	return count
}

// AreCrowded reports whether some characters ever cover much of the board.
func (c *Census) AreCrowded(chars string) bool {
	const few = 100
	return c.Most(chars) > max(few, c.tiles/6)
}

// AreAdded reports whether some characters are on the board only once the solver has put them there.
func (c *Census) AreAdded(chars string) bool {
	return c.Most(chars) > 0 && !slices.ContainsFunc([]byte(chars), func(char byte) bool { return c.first[char] > 0 })
}

// Things returns the characters that changes put on the board, other than those of its ground.
func (s *Scene) Things() string {
	ground := ". " + s.Board.Walls + s.Board.Water + s.Board.Levels
	var things []byte
	for char, put := range s.Census.put {
		isFloor := 2*s.Census.first[char] > s.Census.tiles
		if put && !isFloor && strings.IndexByte(ground, byte(char)) < 0 {
			things = append(things, byte(char))
		}
	}
	return string(things)
}

// PlacesOf returns the tiles in view that ever have any of some characters.
func (s *Scene) PlacesOf(chars string) (places []image.Point) {
	var wanted [256]bool
	for _, char := range []byte(chars) {
		wanted[char] = true
	}
	listed := map[image.Point]bool{}
	add := func(at image.Point) {
		if at.In(s.View) && !listed[at] {
			listed[at] = true
			places = append(places, at)
		}
	}
	for cell, char := range s.Board.Tiles {
		if wanted[char] {
			add(s.Board.Point(cell))
		}
	}
	for _, change := range s.Solution.Changes {
		if wanted[change.Tile] {
			add(change.At)
		}
	}
	return places
}
