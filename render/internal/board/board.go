package board

import (
	"image"
	"math"
	"strings"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/shape"
	"example.com/hoofprint.git/render/internal/theme"
)

// A Surface is what all that paints on one canvas shares.
type Surface struct {
	Canvas *raster.Canvas
	Inks   *theme.Inks
	Type   *raster.Typesetter
	Shapes shape.Cache
	// Density is the pixels to a logical pixel, and Em the smallest type in pixels.
	Density, Em int
}

// Draw stamps a shape from a corner.
func (s *Surface) Draw(figure shape.Shape, at image.Point, ink raster.Ink) {
	s.Canvas.Stamp(s.Shapes.Get(figure), at, ink)
}

// Px returns some logical pixels in pixels.
func (s *Surface) Px(n float64) float64 { return n * float64(s.Density) }

// A Painter paints one panel's board.
type Painter struct {
	*Surface
	*Spec
	Player *replay.Player
	// Rect is the board on the canvas, and Room where overlays may reach.
	Rect, Room image.Rectangle
	// Cell is a tile's side in pixels, rounded up.
	Cell int
	// Rows is how many of the queue's states are listed.
	Rows int

	look
	tile    shape.Tile
	grounds [256]ground
	layers  []Layer
	flat    *flat
}

// A look is what, beyond its own state, decides how every tile is painted.
type look struct {
	dim                     int // from 0 to theme.Dimmest
	searching, solved, held bool
}

// A ground is what a character on the board stands for.
type ground struct {
	wall, water, isLevel, glyph bool
	level                       uint8 // of theme.Levels
}

// A Layer paints one thing on a tile, within its square.
type Layer func(*Tile)

// A Tile is one that is being painted.
type Tile struct {
	*replay.Tile
	Index  int
	At     image.Point
	Square image.Rectangle
}

// New returns a painter with no layers yet.
func New(surface *Surface, spec *Spec, player *replay.Player, rect, room image.Rectangle) *Painter {
	p := &Painter{Surface: surface, Spec: spec, Player: player, Rect: rect, Room: room}
	p.Cell = (rect.Dx() + spec.View.Dx() - 1) / spec.View.Dx()
	p.tile = shape.Tile{Side: p.Cell, Crisp: p.Cell < MediumFrom}
	b := spec.Board
	for char := 1; char < len(p.grounds); char++ {
		level := strings.IndexByte(b.Levels, byte(char))
		p.grounds[char] = ground{
			wall: b.IsWall(byte(char)), water: strings.IndexByte(b.Water, byte(char)) >= 0, glyph: strings.IndexByte(b.Glyphs, byte(char)) >= 0,
			isLevel: level >= 0, level: uint8(math.Round(float64(max(level, 0)*(theme.Levels-1)) / float64(max(len(b.Levels)-1, 1)))),
		}
	}
	if spec.Detail == Flat {
		p.flat = newFlat(p)
	}
	return p
}

// Add puts a layer on top. Flat tiles have a fast path of their own, and take none.
func (p *Painter) Add(l Layer) { p.layers = append(p.layers, l) }

// Square returns the pixels of a tile, which are at least one.
func (p *Painter) Square(at image.Point) image.Rectangle {
	at = at.Sub(p.View.Min)
	corner := p.Rect.Min.Add(image.Pt(at.X*p.Rect.Dx()/p.View.Dx(), at.Y*p.Rect.Dy()/p.View.Dy()))
	return image.Rectangle{corner, corner.Add(image.Pt(p.Cell, max(p.Cell, p.Rect.Dy()/p.View.Dy())))}
}

// Centre returns the middle of a tile.
func (p *Painter) Centre(at image.Point) image.Point {
	square := p.Square(at)
	return square.Min.Add(square.Max).Div(2)
}

// Paint brings the board up to the player's moment.
func (p *Painter) Paint() {
	if now := p.lookAt(p.Player.Moment); now != p.look {
		if now.dim != p.dim || now.held != p.held || p.Player.States != nil || p.Terrain == FadingTerrain && p.look == (look{}) {
			p.Player.Field.ChangeAll()
		}
		p.look = now
	}
	if p.flat != nil {
		p.flat.paint()
		return
	}
	var t Tile
	paint := func(i int, place image.Point) {
		corner := p.Rect.Min.Add(place.Mul(p.Cell))
		t = Tile{&p.Player.Field.Tiles[i], i, place.Add(p.View.Min), image.Rectangle{corner, corner.Add(image.Pt(p.Cell, p.Cell))}}
		for _, layer := range p.layers {
			layer(&t)
		}
	}
	if p.Player.Field.TakeChanged(paint) {
		p.eachTile(paint)
	}
}

