package replay

import (
	"image"
	"slices"

	"example.com/hoofprint.git/solver"
)

// An End is a start or a goal of a route.
type End struct {
	At     image.Point
	Facing solver.Facing
}

// Starts returns the board's starts, each with the way that the search first faces there.
func (s *Scene) Starts() []End {
	facings := map[image.Point]solver.Facing{}
	// The starts are the first nodes, at most one for each facing. In a log with no edges, any later node would pass for one.
	for n := range solver.Node(min(s.DAG.Len(), 4*len(s.Board.Starts))) {
		if _, known := facings[s.DAG.Point(n)]; !known && s.DAG.FirstPred(n) == solver.None {
			facings[s.DAG.Point(n)] = s.DAG.Facing(n)
		}
	}
	starts := make([]End, len(s.Board.Starts))
	for i, at := range s.Board.Starts {
		starts[i] = End{at, facings[at]}
	}
	return starts
}

// OtherStarts returns where the search that is showing begins, in a series whose searches
// begin in different places. It returns nil if the board's own starts are right.
func (p *Player) OtherStarts() (ends []End) {
	s := p.scene
	if s.Story != solver.Series || p.Moment.Stage.Solved() {
		return nil
	}
	result, _ := s.Solution.Result()
	starts := s.DAG.Starts(s.DAG.Searches()[max(p.Totals.Searches-1, 0)])
	if slices.Equal(starts, s.Board.Starts) || !slices.Equal(s.DAG.Starts(result), s.Board.Starts) {
		return nil
	}
	for _, at := range starts {
		ends = append(ends, End{At: at})
	}
	return ends
}
