// Package board paints a board's tiles, as a list of layers. Each tile is painted whole and
// within its own square, so neither the order nor the history of painting ever shows.
package board

import (
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/solver/diff"
)

// Detail is how much a tile shows, which follows its logical size.
type Detail uint8

// The levels of detail.
const (
	Flat   Detail = iota // one colour, or less than a pixel
	Small                // walls, flow and paths as lines
	Medium               // round bends and gradients
	Large                // also arrows, turns, states and digits
)

// The least tile for each level of detail.
const (
	SmallFrom  = 4
	MediumFrom = 10
	LargeFrom  = 20
)

func detailFor(tile float64) Detail {
	switch {
	case tile >= LargeFrom:
		return Large
	case tile >= MediumFrom:
		return Medium
	case tile >= SmallFrom:
		return Small
	}
	return Flat
}

// A Name is that of a layer which the user may show or hide.
type Name string

// The named layers.
const (
	Costs    Name = "costs"
	DAG      Name = "dag"
	Queue    Name = "queue"
	Grid     Name = "grid"
	Explored Name = "explored"
)

// A Note is a callout on a tile.
type Note struct {
	At   image.Point
	Text string
}

// A Spec is all that decides which layers a panel has.
type Spec struct {
	*caption.Captions
	Shown      []Name
	Notes      []Note
	Difference *diff.Difference
	// Alone is whether the picture has no other panel, and InStrip whether the others are of the same search.
	Alone, InStrip bool

	// These are set by AtTile.
	Detail Detail
	Style
}

// Shows reports whether a named layer is on.
func (s *Spec) Shows(n Name) bool { return slices.Contains(s.Shown, n) }
