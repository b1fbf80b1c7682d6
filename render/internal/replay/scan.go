package replay

import (
	"cmp"
	"image"
	"math"

	"example.com/hoofprint.git/solver"
)

func (s *Scene) scanLog() {
	s.Order = make([]solver.Node, 0, cmp.Or(s.Solution.Settled(), s.DAG.Len()))
	whole := s.View == s.Board.Bounds()
	cues := map[solver.EventKind]int{}
	low := solver.Cost(math.MaxInt64)
	high := solver.Cost(0)
	peak := solver.Cost(0)
	for e := range s.Solution.Log.Events() {
		switch e.Kind {
		case s.StepKind:
			span := &s.Spans[len(s.Spans)-1]
			cost := s.DAG.Cost(e.Node)
			s.Order = append(s.Order, e.Node)
			peak = max(peak, cost)
			span.End++
			if whole || s.DAG.Point(e.Node).In(s.View) {
				span.InView++
				low, high = min(low, cost), max(high, cost)
			}
		case solver.Begin:
			s.Spans = append(s.Spans, Span{First: len(s.Order), End: len(s.Order)})
		case solver.Change, solver.Mark, solver.Report, solver.Tick:
			s.Cues = append(s.Cues, Cue{e.Kind, cues[e.Kind], len(s.Order)})
			cues[e.Kind]++
		}
	}
	s.Ticks = cues[solver.Tick]
	s.LowCost = s.Scale.Float(min(low, high))
	s.HighCost = s.Scale.Float(high)
	s.PeakCost = s.Scale.Float(peak)
}

func (s *Scene) scanDAG() {
	whole := s.Scale == 0 || s.Scale == 1
	for _, search := range s.DAG.Searches() {
		s.MostPaths = max(s.MostPaths, pathCount(search))
		for n := search.First; n < search.End; n++ {
			s.HasFacings = s.HasFacings || s.DAG.Facing(n) != solver.NoFacing
			s.Fractional = s.Fractional || !whole && s.Cost(n) != math.Trunc(s.Cost(n))
			if !s.HasRuns { // one run settles all that scanEdges looks for
				s.scanEdges(n)
			}
		}
	}
}

func (s *Scene) scanEdges(n solver.Node) {
	for from := range s.DAG.Preds(n) {
		if from != solver.None {
			way := s.DAG.Point(n).Sub(s.DAG.Point(from))
			across, down := max(way.X, -way.X), max(way.Y, -way.Y)
			s.HasEdges = true
			s.HasLongMoves = s.HasLongMoves || across+down > 1
			s.HasRuns = s.HasRuns || max(across, down) > 1
		}
	}
}

func (s *Scene) scanBoard() {
	s.Census = takeCensus(s.Solution)
	changed := map[image.Point]bool{}
	for _, c := range s.Solution.Changes {
		s.HasMovers = s.HasMovers || changed[c.At]
		changed[c.At] = true
	}
}
