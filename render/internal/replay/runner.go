package replay

import (
	"image"
	"math"

	"example.com/hoofprint.git/solver"
)

// A Runner is on its way along one best path.
type Runner struct {
	X, Y    float64 // in tiles, from the middle of tile 0,0
	Heading float64 // in radians, clockwise from north
	Paid    float64 // its total so far
	Due     float64 // its total at the nearest stop
	Turning bool
}

// The time that a runner takes, in steps.
const (
	turnTime = 2
	jumpTime = 4
	// It is home with this much of the stage to spare, for its total to be read.
	restFraction = 0.08
)

func moveTime(from, to solver.Stop) float64 {
	if to.Jump {
		return jumpTime
	}
	return float64(solver.Steps(from.At, to.At))
}

// RunTime returns how long a walk takes, in steps.
func RunTime(stops []solver.Stop) (total float64) {
	for i := 1; i < len(stops); i++ {
		total += float64(stops[i].Turns)*turnTime + moveTime(stops[i-1], stops[i])
	}
	return total
}

// RunnerAt returns the runner at some progress through the Run stage. It turns on the spot, and then moves.
func RunnerAt(s *Scene, progress float64) Runner {
	stops := s.Walk().Stops
	left := min(progress/(1-restFraction), 1) * RunTime(stops)
	r := Runner{Heading: heading(stops[0].Facing.Step())}
	for i, from := range stops {
		r.X = float64(from.At.X)
		r.Y = float64(from.At.Y)
		r.Paid = s.Scale.Float(from.Cost)
		r.Due = r.Paid
		if i == len(stops)-1 {
			break
		}
		to := stops[i+1]
		way := to.At.Sub(from.At)
		turning := float64(to.Turns) * turnTime
		moving := moveTime(from, to)
		next := heading(way)
		if to.Facing != solver.NoFacing {
			next = heading(to.Facing.Step())
		}
		if left < turning {
			r.Heading += math.Remainder(next-r.Heading, 2*math.Pi) * left / turning
			r.Turning = true
			break
		}
		r.Heading = next
		left -= turning
		if left < moving {
			r.X += float64(way.X) * left / moving
			r.Y += float64(way.Y) * left / moving
			if 2*left > moving {
				r.Due = s.Scale.Float(to.Cost)
			}
			if to.Turns > 0 {
				r.Paid = min(r.Paid+float64(to.Turns)*s.Solution.Prices().Turn, s.Scale.Float(to.Cost))
			}
			break
		}
		left -= moving
	}
	return r
}

func heading(way image.Point) float64 { return math.Atan2(float64(way.X), -float64(way.Y)) }
