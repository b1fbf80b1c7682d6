package paint

import (
	"slices"
	"time"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/overlay"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
	"example.com/hoofprint.git/solver"
)

const ms = time.Millisecond

// layers lists everything, from the bottom up; overlays all go over the tiles. The legend follows the same order.
var layers = []layer{
	// The board.
	{from: board.Small, track: replay.TrackShapes, tile: board.Ground},
	{when: hasTerrain, inks: theme.Terrain},
	{when: terrainIs(board.PlainTerrain), legend: (*spec).TerrainLegend},
	{when: terrainIs(board.FadingTerrain), legend: (*spec).FadingTerrainLegend},
	{when: func(s *spec) bool { return s.HasWater }, tile: board.Waves, legend: (*spec).WaterLegend},
	{name: board.Grid, tile: board.GridLines, alt: func(*spec, *replay.Player) string { return caption.GridAlt }},
	{from: board.Large, when: func(s *spec) bool { return !hasTerrain(s) && !s.Shows(board.Grid) }, tile: board.FloorDots},
	{from: board.Small, when: terrainIs(board.NoTerrain), tile: board.Walls},
	{from: board.Large, when: hasTerrain, tile: board.Levels},

	// The search.
	{lasts: stage(replay.Search, 3000*ms)},
	{when: storyIs(solver.Series), lasts: stage(replay.Search, 6500*ms)},
	{when: terrainIs(board.TintedTerrain), inks: theme.Tints, legend: (*spec).TintLegend},
	{when: func(s *spec) bool { return s.Terrain != board.TintedTerrain }, inks: theme.Flow},
	{name: board.Explored, when: flows, tile: board.Flow, legend: (*spec).CostLegend},
	{name: board.Explored, when: storyIs(solver.Regions), inks: theme.Regions, tile: board.Regions},
	{name: board.Explored, in: routes, upTo: board.Medium, legend: (*spec).FreshLegend},
	{name: board.Explored, in: routes, upTo: board.Medium, extra: "the search's afterglow", track: replay.TrackAfterglow},
	{in: surveys, inks: theme.Trails},
	{in: surveys, from: board.Small, legibleTile: board.SmallFrom},
	{in: surveys, when: func(s *spec) bool { return s.Detail == board.Flat }, inks: theme.SolidTrails, stride: 100 * ms},
	{in: surveys, when: func(s *spec) bool { return !s.FeaturesAll() && !s.Shows(board.DAG) }, tile: board.Trails, legend: (*spec).TrailsLegend},
	{
		name: board.DAG, track: replay.TrackEdges, leastTile: func(*spec, *raster.Typesetter) int { return board.SmallFrom },
		tile: board.Edges, overlay: overlay.JumpEdges, legend: (*spec).DAGLegend, alt: atStage((*captions).DAGAlt),
	},
	{name: board.Explored, in: surveys, when: func(s *spec) bool { return !s.Shows(board.DAG) }, tile: board.Climbs},
	{in: surveys, when: func(s *spec) bool { return len(s.Spans) > replay.FewLit }, extra: "most climbs", track: replay.TrackCrowd},
	{when: func(s *spec) bool {
		return s.HasPath() && s.Terrain != board.TintedTerrain && (s.Detail == board.Large || s.Shows(board.DAG))
	}, inks: theme.Fade},
	{from: board.Large, when: func(s *spec) bool { return s.HasPath() && !s.ShowsCosts }, extra: "the fade", lasts: stage(replay.Dim, 200*ms)},

	// The result.
	{when: hasPaths, tile: board.Paths},
	{when: (*spec).HasPath, lasts: revealTime},
	{when: func(s *spec) bool { return s.HasPath() && s.Detail == board.Flat }, legend: (*spec).PathLegend},
	{from: board.Small, when: (*spec).HasPath, legend: (*spec).ShareLegend},
	{from: board.Large, when: func(s *spec) bool { return hasPaths(s) && !s.HasRival() }, tile: board.Arrows},
	{from: board.Large, when: func(s *spec) bool { return s.HasPath() && !hasTerrain(s) && !s.HasRival() }, legend: (*spec).StepLegend},
	{when: func(s *spec) bool { return s.HasPath() && s.Digits == board.MiddleDigits }, tile: board.PathDigits},
	{from: board.Medium, when: func(s *spec) bool { return s.HasPath() && s.Solution.Problem == nil && !s.HasMovers }, tile: board.Blocks},
	{from: board.Large, when: marksTurns, tile: board.Turns, legend: (*spec).TurnLegend},
	{from: board.Small, when: func(s *spec) bool { return hasPaths(s) && s.HasRuns }, overlay: overlay.Jumps, legend: (*spec).JumpLegend},
	{from: board.Medium, when: func(s *spec) bool { return s.Board.Glyphs != "" }, tile: board.Glyphs},
	{in: surveys, from: board.Small, when: func(s *spec) bool { return !s.ShowsCosts }, tile: board.SurveyEnds, legend: (*spec).SurveyLegend},
	{in: surveys, from: board.Large, when: func(s *spec) bool { return !s.FeaturesAll() && !s.ShowsCosts }, legend: (*spec).ScoreLegend},
	{in: surveys, from: board.Large, when: func(s *spec) bool { return s.FeaturesAll() && !s.ShowsCosts }, tile: board.Counts, legend: (*spec).CountLegend},
	{when: func(s *spec) bool { return len(s.Featured) > 0 }, lasts: stage(replay.Reveal, 1100*ms), legend: (*spec).FeaturedLegend},

	// What the search knows.
	{from: board.Large, when: marksQueued, track: replay.TrackStates, legend: (*spec).QueuedLegend},
	{from: board.Large, when: func(s *spec) bool { return marksQueued(s) && !s.Shows(board.Queue) }, tile: board.Queued},
	{name: board.Queue, from: board.Large, when: marksQueued, overlay: overlay.Unlettered},
	{
		name: board.Costs, track: replay.TrackStates, leastTile: board.LeastCostsTile, lasts: readingTime, stride: 600 * ms,
		tile: board.CostChips, legend: (*spec).CostsLegend, alt: atStage((*captions).CostsAlt),
	},
	{name: board.DAG, tile: board.Ties},

	// Overlays.
	{when: (*spec).HasRival, lasts: stage(replay.Run, 1200*ms), overlay: overlay.RivalRoute, legend: (*spec).RivalLegend},
	{when: func(s *spec) bool { return s.Solution.Rival != nil }, section: (*captions).RivalSection, alt: atStage((*captions).RivalAlt)},
	{when: func(s *spec) bool { return s.Difference != nil }, overlay: overlay.Difference, legend: differenceLegend, alt: differenceAlt},
	{when: func(s *spec) bool { return showsStates(s) && (s.Detail == board.Large || s.Shows(board.Queue)) }, overlay: overlay.Current, legend: (*spec).CurrentLegend},
	{in: routes, overlay: overlay.Badges, legend: (*spec).EndsLegend},
	{when: overlay.CountsTurns, overlay: overlay.TurnCounts, legend: (*spec).TurnCountLegend},
	{
		name: board.Queue, track: replay.TrackQueue, lasts: readingTime, stride: time.Second / 3,
		overlay: overlay.Letters, section: (*captions).QueueSection, alt: (*spec).QueueAlt,
	},
	{when: (*spec).Arrives, lasts: stage(replay.Arrival, 500*ms), overlay: overlay.Beat},
	{when: (*spec).HasPath, overlay: overlay.Pulses},
	{overlay: overlay.Callouts, alt: calloutsAlt},
	{from: board.Large, when: overlay.CanRun, extra: "the runner", lasts: runTime, overlay: overlay.Runner},
	{when: func(s *spec) bool { return s.Digits == board.CornerDigits }, legend: (*spec).CornerLegend},
	{legend: (*spec).NoteLegend},
}

