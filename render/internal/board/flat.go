package board

import (
	"image"

	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
)

// flat paints tiles that are too small for any shape. It divides the board into spots:
// one for each tile or, where there are more tiles than logical pixels, one for each pixel.
type flat struct {
	*Painter
	columns, rows axis
	groundInk     func(*replay.Tile) raster.Ink
	flowShows     bool
	// spread is how many spots a best path takes each way, to be at least 2 px wide.
	spread  int
	spots   []spotFlags
	changed []int32
}

type spotFlags uint8

const (
	spotChanged spotFlags = 1 << iota
	spotOnPath
)

// An axis maps tiles and pixels to spots along one side. Each table of starts ends with the length.
type axis struct {
	spotOf                []int32
	tileStart, pixelStart []int
}

func newAxis(tiles, pixels, scale int) axis {
	spots := min(tiles, pixels/scale)
	a := axis{spotOf: make([]int32, tiles)}
	for spot := range spots + 1 {
		a.tileStart, a.pixelStart = append(a.tileStart, spot*tiles/spots), append(a.pixelStart, spot*(pixels/scale)/spots*scale)
	}
	for spot := range spots {
		for tile := a.tileStart[spot]; tile < a.tileStart[spot+1]; tile++ {
			a.spotOf[tile] = int32(spot)
		}
	}
	return a
}

func (a *axis) spots() int { return len(a.tileStart) - 1 }

func newFlat(p *Painter) *flat {
	f := &flat{
		Painter: p, groundInk: p.groundInks(), flowShows: p.Shows(Explored) && !p.Tinted(), spread: 1,
		columns: newAxis(p.View.Dx(), p.Rect.Dx(), p.Density), rows: newAxis(p.View.Dy(), p.Rect.Dy(), p.Density),
	}
	switch logical := p.Rect.Dx() / p.Density; {
	case logical < p.View.Dx():
		f.spread = 3
	case logical < 2*p.View.Dx():
		f.spread = 2
	}
	f.spots = make([]spotFlags, f.columns.spots()*f.rows.spots())
	return f
}

func (f *flat) paint() {
	all := f.Player.TakeChanged(func(i int, at image.Point) {
		if f.Player.Tiles[i].Is(replay.OnPath) {
			f.addPath(at)
		}
		f.change(f.spotAt(at))
	})
	if all {
		clear(f.spots)
		f.changed = f.changed[:0]
		for at := range f.Player.PathTiles() {
			f.addPath(at)
		}
	}
	for _, spot := range f.changed {
		if f.spots[spot] &^= spotChanged; !all {
			f.paintSpot(int(spot)%f.columns.spots(), int(spot)/f.columns.spots())
		}
	}
	f.changed = f.changed[:0]
	for y := 0; all && y < f.rows.spots(); y++ {
		for x := range f.columns.spots() {
			f.paintSpot(x, y)
		}
	}
}

func (f *flat) spotAt(at image.Point) image.Point {
	at = at.Sub(f.View.Min)
	return image.Pt(int(f.columns.spotOf[at.X]), int(f.rows.spotOf[at.Y]))
}

func (f *flat) change(spot image.Point) *spotFlags {
	i := spot.Y*f.columns.spots() + spot.X
	if f.spots[i]&spotChanged == 0 {
		f.spots[i] |= spotChanged
		f.changed = append(f.changed, int32(i))
	}
	return &f.spots[i]
}

// addPath spreads a best path about its tile, and towards the inside at the board's edges.
func (f *flat) addPath(at image.Point) {
	spot, spots := f.spotAt(at), image.Pt(f.columns.spots(), f.rows.spots())
	left := max(min(spot.X-(f.spread-1)/2, spots.X-f.spread), 0)
	top := max(min(spot.Y-(f.spread-1)/2, spots.Y-f.spread), 0)
	for y := top; y < min(top+f.spread, spots.Y); y++ {
		for x := left; x < min(left+f.spread, spots.X); x++ {
			*f.change(image.Pt(x, y)) |= spotOnPath
		}
	}
}

func (f *flat) paintSpot(x, y int) {
	ink := f.Inks.Answer
	if f.spots[y*f.columns.spots()+x]&spotOnPath == 0 {
		ink = f.spotInk(x, y)
	}
	left, top := f.Rect.Min.X+f.columns.pixelStart[x], f.Rect.Min.Y+f.rows.pixelStart[y]
	right, bottom := f.Rect.Min.X+f.columns.pixelStart[x+1], f.Rect.Min.Y+f.rows.pixelStart[y+1]
	if right-left == 1 && bottom-top == 1 {
		f.Canvas.Pix[top*f.Canvas.Stride+left] = byte(ink)
		return
	}
	f.Canvas.Fill(image.Rect(left, top, right, bottom), ink)
}

// spotInk shows the tile that the search came to last. Where it has come to none, walls are averaged.
func (f *flat) spotInk(x, y int) raster.Ink {
	width, height := f.columns.tileStart[x+1]-f.columns.tileStart[x], f.rows.tileStart[y+1]-f.rows.tileStart[y]
	first := (f.rows.tileStart[y]+1)*(f.View.Dx()+2) + f.columns.tileStart[x] + 1
	tiles := f.Player.Tiles
	shown, walls := &tiles[first], 0
	for range height {
		for i := first; i < first+width; i++ {
			if t := &tiles[i]; t.Age > shown.Age || t.Age == shown.Age && t.Flags&^shown.Flags&replay.OnTrail != 0 {
				shown = t
			}
			if f.grounds[tiles[i].Char].wall {
				walls++
			}
		}
		first += f.View.Dx() + 2
	}
	switch {
	case shown.Age != replay.Unseen && f.flowShows:
		return f.flowInk(shown)
	case shown.Is(replay.OnTrail):
		return f.Inks.Trail[shown.TrailShade]
	case walls == 0 || f.HasLevels():
		return f.groundInk(shown)
	case f.dim > 0:
		return f.Inks.Cover[min(walls*3/(width*height), 1)]
	}
	return f.Inks.Cover[(walls*3+width*height/2)/(width*height)]
}
