package render

import (
	"math/big"

	"example.com/hoofprint.git/solver"
)

// A replay plays a solution forward into a field.
type replay interface {
	pace() pace
	advance(moment)
	totals() *totals
}

// totals are the figures so far.
type totals struct {
	cost                          float64
	steps, tiles, goals, searches int
	paths                         big.Int

	onPath []bool // by cell
}

// countTiles adds the tiles of a link that no earlier link has covered.
func (t *totals) countTiles(s *scene, link solver.Link) {
	if t.onPath == nil {
		t.onPath = make([]bool, len(s.Board.Tiles))
	}
	count := func(cell int) {
		if !t.onPath[cell] {
			t.onPath[cell] = true
			t.tiles++
		}
	}
	if count(s.DAG.Cell(link.To)); link.From != solver.None {
		for p := range solver.Covered(s.DAG.Point(link.From), s.DAG.Point(link.To)) {
			count(s.Board.Cell(p))
		}
	}
}

// newReplay returns the replay that tells a scene's story.
func newReplay(s *scene, f *field, animated, afterglow bool) replay {
	if s.isSurvey() {
		return newSurveyReplay(s, f, animated)
	}
	return newRouteReplay(s, f, afterglow)
}
