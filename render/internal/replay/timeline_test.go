package replay_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/hoofprint.git/render/internal/replay"
)

const ms = time.Millisecond

func route(beats int) replay.Pacing {
	return replay.Pacing{Beats: beats, SlowStart: true, Lengths: [replay.Answer]time.Duration{
		replay.Search: 3000 * ms, replay.Arrival: 500 * ms, replay.Dim: 200 * ms, replay.Reveal: 1500 * ms, replay.Run: 3000 * ms,
	}}
}

// periodsIn adds up how long the first panel is at a stage.
func periodsIn(p replay.Plan, stage replay.Stage) (periods int) {
	for _, f := range p.Frames {
		if f.Moments[0].Stage == stage {
			periods += f.Periods
		}
	}
	return periods
}

func TestAnyPlanRunsForwardAndFillsItsDuration(t *testing.T) {
	rng := rand.New(rand.NewPCG(2024, 0))
	for range 500 {
		timing := replay.Timing{FPS: 1 + rng.IntN(50), Duration: time.Duration(2+rng.IntN(20)) * time.Second, Once: rng.IntN(2) == 0}
		timing.Hold = []time.Duration{0, -1, time.Second}[rng.IntN(3)]
		timing.Stride = []time.Duration{0, time.Second / 3}[rng.IntN(2)]
		p := replay.Animate([]replay.Pacing{route(rng.IntN(5000)), route(rng.IntN(50))}, timing)
		periods := p.Opening
		for i, f := range p.Frames {
			periods += f.Periods
			for panel, now := range f.Moments {
				was := p.Frames[max(i-1, 0)].Moments[panel]
				if cmp.Or(cmp.Compare(now.Stage, was.Stage), now.Clock-was.Clock, cmp.Compare(now.Progress, was.Progress)) < 0 || f.Periods < 1 {
					t.Fatalf("%+v: frame %d goes from %+v to %+v, for %d", timing, i, was, now, f.Periods)
				}
			}
		}
		first := p.Frames[0].Moments[0].Stage
		last := p.Frames[len(p.Frames)-1].Moments[0].Stage
		if periods != timing.Periods(timing.Duration) || first != replay.Puzzle || last != replay.Answer || timing.Once && p.Opening > 0 {
			t.Fatalf("%+v: %d periods, from stage %d to %d, opening for %d", timing, periods, first, last, p.Opening)
		}
	}
}

func TestAStoryTakesNineToTwelveSecondsAndOpensOnItsAnswer(t *testing.T) {
	for search, want := range map[time.Duration]time.Duration{100 * ms: 9 * time.Second, 2300 * ms: 10500 * ms, time.Minute: 12 * time.Second} {
		story := route(100)
		story.Lengths[replay.Search] = search
		if p := replay.Animate([]replay.Pacing{story}, replay.Timing{FPS: 20}); p.Duration != want || p.Opening != 8 {
			t.Errorf("with a search of %v it lasts %v, and opens for %d periods", search, p.Duration, p.Opening)
		}
	}
}

func TestThePuzzleAndTheBeatNeverDrag(t *testing.T) {
	for _, duration := range []time.Duration{12 * time.Second, 90 * time.Second} {
		p := replay.Animate([]replay.Pacing{route(1000)}, replay.Timing{FPS: 20, Duration: duration})
		if puzzle, beat := periodsIn(p, replay.Puzzle), periodsIn(p, replay.Arrival); puzzle != 10 || beat != 10 {
			t.Errorf("in %v the puzzle has %d periods, and the beat %d", duration, puzzle, beat)
		}
	}
}

func TestASearchStartsSlowly(t *testing.T) {
	p := replay.Animate([]replay.Pacing{route(10_000)}, replay.Timing{FPS: 20})
	if half := p.Frames[periodsIn(p, replay.Search)/2].Moments[0]; half.Stage != replay.Search || half.Clock > 3500 {
		t.Errorf("half way through its time, it is at %+v", half)
	}
}

func TestPanelsShareOneClock(t *testing.T) {
	ahead := 0
	for _, f := range replay.Animate([]replay.Pacing{route(1000), route(200)}, replay.Timing{FPS: 20}).Frames {
		switch long, short := f.Moments[0], f.Moments[1]; {
		case short.Stage == replay.Search && long != short:
			t.Fatalf("the panels are at %+v and %+v", long, short)
		case long.Stage == replay.Search && short.Stage > replay.Search:
			ahead++
		}
	}
	if ahead < 10 {
		t.Errorf("the shorter search is ahead for %d frames", ahead)
	}
}

func TestMaxFramesNeverPadsTheHold(t *testing.T) {
	for _, stepwise := range []bool{false, true} {
		p := replay.Animate([]replay.Pacing{route(10_000)}, replay.Timing{FPS: 20, MaxFrames: 120, Stepwise: stepwise})
		hold := p.Opening + periodsIn(p, replay.Answer)
		search := periodsIn(p, replay.Search)
		if len(p.Frames) > 118 || hold > 55 || p.Duration < replay.ShortestAnimation || stepwise && search < 55 {
			t.Errorf("stepwise %v: %d frames in %v, with %d periods of search and %d of hold", stepwise, len(p.Frames), p.Duration, search, hold)
		}
	}
}

func TestAnExcerptGivesEachStepTimeToBeRead(t *testing.T) {
	p := replay.Excerpt([]replay.Pacing{route(100)}, 28, 36, replay.Timing{FPS: 20})
	var steps []int
	for _, f := range p.Frames {
		steps = append(steps, f.Moments[0].Clock)
		if f.Periods < 30 {
			t.Errorf("step %d stays for %d periods", f.Moments[0].Clock, f.Periods)
		}
	}
	if !slices.Equal(steps, []int{28, 29, 30, 31, 32, 33, 34, 35, 36}) || p.Opening != 0 {
		t.Errorf("it shows %v, and opens for %d", steps, p.Opening)
	}
}

func TestALongExcerptKeepsToTheUsualLengthAndFrames(t *testing.T) {
	p := replay.Excerpt([]replay.Pacing{route(20_000)}, 0, 20_000, replay.Timing{FPS: 20, MaxFrames: 110})
	if len(p.Frames) != 109 || p.Duration != replay.ShortestAnimation {
		t.Errorf("it has %d frames in %v", len(p.Frames), p.Duration)
	}
}

func TestTheWalkBackLeavesALongExcerptHalfOfItsFrames(t *testing.T) {
	p := replay.Excerpt([]replay.Pacing{route(20_000)}, 0, 20_001, replay.Timing{FPS: 20, MaxFrames: 110})
	searching := slices.DeleteFunc(slices.Clone(p.Frames), func(f replay.Frame) bool { return f.Moments[0].Stage != replay.Search })
	if len(p.Frames) > 109 || len(searching) < 50 || periodsIn(p, replay.Reveal) == 0 {
		t.Errorf("of %d frames, %d are of the search", len(p.Frames), len(searching))
	}
}
