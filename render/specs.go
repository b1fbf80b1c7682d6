package render

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// drawn returns the panel's solution, without any claim to be the best if it has been found wrong.
// A trace that does not name its levels takes those of its puzzle, if that is among the panels, so that both have one key.
func (p Panel) drawn(panels []Panel) *solver.Solution {
	s := *p.Solution
	s.Unproven = s.Unproven || p.Difference != nil
	puzzle := slices.IndexFunc(panels, func(other Panel) bool {
		board := other.Solution.Board
		return other.Solution.Problem != nil && board.Levels != "" && bytes.Equal(board.Tiles, s.Board.Tiles)
	})
	if puzzle >= 0 && s.Problem == nil && s.Board.Levels != "" && s.Caption.Terms.Level == "" {
		board := *s.Board
		board.Levels = panels[puzzle].Solution.Board.Levels
		s.Board = &board
		s.Caption.Terms.Level = panels[puzzle].Solution.Caption.Terms.Level
	}
	return &s
}

// specs says what is asked of each panel.
func (o Options) specs(panels []Panel) (specs []*layer.Spec, labels []string) {
	var shown []string
	for _, l := range append([]Layer{Explored}, o.Show...) {
		if !slices.Contains(o.Hide, l) {
			shown = append(shown, string(l))
		}
	}
	var notes []layer.Note
	for _, note := range o.Notes {
		notes = append(notes, layer.Note{At: note.At, Text: caption.Tidy(note.Text)})
	}
	var scenes []*replay.Scene
	var captions []*caption.Captions
	for i, panel := range panels {
		scenes = append(scenes, replay.NewScene(panel.drawn(panels), o.Crop))
		if o.hides(Path) {
			scenes[i].HideResult()
		}
		captions = append(captions, caption.New(scenes[i]))
		labels = append(labels, cmp.Or(caption.Tidy(panel.Label), fmt.Sprintf("Search %d", i+1)))
		specs = append(specs, &layer.Spec{
			Scene: scenes[i], Captions: captions[i], Shown: shown, Notes: notes, Difference: panel.Difference, Alone: len(panels) == 1,
		})
	}
	if len(panels) > 1 {
		replay.ShareRamp(scenes)
		caption.Compare(captions)
	}
	// A difference is the subject of its picture, and needs no second one.
	if len(panels) > 1 && !slices.ContainsFunc(panels, func(p Panel) bool { return p.Difference != nil }) {
		replay.FindAlone(scenes)
	}
	return specs, labels
}
