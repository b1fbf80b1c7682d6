package caption

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver"
)

// A Counter is one of the large figures in the header.
type Counter struct {
	Label  string
	Tone   Tone
	counts bool   // the label is a plural, which a reader would say after the number
	Widest string // its column is kept this wide, so that nothing shifts as it runs
	Value  func(*replay.Totals) string
}

func fixedCounter(label, value string) Counter {
	return Counter{Label: label, counts: strings.Contains(label+" ", "s "), Widest: value, Value: func(*replay.Totals) string { return value }}
}

// Counters returns what the header shows during a stage. The unsolved puzzle has none.
func (s *Captions) Counters(at timeline.Stage) []Counter {
	var list []Counter
	switch {
	case at == timeline.StagePuzzle:
		return nil
	case at == timeline.StageSearch && !s.IsSurvey():
		list = s.searchCounters()
	default:
		list = s.forComparison(s.answerCounters(at), at)
	}
	if len(list) > 0 && list[0].Tone == PlainTone {
		list[0].Tone = AnswerTone
	}
	return list
}

func (s *Captions) settledCounter() Counter {
	label := "states settled"
	if s.StepKind == solver.Reach {
		label = "states reached"
	}
	return Counter{Label: label, counts: true, Widest: whole(s.Steps), Value: func(t *replay.Totals) string { return whole(t.Steps) }}
}

func (s *Captions) searchCounters() []Counter {
	if !s.HasEdges { // a log with no edges may have no costs either
		return []Counter{s.settledCounter()}
	}
	cost := Counter{Label: s.Words.Cost + " so far", Widest: widestUpTo(decimal(math.Floor(s.PeakCost)))}
	cost.Value = func(t *replay.Totals) string { return typeset(decimal(t.Cost)) }
	if s.Fractional {
		cost.Widest += ".888"
	}
	if s.PeakCost < 1 {
		cost.Widest = "0.000888" // small fractions keep three figures
	}
	return []Counter{cost, s.settledCounter()}
}

func (s *Captions) answerCounters(at timeline.Stage) []Counter {
	var list []Counter
	if s.Outcome == solver.NoPath {
		list = append(list, fixedCounter("from S to E", "No path"))
		list[0].Tone = AlarmTone
	}
	for i, answer := range s.answers {
		c := fixedCounter(s.Words.labels[i], typeset(answer.Value))
		if answer.Value == "1" && at == timeline.StageAnswer {
			c.Label = singular(c.Label)
		}
		if answer.Measure != solver.Score && (s.IsSurvey() || answer.Measure == solver.Tiles) {
			c.Widest = widestUpTo(answer.Value)
		}
		if at != timeline.StageAnswer && (s.IsSurvey() || answer.Measure == solver.Tiles || answer.Measure == solver.Paths) {
			c.Value = func(t *replay.Totals) string { return s.running(answer.Measure, t) }
		}
		list = append(list, c)
	}
	return list
}

// forComparison trades answers for the work done, which is what a comparison is about.
func (s *Captions) forComparison(list []Counter, at timeline.Stage) []Counter {
	if !s.compared || slices.ContainsFunc(s.answers, func(a solver.Answer) bool { return a.Measure == solver.Settled }) {
		return list
	}
	if len(list) > 2 {
		list = []Counter{list[0], list[s.featured]}
	}
	settled := s.settledCounter()
	if at == timeline.StageAnswer {
		settled = fixedCounter(settled.Label, settled.Widest)
	}
	return append(list, settled)
}

func (s *Captions) running(m solver.Measure, t *replay.Totals) string {
	switch {
	case m == solver.Tiles:
		return whole(t.Tiles)
	case m == solver.Goals:
		return whole(t.Goals)
	case m == solver.Searches:
		return whole(t.Searches)
	case m == solver.Settled:
		return whole(t.Steps)
	case m == solver.Paths && s.IsSurvey():
		return typeset(t.Paths.String())
	}
	return "…"
}

func whole(n int) string { return typeset(strconv.Itoa(n)) }

// widestUpTo allows for a count being longer in plain digits than it ends up as a power of ten.
func widestUpTo(final string) string {
	return typeset(strings.Repeat("8", min(len(final), plainDigits)))
}
