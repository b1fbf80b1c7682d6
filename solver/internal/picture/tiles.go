package picture

import (
	"bytes"
	"image"
	"slices"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

// blockPlan reads an area that is drawn exactly, with a square of whole pixels for each tile.
// Any picture is that at one pixel a tile, so there it must also look like a board.
func (s *sheet) blockPlan(area image.Rectangle) *plan {
	const smallSide = 64 // in tiles
	scale := s.scaleOf(area)
	if scale < 4 && !s.isCrisp(area) {
		return nil
	}
	size := area.Size().Div(scale)
	walls := plane{image.Rectangle{Max: size}, make([]uint8, size.X*size.Y)}
	board := solver.Board{Width: size.X, Height: size.Y, Tiles: slices.Repeat([]byte{floor}, size.X*size.Y)}
	for cell := range board.Tiles {
		if isWall(*s.ink.at(area.Min.Add(board.Point(cell).Mul(scale)))) {
			board.Tiles[cell] = wall
			walls.values[cell] = 255
		}
	}
	g := walls.measure(walls.bounds)
	isNarrow := g.corridor > 0 && g.corridor <= 2
	if scale <= 2 && !isNarrow && max(size.X, size.Y) > smallSide {
		return nil
	}
	l := lattice{evenBands(area.Min.X, scale, size.X), evenBands(area.Min.Y, scale, size.Y)}
	p := l.plan(board, tiles, g.corridor*float64(scale))
	p.isExact = g.isHalfOf(g.pitch())
	return p
}

// isCrisp reports an area with no soft edges and no noise, which would bring many shades of ink.
func (s *sheet) isCrisp(area image.Rectangle) bool {
	const mostShades = 4
	var seen [256]bool
	shades := 0
	for y := area.Min.Y; y < area.Max.Y && shades <= mostShades; y++ {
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
	scale, edges := reader.GCD(area.Dx(), area.Dy()), 0
	for y := area.Min.Y; y < area.Max.Y && scale > 1; y++ {
		row, above := s.ink.row(area, y), s.ink.row(area, max(y-1, area.Min.Y))
		if y > area.Min.Y && bytes.Equal(row, above) {
			continue
		}
		for x, ink := range row {
			if isWall(ink) != isWall(row[max(x-1, 0)]) {
				scale = reader.GCD(scale, x)
				edges++
			}
			if isWall(ink) != isWall(above[x]) {
				scale = reader.GCD(scale, y-area.Min.Y)
				edges++
			}
		}
	}
	if edges == 0 {
		return 1
	}
	return scale
}

func isWall(ink uint8) bool { return ink >= faint }

func evenBands(from, width, count int) []band {
	bands := make([]band, count)
	for i := range bands {
		bands[i] = band{from: from + i*width, to: from + (i+1)*width}
	}
	return bands
}

// tilePlan reads tiles that have been resized or compressed, from where their edges line up.
func (s *sheet) tilePlan(area image.Rectangle, g gauge) (*plan, error) {
	l := lattice{s.tileBands(area, across, g), s.tileBands(area, down, g)}
	if l.columns == nil || l.rows == nil {
		return nil, nil
	}
	p, err := s.sample(l, tiles, g, func(x, y int) verdict { return s.judgeTile(rectangle(l.columns[x].core(), l.rows[y].core())) })
	// Wide openings show that these tiles are only the lanes beside a drawn route.
	if p != nil && len(p.openings) > 0 && p.floorOnEdge() >= 2*len(p.openings) {
		return nil, nil
	}
	return p, err
}

func (p *plan) floorOnEdge() (count int) {
	inner := p.board.Bounds().Inset(1)
	for cell, tile := range p.board.Tiles {
		if tile == floor && !p.board.Point(cell).In(inner) {
			count++
		}
	}
	return count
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
	case 2*bare > area && area > 16 && !s.hasColour(core) && !s.isDivided(core):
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
