package board

import (
	"image"

	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
)

// flat paints tiles that are too small for any shape, each in one ink. Where the board has more
// tiles than logical pixels, the player's field has one for each pixel.
type flat struct {
	*Painter
	// columns and rows give the pixel at which each tile starts, and then the far edge.
	columns, rows []int
	groundInk     func(*replay.Tile) raster.Ink
	flowShows     bool
	// amongExplored is whether most walls end up among explored ground, and must dim with it to stay distinct.
	amongExplored bool
	// spread is how many tiles a best path takes each way, to be at least 2 px wide.
	spread    int
	underPath []bool // by a tile's index
}

func newFlat(p *Painter) *flat {
	starts := func(tiles, first, last int) []int {
		pixels := make([]int, tiles+1)
		for i := range pixels {
			pixels[i] = first + i*((last-first)/p.Density)/tiles*p.Density
		}
		return pixels
	}
	size := p.Player.Field.Size()
	f := &flat{
		Painter: p, groundInk: p.groundInks(), flowShows: !p.HidesSearch && p.Terrain != TintedTerrain, spread: 1,
		columns: starts(size.X, p.Rect.Min.X, p.Rect.Max.X), rows: starts(size.Y, p.Rect.Min.Y, p.Rect.Max.Y),
		underPath: make([]bool, len(p.Player.Field.Tiles)),
	}
	f.amongExplored = f.flowShows && !p.HasRival() && 4*len(p.Order) > len(p.Board.Tiles)
	switch logical := p.Rect.Dx() / p.Density; {
	case logical < p.View.Dx():
		f.spread = 3
	case logical < 2*p.View.Dx():
		f.spread = 2
	}
	return f
}

func (f *flat) paint() {
	all := f.Player.Field.TakeChanged(func(i int, place image.Point) {
		if f.Player.Field.Tiles[i].Is(replay.OnPath) {
			f.paintPath(place)
		} else if !f.underPath[i] {
			f.paintTile(i, place)
		}
	})
	if all {
		clear(f.underPath)
		f.eachTile(f.paintTile)
		for place := range f.Player.Field.PathPlaces() {
			f.paintPath(place)
		}
	}
}

// paintPath spreads a best path about its tile, and towards the inside at the board's edges.
func (f *flat) paintPath(place image.Point) {
	size := f.Player.Field.Size()
	left := max(min(place.X-(f.spread-1)/2, size.X-f.spread), 0)
	top := max(min(place.Y-(f.spread-1)/2, size.Y-f.spread), 0)
	for y := top; y < min(top+f.spread, size.Y); y++ {
		for x := left; x < min(left+f.spread, size.X); x++ {
			f.underPath[f.Player.Field.IndexOf(image.Pt(x, y))] = true
			f.fill(image.Pt(x, y), f.Inks.Answer)
		}
	}
}

func (f *flat) paintTile(i int, place image.Point) {
	t := &f.Player.Field.Tiles[i]
	switch {
	case t.Age != replay.Unseen && f.flowShows:
		f.fill(place, f.flowInk(t))
	case t.Is(replay.OnTrail):
		f.fill(place, f.Inks.Trail[t.TrailShade])
	case t.Walls == 0 || f.Terrain != NoTerrain:
		f.fill(place, f.groundInk(t))
	case f.dim > 0 && f.amongExplored:
		f.fill(place, f.Inks.Cover[1])
	default:
		f.fill(place, f.Inks.Cover[t.Walls])
	}
}

func (f *flat) fill(place image.Point, ink raster.Ink) {
	left, right := f.columns[place.X], f.columns[place.X+1]
	for y := f.rows[place.Y]; y < f.rows[place.Y+1]; y++ {
		row := f.Canvas.Pix[y*f.Canvas.Stride:]
		for x := left; x < right; x++ {
			row[x] = byte(ink)
		}
	}
}
