package replay

import (
	"time"
)

// A Stage is a part of the animation. Any but the first and the last may be left out.
type Stage uint8

// The stages, in order.
const (
	Puzzle  Stage = iota
	Search        // states are settled
	Arrival       // a pause at the goal
	Dim           // the search steps back
	Reveal        // the best paths are traced
	Run           // a runner takes one of them
	Answer
)

// Searching reports whether the search is in front.
func (s Stage) Searching() bool { return s == Search || s == Arrival }

// Solved reports whether the search is over, and has made way for its result.
func (s Stage) Solved() bool { return s >= Dim }

// A Moment is what one panel shows.
//
// A search's clock counts beats. A beat is one step, unless the clock is paced (see [Options]) or follows the solver's own ticks.
type Moment struct {
	Stage Stage
	Clock int // in a Search, the beats that have passed
	// Depth is how many of those beats count as just now. With 0, they are those since the moment before.
	Depth    int
	Progress float64 // in a later stage, how far along it is, from 0 to 1
}

// A Pacing is what the timeline needs to know of a panel.
type Pacing struct {
	Beats     int  // the length of the search, on its own clock
	SlowStart bool // whether the first beats are shown slowly, for the eye to see how the search works
	// Lengths are what each stage would like. One with none is left out.
	Lengths [Answer]time.Duration
}

// At returns the moment after some beats: the puzzle at 0, and the answer once they run out.
func (s Pacing) At(beat int) Moment {
	switch {
	case beat == 0:
		return Moment{Stage: Puzzle}
	case beat > s.Beats:
		return Moment{Stage: Answer}
	}
	return Moment{Stage: Search, Clock: beat}
}

// Still is At for a picture that is seen alone. It lights as much fresh ground as one frame of an animation would.
func (s Pacing) Still(beat int) Moment {
	const frames = 90
	m := s.At(beat)
	if m.Stage == Search {
		m.Depth = s.Beats/frames + 1
	}
	return m
}
