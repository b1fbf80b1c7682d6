package replay

import (
	"image"
	"slices"

	"example.com/hoofprint.git/solver"
)

// A Census counts the tiles of each character, on a board that has kinds or glyphs.
type Census struct {
	first, most [256]int
	tiles       int
}

func takeCensus(s *solver.Solution) (c Census) {
	board := s.Board
	if len(board.Kinds) == 0 && board.Glyphs == "" {
		return c
	}
	c.tiles = len(board.Tiles)
	for _, tile := range board.Tiles {
		c.first[tile]++
	}
	c.most = c.first
	now, tiles := c.first, slices.Clone(board.Tiles)
	for _, change := range s.Changes {
		cell := board.Cell(change.At)
		now[tiles[cell]]--
		now[change.Tile]++
		tiles[cell] = change.Tile
		c.most[change.Tile] = max(c.most[change.Tile], now[change.Tile])
	}
	return c
}

// Most returns a bound on how many tiles have any of some characters at once.
func (c *Census) Most(chars string) (count int) {
	for _, tile := range []byte(chars) {
		count += c.most[tile]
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
	return c.Most(chars) > 0 && !slices.ContainsFunc([]byte(chars), func(tile byte) bool { return c.first[tile] > 0 })
}

// PlacesOf returns the tiles in view that ever have any of some characters.
func (s *Scene) PlacesOf(chars string) (places []image.Point) {
	var wanted [256]bool
	for _, tile := range []byte(chars) {
		wanted[tile] = true
	}
	listed := map[image.Point]bool{}
	add := func(at image.Point) {
		if at.In(s.View) && !listed[at] {
			listed[at] = true
			places = append(places, at)
		}
	}
	for cell, tile := range s.Board.Tiles {
		if wanted[tile] {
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

// CharAt returns the character that a tile of the board has now.
func (p *Player) CharAt(at image.Point) byte { return p.cues.board[p.scene.Board.Cell(at)] }
