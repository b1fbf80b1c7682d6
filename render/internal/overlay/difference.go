package overlay

import (
	"image"

	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/shape"
)

// Difference rings the best-path tiles that a solver missed, and crosses those that it should not have.
func Difference(s *Compositor) Overlay {
	const most = 20_000
	missing, extra := s.mark(shape.Ring, max(s.Part(0.6), s.Px(6))), s.mark(shape.Cross, max(s.Part(0.42), s.Px(4)))
	missing.Stroke = max(s.Px(1.5), s.Part(0.11))
	extra.Stroke, extra.Box = missing.Stroke, missing.Box
	return func() {
		if s.Player.Moment.Stage != replay.Answer {
			return
		}
		for kind, tiles := range [][]image.Point{s.Difference.Missing, s.Difference.Extra} {
			m, ink := missing, s.Inks.Rival
			if kind == 1 {
				m, ink = extra, s.Inks.Goal
			}
			for _, at := range firstShown(tiles, most, func(at image.Point) bool { return at.In(s.View) }) {
				s.Outlined(m, over(m, s.Centre(at)).Min, ink)
			}
		}
	}
}
