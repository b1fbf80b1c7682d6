package paint

import (
	"context"
	"slices"
	"time"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver"
)

// hasRunner reports whether a runner could be followed along the whole of a best path.
func hasRunner(s *spec) bool {
	const longest = 400
	if s.Detail < board.Large || !s.Alone || !s.Arrives() {
		return false
	}
	stops := s.Walk().Stops
	return len(stops) > 1 && len(stops) <= longest && !slices.ContainsFunc(stops, func(stop solver.Stop) bool { return !stop.At.In(s.View) })
}

// hasText reports whether each step of the search changes something that must be read.
func hasText(s *spec) bool { return s.Shows(board.Queue) || s.Shows(board.Costs) }

func (p *Page) replayOptions(s *spec) replay.Options {
	opts := replay.Options{Paced: p.Paced, Plain: p.Plain}
	for _, l := range layersOf(s) {
		opts.Track |= l.track
	}
	return opts
}

// Stories returns how long each panel's search is, and the time that it would like for each stage.
func (p *Page) Stories() (stories []timeline.Story) {
	const ms = time.Millisecond
	for _, s := range p.Specs {
		story := timeline.Story{Ticks: replay.Ticks(s.Scene, p.replayOptions(s)), SlowStart: s.Story == solver.Route}
		lengths := &story.Lengths
		if lengths[timeline.Search] = 3300 * ms; hasText(s) || s.Story == solver.Series {
			lengths[timeline.Search] = 6500 * ms
		}
		if len(s.Featured) > 0 {
			lengths[timeline.Reveal] = 1100 * ms
		}
		if s.HasPath() {
			lengths[timeline.Reveal] = 1900 * ms
		}
		if s.Arrives() {
			lengths[timeline.Arrival] = 500 * ms
		}
		if s.HasPath() && s.Detail == board.Large && !p.Plain {
			lengths[timeline.Dim], lengths[timeline.Reveal] = 200*ms, 1200*ms
		}
		if s.HasRival() && !p.Plain {
			lengths[timeline.Run] = 1200 * ms
		}
		if hasRunner(s) && !p.Plain {
			lengths[timeline.Run] = max(1200*ms, min(time.Duration(replay.RunTime(s.Walk().Stops))*70*ms, 4000*ms))
		}
		stories = append(stories, story)
	}
	return stories
}

// Flourish names the motion that the page lacks when it is plain, if any.
func (p *Page) Flourish() string {
	switch s := p.Specs[0]; {
	case s.IsSurvey() && len(s.Spans) > replay.MostLitPlainly:
		return "the light of some searches"
	case hasRunner(s):
		return "the runner"
	case s.IsSurvey() || s.Detail == board.Large:
		return ""
	}
	return "the search's afterglow"
}

// Pace adds to a timing what the panels ask of it.
func (p *Page) Pace(t timeline.Timing) timeline.Timing {
	if slices.ContainsFunc(p.Specs, hasText) {
		t.Stride = time.Second / 3
	}
	// Where single tiles can be counted, the figures must agree with them in every frame.
	if !slices.ContainsFunc(p.Specs, func(s *spec) bool { return s.Detail == board.Large }) {
		t.Recount = time.Second / 2
	}
	return t
}

// Describe says what a panel shows at a moment, for alt text.
func (p *Page) Describe(panel int, m timeline.Moment) []string {
	s := p.Specs[panel]
	opts := p.replayOptions(s)
	player := &replay.Player{Moment: m}
	// An answer's figures are known without playing to it.
	if opts.Track &= replay.TrackQueue; m.Stage == timeline.Search || opts.Track != 0 || len(s.Marks) > 0 {
		player = replay.New(context.Background(), s.Scene, replay.Options{Track: opts.Track})
		player.Advance(m)
	}
	sentences := []string{s.Describe(m.Stage, &player.Totals)}
	for _, l := range layersOf(s) {
		if l.alt != nil {
			sentences = append(sentences, l.alt(s, player))
		}
	}
	return sentences
}
