package replay

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// MostRead is the most beats that an excerpt shows at a reading pace.
const MostRead = 100

// Excerpt plans the beats from first to last alone, by default at a reading pace unless they are too many to read.
// If last is past the end of every search, the walk back follows.
func Excerpt(pacings []Pacing, first, last int, t Timing) Plan {
	const perBeat, longestReading, unread = 1500 * time.Millisecond, time.Minute, 6500 * time.Millisecond
	reading := min(time.Duration(max(last-first, 1))*perBeat, longestReading)
	if last-first > MostRead {
		reading = unread
	}
	endings := endings(pacings, last)
	ending := sum(longest(endings))
	if t.Duration == 0 {
		t.Hold = cmp.Or(t.Hold, usualHold)
		t.Duration = reading + ending + max(t.Hold, perBeat)
	}
	p := Plan{Duration: t.Duration}
	moving := t.moving()
	// The periods before the hold are shared between the search and what comes after it.
	after := int(time.Duration(moving) * ending / (reading + ending))
	during := moving - after
	// Under a cap, the ending gets at most half of the frames. Steps that are to be read each get one all the same.
	allowed := cmp.Or(t.MaxFrames, math.MaxInt) - unplanned
	endingFrames := min(after, max(allowed/2, 1))
	least := max(last-first, 1)
	if last-first > MostRead {
		least = t.FPS
	}
	frames := min(during, max(allowed-endingFrames, least))
	for i := range during {
		frame := i * frames / during
		beat := first + frame*(last-first)/frames
		p.add(1, true, pacings, func(s Pacing) Moment {
			if after > 0 { // a shorter search waits, to end with the others
				return s.Still(min(beat, s.Beats))
			}
			return s.Still(beat)
		})
	}
	c := newClock(endings, float64(after)/float64(t.FPS))
	for i := range after {
		frame := i * endingFrames / after
		period := frame * after / endingFrames // at which that frame begins
		now := (float64(period) + 0.5) / float64(t.FPS)
		p.add(1, true, endings, func(s Pacing) Moment { return c.momentAt(now, 0, s) })
	}
	p.add(t.Periods(t.Duration)-moving, true, pacings, func(s Pacing) Moment { return s.Still(last) })
	return p
}

// endings returns what follows each search, if all have ended by a beat. The walk back is slow enough to study.
func endings(pacings []Pacing, beat int) []Pacing {
	if slices.ContainsFunc(pacings, func(s Pacing) bool { return s.Beats >= beat }) {
		return nil
	}
	endings := slices.Clone(pacings)
	for i := range endings {
		endings[i].Lengths[Search] = 0
		endings[i].Lengths[Reveal] *= 2
	}
	return endings
}
