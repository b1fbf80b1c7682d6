package caption

import (
	"slices"

	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver"
)

// An entry is a swatch with words on either side.
type entry struct {
	Before string
	Swatch Swatch
	After  string
}

func (s *Captions) LegendEntries(at timeline.Stage, d scene.Detail) []entry {
	var entries []entry
	if !s.IsSurvey() && at != timeline.StagePuzzle && s.HighCost > s.LowCost {
		ramp := RampSwatch
		if at >= timeline.StageWalkBack && s.WalksBack() {
			ramp = DimSwatch
		}
		entries = append(entries, entry{s.Words.Cost + " " + typeset(decimal(s.LowCost)), ramp, typeset(decimal(s.HighCost))})
	}
	if levels := s.Board.Levels; levels != "" {
		terrain := TerrainSwatch
		if !s.IsSurvey() && at >= timeline.StageWalkBack {
			terrain = TintSwatch
		}
		entries = append(entries, entry{Tidy(s.Words.Level + " " + levels[:1]), terrain, term(levels[len(levels)-1:], "top")})
	}
	if s.HasWater {
		entries = append(entries, entry{"", WaterSwatch, "water"})
	}
	switch {
	case s.IsSurvey():
		return append(entries, s.surveyEntries(at, d)...)
	case at == timeline.StagePuzzle:
		return append(entries, s.puzzleEntries(d)...)
	case at == timeline.StageSearch:
		return append(entries, s.searchEntries(d)...)
	case s.WalksBack():
		return append(entries, s.answerEntries(d)...)
	}
	return entries
}

func (s *Captions) puzzleEntries(d scene.Detail) (entries []entry) {
	if len(s.Board.Starts) > 0 {
		start := s.Words.Start
		if d == scene.Marked && s.HasFacings {
			start += ", pointing the way it faces"
		}
		entries = append(entries, entry{"", StartSwatch, start})
	}
	if len(s.Board.Goals) > 0 {
		entries = append(entries, entry{"", GoalSwatch, s.Words.Goal})
	}
	return entries
}

func (s *Captions) searchEntries(d scene.Detail) []entry {
	entries := []entry{{"", FrontierSwatch, "frontier"}}
	switch {
	case d != scene.Marked || !s.HasEdges:
	case s.HasFacings:
		entries = append(entries, entry{"", QueuedFacingSwatch, "facing queued"}, entry{"", SettledFacingSwatch, "facing settled"})
	default:
		entries = append(entries, entry{"", QueuedSwatch, "queued"})
	}
	return entries
}

func (s *Captions) answerEntries(d scene.Detail) []entry {
	path := entry{"", PathSwatch, s.Words.Path}
	if s.MostPaths > 1 && d != scene.Flat {
		path = entry{"", TaperSwatch, "share of " + s.Words.Path + "s"}
	}
	entries := []entry{path}
	if d == scene.Marked && !s.compared {
		entries = append(entries, entry{"", StepSwatch, "step"})
	}
	if d == scene.Marked && s.HasFacings && s.Words.Turn != "" {
		entries = append(entries, entry{"", TurnSwatch, s.Words.Turn})
	}
	return s.withNote(entries)
}

func (s *Captions) surveyEntries(at timeline.Stage, d scene.Detail) []entry {
	rising := entry{"", PathSwatch, s.Words.Path}
	if s.HasLevels() {
		rising = entry{"", TrailSwatch, s.Words.Path + ", rising"}
	}
	if d == scene.Flat {
		return []entry{rising}
	}
	if at == timeline.StagePuzzle {
		return []entry{{"", WaitingSwatch, s.Words.Start}}
	}
	start, path := s.Words.Start, entry{"", TaperSwatch, "more " + s.Words.Path + "s"}
	if d == scene.Marked && s.Story == solver.Tally {
		path = entry{"", CountSwatch, s.Words.Path + "s that arrive"}
	} else if d == scene.Marked {
		start += ", with " + s.Words.Goal + "s reached"
	}
	entries := []entry{{"", DiscSwatch, start}, {"", PeakSwatch, s.Words.Goal}, path}
	if d == scene.Lined {
		entries = slices.Insert(entries, 2, rising)
	}
	if at == timeline.StageSearch {
		return append(entries, entry{"", ClimbSwatch, "searching"})
	}
	return s.withNote(entries)
}

func (s *Captions) withNote(entries []entry) []entry {
	if s.Words.note == "" || s.compared {
		return entries
	}
	return append(entries, entry{After: s.Words.note})
}

// A Swatch is a sample of something on the board, for the legend.
type Swatch uint8

const (
	noSwatch Swatch = iota
	RampSwatch
	DimSwatch
	TintSwatch
	TerrainSwatch
	TrailSwatch
	ClimbSwatch
	TaperSwatch
	PathSwatch
	StepSwatch
	FrontierSwatch
	WaterSwatch
	StartSwatch
	GoalSwatch
	QueuedSwatch
	QueuedFacingSwatch
	SettledFacingSwatch
	TurnSwatch
	WaitingSwatch
	DiscSwatch
	PeakSwatch
	CountSwatch
)

// Width is in units. A swatch is 16 high.
func (s Swatch) Width() float64 {
	switch {
	case s == noSwatch:
		return 0
	case s <= TerrainSwatch:
		return 64
	case s <= TaperSwatch:
		return 32
	case s <= FrontierSwatch:
		return 22
	}
	return 16
}