// eachTile visits those of the player's field that are in view.
func (p *Painter) eachTile(visit func(i int, place image.Point)) {
	size := p.Player.Field.Size()
	for y := range size.Y {
		first := p.Player.Field.IndexOf(image.Pt(0, y))
		for x := range size.X {
			visit(first+x, image.Pt(x, y))
		}
	}
}

func (p *Painter) lookAt(m replay.Moment) look {
	l := look{searching: m.Stage.Searching(), solved: m.Stage.Solved(), held: m.Stage == replay.Answer && p.HasMovers}
	switch {
	case !p.HasPath() || m.Stage < replay.Dim:
	case m.Stage == replay.Dim:
		l.dim = 1 + int(m.Part*theme.Dimmest)
	default:
		l.dim = theme.Dimmest
	}
	return l
}

// Part returns a part of a tile's side.
func (p *Painter) Part(part float64) float64 { return part * float64(p.Cell) }

// Width returns the width nearest to a part of the tile, and at least some logical pixels,
// that leaves whole pixels on both sides.
func (p *Painter) Width(part float64, least int) int {
	side := p.Cell / p.Density
	width := side - 2*int(math.Round(float64(side)*(1-part)/2))
	for width < least {
		width += 2
	}
	return width * p.Density
}

// Mark returns a figure in the middle of a tile.
func (p *Painter) Mark(figure shape.Symbol, size float64) shape.Mark {
	return shape.Mark{Symbol: figure, Box: p.Cell, Size: size}
}

// Shifted returns a mark moved some way in a direction, and turned to face it.
func Shifted(m shape.Mark, d compass.Direction, by float64) shape.Mark {
	m.DX, m.DY = m.DX+by*float64(d.Offset().X), m.DY+by*float64(d.Offset().Y)
	m.Angle += 45 * float64(d&7)
	return m
}

// Outlined stamps a mark over a border of the background, which keeps it clear of anything.
func (p *Painter) Outlined(m shape.Mark, at image.Point, ink raster.Ink) {
	p.Draw(m.Grown(p.Border()), at, p.Inks.Background)
	p.Draw(m, at, ink)
}

// Border is the width of the background around a mark or a path.
func (p *Painter) Border() float64 { return max(p.Px(1), math.Round(p.Part(0.035))) }

// Label writes in bold in the middle of a box, as large as fits in a width.
func (p *Painter) Label(text string, box image.Rectangle, size, room float64, ink raster.Ink) {
	p.Type.Centre(p.Canvas, p.Type.Fit(raster.Style{Size: int(size), Bold: true}, text, int(room)), text, box, ink)
}

// neighbour returns the tile beside one.
func (p *Painter) neighbour(t *Tile, d compass.Direction) *replay.Tile {
	return &p.Player.Field.Tiles[t.Index+p.Player.Field.Strides[d]]
}

// joined returns the directions of the neighbours that pass a test.
func (p *Painter) joined(t *Tile, joins func(*replay.Tile) bool) (c compass.Set) {
	for d, stride := range &p.Player.Field.Strides {
		var bit compass.Set // set apart from its use, which spares a branch that cannot be predicted
		if joins(&p.Player.Field.Tiles[t.Index+stride]) {
			bit = 1
		}
		c |= bit << d
	}
	return c
}

// areas returns the stencils of one width of area. Most tiles need one, and a table beats the cache's map.
func (p *Painter) areas(width int, radius float64) func(like compass.Set) *raster.Stencil {
	var table [256]*raster.Stencil
	return func(like compass.Set) *raster.Stencil {
		if table[like] == nil {
			table[like] = p.Shapes.Get(shape.Area{Tile: p.tile, Like: like&compass.Sides | like.Enclosed(), Width: width, Radius: radius})
		}
		return table[like]
	}
}
