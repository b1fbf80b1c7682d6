package layer

import (
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// Choose picks a panel's layers, from the bottom up. The legend and the alt text follow the same order.
// Layers that exclude each other test one of the enums in style.go, and never each other's conditions.
func Choose(spec *Spec, detail Detail) *Stack {
	k := &Stack{Spec: spec, Detail: detail}
	s := newStyle(spec, detail)
	k.addBoard(s)
	k.addExplored(s)
	k.addGroundPatterns(s)
	k.addSearches(s)
	k.addRoute(s)
	k.addLandmarks(s)
	k.addStates(s)
	k.addRemarks(s)
	k.addPointers(s)
	return k
}

// add takes a layer if a condition holds. Each call has its own depth, by which compared panels merge their legends.
func (k *Stack) add(chosen bool, l Layer) {
	k.Offered = append(k.Offered, l.Name)
	if chosen {
		l.depth = len(k.Offered)
		k.Layers = append(k.Layers, l)
	}
}

// addBoard adds the puzzle as it is given: ground, floor and walls.
func (k *Stack) addBoard(s *style) {
	scene, words := k.Spec.Scene, k.Spec.Captions

	k.add(true, ground(words, s.groundOptions()))
	k.add(scene.HasWater(), waterKey())
	k.add(len(s.kinds.ground) > 0, kindGround(words, s.kinds.ground))
	k.add(s.floor == gridFloor, gridLines())
	k.add(s.floor == tiledFloor, tileLines())
	k.add(s.isRoom() && s.ground != tiledGround, boardEdge())
	k.add(s.floor == dottedFloor, floorDots(!s.explored))
	k.add(s.walls == lineWalls, walls(s.wallOptions()))
	k.add(s.walls == blockWalls, blocks(s.blockOptions()))
	k.add(s.walls == crossWalls, crosses())
}

// addExplored adds the ground that the search for a route has covered, and the time to watch it.
func (k *Stack) addExplored(s *style) {
	scene, words := k.Spec.Scene, k.Spec.Captions
	search := s.searchOptions()
	tinted := s.search == tintSearch
	fillsGround := tinted || s.search == tileSearch || s.search == floodSearch
	byCost := !s.large && !words.Compared
	fill := s.fillOptions()

	k.add(s.isWatched(), searchTime(scene.Story))
	k.add(scene.Ticks > 0, tickTime(scene))
	k.add(s.search == wakeSearch, wakeOfChanges())
	k.add(s.search == presentSearch, wakeOfSearch(search))
	k.add(s.search == presentSearch, present(words))
	k.add(s.search == tintSearch, tints(words, fill))
	k.add(s.search == tintSearch && search.stays, searchEdge(search))
	k.add(fillsGround && search.stays, unexplored(scene, tinted))
	k.add(s.search == flowSearch, flow(words, search))
	k.add(s.search == floodSearch, openFlow(words, fill))
	k.add(s.search == tileSearch, settledTiles(words, fill, byCost))
	k.add(s.search == threadSearch, threads(words, search, k.Detail))
}

// addGroundPatterns adds what says, over the search's colours, what a tile is.
func (k *Stack) addGroundPatterns(s *style) {
	scene, words := k.Spec.Scene, k.Spec.Captions

	k.add(s.hasBand(), band(words, s.bandOptions()))
	k.add(s.hasBand() && !s.medium, middleRoute())
	k.add(len(s.kinds.ground) > 0, kindPatterns(s.kinds.ground, s.edges != noEdges))
	k.add(scene.HasWater(), water())
}

// addSearches adds the searches that are drawn over the ground and its patterns: regions, a survey's, and the DAG.
func (k *Stack) addSearches(s *style) {
	scene, words := k.Spec.Scene, k.Spec.Captions
	glows := s.explored && !s.survey && !s.large
	leavesTrails := s.survey && s.showsResult && !scene.FeaturesAll()

	k.add(s.search == regionSearch, regions(s.searchOptions()))
	k.add(glows && s.isStepwise(), latestStep(words))
	k.add(glows && !s.isStepwise() && s.search != presentSearch, brightEdge(words))
	k.add(glows && !s.isStepwise(), afterglow())
	k.add(s.survey, surveyInks(k.Detail))
	k.add(leavesTrails && s.edges == noEdges, trails(words))
	k.add(s.edges == laneEdges, edges(words, !s.explored, s.hasBand()))
	k.add(s.search == climbSearch, climbs())
	k.add(s.survey && len(scene.Spans) > replay.FewLit, crowd())
	k.add(len(s.kinds.quiet) > 0, pieceShapes("crowded kinds", s.kinds.quiet))
}

// addRoute adds the result: its lines, the search's fading behind them, and the digits that lie over them.
func (k *Stack) addRoute(s *style) {
	scene, words := k.Spec.Scene, k.Spec.Captions
	// Cards and tiles are steps that can be counted, and stay as they are behind the answer.
	plainTiles := s.large && s.middle != cardMiddle && s.ground != tiledGround
	hasArrows := (plainTiles || s.large && s.dag && !s.cards) && (s.result == pathsResult || s.result == surveyResult)

	k.add(s.walksBack() && s.search != tintSearch && (s.large || s.dag), fadeInks())
	k.add(s.walksBack() && plainTiles, fade())
	k.add(s.hasPathLines(), paths(scene, s.pathOptions()))
	k.add(s.digits != noDigits, levels(s.digits, over(bandInk, s.groundInk()), s.cards))
	k.add(s.result == journeyResult, journey(words))
	k.add(s.walksBack(), walkBack(words, k.Detail, s.pathsDrawn(), s.pathSwatch()))
	k.add(hasArrows, arrows(words, s.pathWidths(), s.digits))
	k.add(s.hasPathLines() && s.digits == middleDigits, pathLevels())
	k.add(s.walksBack() && s.medium && canBeBlocked(scene), blocked())
	k.add(s.turns == diamondTurns, turns(words))
	k.add((s.walksBack() || s.survey) && s.small && scene.HasRuns, jumps(scene))
	k.add(s.result == journeyResult && scene.HasRuns, journeyJumps(scene))
}

// addLandmarks adds what stands on the board, and must show over a route.
func (k *Stack) addLandmarks(s *style) {
	scene, words := k.Spec.Scene, k.Spec.Captions
	counted := s.middle == surveyMiddle && s.showsResult && scene.FeaturesAll() && !s.isUncounted()

	k.add(len(s.kinds.shaped) > 0, pieceShapes("kinds", s.kinds.shaped))
	k.add(len(s.kinds.written) > 0, glyphs(scene, s.kinds.written, regionInk(s.searchOptions())))
	k.add(s.ends == symbolEnds, surveyEnds(words, s.surveyEndOptions()))
	k.add(counted, counts(words))
	k.add(len(scene.Featured) > 0, featured(words, s.digits))
}

// addStates adds what the search knows of single states.
func (k *Stack) addStates(s *style) {
	scene, words := k.Spec.Scene, k.Spec.Captions
	form := s.cardForm()
	showsAlone := s.explored && !s.survey && s.result != rivalResult && scene.AloneTiles > 0

	k.add(s.states == iconStates && scene.HasEdges, queued(words, s.digits))
	k.add(s.states == listedStates, listed())
	k.add(s.edges == laneEdges, ties(s.tieOptions()))
	k.add(s.states == cardStates, cards(words, form, over(kindInk(s.kinds.ground), s.groundInk())))
	k.add(showsAlone, alone(words, !s.hasRoomForDots()))
	k.add(s.states == cardStates, currentCard(words, form))
	k.add(s.queue && s.large && scene.StepKind == solver.Settle, changed(s.stateBoxer()))
	k.add(s.edges == linkEdges, links(words, form, s.dag))
	k.add(s.states == cardStates && s.explored, cardTiles(scene, k.Spec.LastStep))
	k.add(s.states == cardStates, cardKey(form.figures, s.explored))
}

// addRemarks adds what the user and the solver have to say of the result.
func (k *Stack) addRemarks(s *style) {
	spec, scene, words := k.Spec, k.Spec.Scene, k.Spec.Captions

	k.add(len(spec.Notes) > 0, notes(spec.Notes))
	k.add(s.result == rivalResult, rivalRoute(words, s.pathWidths(), s.middle == cardMiddle))
	k.add(scene.Solution.Rival != nil && s.showsResult, rivalVerdict(words))
	k.add(len(scene.Solution.Marks) > 0 && s.showsResult, marks(scene))
	k.add(spec.Difference != nil && s.showsResult, difference(spec.Difference, s.middleIsWritten()))
}

// addPointers adds the overlays that point at a tile, and the legend's last words. Each keeps clear of those before it.
func (k *Stack) addPointers(s *style) {
	spec, scene, words := k.Spec, k.Spec.Scene, k.Spec.Captions
	visits := s.kinds.visits
	// A journey has a head of its own, but only a runner is slow enough to be seen dodging.
	runs := s.large && spec.Alone && s.middle != cardMiddle && (s.result != journeyResult || scene.HasMovers)

	k.add(s.states == iconStates || s.states == listedStates, current(words, s.highlighter()))
	// Pins claim their places before badges do. Beside the words for the ends, they go over those words' rings instead.
	k.add(len(s.kinds.pinned) > 0 && s.ends != wordEnds, glyphPins(scene, s.kinds.pinned, visits))
	k.add(s.ends == wordEnds, endWords(words))
	k.add(s.ends == badgeEnds, badges(words, k.Detail))
	k.add(len(visits) > 0, visitKey(scene, visits))
	k.add(s.turns == numberedTurns, turnCounts())
	k.add(s.queue, queue(spec))
	k.add(scene.Arrives() && s.isWatched(), arrival())
	k.add(s.walksBack(), tiePulses())
	k.add(true, callouts(k.Notes, spec.Notes, s.middle == cardMiddle))
	k.add(len(s.kinds.pinned) > 0 && s.ends == wordEnds, glyphPins(scene, s.kinds.pinned, visits))
	k.add(s.ends == cornerEnds, cornerBadges(words, s.badgeCorner())) // over a note's frame
	k.add(runs && canRun(scene), runner(scene))
	k.add(s.digits == cornerDigits, cornerKey(words))
	k.add(words.Note != "" && s.showsResult && !words.Compared && s.result != rivalResult, solverNote(words))
}
