package replay

import "example.com/hoofprint.git/solver"

// HasSearch reports whether the solver took any step. If not, all that happens is in its cues and its own path.
func (s *Scene) HasSearch() bool { return len(s.Order) > 0 }

// Steps returns how many stills the scene has between its puzzle and its answer: one
// for each step of its search or, if it has none, for each tick.
func (s *Scene) Steps() int {
	if s.HasSearch() {
		return len(s.Order)
	}
	return s.Ticks
}

// addTicks paces a board that changes with no search and no ticks. A moment ends once every thing that
// left a tile has come down on another. Where things seldom move so, each change is a moment.
func (s *Scene) addTicks() {
	const seldom = 8
	ends, count := s.balancedChanges()
	cues := make([]Cue, 0, 2*len(s.Cues))
	for _, cue := range s.Cues {
		cues = append(cues, cue)
		if cue.Kind == solver.Change && (ends[cue.Index] || count*seldom < len(ends) && count < seldom) {
			cues = append(cues, Cue{Kind: solver.Tick, Index: s.Ticks})
			s.Ticks++
		}
	}
	s.Cues = cues
}

// balancedChanges reports, for each change, whether it leaves as many tiles of each character as the board began with.
func (s *Scene) balancedChanges() (balanced []bool, count int) {
	var surplus [256]int
	now := map[int]byte{}
	for _, change := range s.Solution.Changes {
		cell := s.Board.Cell(change.At)
		was, changed := now[cell]
		if !changed {
			was = s.Board.Tiles[cell]
		}
		now[cell] = change.Tile
		surplus[was]--
		surplus[change.Tile]++
		even := surplus == [256]int{}
		balanced = append(balanced, even)
		if even {
			count++
		}
	}
	return balanced, count
}

// ticked reports whether the solver's ticks are the clock, in place of its steps.
func (r *route) ticked() bool { return r.scene.Ticks > 0 && (r.opts.Paced || !r.scene.HasSearch()) }
