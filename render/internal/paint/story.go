package paint

import (
	"context"
	"image"
	"slices"
	"time"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

func (p *Page) replayOptions(s *spec) replay.Options {
	opts := replay.Options{Paced: p.Paced}
	for _, l := range p.layersOf(s) {
		opts.Track |= l.track
	}
	return opts
}

// Stories returns how long each panel's search is, and the time that it would like for each stage.
func (p *Page) Stories() (stories []replay.Pacing) {
	for _, s := range p.Specs {
		story := replay.Pacing{Ticks: replay.Ticks(s.Scene, p.replayOptions(s)), SlowStart: s.Story == solver.Route}
		for _, l := range p.layersOf(s) {
			if l.lasts != nil {
				stage, length := l.lasts(s)
				story.Lengths[stage] = max(story.Lengths[stage], length)
			}
		}
		stories = append(stories, story)
	}
	return stories
}

// allLayers returns those of every panel.
func (p *Page) allLayers() (all []*layer) {
	for _, s := range p.Specs {
		all = append(all, p.layersOf(s)...)
	}
	return all
}

// Extras names what the page would go without if it were plain.
func (p *Page) Extras() (names []string) {
	for _, l := range p.allLayers() {
		if l.extra != "" && !slices.Contains(names, l.extra) {
			names = append(names, l.extra)
		}
	}
	return names
}

// LegibleTile returns the least size of tile at which the page is still worth showing.
func (p *Page) LegibleTile() (least float64) {
	// The least sides of a board in pixels: one with few tiles, and one whose tiles would be under 2 px.
	const smallSide, largeSide = 120, 280.0
	for _, s := range p.Specs {
		needed, _ := LeastTile(s, p.Type)
		long := max(s.View.Dx(), s.View.Dy())
		least = max(least, float64(max(needed, smallSide/long)), min(2, largeSide/float64(long)))
	}
	for _, l := range p.allLayers() {
		least = max(least, float64(l.legibleTile))
	}
	return least
}

// Pace adds to a timing what the panels ask of it.
func (p *Page) Pace(t replay.Timing) replay.Timing {
	for _, l := range p.allLayers() {
		t.Stride = max(t.Stride, l.stride)
	}
	// Where single tiles can be counted, the figures must agree with them in every frame.
	if t.Stepwise = slices.ContainsFunc(p.Specs, func(s *spec) bool { return s.Detail == board.Large }); !t.Stepwise {
		t.Recount = 600 * time.Millisecond
	}
	return t
}

// Describe says what a panel shows at a moment, for alt text.
func (p *Page) Describe(panel int, m replay.Moment) []string {
	s := p.Specs[panel]
	opts := p.replayOptions(s)
	player := &replay.Player{Moment: m}
	// An answer's figures are known without playing to it.
	if opts.Track &= replay.TrackQueue; m.Stage == replay.Search || opts.Track != 0 || len(s.Solution.Marks) > 0 {
		player = replay.NewPlayer(context.Background(), s.Scene, replay.Options{Track: opts.Track, Resolution: image.Pt(1, 1)})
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
