package paint

import (
	"slices"
	"time"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/overlay"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
)

// A layer is one thing that a panel may show, with all that it needs and says. Any field may be left out.
type layer struct {
	// It is shown if the user has its name on, in its stories, within its detail, and when its test passes.
	name       board.Name
	in         stories
	from, upTo board.Detail // a zero upTo has no bound
	when       func(*spec) bool
	// extra, if set, names a layer that a plain page goes without.
	extra string

	track replay.Tracking
	inks  theme.Needs
	// leastTile is the size of tile below which it cannot be shown at all, and legibleTile that below which it is not worth showing.
	leastTile   func(*spec, *raster.Typesetter) int
	legibleTile int
	// lasts is the time that it would like for a stage.
	lasts func(*spec) (replay.Stage, time.Duration)
	// stride is how long the search rests on each frame: for text to be read, or where more frames would be noise.
	stride time.Duration

	tile    func(*board.Painter) board.Layer
	overlay func(*overlay.Compositor) overlay.Overlay
	legend  func(*spec, replay.Stage) []caption.Entry
	section func(*captions, *replay.Player) caption.Section
	alt     func(*spec, *replay.Player) string
}

type (
	spec     = board.Spec
	captions = caption.Captions
)

type stories uint8

const (
	allStories stories = iota
	routes
	surveys
)

// layersOf returns those that a panel shows.
func layersOf(s *spec) (shown []*layer) {
	story := routes
	if s.IsSurvey() {
		story = surveys
	}
	for i := range layers {
		switch l := &layers[i]; {
		case l.name != "" && !s.Shows(l.name), l.in != allStories && l.in != story:
		case s.Detail < l.from, l.upTo != 0 && s.Detail > l.upTo:
		case l.when == nil || l.when(s):
			shown = append(shown, l)
		}
	}
	return shown
}

// layersOf returns those that a panel shows on this page.
func (p *Page) layersOf(s *spec) []*layer {
	return slices.DeleteFunc(layersOf(s), func(l *layer) bool { return p.Plain && l.extra != "" })
}

// LeastTile returns the size of tile that a panel's layers need, and the layer that needs it.
func LeastTile(s *board.Spec, setter *raster.Typesetter) (least int, name board.Name) {
	for _, l := range layersOf(s) {
		if l.leastTile == nil {
			continue
		}
		if needed := l.leastTile(s, setter); needed > least {
			least, name = needed, l.name
		}
	}
	return least, name
}

// Legend returns what the layers of some panels say, each at its own stage. Nothing is said twice.
func Legend(specs []*board.Spec, stages []replay.Stage) (entries []caption.Entry) {
	shown := make([][]*layer, len(specs))
	for i, s := range specs {
		shown[i] = layersOf(s)
	}
	for row := range layers {
		for i, s := range specs {
			if l := &layers[row]; l.legend != nil && slices.Contains(shown[i], l) {
				entries = appendNew(entries, l.legend(s, stages[i]))
			}
		}
	}
	return entries
}

func appendNew(entries, more []caption.Entry) []caption.Entry {
	for _, e := range more {
		// "turn" says nothing that "turn, +1,000" does not.
		switch i := slices.IndexFunc(entries, func(old caption.Entry) bool { return old.Covers(e) || e.Covers(old) }); {
		case i < 0:
			entries = append(entries, e)
		case !entries[i].Covers(e):
			entries[i] = e
		}
	}
	return entries
}

// Sections returns the words that a panel's layers set beside its board. With no player they are blank forms.
func Sections(s *board.Spec, p *replay.Player) (sections []caption.Section) {
	for _, l := range layersOf(s) {
		if l.section != nil {
			sections = append(sections, l.section(s.Captions, p))
		}
	}
	return sections
}

// Figures returns a panel's large numbers, unless the queue's own words give them.
func Figures(s *board.Spec, stage replay.Stage, t *replay.Totals) []caption.Figure {
	if s.Shows(board.Queue) && stage.Searching() && s.Story.HasResult() {
		return nil
	}
	// Small tiles cannot be counted along, and a running figure would stretch each frame's box up to the header.
	if stage == replay.Reveal && s.HasPath() && s.Detail < board.Large {
		t = new(replay.Totals)
	}
	figures := s.Figures(stage, t)
	if s.InStrip { // whose label gives the step
		return figures[:min(len(figures), 1)]
	}
	return figures
}
