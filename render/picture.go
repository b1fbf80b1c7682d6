// Package render draws a solved search as a PNG, a GIF or numbered frames.
//
// Data flows one way. A solution is scanned into a scene, which a layout places
// and a timeline paces. For each frame, a replay brings the scene's tiles up to
// the moment, and a painter stamps the changed ones onto one paletted canvas,
// which every encoder reads. The package knows no particular puzzle.
package render

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/solver"
)

// A Picture is one or more solutions, laid out and ready to be written in any
// format. Its methods may be called in any order, and at the same time.
type Picture struct {
	opts    Options // with the defaults filled in
	scenes  []*scene
	fonts   *raster.Fonts
	layout  *layout
	economy economy
}

// A Panel is one side of a comparison.
type Panel struct {
	Label    string
	Solution *solver.Solution
}

// New lays out a solution, which must have kept its log.
func New(solution *solver.Solution, opts Options) (*Picture, error) {
	if solution == nil {
		return nil, errors.New("there is no solution to draw")
	}
	return newPicture([]Panel{{cmp.Or(opts.Title, solution.Caption.Title), solution}}, opts)
}

// Compare lays out two or three solutions side by side. They are animated on one
// clock of settled states, so the cheaper search finishes first.
func Compare(panels []Panel, opts Options) (*Picture, error) {
	if len(panels) < 2 || len(panels) > 3 {
		return nil, fmt.Errorf("a comparison has 2 or 3 panels, not %d", len(panels))
	}
	if opts.Bare {
		return nil, optionErrorf("bare", "would leave a comparison's panels without labels")
	}
	var titles []string
	for _, panel := range panels {
		if s := panel.Solution; s != nil && s.Caption.Title != "" && !slices.Contains(titles, s.Caption.Title) {
			titles = append(titles, s.Caption.Title)
		}
	}
	opts.Title = cmp.Or(opts.Title, strings.Join(titles, " · "), "Searches")
	return newPicture(panels, opts)
}

// featureDifference has each panel, which lacks the room for every answer, show the last on which they differ.
func featureDifference(scenes []*scene) {
	for _, s := range scenes {
		s.featured = 1
		for i, answer := range s.answers {
			differs := func(other *scene) bool {
				return i < len(other.answers) && other.answers[i].Key == answer.Key && other.answers[i].Value != answer.Value
			}
			if i > 0 && slices.ContainsFunc(scenes, differs) {
				s.featured = i
			}
		}
	}
}

func newPicture(panels []Panel, opts Options) (*Picture, error) {
	opts, err := opts.withDefaults()
	if err != nil {
		return nil, err
	}
	p := &Picture{opts: opts}
	if p.fonts, err = opts.fonts(); err != nil {
		return nil, err
	}
	for _, panel := range panels {
		s, err := newScene(panel, opts, len(panels) > 1)
		if err != nil {
			return nil, err
		}
		p.scenes = append(p.scenes, s)
	}
	featureDifference(p.scenes)
	if err := p.checkWords(); err != nil {
		return nil, err
	}
	if at := opts.At; at != nil && at.Step > p.longestSearch() {
		return nil, optionErrorf("at", "%d is past the end of the search, which settles %d states", at.Step, p.longestSearch())
	}
	if p.layout, err = chooseLayout(p.scenes, p.fonts, opts); err != nil {
		return nil, err
	}
	return p, nil
}

// Size returns the picture's width and height in pixels. Both are even.
func (p *Picture) Size() image.Point { return p.layout.size }

func (p *Picture) checkWords() error {
	if p.opts.Bare {
		return nil
	}
	for _, s := range p.scenes {
		if err := checkGlyphs(p.fonts, s.words.all()); err != nil {
			return err
		}
	}
	return nil
}

func checkGlyphs(fonts *raster.Fonts, text string) error {
	if r, lacks := fonts.Lacks(text); lacks {
		return fmt.Errorf("the font has no %q (%U); pass a font that has it with --font FILE", r, r)
	}
	return nil
}

func (p *Picture) longestSearch() (steps int) {
	for _, s := range p.scenes {
		steps = max(steps, s.steps)
	}
	return steps
}
