package solver

import "slices"

// Headline returns the answers that head a picture. Where the caption names its figures,
// they are the [Solution.Answers]. Otherwise the solver's own answers and terms lead,
// and a search that knows only one path gives its steps, not a count of paths and tiles.
func (s *Solution) Headline() []Answer {
	figures, usual := s.figures()
	switch {
	case !usual || s.Outcome == NoPath || s.Story == Regions:
	case s.Outcome == Flood && len(s.Reports) > 0:
		figures = nil
	case s.Outcome == Solved && s.Story.HasResult():
		figures = s.routeHeadline(figures)
	case s.OnePath:
		figures = slices.DeleteFunc(slices.Clone(figures), func(f Figure) bool { return f.Measure == Paths })
	}
	return s.answers(figures, usual)
}

// routeHeadline rewords a route's usual figures, the first of which is its score.
func (s *Solution) routeHeadline(usual []Figure) []Figure {
	score, unit := usual[0], s.Caption.Terms.Cost
	scoresSteps := s.OnePath && s.measure(PathSteps) == s.measure(Score)
	if unit == "" && scoresSteps {
		unit = "steps"
	}
	switch {
	case unit == "":
	case s.Unproven && s.Settled() > 0:
		score.Label = unit + " on this path"
	default:
		score.Label = unit
	}
	switch {
	case !s.OnePath:
		return append([]Figure{score}, usual[1:]...)
	case scoresSteps || len(s.Reports) > 0 || unit != "":
		return []Figure{score}
	}
	return []Figure{score, {"steps", "steps", PathSteps}}
}
