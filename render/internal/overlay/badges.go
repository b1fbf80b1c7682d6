package overlay

import (
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/shape"
	"example.com/hoofprint.git/solver"
)

// A badge is the S or E of a route.
type badge struct {
	mark   shape.Mark
	centre image.Point
	letter string
	ink    raster.Ink
}

// Badges mark a route's ends. A large tile holds its own. A small one, or one full of
// costs, gets a pin that points at it from a corner where it hides little.
func Badges(s *Compositor) Overlay {
	const mostPins, mostBadges = 4, 4096 // of one kind
	goals := make([]replay.End, len(s.Board.Goals))
	for i, at := range s.Board.Goals {
		goals[i].At = at
	}
	var badges []badge
	for kind, ends := range [][]replay.End{s.Starts(), goals} {
		ends = firstShown(ends, mostBadges, func(end replay.End) bool { return end.At.In(s.View) })
		for _, end := range ends {
			b := badge{centre: s.Centre(end.At), letter: "SE"[kind : kind+1], ink: []raster.Ink{s.Inks.Start, s.Inks.Goal}[kind]}
			switch {
			case s.Detail == board.Large && !s.ShowsCosts:
				if kind == 1 && len(s.Board.Starts) <= mostPins && slices.Contains(s.Board.Starts, end.At) {
					b.letter = "S·E"
				}
				b.mark = s.onTile(end.Facing)
			case len(ends) <= mostPins:
				b = s.pin(b)
			default:
				b.mark, b.letter = s.mark(shape.Disc, min(max(s.Part(0.8), s.Px(3)), s.Px(9))), ""
			}
			if badges = append(badges, b); len(ends) <= mostPins {
				s.claimed = append(s.claimed, square(b.centre, int(b.mark.Size)))
			}
		}
	}
	return func() {
		for _, b := range badges {
			box := over(b.mark, b.centre)
			s.Outlined(b.mark, box.Min, b.ink)
			s.Label(b.letter, box, b.mark.Size*0.66, b.mark.Size*0.86, s.Inks.Background)
		}
	}
}

// onTile takes more of a small tile, to keep its letter readable.
func (s *Compositor) onTile(facing solver.Facing) shape.Mark {
	m := s.mark(shape.Disc, min(s.Part(0.6)+s.Px(6), s.Part(0.9)))
	if facing != solver.NoFacing {
		m.Symbol = shape.Pointer
	}
	return board.Shifted(m, compass.Toward(facing), 0)
}

// pin moves a badge to the best corner of its tile. With no room at any, it is a dot.
func (s *Compositor) pin(b badge) badge {
	size, tile, least := max(float64(s.Em)*0.94, s.Px(16), s.Part(0.34)), b.centre, math.MaxInt
	placed := badge{s.mark(shape.Disc, max(s.Part(0.8), s.Px(4))), tile, "", b.ink}
	for d := range compass.Corners.All() {
		b.centre = tile.Add(d.Offset().Mul(int(size/2 + max(s.Part(0.3), s.Px(1)))))
		head := square(b.centre, int(size))
		// All else being equal, it stands off the board.
		if cost := 16*s.hides(head) + area(head.Intersect(s.Rect)); head.In(s.Room) && cost < least {
			b.mark = s.mark(shape.Drop, size)
			b.mark.Angle = 45 * float64(d.Opposite()-1)
			placed, least = b, cost
		}
	}
	return placed
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }
