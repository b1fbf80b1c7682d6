// Package timeline turns time into moments of a story. It draws nothing.
package timeline

import (
	"math"
	"time"
)

// A Stage is a chapter of the story.
type Stage uint8

const (
	StagePuzzle Stage = iota
	StageSearch
	StageWalkBack
	StageAnswer
	StageCount
)

// A Moment is what one panel shows.
type Moment struct {
	Stage    Stage
	Clock    int     // Steps of the search that have passed
	Walked   float64 // the part of the best paths that has been traced
	Progress float64 // the part of the progress line that is filled
}

// A Frame is a moment for each panel.
type Frame struct {
	Moments []Moment
	// Recount is when the counters and the progress line move. They stretch a GIF
	// frame's changed area up to the header, so they do not move in every frame.
	Recount bool
	Periods int // how many periods of the frame rate it stays for
}

// A Pace is what the timeline needs to know of a panel.
type Pace struct {
	Steps     int
	WalksBack bool
	SlowStart bool
}

const (
	introPart      = 0.07 // of the time before the hold
	walkBackPart   = 0.22
	openingSpeed   = 0.25 // of the average speed, after a slow start
	recountsPerSec = 5
)

// Plan paces the panels on one clock. It is pure timing, and draws nothing.
func Plan(paces []Pace, opts Timing) []Frame {
	total := opts.FrameCount(opts.Duration)
	moving := total - max(1, min(opts.FrameCount(max(opts.Hold, 0)), total-1))
	c := newClock(paces)
	frames := make([]Frame, moving+1)
	for i := range frames {
		f := Frame{Periods: 1, Recount: i == 0 || i*recountsPerSec/opts.FPS != (i-1)*recountsPerSec/opts.FPS}
		for _, p := range paces {
			f.Moments = append(f.Moments, c.momentAt(float64(i)/float64(moving), p))
		}
		frames[i] = f
	}
	frames[moving].Periods = total - moving
	return frames
}

// A Clock turns the animation's time, from 0 to 1, into steps of the longest search.
type clock struct {
	steps      int
	searchPart float64
	opening    float64
}

func newClock(paces []Pace) clock {
	c := clock{searchPart: 1 - introPart, opening: 1}
	for _, p := range paces {
		c.steps = max(c.steps, p.Steps)
		if p.WalksBack {
			c.searchPart = 1 - introPart - walkBackPart
		}
		if p.SlowStart {
			c.opening = openingSpeed
		}
	}
	return c
}

// stepsAt speeds up evenly from the opening speed.
func (c clock) stepsAt(now float64) int {
	u := (now - introPart) / c.searchPart
	return int(math.Ceil(float64(c.steps) * (c.opening*u + (1-c.opening)*u*u)))
}

// timeOf is the inverse of stepsAt.
func (c clock) timeOf(steps int) float64 {
	part := 1.0
	if c.steps > 0 {
		part = float64(steps) / float64(c.steps)
	}
	u := 2 * part / (c.opening + math.Sqrt(c.opening*c.opening+4*(1-c.opening)*part))
	return introPart + u*c.searchPart
}

func (c clock) momentAt(now float64, p Pace) Moment {
	searched := c.timeOf(p.Steps)
	end := searched
	if p.WalksBack {
		end += walkBackPart
	}
	switch {
	case now >= min(end, 1):
		return Moment{Stage: StageAnswer}
	case now >= searched:
		// It ends a little early, so that the last tiles are seen to arrive.
		return Moment{Stage: StageWalkBack, Walked: min(1.06*(now-searched)/walkBackPart, 1), Progress: now / end}
	case now > introPart:
		return Moment{Stage: StageSearch, Clock: min(c.stepsAt(now), p.Steps), Progress: now / end}
	}
	return Moment{Stage: StagePuzzle, Progress: now / end}
}

// PlanStill returns the frames that lead to a still; only the last is painted. A still
// of the search comes to it in an animation's strides, so that its frontier is as deep.
func PlanStill(paces []Pace, at *Instant) []Frame {
	const strides = 90
	longest := newClock(paces).steps
	step, stride := math.MaxInt, math.MaxInt
	if at != nil {
		step, stride = at.Step+int(math.Ceil(at.Part*float64(longest)-1e-9)), longest/strides+1
	}
	var frames []Frame
	for back := max(step-1, 0) / stride; back >= 0; back-- {
		f := Frame{Recount: true}
		for _, p := range paces {
			f.Moments = append(f.Moments, stillMoment(step, step-back*stride, p))
		}
		frames = append(frames, f)
	}
	return frames
}

func stillMoment(step, leadUp int, p Pace) Moment {
	switch {
	case step == 0:
		return Moment{Stage: StagePuzzle}
	case step > p.Steps: // no instant was asked for, or this is the quicker side of a comparison
		return Moment{Stage: StageAnswer}
	}
	return Moment{Stage: StageSearch, Clock: leadUp, Progress: float64(step) / float64(p.Steps)}
}

func (o Timing) FrameCount(d time.Duration) int {
	return int((d*time.Duration(o.FPS) + time.Second/2) / time.Second)
}

// An Instant is a point in a search: after Step states have settled, or after a
// Part of them, from 0 to 1. The zero Instant is the unsolved puzzle.
type Instant struct {
	Step int
	Part float64
}

// Timing is the length and rate of an animation. Duration includes Hold.
type Timing struct {
	Duration, Hold time.Duration
	FPS            int
}
