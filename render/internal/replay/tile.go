package replay

import (
	"example.com/hoofprint.git/render/internal/compass"
)

// Age is how lately the search came to a tile.
type Age uint8

// The ages, latest last.
const (
	Unseen Age = iota
	Old
	Recent
	Fresh
)

// A Tile is all that decides how one square of the board looks, with its neighbours.
type Tile struct {
	Char       byte  // 0 beyond the board
	Walls      uint8 // where it stands for several tiles, how many thirds of them are walls
	Age        Age
	Shade      uint8
	Edges      compass.Set // by which the search first came and went
	Trail      compass.Set // in a survey, by which best paths pass
	TrailShade uint8
	Band       uint8 // where ties are a band, the share of best paths that cross it; at least 1 for any
	Flags      Flags
}

// AllWalls is the [Tile].Walls of one that is nothing else.
const AllWalls = 3

// Flags are a tile's roles in the result.
type Flags uint8

// The flags. All but the first two belong to surveys.
const (
	OnPath Flags = 1 << iota
	Alone        // no other compared search explores it
	OnTrail
	Trailhead
	Climbed // a trailhead whose search is over
	Summit
	Featured // a trailhead or a summit that stands out
	dirty
)

// Is reports whether the tile has any of the flags.
func (t *Tile) Is(f Flags) bool { return t.Flags&f != 0 }
