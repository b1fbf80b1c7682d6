// Package compose gathers what a picture's panels and layers have to show, and has it laid out as a page.
package compose

import (
	"errors"
	"fmt"
	"slices"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layout"
	"example.com/hoofprint.git/render/internal/paint"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
)

// A Subject is what a picture shows, at any size.
type Subject struct {
	Title string
	// Labels and Specs have one item for each search. The specs have no detail yet.
	Labels []string
	Specs  []board.Spec

	Type    *raster.Typesetter
	Palette *palettes.Palette
	Density int

	Bare, HideHeader, HideLegend bool
}

// ErrNoRoom is a size that cannot hold the boards and their words. The only other error is a layer that needs larger tiles.
var ErrNoRoom = errors.New("no room")

// Steps returns the length of the longest search.
func (s *Subject) Steps() (steps int) {
	for _, spec := range s.Specs {
		steps = max(steps, len(spec.Order))
	}
	return steps
}

// At returns the longest search's moment after some steps.
func (s *Subject) At(step int) replay.Moment { return replay.Pacing{Ticks: s.Steps()}.At(step) }

// Panels lays out one panel for each search, with room for the words of each of some stages.
func (s *Subject) Panels(r layout.Request, stages ...replay.Stage) (*paint.Page, error) {
	var captions []*caption.Captions
	var legends [][]replay.Stage
	for _, spec := range s.Specs {
		captions = append(captions, spec.Captions)
	}
	for _, stage := range stages {
		legends = append(legends, slices.Repeat([]replay.Stage{stage}, len(s.Specs)))
	}
	shared, own := caption.SharedFacts(captions)
	c := layout.Content{Title: s.Title, Subtitle: caption.Subtitle(shared)}
	for i := range s.Specs {
		// A label may say it already, as when algorithms are compared.
		facts := slices.DeleteFunc(own[i], func(fact string) bool { return fact == s.Labels[i] })
		c.Panels = append(c.Panels, panelContent(&s.Specs[i], s.Labels[i], caption.Subtitle(facts), stages))
	}
	if panel := &c.Panels[0]; len(c.Panels) == 1 {
		panel.Title = c.Title
		panel.Subtitle = c.Subtitle
		c.Title = ""
		if s.HideHeader {
			panel.Title, panel.Subtitle, panel.Figures = "", "", nil
		}
	}
	return s.fit(&c, r, s.Specs, legends)
}

// Strip lays out one panel for each of some steps of the first search.
func (s *Subject) Strip(r layout.Request, steps []int) (*paint.Page, error) {
	spec := s.Specs[0]
	spec.Alone, spec.InStrip, r.Strip = false, true, true
	c := layout.Content{Title: s.Title, Subtitle: caption.Subtitle(spec.Facts)}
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
	return s.fit(&c, r, slices.Repeat([]board.Spec{spec}, len(steps)), [][]replay.Stage{stages})
}

func panelContent(s *board.Spec, title, subtitle string, stages []replay.Stage) layout.PanelContent {
	panel := layout.PanelContent{Title: title, Subtitle: subtitle, View: s.View, Sections: paint.Sections(s, nil)}
	for _, stage := range stages {
		panel.Figures = append(panel.Figures, paint.Figures(s, stage, new(replay.Totals)))
	}
	return panel
}

// fit finishes the content, and finds it a layout. legends has the panels' stages for each legend that will be shown.
func (s *Subject) fit(c *layout.Content, r layout.Request, specs []board.Spec, legends [][]replay.Stage) (*paint.Page, error) {
	c.Type = s.Type
	c.Axes = specs[0].Shows(board.Grid)
	c.Bare = s.Bare
	if s.HideHeader {
		c.Title = ""
	}
	if s.HideLegend {
		legends = nil
	}
	c.Legends = func(tiles []float64) (entries [][]caption.Entry) {
		for _, stages := range legends {
			entries = append(entries, paint.Legend(withDetail(specs, tiles), stages))
		}
		return entries
	}
	var needy board.Name
	for i := range specs {
		if least, name := paint.LeastTile(&specs[i], s.Type); least > r.LeastTile {
			r.LeastTile, needy = least, name
		}
	}
	l, ok := layout.Fit(c, r)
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
	return &paint.Page{Layout: l, Specs: withDetail(specs, tiles), Palette: s.Palette, Type: s.Type, Density: s.Density}, nil
}

func withDetail(specs []board.Spec, tiles []float64) []*board.Spec {
	detailed := make([]*board.Spec, len(specs))
	for i, s := range specs {
		detailed[i] = s.AtTile(tiles[i])
	}
	return detailed
}
