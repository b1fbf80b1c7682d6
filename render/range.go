package render

import (
	"fmt"
	"slices"

	"example.com/hoofprint.git/render/internal/replay"
)

// layOutRange makes a range's still: a strip of every step or, if they are more than a strip can have, of an even sample.
// Its animation may be all that is wanted, so a strip that has no room is an error only once it is written.
func (p *Picture) layOutRange(first, last int) {
	if len(p.subject.Specs) > 1 {
		p.stillWarning = "a comparison's still shows only the last step of a range; its animation or a PDF has them all"
		return
	}
	total := last - first + 1
	shown := 1
	for count := min(total, maxStrip); count > 1; count /= 2 {
		steps := spread(first, last, count)
		if strip, err := p.newStrip(steps); err == nil {
			p.still, p.steps = strip, steps
			shown = count
			break
		}
	}
	switch {
	case shown == total:
	case total <= maxStrip:
		p.stillErr = optionErrorf("at", "has %d steps, and a still of this size has no room for them all; "+
			"ask for a larger picture, fewer steps or only an animation, or draw a part of the board with %s X,Y,W,H", total, crop)
	default:
		p.stillWarning = fmt.Sprintf("it shows %d of the range's %d steps; to choose them, list up to %d", shown, total, maxStrip)
	}
}

// rangeWarning says when an animation skips steps of its range.
func (p *Picture) rangeWarning() string {
	span := p.opts.Span
	if span == nil {
		return ""
	}
	steps := min(p.stepOf(span.To), p.subject.Steps()) - p.stepOf(span.From) + 1
	shown := 0
	for _, frame := range p.plan(p.moving, p.opts.FPS).Frames {
		if slices.ContainsFunc(frame.Moments, func(m replay.Moment) bool { return m.Stage <= replay.Search }) {
			shown++
		}
	}
	if shown >= steps {
		return ""
	}
	remedy := "a longer duration would show them all"
	if steps > replay.MostRead {
		remedy = fmt.Sprintf("a range of up to %d shows them all", replay.MostRead)
	}
	return fmt.Sprintf("it shows %d of the range's %d steps; %s", shown, steps, remedy)
}

// spread returns count steps, evenly from first to last.
func spread(first, last, count int) []int {
	steps := make([]int, count)
	for i := range steps {
		steps[i] = first + i*(last-first)/(count-1)
	}
	return steps
}
