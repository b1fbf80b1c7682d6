// Package render draws a solved search as a still, an animation or numbered frames.
//
// [New] and [Compare] lay out a [Picture], which can then be written in any [Format].
// The package knows no particular puzzle.
package render

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/paint"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/diff"
)

// A Picture is one or more solutions, laid out and ready to be written in any
// format. Its methods may be called in any order, and at the same time.
type Picture struct {
	opts   Options // with the defaults filled in
	title  string
	setter *raster.Typesetter
	labels []string
	specs  []board.Spec // with no detail yet

	// page is the animation's, and still the same unless that is a strip. ticks has the instant of each of its panels.
	page, still *paint.Page
	ticks       []int
	alt         func() string
}

// A Panel is one side of a comparison.
type Panel struct {
	Label    string
	Solution *solver.Solution
	// Difference, if not nil, is marked on the panel.
	Difference *diff.Difference
}

// New lays out a solution, which must have kept its log.
func New(solution *solver.Solution, opts Options) (*Picture, error) {
	return newPicture([]Panel{{Solution: solution}}, opts)
}

// Compare lays out two to four solutions side by side, on one colour scale. They are
// animated on one clock of settled states, so the cheaper search finishes first.
func Compare(panels []Panel, opts Options) (*Picture, error) {
	switch {
	case len(panels) < 2 || len(panels) > maxPanels:
		return nil, fmt.Errorf("a comparison has 2 to %d panels, not %d", maxPanels, len(panels))
	case opts.Bare:
		return nil, optionErrorf("bare", "would leave a comparison's panels without labels")
	case len(opts.Strip) > 0:
		return nil, optionErrorf("at", "takes no list in a comparison, whose panels are its searches")
	}
	return newPicture(panels, opts)
}

func newPicture(panels []Panel, opts Options) (*Picture, error) {
	opts, err := opts.withDefaults()
	if err != nil {
		return nil, err
	}
	var boards []*solver.Board
	var titles []string
	for _, panel := range panels {
		s := panel.Solution
		if s == nil || s.Log == nil || s.DAG == nil {
			return nil, errors.New("only a solution that has kept its log can be drawn")
		}
		if boards = append(boards, s.Board); s.Caption.Title != "" && !slices.Contains(titles, s.Caption.Title) {
			titles = append(titles, s.Caption.Title)
		}
	}
	p := &Picture{opts: opts, title: cmp.Or(opts.Title, caption.Tidy(strings.Join(titles, " · ")), "Search")}
	if p.setter, err = opts.typesetter(); err != nil {
		return nil, err
	}
	if err := opts.checkBoards(boards); err != nil {
		return nil, err
	}
	p.scan(panels)
	if err := p.checkWords(); err != nil {
		return nil, err
	}
	p.alt = sync.OnceValue(p.describe)
	return p, p.layOut()
}

func (p *Picture) scan(panels []Panel) {
	shown := []board.Name{}
	for _, l := range append([]Layer{Explored}, p.opts.Show...) {
		if !p.opts.hides(l) || l != Explored {
			shown = append(shown, board.Name(l))
		}
	}
	var notes []board.Note
	for _, note := range p.opts.Notes {
		notes = append(notes, board.Note{At: note.At, Text: caption.Tidy(note.Text)})
	}
	var scenes []*scene.Scene
	var captions []*caption.Captions
	for i, panel := range panels {
		s := scene.New(panel.Solution, p.opts.Crop)
		scenes, captions = append(scenes, s), append(captions, caption.New(s))
		p.specs = append(p.specs, board.Spec{Captions: captions[i], Shown: shown, Notes: notes, Difference: panel.Difference, Alone: len(panels) == 1})
		p.labels = append(p.labels, cmp.Or(caption.Tidy(panel.Label), fmt.Sprintf("Search %d", i+1)))
	}
	if len(panels) > 1 {
		scene.ShareRamp(scenes)
		caption.Compare(captions)
	}
}

func (p *Picture) checkWords() error {
	var text []string
	for _, s := range p.specs {
		if text = append(text, s.BoardText()...); !p.opts.Bare {
			text = append(text, s.Text()...)
		}
	}
	if !p.opts.Bare {
		text = append(append(text, p.title), p.labels...)
	}
	return checkGlyphs(p.setter, text)
}

// Size returns the picture's width and height in pixels: the animation's, if its still is a
// strip. Both are even, unless [Options].Size says otherwise.
func (p *Picture) Size() image.Point { return p.page.Size() }

// LogicalSize returns the size at which to show the picture, which [Options].Scale does not change.
func (p *Picture) LogicalSize() image.Point { return p.page.Layout.Size }

// Title returns the picture's title, whether or not it is drawn.
func (p *Picture) Title() string { return p.title }

// A Figure is one of a picture's large numbers, as readers see it.
type Figure struct{ Value, Label string }

// Figures returns the first panel's answers. A picture that stops short of them has none, and spoils nothing.
func (p *Picture) Figures() (figures []Figure) {
	if slices.Max(p.ticks) <= p.longestSearch() {
		return nil
	}
	for _, f := range p.specs[0].AnswerFigures() {
		figures = append(figures, Figure{f.Value, f.Label})
	}
	return figures
}

// Alt describes the picture, with its numbers, for a reader who cannot see it.
func (p *Picture) Alt() string { return p.alt() }

func (p *Picture) describe() string {
	compared, stories := len(p.specs) > 1, p.still.Stories()
	sentences := []string{p.specs[0].Introduce(p.title)}
	if compared {
		sentences[0] = fmt.Sprintf("%s: %d searches compared.", p.title, len(p.specs))
	}
	for i, story := range stories {
		moment, said := story.At(p.ticks[i]), len(sentences)
		switch {
		case compared:
			sentences = append(sentences, p.specs[i].Introduce(p.labels[i]))
		case len(stories) > 1:
			sentences = append(sentences, caption.StepLabel(moment)+":")
		}
		for k, sentence := range p.still.Describe(i, moment) {
			if k == 0 || !slices.Contains(sentences[:said], sentence) {
				sentences = append(sentences, sentence)
			}
		}
	}
	return caption.JoinAlt(sentences)
}

func (p *Picture) longestSearch() (steps int) {
	for _, s := range p.specs {
		steps = max(steps, len(s.Order))
	}
	return steps
}

// Number spells a plain decimal for readers: 7,036, 60.426 or 1.8 × 10^19.
func Number(decimal string) string { return caption.Number(decimal) }
