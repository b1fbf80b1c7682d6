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

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layout"
	"example.com/hoofprint.git/render/internal/paint"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/option"
)

// A Picture is one or more solutions, laid out and ready to be written in any
// format. Its methods may be called in any order, and at the same time.
type Picture struct {
	opts    Options // with the defaults filled in
	scenes  []*caption.Captions
	fonts   *raster.Typesetter
	layout  *layout.Layout
	economy reduction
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
		s, err := newPanelCaptions(panel, opts, len(panels) > 1)
		if err != nil {
			return nil, err
		}
		p.scenes = append(p.scenes, s)
	}
	caption.FeatureDifference(p.scenes)
	if err := p.checkWords(); err != nil {
		return nil, err
	}
	if at := opts.At; at != nil && at.Step > p.longestSearch() {
		return nil, optionErrorf("at", "%d is past the end of the search, which settles %d states", at.Step, p.longestSearch())
	}
	if p.layout, err = p.chooseLayout(); err != nil {
		return nil, err
	}
	return p, nil
}

// Size returns the picture's width and height in pixels. Both are even.
func (p *Picture) Size() image.Point { return p.layout.Size }

func (p *Picture) checkWords() error {
	if p.opts.Bare {
		return nil
	}
	for _, s := range p.scenes {
		if err := checkGlyphs(p.fonts, s.Words.All()); err != nil {
			return err
		}
	}
	return nil
}

func checkGlyphs(fonts *raster.Typesetter, text string) error {
	if r, lacks := fonts.Lacks(text); lacks {
		return advisef("the font has no %q (%U); pass a font that has it with %s FILE", r, r, option.Name("font"))
	}
	return nil
}

func (p *Picture) longestSearch() (steps int) {
	for _, s := range p.scenes {
		steps = max(steps, s.Steps)
	}
	return steps
}

// Alt describes the picture, with its numbers, for a reader who cannot see it.
func (p *Picture) Alt() string {
	var sentences []string
	if len(p.scenes) > 1 {
		sentences = append(sentences, fmt.Sprintf("%s: %d searches compared.", p.opts.Title, len(p.scenes)))
	}
	players, paces := make([]replay.Player, len(p.scenes)), make([]timeline.Pace, len(p.scenes))
	for i, s := range p.scenes {
		if p.opts.At != nil {
			players[i] = replay.NewPlayer(s.Scene, replay.NewField(s.Scene, replay.Tracking{}), false, false)
			paces[i] = players[i].Pace()
		}
	}
	frames := timeline.PlanStill(paces, p.opts.At)
	for i, s := range p.scenes {
		m, sums := frames[len(frames)-1].Moments[i], new(replay.Totals)
		if players[i] != nil {
			players[i].Advance(m)
			sums = players[i].Totals()
		}
		sentences = append(sentences, s.Describe(m.Stage, sums))
	}
	return strings.Join(sentences, " ")
}

func newPanelCaptions(panel Panel, opts Options, compared bool) (*caption.Captions, error) {
	solution := panel.Solution
	if solution == nil || solution.Log == nil || solution.DAG == nil {
		return nil, errors.New("only a solution that has kept its log can be drawn")
	}
	if err := solution.Board.Validate(); err != nil {
		return nil, err
	}
	if _, err := opts.view(solution.Board); err != nil {
		return nil, err
	}
	return caption.NewCaptions(panel.Label, scene.NewScene(solution, opts.Crop, opts.At == nil && !compared), compared), nil
}

func (p *Picture) chooseLayout() (*layout.Layout, error) {
	l := p.layouter()
	if err := p.opts.checkSize(l.Tiles.Mul(max(p.opts.Cell, 1))); err != nil {
		return nil, err
	}
	if least := l.LeastWidth(); p.opts.Width > 0 && p.opts.Width&^1 < least {
		return nil, optionErrorf("width", "must be at least %d for this board; or use %s X,Y,W,H", least, option.Name("crop"))
	}
	chosen := l.Choose()
	return chosen, p.opts.checkSize(chosen.Size)
}

func (p *Picture) layouter() *layout.Layouter {
	return layout.NewLayouter(p.scenes, p.fonts, layout.Request{Width: p.opts.Width, Cell: p.opts.Cell, Bare: p.opts.Bare, Title: p.opts.Title})
}

func (p *Picture) newProjector() *paint.Painter {
	return paint.NewPainter(p.scenes, p.layout, paint.Style{Palette: p.opts.Palette, Fonts: p.fonts, Bare: p.opts.Bare, RampSteps: p.economy.rampSteps, NoAfterglow: p.economy.noAfterglow}, p.opts.At)
}

// Number spells a plain decimal for readers: 7,036, 60.426 or 1.8 × 10^19.
func Number(decimal string) string { return caption.Number(decimal) }
