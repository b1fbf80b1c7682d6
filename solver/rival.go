package solver

import "image"

// A RivalQuery asks for a route that someone might expect to win.
type RivalQuery struct {
	// Through asks for the cheapest route through a tile. It may turn back there, and
	// pass a goal on its way. Nil asks for the cheapest of those with the fewest steps.
	Through *image.Point
}

// A Rival is the answer to a [RivalQuery].
type Rival struct {
	Through *image.Point
	Verdict Verdict
	// Walk is the rival route, if there is one. Best is the best path to set beside
	// it, which is the rival itself when they tie.
	Walk, Best Walk
}

// A Verdict is how a rival fares against the best path.
type Verdict uint8

// The verdicts.
const (
	RivalLoses       Verdict = iota
	RivalTies                // it is one of the best paths
	RivalWins                // only against an Unproven path
	RivalOnWall              // the tile to go through is a wall
	RivalUnreachable         // no such route leads from a start to a goal
)
