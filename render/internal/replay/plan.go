package replay

import (
	"cmp"
	"slices"
	"time"
)

// The usual times.
const (
	ShortestAnimation = 9 * time.Second
	longestAnimation  = 12 * time.Second
	usualHold         = 2500 * time.Millisecond
	openingTime       = 400 * time.Millisecond
	puzzleTime        = 500 * time.Millisecond
)

// unplanned counts the frames that a file has and its plan does not list: the opening, and the one that closes a GIF's hold.
const unplanned = 2

// spareFrames are enough for a search's counters while it is far from the header, and for a few of its widest fronts.
const spareFrames = 12

// Timing is what the user and the picture ask of an animation.
type Timing struct {
	// Duration includes Hold. Zero leaves either to the pacings; a negative Hold is one frame.
	Duration, Hold time.Duration
	FPS            int
	Once           bool
	// MaxFrames, if not 0, hurries the animation to keep its different frames within that number.
	MaxFrames int
	// Stepwise is for a search that moves from tile to tile. Before it is hurried, it goes to half the frame rate.
	Stepwise bool
	// Stride, if not 0, is how long the search rests on each of its frames.
	Stride time.Duration
	// Recount is the most that the header's figures may lag behind the board. Moving them stretches
	// a GIF frame's changed area up to the header, which costs time. Zero moves them in every frame.
	Recount time.Duration
}

// Periods returns the number of periods of the frame rate in a time.
func (t Timing) Periods(d time.Duration) int {
	return int((d*time.Duration(t.FPS) + time.Second/2) / time.Second)
}

// A Frame is a moment for each panel.
type Frame struct {
	Moments []Moment
	Periods int  // of the frame rate, for which it stays
	Recount bool // whether the header's figures move
}

// A Plan is an animation as plain data.
type Plan struct {
	Duration time.Duration
	// Opening is the periods for which the answer comes first, as the thumbnail. In a loop it is the end of the hold.
	Opening int
	Frames  []Frame
	// Spare is how many more frames may be stored, so that figures far from the action can move in one of their own.
	Spare int
}

// Animate plans the pacings on one clock. While the plan has more than MaxFrames, it gives the
// moving stages less time, down to a second.
func Animate(pacings []Pacing, t Timing) Plan {
	natural := puzzleTime + sum(longest(pacings)) + cmp.Or(t.Hold, usualHold)
	isFree := t.Duration == 0
	t.Duration = cmp.Or(t.Duration, max(ShortestAnimation, min(natural.Round(time.Second/2), longestAnimation)))
	moving := t.moving()
	for {
		p := t.animate(pacings, moving)
		over := len(p.Frames) + p.Spare + unplanned - t.MaxFrames
		switch {
		case t.MaxFrames == 0 || over <= 0 || moving <= t.FPS:
			return p
		case t.Stepwise && t.Stride == 0:
			t.Stride = 2 * time.Second / time.Duration(t.FPS)
		default:
			moving = max(moving-over, t.FPS)
		}
		if isFree && t.Hold == 0 { // the time saved shortens the animation, and does not lengthen the hold
			needed := time.Duration(moving)*time.Second/time.Duration(t.FPS) + usualHold
			t.Duration = max(ShortestAnimation, min(needed.Round(time.Second/2), t.Duration))
		}
	}
}

// moving returns the periods before the hold.
func (t Timing) moving() int {
	total := t.Periods(t.Duration)
	hold := max(cmp.Or(t.Hold, min(usualHold, t.Duration/3)), 0)
	return total - max(1, min(t.Periods(hold), total-1))
}

// animate plans an animation whose hold begins after so many periods.
func (t Timing) animate(pacings []Pacing, moving int) Plan {
	p := Plan{Duration: t.Duration}
	hold := t.Periods(t.Duration) - moving
	if t.Recount > 0 {
		p.Spare = spareFrames
	}
	// A loop opens on the answer. That time comes out of the hold or, if that is one frame, out of the rest.
	switch {
	case t.Once:
	case hold > 1:
		p.Opening = max(1, min(t.Periods(openingTime), hold/4))
		hold -= p.Opening
	case moving > 1:
		p.Opening = 1
		moving--
	}
	puzzle := max(1, min(t.Periods(puzzleTime), moving/3))
	p.add(puzzle, true, pacings, func(Pacing) Moment { return Moment{Stage: Puzzle} })
	c := newClock(pacings, float64(moving-puzzle)/float64(t.FPS))
	recount := max(int(t.Recount*time.Duration(t.FPS)/time.Second), 1)
	for i := range moving - puzzle {
		now := (float64(i) + 0.5) / float64(t.FPS)
		p.add(1, i%recount == 0, pacings, func(s Pacing) Moment { return c.momentAt(now, t.Stride.Seconds(), s) })
	}
	p.add(hold, true, pacings, func(Pacing) Moment { return Moment{Stage: Answer} })
	return p
}

// add appends a frame, or lengthens the last if it is the same.
func (p *Plan) add(periods int, recount bool, pacings []Pacing, moment func(Pacing) Moment) {
	f := Frame{Periods: periods, Recount: recount}
	for _, s := range pacings {
		f.Moments = append(f.Moments, moment(s))
	}
	last := len(p.Frames) - 1
	if last >= 0 && slices.Equal(p.Frames[last].Moments, f.Moments) {
		p.Frames[last].Periods += periods
		p.Frames[last].Recount = p.Frames[last].Recount || recount
		return
	}
	p.Frames = append(p.Frames, f)
}
