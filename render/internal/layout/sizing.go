package layout

import (
	"image"
	"sort"
)

// With no size given, a picture stays within these wherever its board allows.
const (
	usualSide     = 1000
	comparedSide  = 1500
	stripSide     = 2200    // a long, thin board would be unreadable within usualSide
	usualPixels   = 921_600 // Mastodon's cap on a GIF frame
	smallBoard    = 640     // the side that a small board is enlarged to
	doubledUpTo   = 600     // tiles a side: at 1 px each, such a board would be a thumbnail
	roomyCell     = 44
	largestCell   = 120
	stripCell     = 8
	stripAspect   = 4
	narrowestPane = 240
)

// largestUsual returns the layout with the largest tiles that is still fit to post.
func (l *Layouter) largestUsual() *Layout {
	long, short := max(l.Tiles.X, l.Tiles.Y), min(l.Tiles.X, l.Tiles.Y)
	side := usualSide
	if len(l.scenes) > 1 {
		side = comparedSide
	}
	smallest := 1
	if len(l.scenes) == 1 && long <= doubledUpTo || short == 1 && 2*long < MaxSide-2*margin {
		smallest = 2 // one row could not otherwise hold an answer 2 px wide
	}
	for cell := min(max(roomyCell, (smallBoard+long-1)/long), largestCell); ; cell-- {
		limit := side
		if long >= stripAspect*short && cell <= stripCell {
			limit = stripSide
		}
		fits := func(size image.Point) bool { return max(size.X, size.Y) <= limit && size.X*size.Y <= usualPixels }
		if cell > smallest && !fits(image.Pt(l.widthAround(cell), l.Tiles.Y*cell)) {
			continue
		}
		if candidate := l.arrange(cell, l.widthFor(cell)); cell == smallest || fits(candidate.Size) {
			return candidate
		}
	}
}

// The largest tile, and the longest side: GIF's limit, made even.
const (
	MaxCell = 256
	MaxSide = 65534
)

// LeastWidth is the narrowest picture that can hold the boards.
func (l *Layouter) LeastWidth() int {
	if len(l.scenes) > 1 {
		return max(l.widthAround(1), l.columns()*(narrowestPane+margin)+margin)
	}
	return l.widthAround(1)
}

// Choose returns the layout that the request asks for.
func (l *Layouter) Choose() *Layout {
	switch width := l.opts.Width &^ 1; {
	case l.opts.Cell > 0:
		return l.arrange(l.opts.Cell, l.widthFor(l.opts.Cell))
	case width > 0:
		return l.arrange(sort.Search(MaxCell, func(i int) bool { return l.widthAround(i+1) > width }), width)
	}
	return l.largestUsual()
}

// Shrink lays out smaller tiles, within an earlier layout's width.
func (l *Layouter) Shrink(cell, width int) *Layout {
	l.opts.Cell = cell
	return l.arrange(cell, min(l.widthFor(cell), width))
}
