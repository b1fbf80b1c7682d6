package layer

import (
	"image"
	"strings"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
)

// mostVisits is how many glyphs a board can have, and leave room for their numbers.
const mostVisits = 64

// A visit is a journey's first stop on a glyph.
type visit struct {
	leg int
	at  image.Point
}

// findVisits lists the stops on some characters, in order. It leaves out the far end of a
// portal, and what a move merely passes, such as a door on the way from key to key.
func findVisits(scene *replay.Scene, chars string) (visits []visit) {
	seen := map[image.Point]bool{}
	legs := scene.Journey().Legs
	charAt := func(leg int) byte { return scene.Board.Tiles[scene.Board.Cell(legs[leg].At)] }
	for i := 1; i < len(legs); i++ {
		leg := legs[i]
		throughPortal := leg.Jump && charAt(i) == charAt(i-1)
		if !leg.Passing && !throughPortal && !seen[leg.At] && strings.IndexByte(chars, charAt(i)) >= 0 {
			seen[leg.At] = true
			visits = append(visits, visit{i, leg.At})
		}
	}
	return visits
}

var visitSwatch = &Swatch{iconEms, func(s Sample) {
	s.pill(1, 0.2, 0, s.Inks.Answer)
	s.letter("1", s.Inks.Background)
}}

// visitKey explains the numbers on the pins: the order in which a journey comes to its glyphs.
func visitKey(scene *replay.Scene, visits []visit) Layer {
	alt := func(p *replay.Player) string {
		if !p.Moment.Stage.Solved() {
			return ""
		}
		var names []string
		for _, v := range visits {
			names = append(names, caption.Tidy(scene.Board.Char(scene.Board.Tiles[scene.Board.Cell(v.at)])))
		}
		return "It visits, in order: " + strings.Join(names, ", ") + "."
	}
	return Layer{Name: "visits", Legend: during(solved, entry(visitSwatch, "order of visits")), Alt: alt}
}
