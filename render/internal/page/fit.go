package page

import (
	"image"
	"math"
	"sort"

	"example.com/hoofprint.git/render/internal/layer"
)

// A Request is what the user asks of the size. At most one of Size, Width and Cell is set.
type Request struct {
	Size  image.Point
	Width int
	Cell  float64
	// LeastTile is what the layers need. With no size given, the picture grows to provide it.
	LeastTile int
	// Strip keeps the panels in rows, to be read in order. It is never animated, so it may be larger than a GIF's frame.
	Strip bool
	// Still is whether the page is never animated. One with figures to be read may then be larger than a GIF's frame.
	Still bool
}

// MaxCell is the side of the largest tile.
const MaxCell = 256

// With no size given, a picture stays within these wherever its layers allow.
const (
	usualPixels = 921_600 // Mastodon's cap on a GIF frame
	stillPixels = 3_000_000
	usualSide   = 1060
	wideSide    = 1500 // with several panels, or a side column
	longSide    = 2200 // a long, thin board would be unreadable within usualSide
	grownSide   = 2600 // for a layer that needs large tiles

	usualWidth  = 600   // however small the board
	snugWidth   = 400   // the same, when the user chose the tile size
	smallBoard  = 640   // the side that a small board is enlarged to
	leastBoard  = 330.0 // the side that a board keeps beside its sections
	roomyTile   = 44    // what any board would like
	largestTile = 120   // however few the tiles
)

// mostEmsAcross keeps the type readable: a picture's shorter side is at most so many ems.
const mostEmsAcross = 45

// A table is cut to fewerRows beside other panels, and to fewestRows where room is short.
const fewerRows, fewestRows = 5, 3

func leastEm(size image.Point) int { return (min(size.X, size.Y) + mostEmsAcross - 1) / mostEmsAcross }

// usualEm is the type for a width. A narrow picture has more than leastEm, since a phone shows it at its own size.
func usualEm(width int) int { return max(12, min(width/32, 18)) }

// wholeFrom is the size from which a tile is always a whole number of pixels.
const wholeFrom = 4

// snap keeps tiles to whole pixels, so that they all look alike. The smallest do without, if they would waste much room.
func (a *arrangement) snap(tile float64) float64 {
	wasteful := 0.76
	if a.fills {
		wasteful = 0.92
	}
	whole := math.Floor(tile + 1e-9)
	if tile >= wholeFrom || whole >= wasteful*tile {
		return whole
	}
	return tile
}

// Fit returns the layout that a request asks for, and false if the content has no room in it.
func Fit(c *Content, r Request) (*Layout, bool) {
	a := arrangement{content: c, sameTiles: r.Cell > 0}
	for _, p := range c.Panels {
		a.tiles = image.Pt(max(a.tiles.X, p.View.Dx()), max(a.tiles.Y, p.View.Dy()))
	}
	a.form = a.usualForm(r.Strip)
	var l *Layout
	switch {
	case r.Size != image.Point{}:
		l = a.fitSize(r.Size)
	case r.Width > 0:
		l = a.fitWidth(r.Width)
	case r.Cell > 0:
		l = a.grow(r.Cell, snugWidth)
	default:
		l = a.fitUsual(r)
	}
	return l, l != nil
}

// with returns a copy of the arrangement in a form, at a size of tile.
func (a arrangement) with(f form, tile float64) *arrangement {
	a.form = f
	a.setter = setter{a.content.Type, f.em}
	a.tile = tile
	return &a
}

// usualForm is the form for when no size is given. Wide boards go one under another, and others side by side.
func (a *arrangement) usualForm(strip bool) form {
	n := len(a.content.Panels)
	wide := a.tiles.X > 2*a.tiles.Y
	f := form{columns: n, rows: layer.MostRows}
	switch {
	case wide:
		f.columns = (n + 3) / 4
	case n == 4 && 2*a.tiles.X > a.tiles.Y && !strip:
		f.columns = 2
	case n >= 5 && !strip:
		f.columns = 3
	case n > 5:
		rows := (n + 4) / 5
		f.columns = (n + rows - 1) / rows
	}
	f.side = n == 1 && len(a.content.Panels[0].Sections) > 0 && !wide
	if n > 1 {
		f.rows = fewerRows
	}
	return f
}

