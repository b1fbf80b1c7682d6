package replay

import (
	"math"
	"time"
)

// A clock runs several pacings together, so that the one with the fewest beats ends first.
// Its times are in seconds from the start of the search.
type clock struct {
	beats   int
	search  float64 // how long the longest search takes
	ease    ease
	stretch [Answer]float64 // by stage, the time that it gets over the time that it would like
}

// newClock fits the pacings into a length of time. The arrival and the fade may shrink, but never drag.
func newClock(pacings []Pacing, seconds float64) clock {
	c := clock{ease: steady}
	for _, s := range pacings {
		c.beats = max(c.beats, s.Beats)
		if s.SlowStart {
			c.ease = slowStart
		}
	}
	lengths := longest(pacings)
	brief := (lengths[Arrival] + lengths[Dim]).Seconds()
	whole := sum(lengths).Seconds()
	briefStretch := min(seconds/whole, 1)
	for stage := range c.stretch {
		c.stretch[stage] = (seconds - brief*briefStretch) / (whole - brief)
	}
	c.stretch[Arrival] = briefStretch
	c.stretch[Dim] = briefStretch
	c.search = lengths[Search].Seconds() * c.stretch[Search]
	return c
}

// longest returns, for each stage, the longest time that any of the pacings would like.
func longest(pacings []Pacing) (lengths [Answer]time.Duration) {
	for _, s := range pacings {
		for stage, length := range s.Lengths {
			lengths[stage] = max(lengths[stage], length)
		}
	}
	return lengths
}

func sum(lengths [Answer]time.Duration) (total time.Duration) {
	for _, length := range lengths {
		total += length
	}
	return total
}

// An ease is how the search's progress follows time, as the curve (time + lead)^power.
// The lead skips the curve's flat start, where the search would seem to stand still.
type ease struct{ power, lead float64 }

var (
	steady    = ease{power: 1}
	slowStart = ease{power: 3, lead: 0.25}
)

// ends returns the curve's values at times 0 and 1.
func (e ease) ends() (first, last float64) {
	return math.Pow(e.lead, e.power), math.Pow(1+e.lead, e.power)
}

// progress takes and returns a fraction from 0 to 1.
func (e ease) progress(time float64) float64 {
	first, last := e.ends()
	return (math.Pow(time+e.lead, e.power) - first) / (last - first)
}

// time is the inverse of progress.
func (e ease) time(progress float64) float64 {
	first, last := e.ends()
	return math.Pow(first+progress*(last-first), 1/e.power) - e.lead
}

func (c clock) beatsAt(now float64) float64 { return float64(c.beats) * c.ease.progress(now/c.search) }

func (c clock) timeOf(beats int) float64 {
	return c.search * c.ease.time(float64(max(beats, 1))/float64(max(c.beats, 1)))
}

// momentAt returns a panel's moment at a time. Unless stride is 0, the search and the walk back move only that often.
func (c clock) momentAt(now, stride float64, s Pacing) Moment {
	const longestWalkStride = 0.1
	end := c.timeOf(s.Beats)
	if now < end {
		if stride > 0 {
			now = (math.Floor(now/stride) + 0.5) * stride
		}
		return Moment{Stage: Search, Clock: min(int(math.Ceil(c.beatsAt(now))), s.Beats)}
	}
	for stage := Arrival; stage < Answer; stage++ {
		length := s.Lengths[stage].Seconds() * c.stretch[stage]
		if now < end+length {
			if stage == Reveal && stride > 0 {
				pace := min(stride, longestWalkStride)
				now = end + math.Floor((now-end)/pace)*pace
			}
			return Moment{Stage: stage, Progress: (now - end) / length}
		}
		end += length
	}
	return Moment{Stage: Answer}
}
