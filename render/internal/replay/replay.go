// Package replay plays a search's events into tile states and totals. It knows no pixel size.
package replay

import (
	"math/big"

	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver"
)

// A Player plays a solution forward into a field.
type Player interface {
	Pace() timeline.Pace
	Advance(timeline.Moment)
	Totals() *Totals
}

// Totals are the figures so far.
type Totals struct {
	Cost                          float64
	Steps, Tiles, Goals, Searches int
	Paths                         big.Int

	onPath []bool // by cell
}

// countTiles adds the tiles of a link that no earlier link has covered.
func (t *Totals) countTiles(s *scene.Scene, link solver.Link) {
	if t.onPath == nil {
		t.onPath = make([]bool, len(s.Board.Tiles))
	}
	count := func(cell int) {
		if !t.onPath[cell] {
			t.onPath[cell] = true
			t.Tiles++
		}
	}
	if count(s.DAG.Cell(link.To)); link.From != solver.None {
		for p := range solver.Covered(s.DAG.Point(link.From), s.DAG.Point(link.To)) {
			count(s.Board.Cell(p))
		}
	}
}

// NewPlayer returns the replay that tells a scene's story.
func NewPlayer(s *scene.Scene, f *Field, animated, afterglow bool) Player {
	if s.IsSurvey() {
		return newSurveyReplay(s, f, animated)
	}
	return newRouteReplay(s, f, afterglow)
}
