package paint

import (
	"slices"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/overlay"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver"
)

// A layer is one thing that a panel may show, with all that it needs and says. Only when is required.
type layer struct {
	// name lets the user show it; when then says where it applies.
	name board.Name
	when func(*board.Spec) bool
	// from and upTo bound the detail at which it is drawn; a zero upTo has no bound.
	from, upTo board.Detail
	track      replay.Tracking
	// leastTile is the size of tile below which it cannot be shown at all.
	leastTile func(*board.Spec, *raster.Typesetter) int

	tile    func(*board.Painter) board.Layer
	overlay func(*overlay.Stage) overlay.Overlay
	legend  func(*board.Spec, timeline.Stage) []caption.Entry
	section func(*caption.Captions, *replay.Player) caption.Section
	alt     func(*board.Spec, *replay.Player) string
}

type (
	spec     = board.Spec
	captions = caption.Captions
)

// layers lists everything, from the bottom up; overlays all go over the tiles. The legend follows the same order.
var layers = []layer{
	{when: always, from: board.Small, track: replay.TrackShapes, tile: board.Ground},
	{when: func(s *spec) bool { return s.HasLevels() && (!s.IsSurvey() || s.Detail < board.Large) }, legend: (*spec).TerrainLegend},
	{when: func(s *spec) bool { return s.HasWater }, tile: board.Waves, legend: (*spec).WaterLegend},
	{name: board.Grid, when: always, tile: board.GridLines, alt: func(*spec, *replay.Player) string { return caption.GridAlt }},
	{when: func(s *spec) bool { return !s.HasLevels() && !s.Shows(board.Grid) }, from: board.Large, tile: board.Dots},
	{when: func(s *spec) bool { return !s.HasLevels() }, from: board.Small, tile: board.Walls},
	{when: (*spec).HasLevels, from: board.Large, tile: board.Digits},

	{when: func(s *spec) bool { return s.Tinted() || flows(s) }, legend: (*spec).CostLegend},
	{when: flows, from: board.Small, tile: board.Flow},
	{name: board.Explored, when: func(s *spec) bool { return s.Story == solver.Regions }, from: board.Small, tile: board.Regions},
	{name: board.Explored, when: notSurvey, upTo: board.Medium, legend: (*spec).FreshLegend},
	{when: func(s *spec) bool { return s.IsSurvey() && !s.FeaturesAll() && !s.Shows(board.DAG) }, tile: board.Trails, legend: (*spec).TrailsLegend},
	{
		name: board.DAG, when: always, track: replay.TrackEdges, leastTile: func(*spec, *raster.Typesetter) int { return board.SmallFrom },
		tile: board.Edges, overlay: overlay.JumpEdges, legend: (*spec).DAGLegend, alt: atStage((*captions).DAGAlt),
	},
	{name: board.Explored, when: func(s *spec) bool { return s.IsSurvey() && !s.Shows(board.DAG) }, from: board.Small, tile: board.Climbs},

	{when: hasPaths, from: board.Small, tile: board.Paths},
	{when: func(s *spec) bool { return s.HasPath() && s.Detail == board.Flat }, legend: (*spec).PathLegend},
	{when: (*spec).HasPath, from: board.Small, legend: (*spec).ShareLegend},
	{when: func(s *spec) bool { return hasPaths(s) && !s.HasRival() }, from: board.Large, tile: board.Arrows},
	{when: func(s *spec) bool { return s.HasPath() && !s.HasLevels() && !s.HasRival() }, from: board.Large, legend: (*spec).StepLegend},
	{when: func(s *spec) bool { return s.HasPath() && s.HasBeads() }, tile: board.Beads},
	{when: func(s *spec) bool { return s.HasPath() && s.Problem == nil && !s.HasMovers }, from: board.Medium, tile: board.Blocks},
	{when: marksTurns, from: board.Large, tile: board.Turns, legend: (*spec).TurnLegend},
	{when: func(s *spec) bool { return hasPaths(s) && s.HasRuns }, from: board.Small, overlay: overlay.Jumps, legend: (*spec).JumpLegend},
	{when: func(s *spec) bool { return s.Board.Glyphs != "" }, from: board.Medium, tile: board.Glyphs},

	{when: func(s *spec) bool { return s.IsSurvey() && !s.Shows(board.Costs) }, from: board.Small, tile: board.SurveyEnds, legend: (*spec).SurveyLegend},
	{when: func(s *spec) bool { return counts(s) && !s.Shows(board.Costs) }, from: board.Large, tile: board.Counts, legend: (*spec).CountLegend},
	{when: (*spec).IsSurvey, legend: (*spec).FeaturedLegend},

	{when: marksQueued, from: board.Large, track: replay.TrackStates, legend: (*spec).QueuedLegend},
	{when: func(s *spec) bool { return marksQueued(s) && !s.Shows(board.Queue) }, from: board.Large, tile: board.Queued},
	{name: board.Queue, when: marksQueued, from: board.Large, overlay: overlay.Unlettered},
	{
		name: board.Costs, when: always, track: replay.TrackStates, leastTile: board.LeastCostsTile,
		tile: board.CostChips, legend: (*spec).CostsLegend, alt: atStage((*captions).CostsAlt),
	},
	{name: board.DAG, when: always, tile: board.Ties},

	{when: (*spec).HasRival, overlay: overlay.RivalRoute, legend: (*spec).RivalLegend},
	{when: func(s *spec) bool { return s.Rival != nil }, section: (*captions).RivalSection, alt: atStage((*captions).RivalAlt)},
	{when: func(s *spec) bool { return s.Difference != nil }, overlay: overlay.Difference, legend: differenceLegend, alt: differenceAlt},
	{when: func(s *spec) bool { return showsStates(s) && (s.Detail == board.Large || s.Shows(board.Queue)) }, overlay: overlay.Current, legend: (*spec).CurrentLegend},
	{when: notSurvey, overlay: overlay.Badges, legend: (*spec).EndsLegend},
	{when: overlay.CountsTurns, overlay: overlay.TurnCounts, legend: (*spec).TurnCountLegend},
	{
		name: board.Queue, when: always, track: replay.TrackQueue, overlay: overlay.Letters, section: (*captions).QueueSection,
		alt: func(s *spec, p *replay.Player) string { return s.QueueAlt(p) },
	},
	{when: (*spec).HasPath, overlay: overlay.Beat},
	{when: (*spec).HasPath, overlay: overlay.Pulses},
	{when: always, overlay: overlay.Callouts, alt: calloutsAlt},
	{when: hasRunner, overlay: overlay.Runner},
	{when: always, legend: (*spec).NoteLegend},
}

