package render

import (
	"math"
	"time"
)

// A stage is a chapter of the story.
type stage uint8

const (
	stagePuzzle stage = iota
	stageSearch
	stageWalkBack
	stageAnswer
	stageCount
)

// A moment is what one panel shows.
type moment struct {
	stage    stage
	clock    int     // steps of the search that have passed
	walked   float64 // the part of the best paths that has been traced
	progress float64 // the part of the progress line that is filled
}

// A frame is a moment for each panel.
type frame struct {
	moments []moment
	// recount is when the counters and the progress line move. They stretch a GIF
	// frame's changed area up to the header, so they do not move in every frame.
	recount bool
	periods int // how many periods of the frame rate it stays for
}

// A pace is what the timeline needs to know of a panel.
type pace struct {
	steps     int
	walksBack bool
	slowStart bool
}

const (
	introPart      = 0.07 // of the time before the hold
	walkBackPart   = 0.22
	openingSpeed   = 0.25 // of the average speed, after a slow start
	recountsPerSec = 5
)

// plan paces the panels on one clock. It is pure timing, and draws nothing.
func plan(paces []pace, opts Timing) []frame {
	total := opts.frameCount(opts.Duration)
	moving := total - max(1, min(opts.frameCount(max(opts.Hold, 0)), total-1))
	c := newClock(paces)
	frames := make([]frame, moving+1)
	for i := range frames {
		f := frame{periods: 1, recount: i == 0 || i*recountsPerSec/opts.FPS != (i-1)*recountsPerSec/opts.FPS}
		for _, p := range paces {
			f.moments = append(f.moments, c.momentAt(float64(i)/float64(moving), p))
		}
		frames[i] = f
	}
	frames[moving].periods = total - moving
	return frames
}

// A clock turns the animation's time, from 0 to 1, into steps of the longest search.
type clock struct {
	steps      int
	searchPart float64
	opening    float64
}

func newClock(paces []pace) clock {
	c := clock{searchPart: 1 - introPart, opening: 1}
	for _, p := range paces {
		c.steps = max(c.steps, p.steps)
		if p.walksBack {
			c.searchPart = 1 - introPart - walkBackPart
		}
		if p.slowStart {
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

func (c clock) momentAt(now float64, p pace) moment {
	searched := c.timeOf(p.steps)
	end := searched
	if p.walksBack {
		end += walkBackPart
	}
	switch {
	case now >= min(end, 1):
		return moment{stage: stageAnswer}
	case now >= searched:
		// It ends a little early, so that the last tiles are seen to arrive.
		return moment{stage: stageWalkBack, walked: min(1.06*(now-searched)/walkBackPart, 1), progress: now / end}
	case now > introPart:
		return moment{stage: stageSearch, clock: min(c.stepsAt(now), p.steps), progress: now / end}
	}
	return moment{stage: stagePuzzle, progress: now / end}
}

// planStill returns the frames that lead to a still; only the last is painted. A still
// of the search comes to it in an animation's strides, so that its frontier is as deep.
func planStill(paces []pace, at *Instant) []frame {
	const strides = 90
	longest := newClock(paces).steps
	step, stride := math.MaxInt, math.MaxInt
	if at != nil {
		step, stride = at.Step+int(math.Ceil(at.Part*float64(longest)-1e-9)), longest/strides+1
	}
	var frames []frame
	for back := max(step-1, 0) / stride; back >= 0; back-- {
		f := frame{recount: true}
		for _, p := range paces {
			f.moments = append(f.moments, stillMoment(step, step-back*stride, p))
		}
		frames = append(frames, f)
	}
	return frames
}

func stillMoment(step, leadUp int, p pace) moment {
	switch {
	case step == 0:
		return moment{stage: stagePuzzle}
	case step > p.steps: // no instant was asked for, or this is the quicker side of a comparison
		return moment{stage: stageAnswer}
	}
	return moment{stage: stageSearch, clock: leadUp, progress: float64(step) / float64(p.steps)}
}

func (o Timing) frameCount(d time.Duration) int {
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
