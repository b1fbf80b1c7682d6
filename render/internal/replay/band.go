package replay

import (
	"image"

	"example.com/hoofprint.git/solver"
)

// FullBand is the [Tile].Band of one that every best path crosses.
const FullBand = 255

// routeThrough picks, from a goal back, the links of the one path that is drawn through a band.
// It takes the first link into each state, as the runner does. With middle it takes the link that
// carries the most paths, which keeps it to the middle of the band.
func routeThrough(links []solver.Link, goal solver.Node, middle bool) []solver.Link {
	var route []solver.Link
	end := goal
	for _, link := range links {
		last := len(route) - 1
		switch {
		case middle && last >= 0 && link.To == route[last].To && link.Share > route[last].Share:
			route[last] = link
		case link.To == end:
			route = append(route, link)
		default:
			continue
		}
		end = link.From
	}
	return route
}

// layBand is layPaths where ties are a band. Every link adds to the band, and only those of its route are drawn.
func (f *Field) layBand(links []solver.Link, count func(segment)) {
	for s := range f.segments(links, 1) {
		count(s)
		if s.jump {
			f.addToBand(s.to, s.load)
			continue
		}
		for p := range solver.Covered(s.from, s.to) {
			f.addToBand(p, s.load)
		}
	}
	for _, link := range links {
		if link.From == solver.None {
			f.addToBand(f.scene.DAG.Point(link.To), link.Share)
		}
		if len(f.route) > 0 && link == f.route[0] {
			s := f.segment(link, 1)
			s.load = 1
			f.laySegment(s)
			f.route = f.route[1:]
		}
	}
}

func (f *Field) addToBand(p image.Point, share float32) {
	i := f.Index(p)
	if i == Outside {
		return
	}
	t := f.change(i)
	if t.Band == 0 {
		f.inBand = append(f.inBand, int32(i))
		f.changeNeighbours(i) // their outlines change
	}
	t.Band = uint8(min(int(t.Band)+max(int(share*FullBand+0.5), 1), FullBand))
}

// TiesFillAnArea reports whether best paths run side by side somewhere, too many to be followed as lines.
func (s *Scene) TiesFillAnArea() bool {
	if !s.HasPath() || s.MostPaths < 2 || s.IsCorridors() {
		return false
	}
	// That is a square of nine best tiles or, since diagonals pass between tiles, most of one.
	enough := 9
	if s.HasDiagonals() {
		enough = 6
	}
	best, width := s.Best(), s.Board.Width
	for y := 1; y < s.Board.Height-1; y++ {
		for cell := y*width + 1; cell < (y+1)*width-1; cell++ {
			if best[cell] && countAround(best, cell, width) >= enough {
				return true
			}
		}
	}
	return false
}

// countAround counts the true cells in the square of nine about one.
func countAround(cells []bool, middle, width int) int {
	count := 0
	for row := middle - width; row <= middle+width; row += width {
		for _, value := range cells[row-1 : row+2] {
			if value {
				count++
			}
		}
	}
	return count
}