func always(*spec) bool { return true }

func notSurvey(s *spec) bool { return !s.IsSurvey() }

func hasPaths(s *spec) bool { return s.HasPath() || s.IsSurvey() }

func counts(s *spec) bool { return s.IsSurvey() && s.FeaturesAll() }

func flows(s *spec) bool {
	return s.Story.HasResult() && !s.HasLevels() && s.Shows(board.Explored) && !s.Shows(board.DAG)
}

func marksTurns(s *spec) bool {
	return s.HasPath() && s.HasFacings && s.Terms.Turn != "" && !overlay.CountsTurns(s) && !s.Shows(board.Costs)
}

// showsStates is whether single states are marked. In a survey that would hold up the climbing, so they must be asked for.
func showsStates(s *spec) bool {
	return s.Story.HasResult() && s.Shows(board.Explored) || s.Shows(board.Queue) || s.Shows(board.Costs)
}

func marksQueued(s *spec) bool { return showsStates(s) && s.HasEdges && !s.Shows(board.Costs) }

func atStage(alt func(*captions, timeline.Stage) string) func(*spec, *replay.Player) string {
	return func(s *spec, p *replay.Player) string { return alt(s.Captions, p.Moment.Stage) }
}

func differenceLegend(s *spec, stage timeline.Stage) []caption.Entry {
	return caption.DifferenceLegend(s.Difference, stage)
}

func differenceAlt(s *spec, p *replay.Player) string {
	return caption.DifferenceAlt(s.Difference, p.Moment.Stage)
}

func calloutsAlt(s *spec, p *replay.Player) (text string) {
	const mostRead = 8
	notes := slices.DeleteFunc(overlay.Notes(s, p), func(n board.Note) bool {
		return s.Difference != nil && s.Difference.At != nil && n.Text == caption.DifferenceLabel(s.Difference)
	})
	for _, note := range notes[:min(len(notes), mostRead)] {
		text += caption.CalloutAlt(note.At, note.Text) + " "
	}
	return text
}

// layersOf returns those that a panel shows.
func layersOf(s *spec) (shown []*layer) {
	for i := range layers {
		l := &layers[i]
		if (l.name == "" || s.Shows(l.name)) && s.Detail >= l.from && (l.upTo == 0 || s.Detail <= l.upTo) && l.when(s) {
			shown = append(shown, l)
		}
	}
	return shown
}

// LeastTile returns the size of tile that a panel's layers need, and the layer that needs it.
func LeastTile(s *board.Spec, setter *raster.Typesetter) (least int, name board.Name) {
	for _, l := range layersOf(s) {
		if l.leastTile != nil && l.leastTile(s, setter) > least {
			least, name = l.leastTile(s, setter), l.name
		}
	}
	return least, name
}

// Legend returns what the layers of some panels say, each at its own stage. Nothing is said twice.
func Legend(specs []*board.Spec, stages []timeline.Stage) (entries []caption.Entry) {
	shown := make([][]*layer, len(specs))
	for i, s := range specs {
		shown[i] = layersOf(s)
	}
	for row := range layers {
		for i, s := range specs {
			if l := &layers[row]; l.legend != nil && slices.Contains(shown[i], l) {
				entries = appendNew(entries, l.legend(s, stages[i]))
			}
		}
	}
	return entries
}

func appendNew(entries, more []caption.Entry) []caption.Entry {
	for _, e := range more {
		// "turn" says nothing that "turn, +1,000" does not.
		switch i := slices.IndexFunc(entries, func(old caption.Entry) bool { return old.Covers(e) || e.Covers(old) }); {
		case i < 0:
			entries = append(entries, e)
		case !entries[i].Covers(e):
			entries[i] = e
		}
	}
	return entries
}

// Sections returns the words that a panel's layers set beside its board. With no player they are blank forms.
func Sections(s *board.Spec, p *replay.Player) (sections []caption.Section) {
	for _, l := range layersOf(s) {
		if l.section != nil {
			sections = append(sections, l.section(s.Captions, p))
		}
	}
	return sections
}

// Figures returns a panel's large numbers, unless the queue's own words give them.
func Figures(s *board.Spec, stage timeline.Stage, t *replay.Totals) []caption.Figure {
	if s.Shows(board.Queue) && stage.Searching() && s.Story.HasResult() {
		return nil
	}
	figures := s.Figures(stage, t)
	if s.InStrip { // whose label gives the step
		return figures[:min(len(figures), 1)]
	}
	return figures
}
