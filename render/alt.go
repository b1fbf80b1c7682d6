package render

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"example.com/hoofprint.git/solver"
)

func (s *captions) describe(at stage, sums *totals) string {
	text := fmt.Sprintf("%s, a grid (%s). %s", s.words.title, strings.ReplaceAll(s.words.subtitle, " · ", "; "), s.action(at))
	counters := s.counters(at)
	if s.compared && at == stageAnswer && s.Outcome == solver.Solved {
		counters = append(s.answerCounters(at), counters[len(counters)-1]) // here there is room for all
	}
	var figures []string
	for _, c := range counters {
		value := spoken(c.value(sums))
		switch {
		case c.tone == alarmTone:
		case c.counts:
			figures = append(figures, value+" "+c.label)
		default:
			figures = append(figures, c.label+" "+value)
		}
	}
	if len(figures) == 0 {
		return text + "."
	}
	return text + ": " + strings.Join(slices.Compact(figures), ", ") + "."
}

func (s *captions) action(at stage) string {
	ends := position(" from ", s.Board.Starts) + position(" to ", s.Board.Goals)
	shown := " is highlighted"
	if s.view != s.Board.Bounds() && s.Story != solver.Tally {
		shown += " where it is in view"
	}
	switch {
	case at == stagePuzzle:
		return "It is not yet solved" + position("; the start is at ", s.Board.Starts) + position("; the end is at ", s.Board.Goals)
	case at == stageSearch:
		return "The search" + ends + " is under way"
	case s.isSurvey() && s.mostPaths == 0:
		return "There is no " + s.words.Path
	case s.isSurvey():
		return fmt.Sprintf("Every %s from %s to %s%s", s.words.Path, s.words.Start, s.words.Goal, shown)
	case s.Outcome == solver.NoPath:
		return "There is no path" + ends + ", and the region reached is coloured"
	case !s.walksBack():
		return "The search floods out" + position(" from ", s.Board.Starts) + ", coloured by " + s.words.Cost
	}
	return "Every " + s.words.Path + ends + shown
}

func position(preposition string, points []image.Point) string {
	if len(points) != 1 {
		return ""
	}
	return fmt.Sprintf("%s%d,%d", preposition, points[0].X, points[0].Y)
}
