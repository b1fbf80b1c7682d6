// Package grid reads a board from text, as people save and paste it: with or without
// a title, an indent or separators, or as a matrix in source code. An input has one
// reading or is an [Error], which points into the original text.
package grid

import (
	"image"
	"io"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

// An Error is a fault in a board or a trace. Line and Column count from 1, and are 0
// for a fault that has no place, such as a missing start. Cause says what is wrong.
// Quote is the input's own text there, which Cause leaves out.
type Error = reader.Error

// A Grid is a board that remembers where each tile was written.
type Grid struct {
	solver.Board

	places reader.Places
}

// Read reads a grid whose tiles are the given ASCII characters.
func Read(r io.Reader, tiles string) (*Grid, error) {
	text, err := reader.ReadText(reader.Decode(r))
	if err != nil {
		return nil, err
	}
	read, err := text.Grid(tiles)
	if err != nil {
		return nil, err
	}
	return &Grid{Board: read.Board, places: read.Places}, nil
}

// Find returns the position of each tile of one kind, in reading order.
func (g *Grid) Find(tile byte) []image.Point {
	return (&reader.Grid{Board: g.Board}).Find(tile)
}

// Errorf returns an error at the place where the tile at p was written.
func (g *Grid) Errorf(p image.Point, format string, args ...any) error {
	return g.places.Errorf(p, format, args...)
}
