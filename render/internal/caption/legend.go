package caption

import (
	"slices"
	"strings"

	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// An Entry of a legend is a swatch with words on either side.
type Entry struct {
	Before string
	Swatch Swatch
	After  string
}

// Covers reports whether an entry says all that another does.
func (e Entry) Covers(other Entry) bool {
	return e.Before == other.Before && (e.After == other.After || e.Swatch == other.Swatch && strings.HasPrefix(e.After, other.After+","))
}

// A Swatch is a sample of something on the board.
type Swatch uint8

// The swatches: bars, then lines, then small figures.
const (
	NoSwatch Swatch = iota
	RampSwatch
	DimSwatch
	TintSwatch
	DimTintSwatch
	TerrainSwatch
	TrailSwatch

	PathSwatch
	TaperSwatch
	StepSwatch
	FreshSwatch
	EdgeSwatch
	RivalSwatch
	JumpSwatch
	SettledCostSwatch
	QueuedCostSwatch
	QuietTrailheadSwatch
	QuietSummitSwatch

	WaterSwatch
	StartSwatch
	GoalSwatch
	CurrentSwatch
	QueuedSwatch
	QueuedFacingSwatch
	FacingSwatch
	TurnSwatch
	TurnCountSwatch
	TieSwatch
	TrailheadSwatch
	SummitSwatch
	CountSwatch
	MissingSwatch
	ExtraSwatch

	// These are for text outside the legend: two grounds, and the line over a panel.
	CardSwatch
	LetterSwatch
	RuleSwatch
)

// Width is in ems. A swatch is one high.
func (s Swatch) Width() float64 {
	switch {
	case s == NoSwatch:
		return 0
	case s < PathSwatch:
		return 3.6
	case s < WaterSwatch:
		return 1.6
	}
	return 1
}

func entry(s Swatch, text string) []Entry { return []Entry{{Swatch: s, After: text}} }

// CostLegend explains the colour of explored ground.
func (c *Captions) CostLegend(stage replay.Stage) []Entry {
	if stage.Solved() && c.HasPath() {
		return c.costRange(stage, DimSwatch)
	}
	return c.costRange(stage, RampSwatch)
}

func (c *Captions) costRange(stage replay.Stage, s Swatch) []Entry {
	if stage == replay.Puzzle || c.HighCost == c.LowCost || stage.Solved() && c.HasRival() {
		return nil
	}
	return []Entry{{c.Terms.Cost + ": " + c.Brief(c.LowCost), s, c.Brief(c.HighCost)}}
}

// TintLegend explains terrain that the search colours: by cost at first, and behind the answer in one hue.
func (c *Captions) TintLegend(stage replay.Stage) []Entry {
	if stage.Solved() && c.HasPath() && !c.HasRival() {
		explored := c.levelRange(DimTintSwatch)
		explored.Before = "explored, by " + explored.Before
		return []Entry{explored}
	}
	return append(c.TerrainLegend(stage), c.costRange(stage, TintSwatch)...)
}

// TerrainLegend explains the ground's shades.
func (c *Captions) TerrainLegend(replay.Stage) []Entry { return []Entry{c.levelRange(TerrainSwatch)} }

// FadingTerrainLegend does so until trails take over.
func (c *Captions) FadingTerrainLegend(stage replay.Stage) []Entry {
	return when(stage == replay.Puzzle, c.TerrainLegend(stage))
}

// WaterLegend names the waves.
func (c *Captions) WaterLegend(replay.Stage) []Entry { return entry(WaterSwatch, "water") }

func (c *Captions) levelRange(s Swatch) Entry {
	levels := c.Board.Levels
	return Entry{Tidy(c.Terms.Level + ": " + c.Board.Char(levels[0])), s, term(c.Board.Char(levels[len(levels)-1]), "top")}
}

// EndsLegend names the badges, before there is anything else to explain.
func (c *Captions) EndsLegend(stage replay.Stage) (entries []Entry) {
	if stage == replay.Puzzle && len(c.Board.Starts) > 0 {
		start := c.Terms.Start
		if facing := c.Starts()[0].Facing; facing != solver.NoFacing && len(c.Board.Starts) == 1 {
			start += ", facing " + facingNames[facing]
		}
		entries = entry(StartSwatch, start)
	}
	if stage == replay.Puzzle && len(c.Board.Goals) > 0 {
		entries = append(entries, entry(GoalSwatch, c.Terms.Goal)...)
	}
	return entries
}

// FreshLegend names the bright edge of a search on small tiles.
func (c *Captions) FreshLegend(stage replay.Stage) []Entry {
	return when(stage.Searching(), entry(FreshSwatch, "just "+c.stepVerb()))
}

func (c *Captions) stepVerb() string {
	if c.StepKind == solver.Reach {
		return "reached"
	}
	return "settled"
}

// CurrentLegend names the one state that is being settled.
func (c *Captions) CurrentLegend(stage replay.Stage) []Entry {
	return when(stage.Searching(), entry(CurrentSwatch, "being "+c.stepVerb()))
}

// QueuedLegend names the marks of states that wait.
func (c *Captions) QueuedLegend(stage replay.Stage) []Entry {
	if c.HasFacings {
		return when(stage.Searching(), entry(QueuedFacingSwatch, "queued, by facing"))
	}
	return when(stage.Searching(), entry(QueuedSwatch, "queued"))
}

// PathLegend explains best paths that are all of one width.
func (c *Captions) PathLegend(stage replay.Stage) []Entry {
	name := c.pathName
	if c.manyPaths && !c.HasRival() {
		name = plural(name)
	}
	return when(stage.Solved() || c.Story == solver.Series && stage != replay.Puzzle, entry(PathSwatch, name))
}

// ShareLegend explains best paths that are as wide as their share.
func (c *Captions) ShareLegend(stage replay.Stage) []Entry {
	if !c.manyPaths || c.HasRival() || !stage.Solved() {
		return c.PathLegend(stage)
	}
	return entry(TaperSwatch, "share of "+plural(c.pathName))
}

// StepLegend names the arrows.
func (c *Captions) StepLegend(stage replay.Stage) []Entry {
	return when(stage.Solved() && c.shown == nil && !c.HasLongMoves, entry(StepSwatch, "step"))
}

// TurnLegend names the marks in the bends.
func (c *Captions) TurnLegend(stage replay.Stage) []Entry {
	return when(stage.Solved(), entry(TurnSwatch, c.Terms.Turn))
}

// JumpLegend names the dotted arcs.
func (c *Captions) JumpLegend(stage replay.Stage) []Entry {
	return when(stage.Solved() && c.HasJumps(), entry(JumpSwatch, "jump"))
}

// NoteLegend is the solver's own line about its result.
func (c *Captions) NoteLegend(stage replay.Stage) []Entry {
	return when(stage.Solved() && c.Note != "" && c.shown == nil && !c.HasRival(), entry(NoSwatch, c.Note))
}

// TrailsLegend explains a survey's quiet trails and their marks.
func (c *Captions) TrailsLegend(stage replay.Stage) []Entry {
	switch {
	case stage == replay.Puzzle:
		return nil
	case c.HasLevels():
		trails := c.levelRange(TrailSwatch)
		trails.Before = plural(c.Terms.Path) + " by " + trails.Before
		return []Entry{trails}
	}
	return []Entry{{plural(c.Terms.Path) + " by " + c.Terms.Cost + ": " + c.Brief(c.LowCost), TrailSwatch, c.Brief(c.HighCost)}}
}

// SurveyLegend names a survey's starts and goals.
func (c *Captions) SurveyLegend(stage replay.Stage) []Entry {
	start, goal := QuietTrailheadSwatch, QuietSummitSwatch
	if c.FeaturesAll() {
		start, goal = TrailheadSwatch, SummitSwatch
	}
	return append(entry(start, c.Terms.Start), when(stage != replay.Puzzle, entry(goal, c.Terms.Goal))...)
}

// CornerLegend explains the digits in the tiles' corners.
func (c *Captions) CornerLegend(replay.Stage) []Entry {
	return entry(NoSwatch, "corner digit: "+c.Terms.Level)
}

// ScoreLegend explains the numbers on a survey's starts.
func (c *Captions) ScoreLegend(stage replay.Stage) []Entry {
	return when(stage != replay.Puzzle, entry(QuietTrailheadSwatch, c.Terms.Start+", with its "+c.labelOf(solver.Goals, "goals")))
}

// CountLegend explains the numbers on a tally's tiles.
func (c *Captions) CountLegend(stage replay.Stage) []Entry {
	return when(stage != replay.Puzzle, entry(CountSwatch, plural(c.Terms.Path)+" that arrive"))
}

// FeaturedLegend explains the paths of a survey that are in the answer's colour.
func (c *Captions) FeaturedLegend(stage replay.Stage) []Entry {
	label := c.labelOf(solver.Paths, "paths")
	name := "most " + label
	if singular(label) == label {
		name = "high " + plural(label)
	}
	return when(stage.Solved(), entry(PathSwatch, name))
}

func (c *Captions) labelOf(m solver.Measure, usual string) string {
	for _, a := range c.answers {
		if a.Measure == m {
			return term(a.Label, a.Key)
		}
	}
	return usual
}

// FeaturedLabel gives the results of one search of a survey.
func (c *Captions) FeaturedLabel(search int) string {
	s := c.DAG.Searches()[search]
	return c.labelOf(solver.Goals, "goals") + " " + whole(c.DAG.GoalTiles(s)) + " · " + c.labelOf(solver.Paths, "paths") + " " + typeset(s.Paths.String())
}

// DAGLegend explains the edges.
func (c *Captions) DAGLegend(stage replay.Stage) []Entry {
	way := "cheapest way in"
	if c.Solution.Unproven {
		way = "way in"
	}
	return when(stage != replay.Puzzle, slices.Concat(when(!c.HidesSearch || !stage.Solved(), entry(EdgeSwatch, way)), entry(TieSwatch, "tie")))
}

// CostsLegend explains the costs on the tiles.
func (c *Captions) CostsLegend(stage replay.Stage) []Entry {
	return when(stage != replay.Puzzle, slices.Concat(
		entry(SettledCostSwatch, c.stepVerb()), entry(QueuedCostSwatch, "queued"), when(c.HasFacings, entry(FacingSwatch, "facing"))))
}

func when(shown bool, entries []Entry) []Entry {
	if !shown {
		return nil
	}
	return entries
}
