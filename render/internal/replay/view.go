package replay

import (
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/compass"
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
	// Starts come first, and a log of settles alone holds nothing else.
	for n := range solver.Node(min(s.DAG.Len(), 4*len(s.Board.Starts))) {
		if _, known := facings[s.DAG.Point(n)]; !known && s.Pred(n) == solver.None {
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

func (s *Scene) isCorridors() bool {
	open := func(x, y int) bool {
		return !s.Board.IsWall(s.Board.Tiles[s.Board.Cell(image.Pt(x, y))])
	}
	const mostRows = 100 // which are sample enough
	rooms, tiles := 0, 1
	for y := s.View.Min.Y + 1; y < s.View.Max.Y; y += s.View.Dy()/mostRows | 1 {
		for x := s.View.Min.X + 1; x < s.View.Max.X; x++ {
			tiles++
			if open(x, y) && open(x-1, y) && open(x, y-1) && open(x-1, y-1) {
				rooms++
			}
		}
	}
	return 10*rooms < tiles
}

// ViewFacts are the extremes of the states in view, which size the figures written on them.
type ViewFacts struct {
	Slots int // on any one tile
	// Sum is the highest cost plus estimate.
	Cost, Estimate, Sum float64
	Fractional          bool // whether any estimate is not whole
	Unsettled           bool // whether any state is left in the queue
}

func (s *Scene) scanView() ViewFacts {
	most, seen := ViewFacts{Slots: 1}, make([]compass.Set, len(s.Board.Tiles))
	for n := range solver.Node(s.DAG.Len()) {
		if !s.DAG.Point(n).In(s.View) {
			continue
		}
		given, _ := s.Solution.Estimate(n)
		cost, estimate := s.Cost(n), s.Scale.Float(given)
		seen[s.DAG.Cell(n)] |= 1 << s.SlotOf(n)
		most.Slots = max(most.Slots, seen[s.DAG.Cell(n)].Len())
		most.Cost = max(most.Cost, cost)
		most.Estimate = max(most.Estimate, estimate)
		most.Sum = max(most.Sum, cost+estimate)
		most.Fractional = most.Fractional || estimate != math.Trunc(estimate)
		most.Unsettled = most.Unsettled || !s.DAG.Settled(n)
	}
	return most
}

// HasEstimates reports whether the search estimated the cost to a goal.
func (s *Scene) HasEstimates() bool {
	const mostTried = 16 // a trace may give none for its starts
	for n := range solver.Node(min(s.DAG.Len(), len(s.Board.Starts)+mostTried)) {
		if _, given := s.Solution.Estimate(n); given {
			return true
		}
	}
	return false
}

// colourRegions colours the map greedily. Each region starts from the next colour, so that all are used.
func (s *Scene) colourRegions() []uint8 {
	shades, colours := make([]uint8, len(s.Spans)), make([]compass.Set, len(s.Board.Tiles))
	for i, span := range s.Spans {
		var taken compass.Set
		for _, n := range s.Order[span.First:span.End] {
			for d := range compass.Sides.All() {
				if p := s.DAG.Point(n).Add(d.Offset()); p.In(s.Board.Bounds()) {
					taken |= colours[s.Board.Cell(p)]
				}
			}
		}
		shades[i] = uint8(i % canvas.RegionColours)
		for tries := 1; tries < canvas.RegionColours && taken&(1<<shades[i]) != 0; tries++ {
			shades[i] = (shades[i] + 1) % canvas.RegionColours
		}
		for _, n := range s.Order[span.First:span.End] {
			colours[s.DAG.Cell(n)] = 1 << shades[i]
		}
	}
	return shades
}
