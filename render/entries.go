package render

import (
	"slices"

	"example.com/hoofprint.git/solver"
)

// An entry is a swatch with words on either side.
type entry struct {
	before string
	swatch swatch
	after  string
}

func (s *captions) legendEntries(at stage, d detail) []entry {
	var entries []entry
	if !s.isSurvey() && at != stagePuzzle && s.highCost > s.lowCost {
		ramp := rampSwatch
		if at >= stageWalkBack && s.walksBack() {
			ramp = dimSwatch
		}
		entries = append(entries, entry{s.words.Cost + " " + typeset(decimal(s.lowCost)), ramp, typeset(decimal(s.highCost))})
	}
	if levels := s.Board.Levels; levels != "" {
		terrain := terrainSwatch
		if !s.isSurvey() && at >= stageWalkBack {
			terrain = tintSwatch
		}
		entries = append(entries, entry{tidy(s.words.Level + " " + levels[:1]), terrain, term(levels[len(levels)-1:], "top")})
	}
	if s.hasWater {
		entries = append(entries, entry{"", waterSwatch, "water"})
	}
	switch {
	case s.isSurvey():
		return append(entries, s.surveyEntries(at, d)...)
	case at == stagePuzzle:
		return append(entries, s.puzzleEntries(d)...)
	case at == stageSearch:
		return append(entries, s.searchEntries(d)...)
	case s.walksBack():
		return append(entries, s.answerEntries(d)...)
	}
	return entries
}

func (s *captions) puzzleEntries(d detail) (entries []entry) {
	if len(s.Board.Starts) > 0 {
		start := s.words.Start
		if d == marked && s.hasFacings {
			start += ", pointing the way it faces"
		}
		entries = append(entries, entry{"", startSwatch, start})
	}
	if len(s.Board.Goals) > 0 {
		entries = append(entries, entry{"", goalSwatch, s.words.Goal})
	}
	return entries
}

func (s *captions) searchEntries(d detail) []entry {
	entries := []entry{{"", frontierSwatch, "frontier"}}
	switch {
	case d != marked || !s.hasEdges:
	case s.hasFacings:
		entries = append(entries, entry{"", queuedFacingSwatch, "facing queued"}, entry{"", settledFacingSwatch, "facing settled"})
	default:
		entries = append(entries, entry{"", queuedSwatch, "queued"})
	}
	return entries
}

func (s *captions) answerEntries(d detail) []entry {
	path := entry{"", pathSwatch, s.words.Path}
	if s.mostPaths > 1 && d != flat {
		path = entry{"", taperSwatch, "share of " + s.words.Path + "s"}
	}
	entries := []entry{path}
	if d == marked && !s.compared {
		entries = append(entries, entry{"", stepSwatch, "step"})
	}
	if d == marked && s.hasFacings && s.words.Turn != "" {
		entries = append(entries, entry{"", turnSwatch, s.words.Turn})
	}
	return s.withNote(entries)
}

func (s *captions) surveyEntries(at stage, d detail) []entry {
	rising := entry{"", pathSwatch, s.words.Path}
	if s.hasLevels() {
		rising = entry{"", trailSwatch, s.words.Path + ", rising"}
	}
	if d == flat {
		return []entry{rising}
	}
	if at == stagePuzzle {
		return []entry{{"", waitingSwatch, s.words.Start}}
	}
	start, path := s.words.Start, entry{"", taperSwatch, "more " + s.words.Path + "s"}
	if d == marked && s.Story == solver.Tally {
		path = entry{"", countSwatch, s.words.Path + "s that arrive"}
	} else if d == marked {
		start += ", with " + s.words.Goal + "s reached"
	}
	entries := []entry{{"", discSwatch, start}, {"", peakSwatch, s.words.Goal}, path}
	if d == lined {
		entries = slices.Insert(entries, 2, rising)
	}
	if at == stageSearch {
		return append(entries, entry{"", climbSwatch, "searching"})
	}
	return s.withNote(entries)
}

func (s *captions) withNote(entries []entry) []entry {
	if s.words.note == "" || s.compared {
		return entries
	}
	return append(entries, entry{after: s.words.note})
}

// A swatch is a sample of something on the board, for the legend.
type swatch uint8

const (
	noSwatch swatch = iota
	rampSwatch
	dimSwatch
	tintSwatch
	terrainSwatch
	trailSwatch
	climbSwatch
	taperSwatch
	pathSwatch
	stepSwatch
	frontierSwatch
	waterSwatch
	startSwatch
	goalSwatch
	queuedSwatch
	queuedFacingSwatch
	settledFacingSwatch
	turnSwatch
	waitingSwatch
	discSwatch
	peakSwatch
	countSwatch
)

// width is in units. A swatch is 16 high.
func (s swatch) width() float64 {
	switch {
	case s == noSwatch:
		return 0
	case s <= terrainSwatch:
		return 64
	case s <= taperSwatch:
		return 32
	case s <= frontierSwatch:
		return 22
	}
	return 16
}
