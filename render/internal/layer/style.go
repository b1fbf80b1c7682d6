package layer

import (
	"slices"

	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// A style is how a panel's layers share its tiles. Only Choose sees it whole.
//
// Each decision between alternatives is one enum, which one function settles. Its cases are in order of precedence.
type style struct {
	spec  *Spec
	scene *replay.Scene

	// Each of these says that tiles have at least that detail.
	small, medium, large bool
	// These say what the user asked for. Cards are for any of costs, estimates and order.
	cards, dag, queue, explored, showsResult bool
	// survey is whether the searches are many, and their results add up.
	survey bool

	search  searchForm
	terrain terrainForm
	ground  groundForm
	floor   floorForm
	edges   edgeForm
	result  resultForm
	walls   wallForm
	turns   turnForm
	states  stateForm
	ends    endForm
	middle  middleOwner
	digits  digitPlace
	kinds   kindForms
}

func newStyle(spec *Spec, detail Detail) *style {
	scene := spec.Scene
	// Every optional layer but the grid is of a search, which a trace may lack.
	shows := func(name string) bool { return spec.Shows(name) && scene.HasSearch() }
	s := &style{
		spec:        spec,
		scene:       scene,
		small:       detail >= Small,
		medium:      detail >= Medium,
		large:       detail >= Large,
		cards:       shows(Costs) || shows(Estimates) || shows(Order),
		dag:         shows(DAG),
		queue:       shows(Queue),
		explored:    shows(Explored),
		showsResult: !scene.HidesResult,
		survey:      scene.IsSurvey(),
	}
	// A decision may rest on those above it.
	s.edges = s.chooseEdges()
	s.result = s.chooseResult()
	s.kinds = s.sortKinds()
	s.search = s.chooseSearch()
	s.terrain = s.chooseTerrain()
	s.ground = s.chooseGround()
	s.floor = s.chooseFloor()
	s.walls = s.chooseWalls()
	s.turns = s.chooseTurns()
	s.states = s.chooseStates()
	s.ends = s.chooseEnds()
	s.middle = s.chooseMiddle()
	s.digits = s.chooseDigits()
	return s
}

// An edgeForm is how the ways into states are drawn.
type edgeForm uint8

const (
	noEdges   edgeForm = iota
	linkEdges          // arrows from card to card
	laneEdges          // lines from tile to tile
)

func (s *style) chooseEdges() edgeForm {
	// Links explain the cards' costs, but would give a hidden path away.
	explainsCosts := (s.spec.Shows(Costs) || s.spec.Shows(Estimates)) && s.showsResult
	// A long move's link would cross other cards, and a survey's cards are of many searches.
	canLink := s.cards && s.scene.HasEdges && !s.scene.HasRuns && !s.survey
	switch {
	case canLink && (s.dag || explainsCosts):
		return linkEdges
	case s.dag:
		return laneEdges
	}
	return noEdges
}

// A resultForm is how what the search found is drawn.
type resultForm uint8

const (
	noResult      resultForm = iota
	surveyResult             // the paths of many searches
	rivalResult              // one best path, beside a second route
	linkResult               // the links between cards, which lead back from the goal
	journeyResult            // one route, coloured from start to end, since it crosses itself or covers the floor
	pathsResult              // every best path
)

func (s *style) chooseResult() resultForm {
	// A journey clears the search away, so it gives way wherever the search is the subject.
	studied := s.cards || s.dag || s.queue || s.spec.Captions.Compared
	switch {
	case s.survey:
		return surveyResult
	case s.scene.HasRival():
		return rivalResult
	case !s.scene.HasPath():
		return noResult
	case s.edges == linkEdges && (stacksCards(s.scene) || !s.scene.Names().Numbered()): // whose path is through the cards' own states
		return linkResult
	case !studied && s.scene.Journey() != nil:
		return journeyResult
	}
	return pathsResult
}

// walksBack reports whether the result is traced from the goal.
func (s *style) walksBack() bool {
	return s.result == pathsResult || s.result == rivalResult || s.result == linkResult
}

// hasPathLines reports whether the result is lines in the answer's colour.
func (s *style) hasPathLines() bool {
	return s.result == pathsResult || s.result == rivalResult || s.result == surveyResult
}

// clearsSearch reports whether the result takes the search off the board, since routes are then the subject.
func (s *style) clearsSearch() bool { return s.result == rivalResult || s.result == journeyResult }

// hasBand reports whether tied paths are a band. Links between facings show each tie instead.
func (s *style) hasBand() bool {
	allPaths := s.result == pathsResult || s.result == linkResult && !s.scene.HasFacings
	return allPaths && s.spec.Captions.Banded
}

// A searchForm is how explored ground is drawn.
type searchForm uint8

const (
	noSearch      searchForm = iota
	wakeSearch               // where a few moving things have been, on a board with no search
	regionSearch             // a colour for each search
	climbSearch              // the searches of a survey that are running
	tintSearch               // a hue over terrain, since lines would hide its levels
	threadSearch             // each move as a line, since beams and pipes would fuse as ground
	presentSearch            // where the search is at this tick, on a board whose things all move
	flowSearch               // a flow along passages
	tileSearch               // open ground, in tiles that can be counted
	floodSearch              // open ground, whose tiles are too small for that
)

func (s *style) chooseSearch() searchForm {
	scene := s.scene
	switch {
	case !s.spec.Shows(Explored):
		return noSearch
	case !scene.HasSearch():
		return s.chooseWake()
	case scene.Story == solver.Regions:
		return regionSearch
	case s.dag: // its edges show what is explored
		return noSearch
	case s.survey:
		return climbSearch
	case s.cards: // as do they
		return noSearch
	case scene.HasLevels():
		return tintSearch
	case scene.HasThreads():
		return threadSearch
	case scene.Story == solver.Route && scene.Ticks > 0 && scene.HasMovers && !s.large:
		return presentSearch
	case !scene.IsOpenGround():
		return flowSearch
	case s.medium:
		return tileSearch
	}
	return floodSearch
}

// chooseWake leaves a wake out where it would cover the whole board, or lie unseen under what the solver lays down.
func (s *style) chooseWake() searchForm {
	const many = 64
	scene := s.scene
	covered := slices.ContainsFunc(slices.Concat(s.kinds.quiet, s.kinds.shaped, s.kinds.written), func(p piece) bool {
		return scene.Census.AreAdded(p.chars) && scene.Census.Most(p.chars) > many
	})
	if !scene.HasMovers || scene.MovesInCrowds() || scene.HasLevels() || covered {
		return noSearch
	}
	return wakeSearch
}

// isStepwise reports whether small tiles pick out the latest step alone.
func (s *style) isStepwise() bool { return s.spec.Stepwise && s.search != presentSearch }

// isWatched reports whether anything is to be seen while the search runs. If not, the animation skips to the result.
func (s *style) isWatched() bool {
	changing := s.scene.Story != solver.Route || len(s.scene.Cues) > 0
	return !s.scene.HasPath() || s.scene.Steps() > 0 && (s.explored || s.dag || s.queue || changing)
}

func (s *style) chooseTerrain() terrainForm {
	switch {
	case !s.scene.HasLevels():
		return noTerrain
	case s.survey && !s.large:
		return fadingTerrain
	case s.survey && s.showsResult && !s.scene.FeaturesAll():
		return softTerrain
	case s.search == tintSearch:
		return tintedTerrain
	}
	return plainTerrain
}

// A groundForm is what the ground of a route is seen as.
type groundForm uint8

const (
	lineGround  groundForm = iota // passages, terrain, or the backdrop of threads
	openGround                    // one area
	tiledGround                   // tiles that can be counted
)

func (s *style) chooseGround() groundForm {
	switch {
	case !s.scene.Story.HasResult(), s.terrain != noTerrain, s.search == threadSearch, !s.scene.IsOpenGround():
		return lineGround
	case s.medium:
		return tiledGround
	}
	return openGround
}

// isRoom reports whether the board is seen as a room, with an edge and with blocks for walls.
func (s *style) isRoom() bool {
	switch {
	case s.ground == tiledGround:
		return true
	case s.result == journeyResult, s.search == threadSearch, !s.scene.HasSearch():
		// Thin lines would be lost among many blocks.
		return !s.scene.IsCorridors() && s.scene.HasFewWalls()
	}
	return s.ground == openGround
}

// A floorForm is how the floor's tiles are told apart.
type floorForm uint8

const (
	plainFloor floorForm = iota
	gridFloor            // lines, as the user asked
	tiledFloor           // lines, since the ground is tiles
	dottedFloor
)

func (s *style) chooseFloor() floorForm {
	switch {
	case s.spec.Shows(Grid):
		return gridFloor
	case s.ground == tiledGround:
		return tiledFloor
	case s.large && s.terrain == noTerrain:
		return dottedFloor
	}
	return plainFloor
}

// A wallForm is how walls are drawn.
type wallForm uint8

const (
	noWalls    wallForm = iota
	lineWalls           // they join up, as a maze's do
	blockWalls          // each fills its tile
	crossWalls          // a small cross, since blocks would outweigh a survey's trails
)

func (s *style) chooseWalls() wallForm {
	switch {
	case wallsAreKinds(s.scene.Board): // which are drawn as such
		return noWalls
	case s.terrain == noTerrain && !s.isRoom():
		return lineWalls
	case !s.scene.HasWalls():
		return noWalls
	case s.isRoom(), !s.survey:
		return blockWalls
	case s.small:
		return crossWalls
	}
	return noWalls
}

// A turnForm is how the turns that a path pays for are shown.
type turnForm uint8

const (
	noTurns turnForm = iota
	numberedTurns
	diamondTurns
)

func (s *style) chooseTurns() turnForm {
	switch {
	case s.spec.Captions.Terms.Turn == "", !s.large, s.cards:
		return noTurns
	case s.spec.Difference != nil && len(s.spec.Difference.Move) > 0: // the move's arrow needs their room, and their colour
		return noTurns
	case s.result == rivalResult && hasFewTurns(s.scene.Solution.Rival):
		return numberedTurns
	case s.walksBack() && s.scene.HasFacings:
		return diamondTurns
	}
	return noTurns
}

// A stateForm is how single states are drawn.
type stateForm uint8

const (
	noStates     stateForm = iota
	cardStates             // each has a card
	iconStates             // the current one, and all that wait
	listedStates           // the current one, and those in the queue's table
)

func (s *style) chooseStates() stateForm {
	switch {
	case s.cards:
		return cardStates
	case s.queue && s.large:
		return iconStates
	case s.queue:
		return listedStates
	case s.explored && s.large && s.scene.Story.HasResult(): // they would hold up a survey's climbing
		return iconStates
	}
	return noStates
}

// An endForm is how starts and goals are drawn.
type endForm uint8

const (
	noEnds     endForm = iota
	symbolEnds         // a survey's, which are many
	cornerEnds         // badges that make way for cards
	wordEnds           // labels, where a badge would pass for one of the board's letters
	badgeEnds
)

func (s *style) pinsLetters() bool {
	return slices.ContainsFunc(s.kinds.pinned, func(p piece) bool { return p.lettered })
}

func (s *style) chooseEnds() endForm {
	board := s.scene.Board
	switch {
	case s.survey && (s.cards || !s.small):
		return noEnds
	case s.survey:
		return symbolEnds
	case s.cards:
		return cornerEnds
	case s.pinsLetters() && s.scene.Story == solver.Route && len(board.Starts)+len(board.Goals) <= mostPins:
		return wordEnds
	}
	return badgeEnds
}

// A middleOwner is what has the middle of a tile. Anything else must keep to a corner, or go between tiles.
type middleOwner uint8

const (
	lineMiddle   middleOwner = iota // paths, edges and states, which lie over each other
	cardMiddle                      // a card for each state
	surveyMiddle                    // a survey's ends and counts
	digitMiddle                     // the tile's level
)

func (s *style) chooseMiddle() middleOwner {
	switch {
	case s.cards:
		return cardMiddle
	case !s.large:
		return lineMiddle
	case s.survey && (s.dag || !s.isUncounted()):
		return surveyMiddle
	case s.dag, s.terrain == noTerrain:
		return lineMiddle
	}
	return digitMiddle
}

// isUncounted is true of a close-up of a survey that kept one path to each goal, and so has no counts to show.
func (s *style) isUncounted() bool {
	return s.survey && s.scene.FeaturesAll() && s.scene.Solution.OnePath
}

// middleIsWritten reports whether the middle of a tile has something to read.
func (s *style) middleIsWritten() bool { return s.middle == cardMiddle || s.middle == digitMiddle }

func (s *style) chooseDigits() digitPlace {
	switch {
	case s.terrain == noTerrain, !s.large:
		return noDigits
	case s.middle == digitMiddle:
		return middleDigits
	}
	return cornerDigits
}
