package overlay

import (
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/shape"
	"example.com/hoofprint.git/solver"
)

// Current frames the one state that is being settled, in a shape that nothing else has.
func Current(s *Compositor) Overlay {
	reach := int(s.Border())
	frame := shape.Pill{Size: image.Pt(s.Cell+2*reach, s.Cell+2*reach), Radius: s.Part(0.22), Stroke: max(s.Px(2), min(s.Part(0.06), s.Px(3)))}
	solid, chips := shape.Pill{Size: frame.Size, Radius: frame.Radius}, board.NewChipSetter(s.Painter)
	return func() {
		n, ok := s.Player.Current()
		if !ok || !s.DAG.Point(n).In(s.View) {
			return
		}
		at, facing := s.DAG.Point(n), s.DAG.Facing(n)
		s.Draw(frame, s.Square(at).Inset(-reach).Min, s.Inks.Current)
		switch m := s.Mark(shape.Disc, s.Part(0.44)); {
		case chips != nil:
			chips.Paint(at, facing, s.DAG.Cost(n), s.Inks.Current)
		case s.Digits == board.MiddleDigits:
			s.Draw(solid, s.Square(at).Inset(-reach).Min, s.Inks.Current)
			s.Label(caption.Tidy(s.Board.Char(s.Player.Field.Tiles[s.Player.Field.Index(at)].Char)), s.Square(at), s.Part(0.55), s.Part(0.8), s.Inks.Strongest(s.Inks.Current))
		case s.Terrain != board.NoTerrain: // whose level stays in sight
		case facing == solver.NoFacing:
			s.Outlined(m, s.Square(at).Min, s.Inks.Current)
		default:
			out := 0.0
			if m.Symbol = shape.Dart; s.Waiting(at) > 0 { // which have slots of their own
				m.Size, out = s.Part(0.3), s.Part(board.SideSlot-0.04)
			}
			s.Outlined(board.Shifted(m, compass.Toward(facing), out), s.Square(at).Min, s.Inks.Current)
		}
	}
}

// pulse is a ring that grows and thins as part goes from 0 to 1.
func (s *Compositor) pulse(at image.Point, part, reach float64, ink raster.Ink) {
	const steps = 12 // so that few stencils are cut
	part = math.Floor(part*steps) / steps
	m := s.mark(shape.Ring, math.Round(max(s.Part(0.9), s.Px(12))+2*reach*math.Sqrt(part)))
	m.Stroke = s.Px(1) + max(s.Px(2.5), s.Part(0.09))*(1-part)
	s.Draw(m, over(m, s.Centre(at)).Min, ink)
}

// Beat rings the goal as the search reaches it.
func Beat(s *Compositor) Overlay {
	return func() {
		if m := s.Player.Moment; m.Stage == replay.Arrival {
			stops := s.Walk().Stops
			s.pulse(stops[len(stops)-1].At, m.Part, max(s.Part(0.7), float64(s.Em)*1.3), s.Inks.Goal)
		}
	}
}

// Pulses ring each tie as the walk back meets it. Where ties are many, only a few are rung.
func Pulses(s *Compositor) Overlay {
	const longest, overBy, leastApart = 0.2, 0.97, 0.03
	return func() {
		m, last := s.Player.Moment, -1.0
		if m.Stage != replay.Reveal {
			return
		}
		for _, tie := range s.Player.Field.Ties {
			if tie.Part-last < leastApart && len(s.Player.Field.Ties) > 12 || !tie.At.In(s.View) {
				continue
			}
			lasts := min(longest, overBy-tie.Part)
			if last = tie.Part; m.Part >= tie.Part && m.Part < tie.Part+lasts {
				s.pulse(tie.At, (m.Part-tie.Part)/lasts, max(s.Part(0.45), float64(s.Em)*0.7), s.Inks.Current)
			}
		}
	}
}

// CanRun reports whether a runner could be followed along the whole of a best path, and would hide no costs.
func CanRun(s *board.Spec) bool {
	const longest = 400
	if !s.Alone || !s.Arrives() || s.ShowsCosts {
		return false
	}
	stops := s.Walk().Stops
	return len(stops) > 1 && len(stops) <= longest && !slices.ContainsFunc(stops, func(stop solver.Stop) bool { return !stop.At.In(s.View) })
}

// Runner takes one best path from its start, with its total on a tag.
func Runner(s *Compositor) Overlay {
	body := s.mark(shape.Pointer, s.Part(0.62))
	style := raster.Style{Size: s.Em, Bold: true}
	return func() {
		m := s.Player.Moment
		if m.Stage != replay.Run {
			return
		}
		r := replay.RunnerAt(s.Scene, m.Part)
		centre := s.Centre(image.Point{}).Add(image.Pt(int(math.Round(s.Part(r.X))), int(math.Round(s.Part(r.Y)))))
		body.Angle = math.Mod(coarseAngle(r.Heading)+360, 360)
		s.Outlined(body, over(body, centre).Min, s.Inks.Start)
		face := body
		face.Symbol, face.Size = shape.Dart, body.Size*0.5
		s.Draw(face, over(body, centre).Min, s.Inks.Background)

		text := caption.Amount(r.Paid)
		if price := s.Solution.Prices().Turn; r.Turning && price > 0 {
			text += " + " + caption.Amount(price)
		}
		size := s.tagSize(style, []string{text})
		corner := centre.Sub(image.Pt(size.X/2, size.Y+int(body.Size*0.8)))
		if corner.Y < s.Room.Min.Y {
			corner.Y = centre.Y + int(body.Size*0.8)
		}
		s.tag(style, []string{text}, within(image.Rectangle{corner, corner.Add(size)}, s.Room.Inset(s.Em/3)))
	}
}
