package paint

import (
	"image"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/layout"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/solver"
)

// badges are the S and E of a route. A large tile holds its own. A small one gets
// a pin that points at it from one side, where it does not hide the path's end.
type badges struct {
	onTiles map[image.Point]badge
	pins    []pin
}

type badge struct {
	letter string
	ink    raster.Ink
	facing solver.Facing
}

// A pin is stamped again over every frame. Its halo has a hard edge and covers all
// the rest of it, so doing that changes nothing unless a tile was painted over it.
type pin struct {
	badge
	*surface
	halo, body, dot *raster.Stencil
	tip             image.Point
	head            image.Rectangle
}

const (
	pinRadius = 9
	mostPins  = 4 // of one kind; a crowd gets dots
)

func newBadges(p *boardPainter, room image.Rectangle, u layout.Unit) *badges {
	s := p.scene
	b := &badges{onTiles: map[image.Point]badge{}}
	if s.IsSurvey() {
		return b
	}
	start := badge{letter: "S", ink: p.inks.start}
	if s.DAG.Len() > 0 {
		start.facing = s.DAG.Facing(0)
	}
	placer := pinPlacer{painter: p, room: room, radius: u.Px(pinRadius)}
	for _, kind := range []struct {
		badge
		points []image.Point
	}{{start, s.Board.Starts}, {badge{letter: "E", ink: p.inks.goal}, s.Board.Goals}} {
		for _, at := range kind.points {
			switch {
			case !at.In(s.View):
			case p.detail != scene.Marked:
				b.pins = append(b.pins, placer.place(kind.badge, at, len(kind.points) <= mostPins))
			case b.onTiles[at].letter == start.letter && kind.letter != start.letter:
				b.onTiles[at] = badge{"S·E", kind.ink, start.facing}
			default:
				b.onTiles[at] = kind.badge
			}
		}
	}
	return b
}

func (b *badges) paintOnTile(p *boardPainter, at image.Point, square image.Rectangle) bool {
	own, ok := b.onTiles[at]
	if !ok {
		return false
	}
	// A badge takes more of a small tile, to keep its letter readable.
	part := min(0.56+5/float64(p.gauge.cell), 0.8)
	shape := glyph{figure: disc}
	if own.facing != solver.NoFacing {
		shape.figure, shape.toward, part = pointer, scene.FacingDirection(own.facing), min(part, 0.7)
	}
	shape.size = p.gauge.centred(part)
	halo := shape
	halo.size += max(2, p.gauge.px(0.07))
	p.stampGlyph(halo, square, p.inks.background)
	p.stampGlyph(shape, square, own.ink)
	p.paintCentred(own.letter, square, 0.86*part, 0)
	return true
}

func (b *badges) paint(canvas *raster.Canvas) {
	for _, p := range b.pins {
		canvas.Stamp(p.halo, p.tip, p.inks.background)
		canvas.Stamp(p.body, p.tip, p.ink)
		if !p.head.Empty() {
			canvas.Stamp(p.dot, p.tip, p.ink)
			p.centre(raster.Style{Size: p.head.Dy() * 7 / 10, Bold: true}, p.letter, p.head, p.inks.background)
		}
	}
}

type pinPlacer struct {
	painter *boardPainter
	room    image.Rectangle
	radius  int
	onPath  []bool
	heads   []image.Rectangle
}

// place points a pin at a tile from its best corner. With no room, or if not lettered, it is a dot.
func (pl *pinPlacer) place(b badge, at image.Point, lettered bool) pin {
	square := pl.painter.square(at)
	placed := pin{badge: b, surface: pl.painter.surface, tip: square.Min}
	least := math.MaxInt
	for d := scene.Direction(1); d < 8 && lettered; d += 2 {
		middle := square.Min.Add(square.Max).Div(2)
		near := middle.Add(scene.Offsets[d].Mul(max(square.Dx()/3, 1)))
		head := image.Rectangle{near, near.Add(scene.Offsets[d].Mul(2 * pl.radius))}.Canon()
		if cost := pl.cost(head); head.In(pl.room) && cost < least {
			least, placed.head = cost, head
		}
	}
	pl.heads = append(pl.heads, placed.head)
	head, dot := placed.head.Sub(square.Min), float64(square.Dx())/2
	outline := func(grow float64) func(*gg.Context) {
		return func(dc *gg.Context) { drawPin(dc, head, dot, grow) }
	}
	bounds := head.Union(image.Rectangle{Max: square.Size()}).Inset(-5)
	placed.halo, placed.body = raster.Cut(bounds, raster.Hard, outline(1.5)), raster.Cut(bounds, raster.Smooth, outline(0))
	placed.dot = raster.Cut(bounds, raster.Hard, func(dc *gg.Context) {
		dc.DrawCircle(dot, dot, max(dot*0.7, 1.5))
		dc.Fill()
	})
	return placed
}

// drawPin draws a drop that points at the middle of the tile or, with no head, a dot there.
func drawPin(dc *gg.Context, head image.Rectangle, middle, grow float64) {
	if head.Empty() {
		dc.DrawCircle(middle, middle, max(middle*0.8, 2)+grow)
		dc.Fill()
		return
	}
	radius := float64(head.Dx()) / 2
	x, y := float64(head.Min.X)+radius, float64(head.Min.Y)+radius
	dc.DrawCircle(x, y, radius+grow)
	dc.Fill()
	dc.DrawRectangle(x, y, math.Copysign(radius+grow*0.67, middle-x), math.Copysign(radius+grow*0.67, middle-y))
	dc.Fill()
}

// cost weighs what a pin's head would hide: another pin most, then the answer, then the board.
func (pl *pinPlacer) cost(head image.Rectangle) (cost int) {
	p := pl.painter
	if pl.onPath == nil {
		pl.onPath = p.scene.BestTiles()
	}
	if slices.ContainsFunc(pl.heads, head.Overlaps) {
		cost += 1 << 24
	}
	covered := head.Sub(p.origin)
	covered = image.Rectangle{covered.Min.Div(p.gauge.cell), covered.Max.Div(p.gauge.cell).Add(image.Pt(1, 1))}.Intersect(p.scene.View)
	for y := covered.Min.Y; y < covered.Max.Y; y++ {
		for x := covered.Min.X; x < covered.Max.X; x++ {
			if cost++; pl.onPath[p.scene.Board.Cell(image.Pt(x, y))] {
				cost += 1 << 10
			}
		}
	}
	return cost
}
