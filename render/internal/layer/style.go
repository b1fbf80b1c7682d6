package layer

import (
	"slices"

	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// A style is how a panel's layers share its tiles. Only Choose sees it whole.
type style struct {
	// Each of these says that tiles have at least that detail.
	small, medium, large bool
	// These are the layers that the user turned on.
	dag, queue, grid, explored bool
	// cards write figures on the states, and linked joins them with arrows.
	cards, linked bool

	result bool // what the search found is not hidden
	survey bool // the searches are many, and their results add up
	path   bool // the story ends in best paths
	rival  bool // a second route is set beside one of those

	open  bool // the search crosses plain ground that is not corridors
	tiled bool // that ground is drawn as tiles
	// uncounted is a close-up of a survey that kept one path to each goal, and so has no counts to show.
	uncounted bool
	band      bool // tied paths are a band, with one of them drawn through it

	// journey takes the place of path, for a route that crosses itself or covers the floor.
	journey bool
	// threads draws the search's moves as lines, in place of explored ground.
	threads bool
	// present draws only where the search is at this tick, on a board whose things all move.
	present bool
	// solid draws walls as blocks, and the edge of the board.
	solid bool
	// wake tints where a few moving things have been, on a board with no search.
	wake bool

	terrain terrainForm
	digits  digitPlace
	// brightEdge lights the tiles just settled. Without it, the one state being settled is framed.
	brightEdge bool
	// watched is whether anything is to be seen while the search runs. If not, the story skips to its result.
	watched bool
	// states is whether single states are drawn. In a survey that would hold up the climbing, so they must be asked for.
	states bool
	widths pathWidths
	kinds  kindForms
}

func newStyle(spec *Spec, detail Detail) style {
	scene := spec.Scene
	s := style{
		small: detail >= Small, medium: detail >= Medium, large: detail >= Large,
		cards: spec.Shows(Costs) || spec.Shows(Estimates) || spec.Shows(Order),
		dag:   spec.Shows(DAG), queue: spec.Shows(Queue), grid: spec.Shows(Grid), explored: spec.Shows(Explored),
		result: !scene.HidesResult, survey: scene.IsSurvey(), path: scene.HasPath(), rival: scene.HasRival(),
	}
	s.chooseForTraces(spec)
	// Arrows explain the cards' costs, unless they would give a hidden path away, or long moves would cross the cards.
	priced := spec.Shows(Costs) || spec.Shows(Estimates)
	s.linked = s.cards && (s.dag || priced && !scene.HidesResult) && scene.HasEdges && !scene.HasRuns && !s.survey
	changing := scene.Story != solver.Route || len(scene.Cues) > 0
	s.watched = !scene.HasPath() || scene.Steps() > 0 && (s.explored || s.dag || s.queue || changing)
	s.brightEdge = !s.large || s.survey
	s.states = scene.Story.HasResult() && s.explored || s.queue || s.cards
	s.chooseGround(spec)
	s.digits = s.digitPlace()
	s.widths = s.pathWidths()
	s.kinds = s.kindForms(scene)
	s.wake = s.leavesWake(spec)
	return s
}

// chooseGround settles how the ground is drawn, and the paths that lie on it.
func (s *style) chooseGround(spec *Spec) {
	scene := spec.Scene
	s.terrain = s.terrainForm(scene)
	s.open = scene.Story.HasResult() && s.terrain == noTerrain && !s.threads && scene.IsOpenGround()
	s.tiled = s.open && s.medium
	s.solid = s.hasSolidWalls(scene)
	s.band = s.path && !s.rival && !s.dag && (!s.linked || !scene.HasFacings) && spec.Captions.Banded
	s.uncounted = s.survey && scene.FeaturesAll() && scene.Solution.OnePath
}

// hasSolidWalls is true of open ground, unless the walls are so many that thin lines would be lost among them.
func (s style) hasSolidWalls(scene *replay.Scene) bool {
	if s.tiled || !s.journey && !s.threads && scene.HasSearch() {
		return s.open
	}
	return !scene.IsCorridors() && scene.HasFewWalls()
}

func (s style) terrainForm(scene *replay.Scene) terrainForm {
	switch {
	case !scene.HasLevels():
		return noTerrain
	case s.survey && !s.large:
		return fadingTerrain
	case s.survey && s.result && !scene.FeaturesAll():
		return softTerrain
	case scene.Story.HasResult() && s.explored && !s.dag && !s.cards:
		return tintedTerrain
	}
	return plainTerrain
}

// middleIsTaken reports whether tiles have figures in their middles.
func (s style) middleIsTaken() bool { return s.cards || s.queue || s.digits == middleDigits }

// digitPlace gives the levels the middle of a tile, unless something else needs it.
func (s style) digitPlace() digitPlace {
	switch {
	case s.terrain == noTerrain || !s.large:
		return noDigits
	case s.cards || s.dag || s.survey && !s.uncounted:
		return cornerDigits
	}
	return middleDigits
}

func (s style) pathWidths() pathWidths {
	widths := pathWidths{counted: s.survey}
	switch {
	case s.tiled:
		widths.thin, widths.full = lineWidth{0.11, 2}, lineWidth{0.22, 4}
	case s.large && (s.cards || s.dag || s.terrain != noTerrain): // leaving room for figures
		widths.thin, widths.full = lineWidth{0.14, 4}, lineWidth{0.26, 6}
	case s.large:
		widths.thin, widths.full = lineWidth{0.19, 6}, lineWidth{0.42, 10}
	case s.survey:
		widths.thin, widths.full = lineWidth{0.2, 2}, lineWidth{0.5, 3}
	case s.medium:
		widths.thin, widths.full = lineWidth{0.34, 4}, lineWidth{0.66, 6}
	default:
		widths.thin, widths.full = lineWidth{0.25, 2}, lineWidth{0.85, 2}
	}
	return widths
}

// leavesWake is false where a tint would cover the whole board, or lie unseen under what the solver lays down.
func (s style) leavesWake(spec *Spec) bool {
	const many = 64
	scene := spec.Scene
	laid := slices.ContainsFunc(slices.Concat(s.kinds.quiet, s.kinds.shaped, s.kinds.written), func(p piece) bool {
		return scene.Census.AreAdded(p.chars) && scene.Census.Most(p.chars) > many
	})
	return spec.Shows(Explored) && !scene.HasSearch() && scene.HasMovers && !scene.MovesInCrowds() && !scene.HasLevels() && !laid
}

// searchShows reports whether the search is on the board at a stage.
func (s style) searchShows(stage replay.Stage) bool {
	cleared := stage.Solved() && (s.journey || s.rival)
	return begun(stage) && !cleared
}

// chooseForTraces replaces the usual search and path where they would not explain what a solver did.
func (s *style) chooseForTraces(spec *Spec) {
	scene := spec.Scene
	s.explored = s.explored && scene.HasSearch()
	// A journey clears the search away, so it gives way wherever the search or another route is the subject.
	studied := s.rival || s.cards || s.dag || s.queue || spec.Captions.Compared
	s.journey = s.path && !studied && scene.Journey() != nil
	s.path = s.path && !s.journey
	plain := s.explored && !s.dag && !s.cards
	s.present = plain && !s.large && scene.Story == solver.Route && scene.Ticks > 0 && scene.HasMovers && !scene.HasLevels()
	s.threads = plain && scene.HasThreads()
}
