package render

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/hoofprint.git/solver"
)

// A counter is one of the large figures in the header.
type counter struct {
	label  string
	tone   tone
	counts bool   // the label is a plural, which a reader would say after the number
	widest string // its column is kept this wide, so that nothing shifts as it runs
	value  func(*totals) string
}

func fixedCounter(label, value string) counter {
	return counter{label: label, counts: strings.Contains(label+" ", "s "), widest: value, value: func(*totals) string { return value }}
}

// counters returns what the header shows during a stage. The unsolved puzzle has none.
func (s *captions) counters(at stage) []counter {
	var list []counter
	switch {
	case at == stagePuzzle:
		return nil
	case at == stageSearch && !s.isSurvey():
		list = s.searchCounters()
	default:
		list = s.forComparison(s.answerCounters(at), at)
	}
	if len(list) > 0 && list[0].tone == plainTone {
		list[0].tone = answerTone
	}
	return list
}

func (s *captions) settledCounter() counter {
	label := "states settled"
	if s.stepKind == solver.Reach {
		label = "states reached"
	}
	return counter{label: label, counts: true, widest: whole(s.steps), value: func(t *totals) string { return whole(t.steps) }}
}

func (s *captions) searchCounters() []counter {
	if !s.hasEdges { // a log with no edges may have no costs either
		return []counter{s.settledCounter()}
	}
	cost := counter{label: s.words.Cost + " so far", widest: widestUpTo(decimal(math.Floor(s.peakCost)))}
	cost.value = func(t *totals) string { return typeset(decimal(t.cost)) }
	if s.fractional {
		cost.widest += ".888"
	}
	if s.peakCost < 1 {
		cost.widest = "0.000888" // small fractions keep three figures
	}
	return []counter{cost, s.settledCounter()}
}

func (s *captions) answerCounters(at stage) []counter {
	var list []counter
	if s.Outcome == solver.NoPath {
		list = append(list, fixedCounter("from S to E", "No path"))
		list[0].tone = alarmTone
	}
	for i, answer := range s.answers {
		c := fixedCounter(s.words.labels[i], typeset(answer.Value))
		if answer.Value == "1" && at == stageAnswer {
			c.label = singular(c.label)
		}
		if answer.Measure != solver.Score && (s.isSurvey() || answer.Measure == solver.Tiles) {
			c.widest = widestUpTo(answer.Value)
		}
		if at != stageAnswer && (s.isSurvey() || answer.Measure == solver.Tiles || answer.Measure == solver.Paths) {
			c.value = func(t *totals) string { return s.running(answer.Measure, t) }
		}
		list = append(list, c)
	}
	return list
}

// forComparison trades answers for the work done, which is what a comparison is about.
func (s *captions) forComparison(list []counter, at stage) []counter {
	if !s.compared || slices.ContainsFunc(s.answers, func(a solver.Answer) bool { return a.Measure == solver.Settled }) {
		return list
	}
	if len(list) > 2 {
		list = []counter{list[0], list[s.featured]}
	}
	settled := s.settledCounter()
	if at == stageAnswer {
		settled = fixedCounter(settled.label, settled.widest)
	}
	return append(list, settled)
}

func (s *captions) running(m solver.Measure, t *totals) string {
	switch {
	case m == solver.Tiles:
		return whole(t.tiles)
	case m == solver.Goals:
		return whole(t.goals)
	case m == solver.Searches:
		return whole(t.searches)
	case m == solver.Settled:
		return whole(t.steps)
	case m == solver.Paths && s.isSurvey():
		return typeset(t.paths.String())
	}
	return "…"
}

func whole(n int) string { return typeset(strconv.Itoa(n)) }

// widestUpTo allows for a count being longer in plain digits than it ends up as a power of ten.
func widestUpTo(final string) string {
	return typeset(strings.Repeat("8", min(len(final), plainDigits)))
}
