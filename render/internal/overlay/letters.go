package overlay

import (
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/shape"
	"example.com/hoofprint.git/solver"
)

// Letters tie the queue's list to the board.
func Letters(s *Compositor) Overlay {
	chips := board.NewChipSetter(s.Painter)
	return func() {
		if s.Player.Moment.Stage == replay.Puzzle {
			return
		}
		var taken []image.Rectangle
		for i, queued := range s.Player.States.Queue.First(s.Rows) {
			switch at := s.DAG.Point(queued.Node); {
			case !at.In(s.View):
			case chips != nil && !slices.ContainsFunc(taken, chips.Box(queued.Node).Eq):
				lead := chips.Box(queued.Node)
				taken, lead.Max.X = append(taken, lead), lead.Min.X+lead.Dy()
				s.Draw(shape.Pill{Size: lead.Size(), Radius: float64(lead.Dy()) * 0.3}, lead.Min, s.Inks.Text)
				s.Label(caption.Letter(i), lead.Sub(image.Pt(0, lead.Dy()/16)), float64(lead.Dy())*0.86, float64(lead.Dx()), s.Inks.Background)
			default:
				centre, size := s.letterPlace(at, s.DAG.Facing(queued.Node), taken)
				taken = append(taken, square(centre, int(size*0.8)))
				s.token(caption.Letter(i), centre, size, s.Inks.Text)
			}
		}
	}
}

// Unlettered marks the states that wait beyond the end of the list.
func Unlettered(s *Compositor) Overlay {
	const most = 20_000
	return func() {
		if s.Player.Moment.Stage == replay.Puzzle {
			return
		}
		for i, queued := range s.Player.States.Queue.First(most) {
			if at := s.DAG.Point(queued.Node); i >= s.Rows && at.In(s.View) {
				s.MarkQueued(at, s.DAG.Facing(queued.Node))
			}
		}
	}
}

// letterPlace is a state's own place on its tile or, if that is taken, the nearest gap.
func (s *Compositor) letterPlace(at image.Point, facing solver.Facing, taken []image.Rectangle) (centre image.Point, size float64) {
	centre, size = s.Centre(at), min(s.Part(0.56), float64(s.Em)*1.5)
	way := compass.Toward(facing)
	places := []image.Point{centre}
	if s.IsShared(at) && way != compass.Centre {
		places[0], size = centre.Add(way.Offset().Mul(int(s.Part(board.SideSlot)))), min(size, s.Part(0.46))
	}
	size = max(size, s.Px(16))
	for ring := range 3 {
		for d := range compass.Centre {
			places = append(places, centre.Add(way.Turn(int(d)).Offset().Mul(int(size*(0.8+0.5*float64(ring*ring))))))
		}
	}
	return s.firstFree(places, size*0.8, taken), size
}

// firstFree returns the first place where a token has room, or else the first of all.
func (s *Compositor) firstFree(places []image.Point, size float64, taken []image.Rectangle) image.Point {
	for _, p := range places {
		if box := square(p, int(size)); box.In(s.Room) && !slices.ContainsFunc(taken, box.Overlaps) && !slices.ContainsFunc(s.claimed, box.Overlaps) {
			return p
		}
	}
	return places[0]
}
