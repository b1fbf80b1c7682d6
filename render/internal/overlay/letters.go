package overlay

import (
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/render/internal/shape"
	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver"
)

// Letters tie the queue's list to the board.
func Letters(s *Stage) Overlay {
	size := max(s.Dots(16), min(s.Part(0.56), float64(s.Em)*1.5))
	chips := board.NewChipSetter(s.Painter)
	return func() {
		if s.Player.Moment.Stage == timeline.Puzzle {
			return
		}
		var taken []image.Rectangle
		if n, ok := s.Player.Current(); ok && chips == nil {
			taken = append(taken, square(s.Centre(s.DAG.Point(n)), int(s.Part(0.4))))
		}
		for i, queued := range s.Player.States.Queue.First(s.Rows) {
			if !s.DAG.Point(queued.Node).In(s.View) {
				continue
			}
			if chips != nil && !slices.Contains(taken, chips.Lead(queued.Node)) {
				lead := chips.Lead(queued.Node)
				s.Draw(shape.Pill{Size: lead.Size(), Radius: float64(lead.Dy()) * 0.3}, lead.Min, s.Inks.Text)
				s.Label(caption.Letter(i), lead.Sub(image.Pt(0, lead.Dy()/16)), float64(lead.Dy())*0.86, float64(lead.Dx()), s.Inks.Background)
				taken = append(taken, lead)
				continue
			}
			centre := s.letterPlace(queued.Node, size, taken)
			taken = append(taken, square(centre, int(size*0.9)))
			s.token(caption.Letter(i), centre, size, s.Inks.Text)
		}
	}
}

// Unlettered marks the states that wait beyond the end of the list.
func Unlettered(s *Stage) Overlay {
	const most = 2000
	return func() {
		if s.Player.Moment.Stage == timeline.Puzzle {
			return
		}
		for i, queued := range s.Player.States.Queue.First(most) {
			if at := s.DAG.Point(queued.Node); i >= s.Rows && at.In(s.View) {
				s.MarkQueued(at, s.DAG.Facing(queued.Node))
			}
		}
	}
}

// letterPlace is the middle of a state's tile if that is free, or else the side that it faces, or else the nearest gap.
func (s *Stage) letterPlace(n solver.Node, size float64, taken []image.Rectangle) image.Point {
	at := s.DAG.Point(n)
	centre, facing := s.Centre(at), scene.Toward(s.DAG.Facing(n))
	places := []image.Point{centre, centre.Add(facing.Offset().Mul(int(s.Part(0.26))))}
	if facing != scene.Centre && s.Player.Tiles[s.Player.Index(at)].Age != replay.Unseen {
		places = places[1:]
	}
	for ring := range 3 {
		for d := range scene.Centre {
			places = append(places, centre.Add(facing.Turn(int(d)).Offset().Mul(int(size*(0.5+0.5*float64(ring*ring))))))
		}
	}
	return s.firstFree(places, size*0.9, taken)
}

// firstFree returns the first place where a token has room, or else the first of all.
func (s *Stage) firstFree(places []image.Point, size float64, taken []image.Rectangle) image.Point {
	for _, p := range places {
		if box := square(p, int(size)); box.In(s.Room) && !slices.ContainsFunc(taken, box.Overlaps) && !slices.ContainsFunc(s.claimed, box.Overlaps) {
			return p
		}
	}
	return places[0]
}
