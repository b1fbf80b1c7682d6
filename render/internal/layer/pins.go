package layer

import (
	"image"
	"math"
	"slices"
	"strconv"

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
// The pin of a visit has its number on a tab.
func glyphPins(scene *replay.Scene, pieces []piece, visits []visit) Layer {
	l := glyphLayer("glyph pins", scene, pieces)
	l.Overlay = func(b *canvas.Brush, f *Frame) func() {
		p := &pinPainter{brush: b, frame: f, visits: visits, byChar: glyphsByChar(b, scene.Board, pieces)}
		p.places = scene.PlacesOf(allChars(pieces))
		p.plate = f.LooseIcon(canvas.Block, glyphPinSize(b, f))
		p.tabSide = min(int(p.plate.Size), b.Em*5/4)

		if len(scene.Solution.Changes) > 0 {
			return func() { p.paint(p.place()) }
		}
		pins := p.place()
		// Pins that never move keep later overlays off themselves.
		for _, pin := range pins {
			f.claim(p.boxOf(pin))
		}
		return func() { p.paint(pins) }
	}
	return l
}

// A glyphPin is a glyph in its place. Tile and centre are pixels.
type glyphPin struct {
	glyph        *glyph
	tile, centre image.Point
	number       int             // of its visit, from 1, or else 0
	tab          image.Rectangle // where the number stands
}

type pinPainter struct {
	brush   *canvas.Brush
	frame   *Frame
	visits  []visit
	byChar  [256]*glyph
	places  []image.Point
	plate   canvas.Icon
	tabSide int
}

func (p *pinPainter) plateAt(centre image.Point) image.Rectangle {
	return canvas.Square(centre, int(p.plate.Size))
}

func (p *pinPainter) boxOf(pin glyphPin) image.Rectangle { return p.plateAt(pin.centre).Union(pin.tab) }

// place sets the pins in turn, each clear of those before it, and each tab clear of those to come.
func (p *pinPainter) place() (pins []glyphPin) {
	f := p.frame
	var boxes []image.Rectangle
	for _, at := range p.places {
		if g := p.byChar[f.Player.CharAt(at)]; g != nil {
			number := 1 + slices.IndexFunc(p.visits, func(v visit) bool { return v.at == at })
			pins = append(pins, glyphPin{glyph: g, tile: f.Centre(at), centre: f.Centre(at), number: number})
			boxes = append(boxes, p.plateAt(f.Centre(at)))
		}
	}
	for i := range pins {
		pins[i] = p.firstFree(pins[i], boxes[:i], boxes[i+1:])
		boxes[i] = p.boxOf(pins[i])
	}
	return pins
}

// firstFree moves a pin to the first place where it has room, with its tab on any side. With no room, it stays on its tile.
func (p *pinPainter) firstFree(pin glyphPin, earlier, later []image.Rectangle) glyphPin {
	f := p.frame
	for _, centre := range placesAround(pin.tile, p.plate.Size) {
		inner := canvas.Square(centre, int(p.plate.Size*0.8))
		if !inner.In(f.Room) || f.isClaimed(inner, earlier) {
			continue
		}
		if pin.number == 0 {
			pin.centre = centre
			return pin
		}
		for _, tab := range p.tabsAround(centre) {
			spaced := tab.Inset(-2 * p.brush.Density)
			if tab.In(f.Room.Inset(p.brush.Em/2)) && !f.isClaimed(spaced, earlier) && !f.isClaimed(spaced, later) {
				pin.centre = centre
				pin.tab = tab
				return pin
			}
		}
	}
	if pin.number > 0 {
		pin.tab = p.tabsAround(pin.tile)[0]
	}
	return pin
}

// tabsAround returns the squares that touch a plate's sides.
func (p *pinPainter) tabsAround(centre image.Point) (tabs []image.Rectangle) {
	for _, way := range []image.Point{{1, 0}, {-1, 0}, {0, -1}, {0, 1}} {
		tabs = append(tabs, canvas.Square(centre.Add(way.Mul((int(p.plate.Size)+p.tabSide)/2)), p.tabSide))
	}
	return tabs
}

func (p *pinPainter) paint(pins []glyphPin) {
	b, f := p.brush, p.frame
	// A ring lets the eye follow one thing that moves among many.
	ring := f.LooseIcon(canvas.Ring, 2.1*p.plate.Size)
	ring.Stroke = p.plate.Size / 9
	for _, pin := range pins {
		if pin.centre != pin.tile {
			b.Draw(canvas.Line{To: pin.centre.Sub(pin.tile), Width: b.Px(1.5)}, pin.tile, pin.glyph.ink)
		}
	}
	for _, pin := range pins {
		if f.Scene.HasMovers && pin.glyph.piece.rare && !pin.glyph.piece.lettered {
			b.Outlined(ring, ring.Around(pin.centre).Min, pin.glyph.ink)
		}
		if pin.number > 0 && p.visits[pin.number-1].leg < f.Field.LegsLaid {
			p.paintNumbered(pin)
		} else {
			pin.glyph.draw(b, p.plate, p.plate.Around(pin.centre).Min)
		}
	}
}

// paintNumbered runs the tab on under the plate, within one border, so that they are one piece.
func (p *pinPainter) paintNumbered(pin glyphPin) {
	b, side := p.brush, float64(p.tabSide)
	corner := p.plate.Around(pin.centre).Min
	tab := pin.tab.Union(canvas.Square(pin.centre, p.tabSide))
	border := tab.Inset(-int(b.Border))
	b.Draw(p.plate.Grown(b.Border), corner, b.Inks.Background)
	b.Draw(canvas.Pill{Size: border.Size(), Radius: side/5 + b.Border}, border.Min, b.Inks.Background)
	b.Draw(canvas.Pill{Size: tab.Size(), Radius: side / 5}, tab.Min, b.Inks.Answer)
	b.Label(strconv.Itoa(pin.number), pin.tab, side*0.74, side*0.88, b.Inks.Background)
	borderless := *b
	borderless.Border = 0
	pin.glyph.draw(&borderless, p.plate, corner)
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
