package layer

import (
	"image"
	"strconv"
	"strings"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/typeset"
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

var visitSwatch = &Swatch{iconEms, func(s Sample) { s.token("1", s.Inks.Answer) }}

// visitNumbers gives the order in which a journey comes to its glyphs.
func visitNumbers(scene *replay.Scene, visits []visit, chars string) Layer {
	paint := func(b *canvas.Brush, f *Frame) func() {
		size := min(glyphPinSize(b, f), float64(b.Em)*0.9)
		disc := f.LooseIcon(canvas.Disc, size)
		centres := placeNumbers(b, f, visits, scene.PlacesOf(chars), size)
		style := b.Type.Fit(typeset.Style{Size: int(size * 0.74), Bold: true}, strconv.Itoa(len(visits)), int(size*0.84))
		return func() {
			for i, v := range visits {
				if v.leg < f.Field.LegsLaid && f.InView(v.at) {
					b.Outlined(disc, disc.Around(centres[i]).Min, b.Inks.Answer)
					b.Centre(style, strconv.Itoa(i+1), disc.Around(centres[i]), b.Inks.Background)
				}
			}
		}
	}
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
	return Layer{Name: "visits", Overlay: paint, Legend: during(solved, entry(visitSwatch, "order of visits")), Alt: alt}
}

// placeNumbers sets each number against its own glyph, clear of the others, and claims its place.
func placeNumbers(b *canvas.Brush, f *Frame, visits []visit, glyphs []image.Point, size float64) (centres []image.Point) {
	pin := glyphPinSize(b, f)
	var taken []image.Rectangle
	for _, at := range glyphs {
		taken = append(taken, canvas.Square(f.Centre(at), int(pin*0.7)))
	}
	for _, v := range visits {
		beside := placesAround(f.Centre(v.at), (pin+size)/2-b.Px(3))[1:]
		centre := f.firstFree(beside, size*0.6, taken)
		centres = append(centres, centre)
		f.claim(canvas.Square(centre, int(size)))
	}
	return centres
}
