package layer

import (
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
)

// A flatPainter paints tiles that are too small for any shape, each in one ink. Where the
// board has more tiles than logical pixels, the field has one tile for each pixel.
type flatPainter struct {
	canvas canvas.Canvas
	mosaic canvas.Mosaic
	field  *replay.Field
	layers []flatLayer // from the top down
	tile   Tile        // that the stipples are asked about
	answer canvas.Ink
	seam   canvas.Ink // between a wide path and a wall
	// spread is how many tiles a best path takes each way, to be at least 2 px wide.
	spread int
	// reach, if not 0, takes the place of spread: it is how far a best path spreads over the floor.
	reach     int
	underPath []bool // by a tile's index
}

// A flatLayer has one of its two functions. Most need no position, and are quicker without.
type flatLayer struct {
	flat    func(*replay.Tile) canvas.Ink
	stipple func(*Tile) canvas.Ink
}

func newFlatPainter(b *canvas.Brush, f *Frame, layers []Layer) *flatPainter {
	edges := func(tiles, first, last int) []int {
		pixels := make([]int, tiles+1)
		for i := range pixels {
			pixels[i] = first + i*((last-first)/b.Density)/tiles*b.Density
		}
		return pixels
	}
	size := f.Field.Size()
	p := &flatPainter{
		canvas: b.Canvas, field: f.Field, answer: b.Inks.Answer, seam: b.Inks.Background, spread: 1, underPath: make([]bool, len(f.Field.Tiles)),
		mosaic: b.Canvas.Mosaic(edges(size.X, f.Rect.Min.X, f.Rect.Max.X), edges(size.Y, f.Rect.Min.Y, f.Rect.Max.Y)),
	}
	for _, l := range slices.Backward(layers) {
		if l.Flat != nil {
			p.layers = append(p.layers, flatLayer{flat: l.Flat(b, f)})
		}
		if l.Stipple != nil {
			p.layers = append(p.layers, flatLayer{stipple: l.Stipple(b, f)})
		}
		if l.WidensPath {
			p.reach = max(2, max(size.X, size.Y)/160) + 1 // for the seam
		}
	}
	logical := f.Rect.Dx() / b.Density
	switch {
	case logical < f.Scene.View.Dx():
		p.spread = 3
	case logical < 2*f.Scene.View.Dx():
		p.spread = 2
	}
	return p
}

func (p *flatPainter) paint(changed []replay.Spot, all bool) {
	p.canvas.Group("tiles")
	for _, spot := range changed {
		if p.field.Tiles[spot.Index].Is(replay.OnPath) {
			p.paintPath(spot.Place)
		} else if !p.underPath[spot.Index] {
			p.paintTile(spot.Index, spot.Place)
		}
	}
	if !all {
		return
	}
	clear(p.underPath)
	for index, place := range p.field.All() {
		p.paintTile(index, place)
	}
	for place := range p.field.PathPlaces() {
		p.paintPath(place)
	}
}

func (p *flatPainter) paintTile(index int, place image.Point) {
	state := &p.field.Tiles[index]
	for _, l := range p.layers {
		var ink canvas.Ink
		if l.flat != nil {
			ink = l.flat(state)
		} else {
			p.tile.State = state
			p.tile.Index = index
			p.tile.At = place
			ink = l.stipple(&p.tile)
		}
		if ink != 0 {
			p.mosaic.Set(place.X, place.Y, ink)
			return
		}
	}
}

// paintPath spreads a best path about its tile, and towards the inside at the board's edges.
func (p *flatPainter) paintPath(place image.Point) {
	if p.reach > 0 {
		p.paintWidePath(place)
		return
	}
	size := p.field.Size()
	left := max(min(place.X-(p.spread-1)/2, size.X-p.spread), 0)
	top := max(min(place.Y-(p.spread-1)/2, size.Y-p.spread), 0)
	for y := top; y < min(top+p.spread, size.Y); y++ {
		for x := left; x < min(left+p.spread, size.X); x++ {
			p.cover(image.Pt(x, y))
		}
	}
}

// paintWidePath paints the floor in a disc about a tile, but none that is behind a wall.
func (p *flatPainter) paintWidePath(place image.Point) {
	bounds := image.Rectangle{Max: p.field.Size()}
	isNearFloor := func(at image.Point) bool {
		d := at.Sub(place)
		return d.X*d.X+d.Y*d.Y <= p.reach*(p.reach+1) && at.In(bounds) && p.field.Tiles[p.field.IndexOf(at)].Walls == 0
	}
	p.cover(place)
	for d := range compass.Sides.All() {
		out, along := d.Offset(), d.Turn(2).Offset()
		for spoke := place.Add(out); isNearFloor(spoke); spoke = spoke.Add(out) {
			for at := spoke; isNearFloor(at); at = at.Add(along) {
				p.cover(at)
			}
		}
	}
}

func (p *flatPainter) cover(place image.Point) {
	p.underPath[p.field.IndexOf(place)] = true
	ink := p.answer
	if p.reach > 0 && p.isSeam(place) {
		ink = p.seam
	}
	p.mosaic.Set(place.X, place.Y, ink)
}

// isSeam reports whether a tile touches a wall, and has room beyond it for the path. Without
// a seam, a path that goes down one side of a thin wall and up the other looks like a dead end.
func (p *flatPainter) isSeam(place image.Point) bool {
	bounds := image.Rectangle{Max: p.field.Size()}
	isWall := func(at image.Point) bool { return at.In(bounds) && p.field.Tiles[p.field.IndexOf(at)].Walls > 0 }
	isFloor := func(at image.Point) bool { return at.In(bounds) && !isWall(at) }
	for d := range compass.Sides.All() {
		away := d.Offset()
		if isWall(place.Sub(away)) && isFloor(place.Add(away)) && isFloor(place.Add(away.Mul(2))) {
			return true
		}
	}
	return false
}
