package render

import (
	"image"
	"sort"

	"example.com/hoofprint.git/render/internal/raster"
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

func chooseLayout(scenes []*scene, fonts *raster.Fonts, opts Options) (*layout, error) {
	l := newLayouter(scenes, fonts, opts)
	if err := opts.checkSize(l.tiles.Mul(max(opts.Cell, 1))); err != nil {
		return nil, err
	}
	var chosen *layout
	switch {
	case opts.Cell > 0:
		chosen = l.arrange(opts.Cell, l.widthFor(opts.Cell))
	case opts.Width > 0:
		width := opts.Width &^ 1
		least := l.widthAround(1)
		if len(scenes) > 1 {
			least = max(least, l.columns()*(narrowestPane+margin)+margin)
		}
		if width < least {
			return nil, optionErrorf("width", "must be at least %d for this board; or use --crop X,Y,W,H", least)
		}
		chosen = l.arrange(sort.Search(maxCell, func(i int) bool { return l.widthAround(i+1) > width }), width)
	default:
		chosen = l.largestUsual()
	}
	return chosen, opts.checkSize(chosen.size)
}

// largestUsual returns the layout with the largest tiles that is still fit to post.
func (l *layouter) largestUsual() *layout {
	long, short := max(l.tiles.X, l.tiles.Y), min(l.tiles.X, l.tiles.Y)
	side := usualSide
	if len(l.scenes) > 1 {
		side = comparedSide
	}
	smallest := 1
	if len(l.scenes) == 1 && long <= doubledUpTo || short == 1 && 2*long < maxSide-2*margin {
		smallest = 2 // one row could not otherwise hold an answer 2 px wide
	}
	for cell := min(max(roomyCell, (smallBoard+long-1)/long), largestCell); ; cell-- {
		limit := side
		if long >= stripAspect*short && cell <= stripCell {
			limit = stripSide
		}
		fits := func(size image.Point) bool { return max(size.X, size.Y) <= limit && size.X*size.Y <= usualPixels }
		if cell > smallest && !fits(image.Pt(l.widthAround(cell), l.tiles.Y*cell)) {
			continue
		}
		if candidate := l.arrange(cell, l.widthFor(cell)); cell == smallest || fits(candidate.size) {
			return candidate
		}
	}
}
