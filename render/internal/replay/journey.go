package replay

import (
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/solver"
)

// A Journey is one best path, tile by tile, for a route that a line of one colour would not explain.
type Journey struct {
	Legs []Leg
	// Retraces is whether it goes both ways between any two tiles.
	Retraces bool
}

// A Leg is one tile of a journey.
type Leg struct {
	At   image.Point
	Cost float64 // at the end of its move
	Jump bool    // whether it is come to by a jump
	// Passing is whether it lies within a move, and is no state of the solver's.
	Passing bool
}

// A Pass is a journey's way through a tile. Either end may be compass.Centre.
type Pass struct {
	From, To compass.Direction
	Shade    uint8
}

// findJourney returns nil unless the route crosses itself, or covers most of the floor.
func (s *Scene) findJourney() *Journey {
	const long = 200
	result, _ := s.Solution.Result()
	if !s.HasPath() || s.Story != solver.Route || s.HasLevels() {
		return nil
	}
	j := &Journey{Legs: s.legs(result.Goals[0])}
	visited := make([]bool, len(s.Board.Tiles))
	returns := 0
	for _, leg := range j.Legs {
		if visited[s.Board.Cell(leg.At)] {
			returns++
		}
		visited[s.Board.Cell(leg.At)] = true
	}
	if returns > 0 {
		j.Retraces = retraces(j.Legs)
		return j
	}
	if s.MostPaths == 1 && len(j.Legs) >= long && 5*len(j.Legs) > 3*s.floorTiles() {
		return j
	}
	return nil
}

// legs follows one best path back from a goal. Waits and turns on the spot are left out.
func (s *Scene) legs(goal solver.Node) (legs []Leg) {
	for n := goal; n != solver.None; n = s.DAG.FirstPred(n) {
		pred, end := s.DAG.FirstPred(n), s.DAG.Point(n)
		jump, first := s.DAG.IsJump(pred, n), len(legs)
		for at := range s.DAG.Covered(pred, n) {
			legs = append(legs, Leg{At: at, Cost: s.Cost(n), Jump: jump, Passing: at != end})
		}
		slices.Reverse(legs[first:])
	}
	slices.Reverse(legs)
	return legs
}

func retraces(legs []Leg) bool {
	taken := map[[2]image.Point]bool{}
	for i := 1; i < len(legs); i++ {
		if taken[[2]image.Point{legs[i].At, legs[i-1].At}] {
			return true
		}
		taken[[2]image.Point{legs[i-1].At, legs[i].At}] = true
	}
	return false
}

// Shade returns a leg's place on the ramp, which runs from the start to the end.
func (j *Journey) Shade(leg int) uint8 { return shadeAt(leg, len(j.Legs)-1) }

func (j *Journey) pass(i int) Pass {
	pass := Pass{compass.Centre, compass.Centre, j.Shade(i)}
	leg := j.Legs[i]
	if i > 0 && !leg.Jump {
		pass.From = compass.DirectionOf(j.Legs[i-1].At.Sub(leg.At))
	}
	if i+1 < len(j.Legs) && !j.Legs[i+1].Jump {
		pass.To = compass.DirectionOf(j.Legs[i+1].At.Sub(leg.At))
	}
	return pass
}

// costOnShow returns the cost that the runner or the head of a journey has come to, or infinity if neither is on its way.
func (r *route) costOnShow(m Moment) float64 {
	switch {
	case m.Stage == Run:
		return RunnerAt(r.scene, m.Progress).Due
	case m.Stage == Reveal && r.opts.Track&TrackJourney != 0 && r.scene.Ticks > 0 && r.scene.HasSearch():
		return r.scene.Journey().Legs[max(r.field.LegsLaid-1, 0)].Cost
	}
	return math.Inf(1)
}

// revealJourney lays the route from its start.
func (r *route) revealJourney(progress float64) {
	j, f := r.scene.Journey(), r.field
	for end := int(progress * float64(len(j.Legs))); f.LegsLaid < end; f.LegsLaid++ {
		leg := j.Legs[f.LegsLaid]
		r.countTile(r.scene.Board.Cell(leg.At))
		if i := f.Index(leg.At); i != Outside {
			f.addPass(i, j.pass(f.LegsLaid))
		}
	}
}

// addPass lays a pass over any earlier ones, in place of one that it would wholly hide.
func (f *Field) addPass(i int, pass Pass) {
	t := f.change(i)
	t.Flags |= OnTrail
	t.TrailShade = pass.Shade
	if f.Passes == nil {
		return
	}
	others := slices.DeleteFunc(f.Passes[i], func(p Pass) bool { return p.From == pass.From && p.To == pass.To })
	f.Passes[i] = append(others, pass)
	f.changeNeighbours(i) // whose walls dim, and whose corners a diagonal cuts
}
