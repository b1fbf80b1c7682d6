package caption

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver"
)

func (s *Captions) Describe(at timeline.Stage, sums *replay.Totals) string {
	text := fmt.Sprintf("%s, a grid (%s). %s", s.Words.Title, strings.ReplaceAll(s.Words.Subtitle, " · ", "; "), s.action(at))
	counters := s.Counters(at)
	if s.compared && at == timeline.StageAnswer && s.Outcome == solver.Solved {
		counters = append(s.answerCounters(at), counters[len(counters)-1]) // here there is room for all
	}
	var figures []string
	for _, c := range counters {
		value := spoken(c.Value(sums))
		switch {
		case c.Tone == AlarmTone:
		case c.counts:
			figures = append(figures, value+" "+c.Label)
		default:
			figures = append(figures, c.Label+" "+value)
		}
	}
	if len(figures) == 0 {
		return text + "."
	}
	return text + ": " + strings.Join(slices.Compact(figures), ", ") + "."
}

func (s *Captions) action(at timeline.Stage) string {
	ends := position(" from ", s.Board.Starts) + position(" to ", s.Board.Goals)
	shown := " is highlighted"
	if s.View != s.Board.Bounds() && s.Story != solver.Tally {
		shown += " where it is in view"
	}
	switch {
	case at == timeline.StagePuzzle:
		return "It is not yet solved" + position("; the start is at ", s.Board.Starts) + position("; the end is at ", s.Board.Goals)
	case at == timeline.StageSearch:
		return "The search" + ends + " is under way"
	case s.IsSurvey() && s.MostPaths == 0:
		return "There is no " + s.Words.Path
	case s.IsSurvey():
		return fmt.Sprintf("Every %s from %s to %s%s", s.Words.Path, s.Words.Start, s.Words.Goal, shown)
	case s.Outcome == solver.NoPath:
		return "There is no path" + ends + ", and the region reached is coloured"
	case !s.WalksBack():
		return "The search floods out" + position(" from ", s.Board.Starts) + ", coloured by " + s.Words.Cost
	}
	return "Every " + s.Words.Path + ends + shown
}

func position(preposition string, points []image.Point) string {
	if len(points) != 1 {
		return ""
	}
	return fmt.Sprintf("%s%d,%d", preposition, points[0].X, points[0].Y)
}