// largest returns the largest tile, up to a limit, that passes a test, or 0.
func (a *arrangement) largest(limit float64, fits func(tile float64) bool) float64 {
	if limit >= wholeFrom && fits(wholeFrom) {
		larger := sort.Search(int(limit)-wholeFrom, func(i int) bool { return !fits(float64(wholeFrom + i + 1)) })
		return float64(wholeFrom + larger)
	}
	// Smaller tiles need not be whole, so the search is over the board's length, a few pixels at a time.
	const stride, longest, justUnder = 4, 1 << 16, wholeFrom - 0.001
	long := float64(max(a.tiles.X, a.tiles.Y))
	tileAt := func(strides int) float64 { return float64(strides*stride) / long }
	mostStrides := int(min(min(limit, justUnder)*long, longest)) / stride
	strides := sort.Search(mostStrides, func(i int) bool { return !fits(tileAt(i + 1)) })
	return a.snap(tileAt(strides))
}

// fitUsual shortens any table beside the board until the board is the subject, or the table is as short as it may be.
func (a *arrangement) fitUsual(r Request) *Layout {
	const leastShare, rowsAtATime = 0.33, 3
	for {
		l := a.fitPost(r)
		board := l.Panels[0].Board
		share := float64(board.Dx()*board.Dy()) / float64(l.Size.X*l.Size.Y)
		if !a.form.side || share >= leastShare || a.form.rows <= fewerRows {
			return l
		}
		a.form.rows = max(a.form.rows-rowsAtATime, fewerRows)
	}
}

// fitPost returns the layout with the largest tiles that is still fit to post.
func (a *arrangement) fitPost(r Request) *Layout {
	const thin, thinTile = 4, 8
	long, short := max(a.tiles.X, a.tiles.Y), min(a.tiles.X, a.tiles.Y)
	side, pixels := usualSide, usualPixels
	if !a.alone() || a.form.side {
		side = wideSide
	}
	if r.Still && r.LeastTile > 0 {
		pixels = stillPixels
	}
	if r.Strip {
		side, pixels = longSide, stillPixels
	}
	wanted := max(roomyTile, math.Ceil(smallBoard/float64(long)), float64(2*r.LeastTile))
	tile := a.largest(min(wanted, largestTile), func(tile float64) bool {
		limit := side
		if long >= thin*short && tile <= thinTile {
			limit = longSide
		}
		fits := func(size image.Point) bool { return max(size.X, size.Y) <= limit && size.X*size.Y <= pixels }
		return fits(boardSize(a.tiles, tile)) && fits(a.grow(tile, usualWidth).Size)
	})
	if len(a.content.Panels[0].Sections) > 0 { // whose words must not crowd the board out
		tile = max(tile, a.snap(min(wanted, leastBoard/float64(long))))
	}
	least := float64(r.LeastTile)
	if tile < least && r.LeastTile*long <= grownSide {
		tile = least
	}
	return a.grow(max(tile, 4/float64(long)), usualWidth)
}

// fitWidth takes the usual form, or else a narrower one.
func (a *arrangement) fitWidth(width int) *Layout {
	const leastPanel, leastForSide = 240, 860
	const tallest = 8 // times the width
	f := a.form
	for f.columns > 1 && width/f.columns < leastPanel {
		f.columns = (f.columns + 1) / 2
	}
	if f.side && width < leastForSide {
		f.side = false
	}
	limit := min(MaxCell, float64(tallest*width)/float64(a.tiles.Y))
	// A tall picture needs larger type, which may leave less room for the tiles.
	f.em = usualEm(width)
	for {
		tile := a.largest(limit, func(tile float64) bool { return a.with(f, tile).leastWidth() <= width })
		switch {
		case tile > 0:
		case f.side || f.columns > 1: // the words have outgrown their column
			f.side = false
			f.columns = (f.columns + 1) / 2
			continue
		default:
			return nil
		}
		l := a.with(f, tile).arrange(width, 0)
		if leastEm(l.Size) <= f.em {
			return l
		}
		f.em = leastEm(l.Size)
	}
}
