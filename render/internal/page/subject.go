package page

import (
	"errors"
	"fmt"
	"slices"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
	"example.com/hoofprint.git/render/internal/typeset"
)

// A Subject is what a picture shows, at any size.
type Subject struct {
	Title string
	// Subtitle, if not nil, takes the place of the facts that the panels share.
	Subtitle *string
	// Labels and Specs have one item for each search.
	Labels []string
	Specs  []*layer.Spec
	// LabelsSuffice leaves out the facts in which the searches differ, since their labels imply them.
	LabelsSuffice bool

	Type    *typeset.Typesetter
	Palette *theme.Palette
	Density int

	Bare, HideHeader, HideLegend bool
}

// ErrNoRoom is a size that cannot hold the boards and their words. The only other error is a layer that needs larger tiles.
var ErrNoRoom = errors.New("no room")

// Steps returns the length of the longest search.
func (s *Subject) Steps() (steps int) {
	for _, spec := range s.Specs {
		steps = max(steps, spec.Scene.Steps())
	}
	return steps
}

// At returns the longest search's moment after some steps.
func (s *Subject) At(step int) replay.Moment { return replay.Pacing{Beats: s.Steps()}.At(step) }

// WithEveryStep returns a copy whose layers are ready for any step, whichever were asked for.
func (s *Subject) WithEveryStep() Subject {
	return s.with(func(spec *layer.Spec) { spec.FirstStep, spec.LastStep = 0, 0 })
}

// WithStepwise returns a copy in which single steps can be followed, or cannot.
func (s *Subject) WithStepwise(stepwise bool) Subject {
	return s.with(func(spec *layer.Spec) { spec.Stepwise = stepwise })
}

func (s *Subject) with(change func(*layer.Spec)) Subject {
	changed := *s
	changed.Specs = nil
	for _, spec := range s.Specs {
		copied := *spec
		change(&copied)
		changed.Specs = append(changed.Specs, &copied)
	}
	return changed
}

// Panels lays out one panel for each search, with room for the words of each of some stages.
func (s *Subject) Panels(r Request, stages ...replay.Stage) (*Page, error) {
	var captions []*caption.Captions
	var legends [][]replay.Stage
	for _, spec := range s.Specs {
		captions = append(captions, spec.Captions)
	}
	for _, stage := range stages {
		legends = append(legends, slices.Repeat([]replay.Stage{stage}, len(s.Specs)))
	}
	shared, own := caption.SharedFacts(captions)
	c := Content{Title: s.Title, Subtitle: s.subtitle(shared)}
	for i := range s.Specs {
		// A label may say it already, as when algorithms are compared.
		facts := slices.DeleteFunc(own[i], func(fact string) bool { return s.LabelsSuffice || fact == s.Labels[i] })
		c.Panels = append(c.Panels, panelContent(s.Specs[i], s.Labels[i], caption.Subtitle(facts), stages))
	}
	if len(c.Panels) == 1 { // a lone panel has the heading itself
		panel := &c.Panels[0]
		panel.Title = c.Title
		panel.Subtitle = c.Subtitle
		c.Title = ""
		if s.HideHeader {
			panel.Title = ""
			panel.Subtitle = ""
			panel.Figures = nil
		}
	}
	return s.fit(&c, r, s.Specs, legends)
}

// Strip lays out one panel for each of some steps of the first search.
func (s *Subject) Strip(r Request, steps []int) (*Page, error) {
	spec := *s.Specs[0]
	spec.Alone = false
	spec.InStrip = true
	r.Strip = true
	c := Content{Title: s.Title, Subtitle: s.subtitle(spec.Captions.Facts)}
	var stages []replay.Stage
	for _, step := range steps {
		m := s.At(step)
		panel := panelContent(&spec, caption.StepLabel(m), "", []replay.Stage{m.Stage})
		if s.Bare {
			panel.Title, panel.Figures = "", nil
		}
		c.Panels = append(c.Panels, panel)
		stages = append(stages, m.Stage)
	}
	return s.fit(&c, r, slices.Repeat([]*layer.Spec{&spec}, len(steps)), [][]replay.Stage{stages})
}

func (s *Subject) subtitle(facts []string) string {
	if s.Subtitle != nil {
		return *s.Subtitle
	}
	if !s.HideLegend {
		facts = s.Specs[0].Captions.WithoutPrices(facts)
	}
	return caption.Subtitle(facts)
}

func panelContent(spec *layer.Spec, title, subtitle string, stages []replay.Stage) PanelContent {
	stack := layer.Choose(spec, layer.Flat) // these words are the same at any size
	panel := PanelContent{Title: title, Subtitle: subtitle, View: spec.Scene.View, Sections: stack.Sections(nil, 0)}
	for _, stage := range stages {
		panel.Figures = append(panel.Figures, stack.Figures(stage, new(replay.Totals)))
	}
	return panel
}

// fit finishes the content, and finds it a layout. Each of legends is a legend that will be shown, as the stage of each panel.
func (s *Subject) fit(c *Content, r Request, specs []*layer.Spec, legends [][]replay.Stage) (*Page, error) {
	c.Type = s.Type
	c.Axes = specs[0].Shows(layer.Grid) || specs[0].Shows(layer.Queue) // whose rows name positions
	c.Bare = s.Bare
	if s.HideHeader {
		c.Title = ""
	}
	if s.HideLegend {
		legends = nil
	}
	stacksAt := chooser(specs)
	c.Legends = func(tiles []float64) (entries [][]layer.Entry) {
		for _, stages := range legends {
			entries = append(entries, layer.Legend(stacksAt(tiles), stages))
		}
		return entries
	}
	var needy string // the layer that needs the largest tiles
	for _, stack := range stacksAt(make([]float64, len(specs))) {
		if least, name := stack.LeastTile(s.Type); least > r.LeastTile {
			r.LeastTile, needy = least, name
		}
	}
	l, ok := Fit(c, r)
	if !ok {
		return nil, ErrNoRoom
	}
	if l.Tile < float64(r.LeastTile) {
		return nil, fmt.Errorf("%s needs tiles of %d px, and here they have %d", needy, r.LeastTile, int(l.Tile))
	}
	tiles := make([]float64, len(specs))
	for i, panel := range l.Panels {
		tiles[i] = panel.Tile
	}
	return &Page{
		Content: c, Layout: l, Stacks: stacksAt(tiles),
		Palette: s.Palette, Type: s.Type, Density: s.Density, glyphs: raster.NewGlyphs(s.Type),
	}, nil
}

// chooser returns the function that gives each panel its layers, by its size of tile.
// It remembers them, since the layout tries many sizes.
func chooser(specs []*layer.Spec) func(tiles []float64) []*layer.Stack {
	chosen := make([][layer.Large + 1]*layer.Stack, len(specs))
	return func(tiles []float64) (stacks []*layer.Stack) {
		for i, spec := range specs {
			detail := layer.DetailFor(tiles[i])
			if chosen[i][detail] == nil {
				chosen[i][detail] = layer.Choose(spec, detail)
			}
			stacks = append(stacks, chosen[i][detail])
		}
		return stacks
	}
}

// Text returns the words that come from the user or a solver and will be drawn, for checking that a font has them.
func (s *Subject) Text() (text []string) {
	for _, spec := range s.Specs {
		text = append(text, spec.Captions.BoardText()...)
		if !s.Bare {
			text = append(text, spec.Captions.Text()...)
		}
	}
	if s.Bare {
		return text
	}
	return append(append(text, s.Title), s.Labels...)
}
