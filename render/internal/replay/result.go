package replay

import (
	"cmp"
	"image"
	"slices"

	"example.com/hoofprint.git/solver"
)

// HasPath reports whether the story ends in best paths to trace from the goal.
func (s *Scene) HasPath() bool {
	if s.HidesResult || !s.Story.HasResult() || s.Solution.Outcome != solver.Solved {
		return false
	}
	// With no edges there is a path only if the start is the goal.
	return s.MostPaths > 0 && (s.HasEdges || s.DAG.Len() == 1)
}

// HasRival reports whether there is a second route to draw.
func (s *Scene) HasRival() bool {
	return !s.HidesResult && s.Solution.Rival != nil && len(s.Solution.Rival.Walk.Stops) > 0
}

// Arrives reports whether the last search comes to a goal. In a series, the path may be an earlier one's.
func (s *Scene) Arrives() bool {
	return s.HasPath() && len(s.DAG.Searches()[len(s.DAG.Searches())-1].Goals) > 0
}

// HideResult leaves the scene with its search alone. Call it before anything is drawn.
func (s *Scene) HideResult() {
	s.HidesResult = true
	s.Featured = nil
}

// HidesCost reports whether a state's cost is the result that is hidden.
func (s *Scene) HidesCost(n solver.Node) bool {
	return s.HidesResult && s.Story.HasResult() && s.IsGoal(n)
}

// IsGoal reports whether a best path ends at a state.
func (s *Scene) IsGoal(n solver.Node) bool {
	searches := s.DAG.Searches()
	i, _ := slices.BinarySearchFunc(searches, n, func(search solver.Summary, n solver.Node) int { return cmp.Compare(search.End-1, n) })
	return i < len(searches) && isGoal(searches[i], n)
}

func isGoal(search solver.Summary, n solver.Node) bool {
	_, found := slices.BinarySearch(search.Goals, n)
	return found
}

// BestPoints yields the tiles that lie on a best path.
func (s *Scene) BestPoints(yield func(image.Point) bool) {
	for cell, best := range s.Best() {
		if best && !yield(s.Board.Point(cell)) {
			return
		}
	}
}

// IsTie reports whether one of the Links is the second into its state. A state with many ways in is one tie.
func (s *Scene) IsTie(i int) bool {
	links := s.Links()
	return i > 0 && links[i-1].To == links[i].To && (i < 2 || links[i-2].To != links[i].To)
}

// pathCount is a search's number of best paths, capped to fit the sums made of it.
func pathCount(search solver.Summary) float64 {
	count, _ := search.Paths.Float64()
	return min(count, 1e30)
}

// DimsSearch reports whether the search steps back behind an answer: a path, or tiles that the solver picks out of a flood.
func (s *Scene) DimsSearch() bool {
	isPicked := func(k solver.TileKind) bool { return k.Cost == 0 && s.Census.AreAdded(k.Chars) }
	isFlood := s.Story == solver.Route && s.Solution.Outcome == solver.Flood && s.HasSearch()
	return s.HasPath() || isFlood && slices.ContainsFunc(s.Board.Kinds, isPicked)
}

func (s *Scene) resultLinks() []solver.Link {
	result, _ := s.Solution.Result()
	return s.DAG.Links(result)
}

func (s *Scene) hasJumps() bool {
	return s.HasLongMoves && slices.ContainsFunc(s.Links(), func(l solver.Link) bool { return s.DAG.IsJump(l.From, l.To) })
}

func (s *Scene) bestWalk() solver.Walk {
	if s.HasRival() {
		return s.Solution.Rival.Best
	}
	walk, _ := s.Solution.BestWalk()
	return walk
}
