package layer

import (
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// Choose picks a panel's layers, from the bottom up. The legend and the alt text follow the same order.
func Choose(spec *Spec, detail Detail) *Stack {
	stack := &Stack{Spec: spec, Detail: detail}
	s := newStyle(spec, detail)
	stack.addBoard(s)
	stack.addSearch(s)
	stack.addResult(s)
	stack.addDetails(s)
	stack.addStates(s)
	stack.addCards(s)
	stack.addRemarks(s)
	stack.addAnnotations(s)
	stack.addFinish(s)
	return stack
}

// add takes a layer if a condition holds. Each call has its own depth, by which compared panels merge their legends.
func (k *Stack) add(chosen bool, l Layer) {
	k.Offered = append(k.Offered, l.Name)
	if chosen {
		l.depth = len(k.Offered)
		k.Layers = append(k.Layers, l)
	}
}

func (k *Stack) addBoard(s style) {
	words := k.Spec.Captions
	bare := s.terrain == noTerrain

	k.add(true, ground(words, s.terrain, s.groundInk(), s.digits != noDigits, s.small))
	k.add(k.Spec.Scene.HasWater, waterKey())
	k.add(len(s.kinds.ground) > 0, kindGround(words, s.kinds.ground))
	k.add(s.grid, gridLines())
	k.add(s.tiled && !s.grid, tileLines())
	k.add(s.solid && !s.tiled, boardEdge())
	k.add(s.large && bare && !s.grid && !s.tiled, floorDots(!s.explored))
	k.addWalls(s)
}

func (k *Stack) addWalls(s style) {
	scene := k.Spec.Scene
	if wallsAreKinds(scene.Board) {
		return
	}
	bare, walled := s.terrain == noTerrain, scene.HasWalls()
	// Where most walls end up among explored ground, they must dim with it to stay distinct.
	wallsDim := s.explored && !s.rival && !s.journey && 4*len(scene.Order) > len(scene.Board.Tiles)
	hugged := s.open && scene.Solution.OnePath && scene.HasFewWalls()

	k.add(bare && !s.solid, walls(wallsDim, s.journey))
	k.add(walled && (s.solid || !bare && !s.survey), blocks(!bare, hugged))
	k.add(walled && !bare && s.survey && s.small, crosses())
}

func (s style) groundInk() inker { return groundInk(s.terrain, flowInk(s.brightEdge), s.brightEdge) }

func (k *Stack) addSearch(s style) {
	scene, words := k.Spec.Scene, k.Spec.Captions
	spreading := s.explored && !s.survey && !s.large

	k.add(s.watched, searchTime(scene.Story))
	k.add(scene.Ticks > 0, tickTime(scene))
	k.add(s.wake, wake(Entry{"first changed: early", wakeSwatch, "late"}, begun))
	k.add(s.present, wake(entry(wakeSwatch, "reached before"), s.searchShows))
	k.add(s.present, present(words))
	k.addExplored(s)
	k.addBand(s)
	k.add(len(s.kinds.ground) > 0, kindPatterns(s.kinds.ground))
	k.add(scene.HasWater, water())
	k.add(s.explored && scene.Story == solver.Regions, regions(s.brightEdge))
	k.add(spreading && !s.present, brightEdge(words))
	k.add(spreading, afterglow())
	k.add(s.survey, surveyInks(s.small))
	k.add(s.survey && s.result && !scene.FeaturesAll() && !s.dag, trails(words))
	k.add(s.dag && !s.linked, edges(words, !s.explored))
	k.add(s.survey && s.explored && !s.dag, climbs())
	k.add(s.survey && len(scene.Spans) > replay.FewLit, crowd())
	k.add(len(s.kinds.quiet) > 0, pieceShapes("crowded kinds", s.kinds.quiet))
}

// addExplored adds the ground that the search for a route has covered.
func (k *Stack) addExplored(s style) {
	scene, words := k.Spec.Scene, k.Spec.Captions
	tinted := s.terrain == tintedTerrain
	flowing := s.explored && scene.Story.HasResult() && s.terrain == noTerrain && !s.dag && !s.cards && !s.threads && !s.present
	// Beside a rival the search is cleared away, since the two routes are the subject.
	stays := !s.rival && !s.journey

	k.add(tinted, tints(words, stays))
	k.add(tinted && stays, searchEdge(s.brightEdge))
	k.add((tinted || flowing && s.open) && stays, unexplored(scene, tinted))
	k.add(flowing && !s.open, flow(words, s.brightEdge, stays))
	k.add(flowing && s.open && !s.tiled, openFlow(words, stays))
	k.add(flowing && s.tiled, settledTiles(words, !s.large && !words.Compared, s.brightEdge, stays))
	k.add(s.threads, threads(words, s.brightEdge, stays, s.small))
}

func (k *Stack) addResult(s style) {
	scene, words := k.Spec.Scene, k.Spec.Captions
	// Among stacked cards, the arrows between them are the path.
	arrowed := s.linked && k.cardForm(s).stacked() && !s.rival
	anyPaths, bare := (s.path || s.survey) && !arrowed, s.terrain == noTerrain

	k.addFade(s)
	k.add(anyPaths, paths(scene, s.widths, s.medium || !bare))
	k.add(s.digits != noDigits, levels(s.digits, over(bandInk, s.groundInk()), s.cards))
	k.add(s.journey, journey(words))
	k.add(s.path, walkBack(words, k.Detail, s.rival || arrowed, s.band))
	k.add(anyPaths && s.large && !s.rival && !s.tiled && !s.cards, arrows(words, s.widths, s.digits != noDigits))
	k.add(anyPaths && s.digits == middleDigits, pathLevels())
	k.add(s.path && s.medium && scene.Solution.Problem == nil && !scene.HasMovers, blocked())
}

func (k *Stack) addFade(s style) {
	k.add(s.path && s.terrain != tintedTerrain && (s.large || s.dag), fadeInks())
	k.add(s.path && s.large && !s.cards && !s.tiled, fade())
}

func (k *Stack) addBand(s style) {
	words := k.Spec.Captions
	slabs := s.tiled || s.digits != noDigits
	dots := s.tiled && s.large && !s.middleIsTaken() && !words.Compared

	k.add(s.band, band(words, slabs, dots))
	k.add(s.band && !s.medium, middleRoute())
}

// addDetails adds what is drawn over the best paths.
func (k *Stack) addDetails(s style) {
	scene, words := k.Spec.Scene, k.Spec.Captions
	marksTurns := s.path && s.large && scene.HasFacings && words.Terms.Turn != "" && !s.cards
	ends := s.survey && s.small && !s.cards

	k.add(marksTurns && !k.countsTurns(s), turns(words))
	k.add((s.path || s.survey) && s.small && scene.HasRuns, jumps(scene))
	k.add(s.journey && scene.HasRuns, journeyJumps(scene))
	k.add(len(s.kinds.shaped) > 0, pieceShapes("kinds", s.kinds.shaped))
	k.add(len(s.kinds.written) > 0, glyphs(scene.Board, s.kinds.written, regionInk(s.brightEdge)))
	k.add(ends, surveyEnds(words, s.large, s.uncounted))
	k.add(ends && s.result && s.large && scene.FeaturesAll() && !s.uncounted, counts(words))
	k.add(len(scene.Featured) > 0, featured(words, s.digits != noDigits))
}

func (k *Stack) countsTurns(s style) bool {
	return s.rival && s.large && !s.cards && k.Spec.Captions.Terms.Turn != "" && hasFewTurns(k.Spec.Scene.Solution.Rival)
}

func (k *Stack) addStates(s style) {
	scene, words := k.Spec.Scene, k.Spec.Captions
	waiting := s.states && s.large && scene.HasEdges && !s.cards
	aroundDigit := s.digits == middleDigits

	k.add(waiting, queued(words, aroundDigit))
	k.add(s.queue && !s.large, listed())
	k.add(s.dag && !s.linked, ties(s.cards || s.large && s.survey, !s.explored))
}

func (k *Stack) addCards(s style) {
	words := k.Spec.Captions
	form, boxer := k.cardForm(s), stateBoxer(tileBoxes)
	if s.cards {
		boxer = form.boxes
	}

	k.add(s.cards, cards(words, form, over(kindInk(s.kinds.ground), s.groundInk())))
	k.add(s.explored && !s.survey && !s.rival && k.Spec.Scene.AloneTiles > 0, alone(words, s.middleIsTaken()))
	k.add(s.cards, currentCard(words, form))
	k.add(s.large && s.queue && k.Spec.Scene.StepKind == solver.Settle, changed(boxer))
	k.add(s.linked, links(words, form, s.dag))
	k.add(s.cards && s.explored, cardTiles(k.Spec.Scene, k.Spec.LastStep))
	k.add(s.cards, cardKey(form.figures, s.explored))
}

func (k *Stack) cardForm(s style) cardForm {
	return cardForm{scene: k.Spec.Scene, figures: chooseFigures(k.Spec), choice: s.cardChoice(), linked: s.linked, topped: s.terrain != noTerrain}
}

func (s style) cardChoice() cardChoice {
	return cardChoice{explored: s.explored, best: s.path && !s.rival}
}

// cardCorner says where a badge goes when a card takes its tile: to a top corner that has no digit.
func (s style) cardCorner() *badgeCorner {
	corner := &badgeCorner{choice: s.cardChoice(), toward: compass.North.Turn(-1)}
	if s.terrain != noTerrain {
		corner.toward = compass.North.Turn(1)
	}
	return corner
}

// addRemarks adds what the user and the solver have to say of the result.
func (k *Stack) addRemarks(s style) {
	spec, scene, words := k.Spec, k.Spec.Scene, k.Spec.Captions

	k.add(len(spec.Notes) > 0, notes(spec.Notes))
	k.add(s.rival, rivalRoute(words, s.widths, s.cards))
	k.add(scene.Solution.Rival != nil && s.result, rivalVerdict(words))
	k.add(len(scene.Solution.Marks) > 0 && s.result, marks(scene))
	k.add(spec.Difference != nil && s.result, difference(spec.Difference, s.cards || s.digits == middleDigits))
}

func (k *Stack) addAnnotations(s style) {
	spec, scene, words := k.Spec, k.Spec.Scene, k.Spec.Captions
	// Whatever owns the middle of a tile shows which state is current.
	highlight := highlighter(stateDot)
	switch {
	case s.digits == middleDigits:
		highlight = highlightLevel
	case s.terrain != noTerrain:
		highlight = frameOnly
	}

	var visits []visit
	if s.journey && !scene.HasMovers && scene.Census.Most(s.kinds.letters) <= mostVisits {
		visits = findVisits(scene, s.kinds.letters)
	}

	k.add(s.states && (s.large || s.queue) && !s.cards, current(words, highlight))
	k.add(len(s.kinds.pinned) > 0, glyphPins(scene, s.kinds.pinned))
	k.add(!s.survey && !s.cards, badges(words, s.large, nil))
	k.add(len(visits) > 1, visitNumbers(scene, visits, s.kinds.letters))
	k.add(k.countsTurns(s), turnCounts())
	k.add(s.queue, queue(spec))
	k.add(scene.Arrives() && s.watched, arrival())
	k.add(s.path, tiePulses())
}

// addFinish adds what nothing else may cover, and the legend's last words.
func (k *Stack) addFinish(s style) {
	spec, scene, words := k.Spec, k.Spec.Scene, k.Spec.Captions

	k.add(true, callouts(k.Notes, spec.Notes, s.cards))
	k.add(!s.survey && s.cards, badges(words, true, s.cardCorner())) // over a note's frame
	k.add(s.large && spec.Alone && !s.cards && (!s.journey || scene.HasMovers) && canRun(scene), runner(scene))
	k.add(s.digits == cornerDigits, cornerKey(words))
	k.add(words.Note != "" && s.result && !words.Compared && !s.rival, solverNote(words))
}
