package solver

import (
	"slices"
	"strconv"
)

// MaxAnswers is how many answers a picture's header has room for.
const MaxAnswers = 4

// An Answer is a figure with its value: a number in plain decimal of any length, or text.
type Answer struct {
	Figure
	Value string
	Text  bool // only a solver's own answer can be text
}

// Answers returns the solver's own answers, and then the caption's figures with their
// values. A caption with no figures gets the usual ones for the story, as room allows.
func (s *Solution) Answers() []Answer { return s.answers(s.figures()) }

// answers gives figures their values, and merges in the solver's own. The usual figures,
// unlike a caption's, give way when there is no room for them.
func (s *Solution) answers(figures []Figure, usual bool) []Answer {
	var answers []Answer
	for _, figure := range figures {
		answer := Answer{Figure: figure, Value: s.measure(figure.Measure)}
		if label, ok := unprovenLabels[figure.Label]; ok && s.Unproven {
			answer.Label = label
		}
		if label, ok := onePathLabels[figure.Label]; ok && s.OnePath {
			answer.Label = label
		}
		answers = append(answers, answer)
	}
	added := 0
	for _, report := range s.Reports {
		if i := slices.IndexFunc(answers, func(a Answer) bool { return a.Key == report.Key }); i >= 0 {
			answers[i] = report
		} else {
			answers = slices.Insert(answers, added, report)
			added++
		}
	}
	answers = slices.DeleteFunc(answers, func(a Answer) bool { return a.Value == "" })
	for i := len(answers) - 1; usual && i >= 0 && len(answers) > MaxAnswers; i-- {
		if answers[i].Measure != Given {
			answers = slices.Delete(answers, i, i+1)
		}
	}
	return answers
}

// figures returns the caption's, or else the usual ones for the story.
func (s *Solution) figures() (figures []Figure, usual bool) {
	switch {
	case s.Outcome == NoPath:
		return noPathFigures, true
	case len(s.Caption.Figures) > 0:
		return s.Caption.Figures, false
	case s.Story == Regions:
		return regionFigures, true
	case !s.Story.HasResult():
		return surveyFigures, true
	case s.Outcome == Flood && s.DAG.Len() == 0: // there was no search
		return nil, true
	case s.Outcome == Flood:
		return floodFigures, true
	}
	return routeFigures, true
}

// measure returns a value in decimal, or nothing if there is none.
func (s *Solution) measure(m Measure) string {
	memo := s.remembered()
	switch m {
	case Score:
		if score, found := s.Score(); found {
			return string(s.Scale.Append(nil, score))
		}
	case Tiles:
		return memo.tiles.get(func() string { return countIf(s.bestTiles(), isTrue) })
	case Paths:
		return memo.paths.get(func() string { return s.Paths().String() })
	case PathSteps:
		return memo.steps.get(s.countSteps)
	case Goals:
		return memo.goals.get(s.countGoals)
	case Searches:
		return strconv.Itoa(len(s.DAG.searches))
	case Areas:
		return countIf(s.DAG.searches, func(search Summary) bool { return search.First < search.End })
	case Settled:
		return strconv.Itoa(s.settled)
	case Reached:
		return memo.reached.get(s.countReached)
	}
	return ""
}

func (s *Solution) countSteps() string {
	walk, found := s.BestWalk()
	if !found {
		return ""
	}
	return strconv.Itoa(walk.Steps)
}

func (s *Solution) countGoals() string {
	goals := 0
	for _, search := range s.counted() {
		goals += s.DAG.GoalTiles(search)
	}
	return strconv.Itoa(goals)
}

func (s *Solution) countReached() string {
	reached := make([]bool, len(s.Board.Tiles))
	for n := range Node(s.DAG.len) {
		reached[s.DAG.Cell(n)] = true
	}
	return countIf(reached, isTrue)
}

func isTrue(b bool) bool { return b }

func countIf[T any](items []T, counts func(T) bool) string {
	count := 0
	for _, item := range items {
		if counts(item) {
			count++
		}
	}
	return strconv.Itoa(count)
}
