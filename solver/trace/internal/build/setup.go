package build

import (
	"fmt"
	"image"
	"slices"

	"example.com/hoofprint.git/solver"
)

// A Setup is what is known before the first event: a trace's header.
type Setup struct {
	Grid          []string
	Walls, Levels *string // nil for the usual ones
	Water, Glyphs string
	Starts, Goals []image.Point
	// RowFirst is how the solver writes positions, for messages. Those given here are x,y.
	RowFirst bool

	Caption  solver.Caption
	Story    solver.Story
	Unproven bool
	Warnings []string
}

var stories = []solver.Story{solver.Survey, solver.Tally, solver.Regions, solver.Series}

func (s *Setup) check() error {
	if s.Story != solver.Route && !slices.Contains(stories, s.Story) {
		return fmt.Errorf("the story is one of %q, not %.30q", stories, s.Story)
	}
	s.Caption.Figures = slices.Clone(s.Caption.Figures)
	return checkFigures(s.Caption.Figures)
}

var measures = []solver.Measure{
	solver.Score, solver.Tiles, solver.Paths, solver.Goals, solver.Searches, solver.Settled, solver.Reached,
	solver.Areas, solver.Given,
}

// checkFigures also fills in missing keys and labels.
func checkFigures(figures []solver.Figure) error {
	if len(figures) > solver.MaxAnswers {
		return fmt.Errorf("a header names at most %d answers", solver.MaxAnswers)
	}
	keys := map[string]bool{}
	for i := range figures {
		f := &figures[i]
		if !slices.Contains(measures, f.Measure) {
			return fmt.Errorf("an answer's measure is one of %v, not %q", measures, f.Measure)
		}
		if f.Key == "" {
			f.Key = string(f.Measure)
		}
		if f.Label == "" {
			f.Label = f.Key
		}
		if keys[f.Key] {
			return fmt.Errorf("two answers have the key %q", f.Key)
		}
		keys[f.Key] = true
	}
	return nil
}
