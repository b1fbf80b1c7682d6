package render

import (
	"fmt"
	"image"
	"strings"

	"example.com/hoofprint.git/solver"
)

// Alt describes the picture, with its numbers, for a reader who cannot see it.
func (p *Picture) Alt() string {
	var sentences []string
	if len(p.scenes) > 1 {
		sentences = append(sentences, fmt.Sprintf("%s: %d searches compared.", p.opts.Title, len(p.scenes)))
	}
	var frames []frame
	var pr *projector
	if p.opts.At != nil {
		pr = newProjector(p)
		frames = planStill(pr.paces(), p.opts.At)
		pr.advance(frames[len(frames)-1])
	}
	for i, s := range p.scenes {
		at, sums := stageAnswer, new(totals)
		if pr != nil {
			at, sums = frames[len(frames)-1].moments[i].stage, pr.panels[i].replay.totals()
		}
		sentences = append(sentences, s.describe(at, sums))
	}
	return strings.Join(sentences, " ")
}

func (s *scene) describe(at stage, sums *totals) string {
	text := fmt.Sprintf("%s, a grid (%s). %s", s.words.title, strings.ReplaceAll(s.words.subtitle, " · ", "; "), s.action(at))
	var figures []string
	for _, c := range s.counters(at) {
		if c.tone != alarmTone {
			figures = append(figures, c.label+" "+spoken(c.value(sums)))
		}
	}
	if len(figures) == 0 {
		return text + "."
	}
	return text + ": " + strings.Join(figures, ", ") + "."
}

func (s *scene) action(at stage) string {
	ends := position(" from ", s.Board.Starts) + position(" to ", s.Board.Goals)
	switch {
	case at == stagePuzzle && ends != "":
		return "It is not yet solved, and leads" + ends
	case at == stagePuzzle:
		return "It is not yet solved"
	case at == stageSearch:
		return "The search" + ends + " is under way"
	case s.isSurvey():
		return fmt.Sprintf("Every %s from %s to %s is highlighted", s.words.Path, s.words.Start, s.words.Goal)
	case s.Outcome == solver.NoPath:
		return "There is no path" + ends + ", and the region reached is coloured"
	case s.Outcome == solver.Flood || !s.hasEdges:
		return "The search floods out" + position(" from ", s.Board.Starts) + ", coloured by " + s.words.Cost
	}
	return "Every " + s.words.Path + ends + " is highlighted over the ground explored"
}

func position(preposition string, points []image.Point) string {
	if len(points) != 1 {
		return ""
	}
	return fmt.Sprintf("%s%d,%d", preposition, points[0].X, points[0].Y)
}
