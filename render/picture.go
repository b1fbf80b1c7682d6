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

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/page"
	"example.com/hoofprint.git/render/internal/theme"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/diff"
)

// A Picture is one or more solutions, laid out and ready to be written in any
// format. Its methods may be called in any order, and at the same time.
type Picture struct {
	opts    Options // with the defaults filled in
	subject page.Subject

	// moving is the animation's page, and still is the still's. They differ only for a range, whose still is a strip.
	moving, still *page.Page
	steps         []int // that each of the still's panels shows
	stillAlt      func() string
	// These say how a range's strip falls short of it.
	stillErr     error
	stillWarning string
}

// A Panel is one side of a comparison.
type Panel struct {
	Label    string
	Solution *solver.Solution
	// Variant says that the label names the one rule by which the panel differs from the
	// others. If all do, the captions' differences are not spelled out under the labels.
	Variant bool
	// Difference, if not nil, is marked on the panel.
	Difference *diff.Difference
}

// New lays out a solution, which must have kept its log.
func New(solution *solver.Solution, opts Options) (*Picture, error) {
	return newPicture([]Panel{{Solution: solution}}, opts)
}

// Compare lays out two to six solutions side by side, on one colour scale. They are
// animated on one clock of settled states, so the cheaper search finishes first.
func Compare(panels []Panel, opts Options) (*Picture, error) {
	if len(panels) < 2 || len(panels) > maxPanels {
		return nil, fmt.Errorf("a comparison has 2 to %d panels, not %d", maxPanels, len(panels))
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
		boards = append(boards, s.Board)
		if s.Caption.Title != "" && !slices.Contains(titles, s.Caption.Title) {
			titles = append(titles, s.Caption.Title)
		}
	}
	s := page.Subject{
		Title: cmp.Or(opts.Title, caption.Tidy(strings.Join(titles, " · ")), "Search"), Palette: (*theme.Palette)(opts.Palette), Density: opts.Scale,
		Subtitle: opts.Subtitle, Bare: opts.Bare, HideHeader: opts.hides(Header), HideLegend: opts.hides(Legend),
	}
	s.Type, err = opts.typesetter()
	if err != nil {
		return nil, err
	}
	if err := opts.checkBoards(boards); err != nil {
		return nil, err
	}
	s.Specs, s.Labels = opts.specs(panels)
	s.LabelsSuffice = !slices.ContainsFunc(panels, func(p Panel) bool { return !p.Variant })
	if err := checkGlyphs(s.Type, s.Text()); err != nil {
		return nil, err
	}
	p := &Picture{opts: opts, subject: s}
	p.stillAlt = sync.OnceValue(func() string { return p.subject.Alt(p.still, p.steps, false) })
	if err := p.layOut(); err != nil {
		return nil, err
	}
	return p, nil
}

// Size returns the picture's width and height in pixels: the animation's, if its still is a
// strip. Both are even, unless [Options].Size says otherwise.
func (p *Picture) Size() image.Point { return p.moving.Size() }

// LogicalSize returns the size at which to show the picture, which [Options].Scale does not change.
func (p *Picture) LogicalSize() image.Point { return p.moving.Layout.Size }

// Title returns the picture's title, whether or not it is drawn.
func (p *Picture) Title() string { return p.subject.Title }

// A Figure is one of a picture's large numbers, as readers see it.
type Figure struct{ Value, Label string }

// Figures returns the first panel's answers. A picture that stops short of them, or hides them, has none.
func (p *Picture) Figures() (figures []Figure) {
	if slices.Max(p.steps) <= p.subject.Steps() || p.opts.hides(Path) {
		return nil
	}
	for _, f := range p.subject.Specs[0].Captions.AnswerFigures() {
		figures = append(figures, Figure{f.Value, f.Label})
	}
	return figures
}

// Alt describes the picture, with its numbers, for a reader who cannot see it.
func (p *Picture) Alt() string {
	if p.opts.Paged {
		if s, err := p.slides(); err == nil {
			return p.describeSlides(s)
		}
	}
	if p.opts.Span != nil {
		return p.subject.Alt(p.still, p.steps, true)
	}
	return p.stillAlt()
}
