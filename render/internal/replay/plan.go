package replay

import (
	"cmp"
	"math"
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

// unplanned counts two frames that a plan does not list, such as the opening and the one with which a GIF closes its hold.
const unplanned = 2

// spareFrames are enough for the first two seconds of a search, while it is still far from the header.
const spareFrames = 8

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

// Animate plans the pacings on one clock.
func Animate(pacings []Pacing, t Timing) Plan {
	natural := puzzleTime + sum(longest(pacings)) + cmp.Or(t.Hold, usualHold)
	isFree := t.Duration == 0
	t.Duration = cmp.Or(t.Duration, max(ShortestAnimation, min(natural.Round(time.Second/2), longestAnimation)))
	for moving := t.moving(); ; {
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
		if needed := time.Duration(moving)*time.Second/time.Duration(t.FPS) + usualHold; isFree && t.Hold == 0 {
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

func (t Timing) animate(pacings []Pacing, moving int) Plan {
	p, hold := Plan{Duration: t.Duration}, t.Periods(t.Duration)-moving
	if t.Recount > 0 {
		p.Spare = spareFrames
	}
	switch {
	case t.Once:
	case hold > 1:
		p.Opening = max(1, min(t.Periods(openingTime), hold/4))
		hold -= p.Opening
	case moving > 1:
		p.Opening, moving = 1, moving-1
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
	if last := len(p.Frames) - 1; last >= 0 && slices.Equal(p.Frames[last].Moments, f.Moments) {
		p.Frames[last].Periods += periods
		p.Frames[last].Recount = p.Frames[last].Recount || recount
		return
	}
	p.Frames = append(p.Frames, f)
}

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
	p, moving := Plan{Duration: t.Duration}, t.moving()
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
		beat := first + i*frames/during*(last-first)/frames
		p.add(1, true, pacings, func(s Pacing) Moment {
			if after > 0 { // a shorter search waits, to end with the others
				return s.At(min(beat, s.Beats))
			}
			return s.At(beat)
		})
	}
	c := newClock(endings, float64(after)/float64(t.FPS))
	for i := range after {
		period := i * endingFrames / after * after / endingFrames
		now := (float64(period) + 0.5) / float64(t.FPS)
		p.add(1, true, endings, func(s Pacing) Moment { return c.momentAt(now, 0, s) })
	}
	p.add(t.Periods(t.Duration)-moving, true, pacings, func(s Pacing) Moment { return s.At(last) })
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

// Still is At for a picture that is seen alone. The ground just gained is as deep as in a frame of an animation.
func (s Pacing) Still(beat int) Moment {
	const frames = 90
	m := s.At(beat)
	if m.Stage == Search {
		m.Depth = s.Beats/frames + 1
	}
	return m
}
