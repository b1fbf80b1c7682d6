package rival

import (
	"image"

	"example.com/hoofprint.git/solver"
)

// A detour must pass through one tile. Its states are the problem's, doubled:
// the low bit says whether the tile has been passed.
type detour struct {
	wrapped
	through image.Point
}

func (p detour) Starts() (starts []solver.State) {
	for _, s := range p.Problem.Starts() {
		starts = append(starts, doubled(s, p.at(s) == p.through))
	}
	return starts
}

func doubled(s solver.State, passed bool) solver.State {
	if passed {
		return s<<1 | 1
	}
	return s << 1
}

func (p detour) Goal(s solver.State) bool          { return s&1 == 1 && p.Problem.Goal(s>>1) }
func (p detour) Place(s solver.State) solver.Place { return p.Problem.Place(s >> 1) }
func (p detour) IsJump(from, to solver.State) bool { return p.wrapped.IsJump(from>>1, to>>1) }

func (p detour) Next(dst []solver.Edge, s solver.State) []solver.Edge {
	first, from := len(dst), s>>1
	dst = p.Problem.Next(dst, from)
	if reverser, ok := p.Problem.(solver.Reverser); ok && p.at(from) == p.through {
		dst = reverser.Back(dst, from)
	}
	for i := first; i < len(dst); i++ {
		dst[i].To = doubled(dst[i].To, s&1 == 1 || p.passes(from, dst[i].To))
	}
	return dst
}

func (p detour) passes(from, to solver.State) bool {
	a, b := p.at(from), p.at(to)
	heading, straight := solver.Heading(a, b)
	towards, inLine := solver.Heading(a, p.through)
	return b == p.through ||
		straight && inLine && towards == heading && solver.Steps(a, p.through) < solver.Steps(a, b) && !p.wrapped.IsJump(from, to)
}
