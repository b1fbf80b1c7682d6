package picture

import (
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/solver"
)

// blockPlan reads an area that is drawn exactly, with a square of whole pixels for each tile.
// Any picture is that at one pixel a tile, so there it must also look like a board.
func (s *sheet) blockPlan(area image.Rectangle, g gauge) *plan {
	const smallSide = 64 // in tiles
	scale := s.scaleOf(area)
	size := area.Size().Div(scale)
	isNarrow := g.corridor > 0 && g.corridor <= 2*float64(scale)
	isBoard := scale > 2 || isNarrow || max(size.X, size.Y) <= smallSide
	if !isBoard || scale < 4 && !s.isCrisp(area) {
		return nil
	}
	l := lattice{evenBands(area, across, size.X), evenBands(area, down, size.Y)}
	board := solver.Board{Width: size.X, Height: size.Y, Tiles: slices.Repeat([]byte{floor}, size.X*size.Y)}
	for y, row := range l.rows {
		for x, column := range l.columns {
			if *s.ink.at(image.Pt(column.from, row.from)) >= faint {
				board.Tiles[y*size.X+x] = wall
			}
		}
	}
	return l.plan(board, tiles, g)
}

// isCrisp reports an area with no soft edges and no noise, which would bring many shades of ink.
func (s *sheet) isCrisp(area image.Rectangle) bool {
	const mostShades = 4
	var seen [256]bool
	shades := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, ink := range s.ink.row(area, y) {
			if !seen[ink] {
				seen[ink] = true
				shades++
			}
		}
	}
	return shades <= mostShades
}

// scaleOf returns the side of the largest squares that are each all wall or all floor.
func (s *sheet) scaleOf(area image.Rectangle) int {
	scale, edges := gcd(area.Dx(), area.Dy()), 0
	for y := area.Min.Y; y < area.Max.Y && scale > 1; y++ {
		row, above := s.ink.row(area, y), s.ink.row(area, max(y-1, area.Min.Y))
		for x, ink := range row {
			if ink >= faint != (row[max(x-1, 0)] >= faint) {
				scale = gcd(scale, x)
				edges++
			}
			if ink >= faint != (above[x] >= faint) {
				scale = gcd(scale, y-area.Min.Y)
				edges++
			}
		}
	}
	if edges == 0 {
		return 1
	}
	return scale
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// evenBands divides an area along an axis into so many bands.
func evenBands(area image.Rectangle, along axis, count int) []band {
	from, to := along.ends(area)
	edge := func(i int) int { return from + int(math.Round(float64(i*(to-from))/float64(count))) }
	bands := make([]band, count)
	for i := range bands {
		bands[i] = band{from: edge(i), to: edge(i + 1)}
	}
	return bands
}

// tilePlan reads tiles that have been resized or compressed, from where their edges line up.
func (s *sheet) tilePlan(area image.Rectangle, g gauge) (*plan, error) {
	l := lattice{s.tileBands(area, across, g), s.tileBands(area, down, g)}
	if l.columns == nil || l.rows == nil {
		return nil, nil
	}
	return l.sample(tiles, g, func(x, y int) verdict { return s.judgeTile(rectangle(l.columns[x].core(), l.rows[y].core())) })
}

// judgeTile weighs the ink in the middle of a tile.
func (s *sheet) judgeTile(core image.Rectangle) verdict {
	least, most := uint8(255), uint8(0)
	var total, heavy, bare int
	for y := core.Min.Y; y < core.Max.Y; y++ {
		for _, ink := range s.ink.row(core, y) {
			least = min(least, ink)
			most = max(most, ink)
			total += int(ink)
			if ink >= strong {
				heavy++
			}
			if ink < faint {
				bare++
			}
		}
	}
	area := core.Dx() * core.Dy()
	mean := total / area
	switch {
	case least >= faint && (mean >= strong || area > 2 && most-least <= flat):
		return solid
	case least >= faint:
	case mean < firm && 16*heavy <= area:
		return open
	case 2*bare > area && area > 16 && !s.hasColour(core):
		return marked
	}
	return doubtful
}

func (s *sheet) tileBands(area image.Rectangle, along axis, g gauge) (bands []band) {
	from, to := along.ends(area)
	edges := make([]int, to-from+1)
	s.ink.eachLine(area, along, func(line []uint8) {
		for start, end := range strokes(line) {
			edges[start]++
			edges[end]++
		}
	})
	lines := regular(bandsOf(edges, from, int(min(g.wall, g.corridor)/2)+1), g.pitch()/2)
	for i := 1; i < len(lines); i++ {
		// An edge at n lies before pixel n, so a tile begins at the last edge of a band.
		tile := band{from: lines[i-1].to - 1, to: lines[i].from}
		if tile.to <= tile.from {
			return nil
		}
		bands = append(bands, tile)
	}
	return bands
}
