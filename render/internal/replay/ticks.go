package replay

import (
	"slices"

	"example.com/hoofprint.git/solver"
)

// MovesInCrowds reports whether a tick changes more tiles than the eye can follow.
func (s *Scene) MovesInCrowds() bool {
	const crowd = 200
	return s.Ticks > 0 && len(s.Solution.Changes) > crowd*s.Ticks
}

// addTicks makes up ticks for a changing board whose solver printed none.
func (s *Scene) addTicks() {
	ends := s.tickEnds()
	if ends == nil {
		return
	}
	cues := make([]Cue, 0, len(s.Cues))
	for _, cue := range s.Cues {
		cues = append(cues, cue)
		if cue.Kind == solver.Change && ends[cue.Index] {
			cues = append(cues, Cue{solver.Tick, s.Ticks, cue.Step})
			s.Ticks++
		}
	}
	s.Cues = cues
}

// tickEnds reports, for each change, whether it ends a tick. It returns nil if the search should set the pace.
func (s *Scene) tickEnds() []bool {
	const several, stepsApart = 8, 4
	if s.HasSearch() {
		// A search through time moves everything at once, between one round of steps and the next.
		ends, count := s.lastChanges()
		if !s.HasMovers || s.Story != solver.Route || count < several || count*stepsApart > len(s.Order) {
			return nil
		}
		return ends
	}
	// A tick ends once every thing that left a tile has come down on another.
	// Where things hardly ever move so, each change is a tick.
	ends, count := s.balancedChanges()
	if count < several && count*several < len(ends) || count == 0 {
		return slices.Repeat([]bool{true}, len(ends))
	}
	return ends
}

// lastChanges reports, for each change, whether it is the last before a step.
func (s *Scene) lastChanges() (last []bool, count int) {
	last = make([]bool, len(s.Solution.Changes))
	step := -1
	for _, cue := range slices.Backward(s.Cues) {
		if cue.Kind == solver.Change && cue.Step != step {
			last[cue.Index], step = true, cue.Step
			count++
		}
	}
	return last, count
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
