package board

// A Style is how a panel's layers share its tiles. It is decided once, from the story and the layers shown.
type Style struct {
	Terrain Terrain
	Digits  Digits
	// ShowsCosts is whether the middle of each tile holds its costs, so that all else must keep clear of it.
	ShowsCosts bool
	// CornerTies moves the mark of a tie out of a middle that is taken.
	CornerTies bool
	// BrightEdge lights the tiles just settled. Without it, the one state being settled is marked.
	BrightEdge bool
	Path       PathStyle
}

// Terrain is how a board's levels are shown.
type Terrain uint8

// The ways to show terrain.
const (
	NoTerrain     Terrain = iota
	PlainTerrain          // under lines
	TintedTerrain         // in the search's colours, since lines would hide the levels
	SoftTerrain           // under trails and digits
	FadingTerrain         // full at first, and then almost gone under trails that give the height themselves
)

// Digits is where a tile's level is written.
type Digits uint8

// The places for digits.
const (
	NoDigits Digits = iota
	MiddleDigits
	CornerDigits
)

// A PathStyle is the range of a best path's width.
type PathStyle struct {
	Thin, Full LineWidth
	// Counted has the width follow the number of paths, where otherwise it follows their share.
	Counted bool
}

// A LineWidth is a part of a tile's side, and the least that it may be in logical pixels.
type LineWidth struct {
	Part  float64
	Least int
}

// AtTile returns the spec for tiles of a logical size.
func (s Spec) AtTile(side float64) *Spec {
	s.Detail = detailFor(side)
	survey, large := s.IsSurvey(), s.Detail == Large
	s.Style = Style{Terrain: s.terrain(), ShowsCosts: s.Shows(Costs), BrightEdge: !large || survey}
	s.CornerTies = s.ShowsCosts || large && survey
	crowded := s.ShowsCosts || s.Shows(DAG)
	switch {
	case s.Terrain == NoTerrain || !large:
	case crowded || survey:
		s.Digits = CornerDigits
	default:
		s.Digits = MiddleDigits
	}
	switch {
	case large && (crowded || s.Terrain != NoTerrain): // leaving room for figures
		s.Path = PathStyle{LineWidth{0.14, 4}, LineWidth{0.26, 6}, survey}
	case large:
		s.Path = PathStyle{LineWidth{0.19, 6}, LineWidth{0.42, 10}, survey}
	case survey:
		s.Path = PathStyle{LineWidth{0.2, 2}, LineWidth{0.5, 3}, survey}
	case s.Detail == Medium:
		s.Path = PathStyle{LineWidth{0.34, 4}, LineWidth{0.66, 6}, survey}
	default:
		s.Path = PathStyle{LineWidth{0.25, 2}, LineWidth{0.85, 2}, survey}
	}
	return &s
}

func (s *Spec) terrain() Terrain {
	switch {
	case !s.HasLevels():
		return NoTerrain
	case s.IsSurvey() && s.Detail < Large:
		return FadingTerrain
	case s.IsSurvey():
		return SoftTerrain
	case s.Story.HasResult() && s.Shows(Explored) && !s.Shows(DAG):
		return TintedTerrain
	}
	return PlainTerrain
}
