package layer

import (
	"example.com/hoofprint.git/render/internal/compass"
)

// This file turns a style into what each layer is told, so that none has to ask about another.

func (s *style) groundOptions() groundOptions {
	return groundOptions{terrain: s.terrain, ink: s.groundInk(), slabs: s.digits != noDigits, underLines: s.small}
}

func (s *style) groundInk() inker { return groundInk(s.terrain, s.searchOptions()) }

func (s *style) searchOptions() searchOptions {
	return searchOptions{brightEdge: !s.large || s.survey, stepwise: s.isStepwise(), stays: !s.clearsSearch()}
}

// fillOptions are for a search that fills its tiles. Though it stays, a band may hide all of it.
func (s *style) fillOptions() searchOptions {
	opts := s.searchOptions()
	if s.hasBand() && s.scene.SettlesOnlyBest() {
		opts.stays = false
	}
	return opts
}

func (s *style) wallOptions() wallOptions {
	// Where most walls end up among explored ground, they must dim with it to stay distinct.
	mostlyExplored := s.explored && 4*len(s.scene.Order) > len(s.scene.Board.Tiles)
	return wallOptions{flatOnesDim: mostlyExplored && !s.clearsSearch(), strongOnesDim: s.result == journeyResult}
}

func (s *style) blockOptions() blockOptions {
	return blockOptions{
		amongLevels: s.terrain != noTerrain,
		hugged:      s.ground != lineGround && s.scene.Solution.OnePath && s.scene.HasFewWalls(),
	}
}

func (s *style) bandOptions() bandOptions {
	tiled := s.ground == tiledGround
	return bandOptions{
		slabs: tiled && s.edges != laneEdges || s.digits != noDigits, // a gap would cut through an arrowhead
		dots:  tiled && s.large && s.hasRoomForDots() && !s.spec.Captions.Compared,
	}
}

// hasRoomForDots reports whether a dot in the middle of a tile would neither hide anything, nor pass for a state.
func (s *style) hasRoomForDots() bool { return !s.middleIsWritten() && !s.queue && !s.dag }

func (s *style) pathOptions() pathOptions {
	return pathOptions{
		widths:    s.pathWidths(),
		bordered:  s.medium || s.terrain != noTerrain,
		protected: len(s.scene.Featured) == 0, // otherwise most of them are only trails
	}
}

func (s *style) pathWidths() pathWidths {
	thin, full := s.lineWidths()
	return pathWidths{thin: thin, full: full, counted: s.survey}
}

func (s *style) lineWidths() (thin, full lineWidth) {
	switch {
	case s.ground == tiledGround:
		return lineWidth{0.11, 2}, lineWidth{0.22, 4}
	case s.large && (s.cards || s.dag || s.terrain != noTerrain): // leaving room for figures
		return lineWidth{0.14, 4}, lineWidth{0.26, 6}
	case s.large:
		return lineWidth{0.19, 6}, lineWidth{0.42, 10}
	case s.survey:
		return lineWidth{0.2, 2}, lineWidth{0.5, 3}
	case s.medium:
		return lineWidth{0.34, 4}, lineWidth{0.66, 6}
	}
	return lineWidth{0.25, 2}, lineWidth{0.85, 2}
}

func (s *style) pathsDrawn() pathsDrawn {
	switch {
	case s.hasBand():
		return oneThroughBand
	case s.result == pathsResult:
		return everyPath
	}
	return onePath
}

func (s *style) pathSwatch() *Swatch {
	if s.result == linkResult {
		return bestLinkSwatch
	}
	return pathSwatch
}

func (s *style) surveyEndOptions() surveyEndOptions {
	return surveyEndOptions{scored: s.large, keepDigits: s.isUncounted()}
}

func (s *style) tieOptions() tieOptions {
	return tieOptions{inCorner: s.middle == cardMiddle || s.middle == surveyMiddle, onlyBest: !s.explored}
}

func (s *style) cardForm() cardForm {
	return cardForm{
		scene:   s.scene,
		figures: chooseFigures(s.spec),
		choice:  cardChoice{explored: s.explored, best: s.result == pathsResult || s.result == linkResult},
		linked:  s.edges == linkEdges,
		topped:  s.terrain != noTerrain,
	}
}

// stateBoxer gives a state the box of its card, or else of its tile.
func (s *style) stateBoxer() stateBoxer {
	if s.states == cardStates {
		return s.cardForm().boxes
	}
	return tileBoxes
}

// badgeCorner sends a badge whose tile has a card to a top corner that has no digit.
func (s *style) badgeCorner() badgeCorner {
	corner := badgeCorner{taken: s.cardForm().choice.covers, toward: compass.North.Turn(-1)}
	if s.terrain != noTerrain {
		corner.toward = compass.North.Turn(1)
	}
	return corner
}

// highlighter has whatever owns the middle of a tile show which state is current.
func (s *style) highlighter() highlighter {
	switch {
	case s.middle == digitMiddle:
		return highlightLevel
	case s.terrain != noTerrain:
		return frameOnly
	}
	return stateDot
}
