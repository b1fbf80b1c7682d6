package layer

import (
	"image"
	"math"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// mostGlyphPins returns how many glyphs can be drawn larger than their tiles, and leave the board to be seen.
func mostGlyphPins(board *solver.Board) int {
	const least, most, tilesEach = 64, 256, 40
	return max(least, min(len(board.Tiles)/tilesEach, most))
}

// glyphPins draws a few pieces larger than their tiles. Where two would overlap, one steps aside on a leader.
func glyphPins(scene *replay.Scene, pieces []piece) Layer {
	l := glyphLayer("glyph pins", scene, pieces)
	l.Overlay = func(b *canvas.Brush, f *Frame) func() {
		byChar := glyphsByChar(b, scene.Board, pieces)
		places := scene.PlacesOf(allChars(pieces))
		plate := f.LooseIcon(canvas.Block, glyphPinSize(b, f))
		// A ring lets the eye follow one thing that moves among many.
		ring := f.LooseIcon(canvas.Ring, 2.1*plate.Size)
		ring.Stroke = plate.Size / 9
		place := func() []glyphPin { return placeGlyphPins(f, places, &byChar, plate.Size) }

		// Pins that never move keep later overlays off themselves.
		pins := place()
		moving := len(scene.Solution.Changes) > 0
		for _, pin := range pins {
			if !moving {
				f.claim(canvas.Square(pin.centre, int(plate.Size)))
			}
		}
		return func() {
			if moving {
				pins = place()
			}
			for _, pin := range pins {
				if pin.centre != pin.tile {
					b.Draw(canvas.Line{To: pin.centre.Sub(pin.tile), Width: b.Px(1.5)}, pin.tile, pin.glyph.ink)
				}
			}
			for _, pin := range pins {
				if scene.HasMovers && pin.glyph.piece.rare && !pin.glyph.piece.lettered {
					b.Outlined(ring, ring.Around(pin.centre).Min, pin.glyph.ink)
				}
				pin.glyph.draw(b, plate, plate.Around(pin.centre).Min)
			}
		}
	}
	return l
}

// A glyphPin is a glyph in its place. Tile and centre are pixels.
type glyphPin struct {
	glyph        *glyph
	tile, centre image.Point
}

func placeGlyphPins(f *Frame, places []image.Point, byChar *[256]*glyph, size float64) (pins []glyphPin) {
	var taken []image.Rectangle
	for _, at := range places {
		g := byChar[f.Player.CharAt(at)]
		if g == nil {
			continue
		}
		tile := f.Centre(at)
		centre := f.firstFree(placesAround(tile, size), size*0.8, taken)
		pins = append(pins, glyphPin{g, tile, centre})
		taken = append(taken, canvas.Square(centre, int(size)))
	}
	return pins
}

func glyphPinSize(b *canvas.Brush, f *Frame) float64 {
	return math.Round(max(f.Fraction(0.72), min(float64(b.Em)*0.85, b.Px(22)), b.Px(15)))
}

// placesAround returns a point, and then two rings of places for a thing of some size around it.
func placesAround(centre image.Point, size float64) []image.Point {
	places := []image.Point{centre}
	for ring := 1.0; ring <= 2; ring++ {
		for _, way := range []image.Point{{1, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}} {
			places = append(places, centre.Add(way.Mul(int(size*ring+1))))
		}
	}
	return places
}