func stage(stage replay.Stage, length time.Duration) func(*spec) (replay.Stage, time.Duration) {
	return func(*spec) (replay.Stage, time.Duration) { return stage, length }
}

var readingTime = stage(replay.Search, 6500*ms)

func revealTime(s *spec) (replay.Stage, time.Duration) {
	if s.Detail == board.Large { // where the paths are short
		return replay.Reveal, 1200 * ms
	}
	return replay.Reveal, 2200 * ms
}

func runTime(s *spec) (replay.Stage, time.Duration) {
	return replay.Run, max(1200*ms, min(time.Duration(replay.RunTime(s.Walk().Stops))*70*ms, 4000*ms))
}

func storyIs(story solver.Story) func(*spec) bool {
	return func(s *spec) bool { return s.Story == story }
}

func terrainIs(kind board.Terrain) func(*spec) bool {
	return func(s *spec) bool { return s.Terrain == kind }
}

func hasTerrain(s *spec) bool { return s.Terrain != board.NoTerrain }

func hasPaths(s *spec) bool { return s.HasPath() || s.IsSurvey() }

func flows(s *spec) bool {
	return s.Story.HasResult() && !hasTerrain(s) && !s.Shows(board.DAG)
}

func marksTurns(s *spec) bool {
	return s.HasPath() && s.HasFacings && s.Terms.Turn != "" && !overlay.CountsTurns(s) && !s.ShowsCosts
}

// showsStates is whether single states are marked. In a survey that would hold up the climbing, so they must be asked for.
func showsStates(s *spec) bool {
	return s.Story.HasResult() && s.Shows(board.Explored) || s.Shows(board.Queue) || s.ShowsCosts
}

func marksQueued(s *spec) bool { return showsStates(s) && s.HasEdges && !s.ShowsCosts }

func atStage(alt func(*captions, replay.Stage) string) func(*spec, *replay.Player) string {
	return func(s *spec, p *replay.Player) string { return alt(s.Captions, p.Moment.Stage) }
}

func differenceLegend(s *spec, stage replay.Stage) []caption.Entry {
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
	if more := len(notes) - mostRead; more > 0 {
		text += caption.MoreNotesAlt(more)
	}
	return text
}
