package stepper

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/page"
	"example.com/hoofprint.git/render/internal/replay"
)

// MostSteps is the longest search of which every step is shown, and the most that are sampled from a longer one.
// On the smallest tiles hardly a block of pixels recurs, so a sample of as many would take ten megabytes.
const MostSteps, mostFlatSamples = 2000, 200

// A plan is the stops of the page's slider.
type plan struct {
	stops []stop
	// beats is the length of the longest search, and stride the beats from one stop to the next.
	beats, stride int
}

// A stop is one frame's place in the story.
type stop struct {
	beat           int
	address, label string
	moments        []replay.Moment // by panel
	// stays is how long it is shown in play.
	stays time.Duration
}

func newPlan(boards *page.Page, first, last int) plan {
	const slowest, wholePlay = 900 * time.Millisecond, 45 * time.Second
	pacings := boards.Pacings()
	var p plan
	for _, pacing := range pacings {
		p.beats = max(p.beats, pacing.Beats)
	}
	final := min(last, p.beats)
	p.stride = page.RoundStep(MostSteps, final-first)
	if p.stride > 1 && boards.Stacks[0].Detail == layer.Flat {
		p.stride = page.RoundStep(mostFlatSamples, final-first)
	}
	stays := min(slowest, wholePlay/time.Duration(max((final-first)/p.stride, 1)))
	for beat := first; beat < final; beat += p.stride - beat%p.stride {
		p.addBeat(pacings, beat, stays)
	}
	p.addBeat(pacings, final, slowest)
	if last > p.beats {
		p.addWalkBack(boards)
		p.addBeat(pacings, p.beats+1, 0)
		if boards.Stacks[0].Spec.Scene.HidesResult {
			p.stops[len(p.stops)-1].label = "The end"
		}
	}
	return p
}

func (p *plan) addBeat(pacings []replay.Pacing, beat int, stays time.Duration) {
	s := stop{beat: beat, address: strconv.Itoa(beat), label: caption.StepLabel(replay.Pacing{Beats: p.beats}.At(beat)), stays: stays}
	switch {
	case beat > p.beats:
		s.address = "end"
	case beat > 0:
		s.label += " of " + caption.Whole(p.beats)
	}
	for _, pacing := range pacings {
		s.moments = append(s.moments, pacing.Still(beat))
	}
	p.stops = append(p.stops, s)
}

// addWalkBack traces the paths of the searches that end last. The others have shown their answers since they ended.
func (p *plan) addWalkBack(boards *page.Page) {
	const mostParts, lasts = 40, 4 * time.Second
	pacings := boards.Pacings()
	walks := make([]bool, len(pacings))
	name, parts := "Walk back", 0
	for i, pacing := range pacings {
		scene := boards.Stacks[i].Spec.Scene
		walks[i] = pacing.Beats == p.beats && pacing.Lengths[replay.Reveal] > 0 && scene.HasPath()
		if walks[i] {
			parts = max(parts, min(len(scene.Links()), mostParts))
		}
		if walks[i] && playsForwards(boards.Stacks[i]) {
			name = "The path"
		}
	}
	for part := 1; part < parts; part++ {
		s := stop{
			beat: p.beats, address: fmt.Sprintf("back-%d", part), label: fmt.Sprintf("%s, %d of %d", name, part, parts-1),
			stays: min(lasts/time.Duration(parts), time.Second/4),
		}
		for _, walking := range walks {
			m := replay.Moment{Stage: replay.Answer}
			if walking {
				m = replay.Revealed(part, parts)
			}
			s.moments = append(s.moments, m)
		}
		p.stops = append(p.stops, s)
	}
}

// playsForwards reports whether a path is drawn from its start, in place of the walk back.
func playsForwards(stack *layer.Stack) bool { return stack.Track()&replay.TrackJourney != 0 }

// find returns the index of the first stop at a beat or after it, or else of the last.
func (p *plan) find(beat int) int {
	if i := slices.IndexFunc(p.stops, func(s stop) bool { return s.beat >= beat }); i >= 0 {
		return i
	}
	return len(p.stops) - 1
}

// notice tells the reader what a long search goes without.
func notice(p plan, historiesFit bool) (text string) {
	if p.stride > 1 {
		text = fmt.Sprintf("This search is long, so the page shows one step in every %s. To see every step of a part, draw it with --at A..B. ",
			caption.Whole(p.stride))
	}
	if !historiesFit {
		text += "It has too many states to list them tile by tile."
	}
	return text
}
