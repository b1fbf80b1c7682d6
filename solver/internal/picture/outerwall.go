package picture

import (
	"image"
	"math"
	"slices"
)

// What a pixel is, while the outer wall is found.
const (
	bare uint8 = iota
	inked
	inMaze // ink of the drawing
	outside
	pocket   // floor within the hull
	corridor // the largest piece of that
	gap      // where it meets the outside
	countedGap
)

// hull returns the columns that the drawing's convex hull spans in each row of the picture, less an inset.
func (s *sheet) hull(d drawing, inset int) []band {
	m := s.ink.atLeast(firm)
	for _, piece := range d.pieces {
		m.fill(piece.seed, inMaze, sidesAndCorners)
	}
	var lefts, rights []image.Point // with the right side mirrored, so that one function serves
	for y := d.box.Min.Y; y < d.box.Max.Y; y++ {
		row := m.row(s.bounds, y)
		if left := slices.Index(row, inMaze); left >= 0 {
			slices.Reverse(row)
			lefts = append(lefts, image.Pt(left, y))
			rights = append(rights, image.Pt(slices.Index(row, inMaze)-len(row), y))
		}
	}
	left, right := leftEnvelope(lefts), leftEnvelope(rights)
	spans := make([]band, s.bounds.Dy())
	for i := inset; i < len(left)-inset; i++ {
		spans[d.box.Min.Y+i] = band{from: max(left[i-inset], left[i+inset]) + inset, to: -max(right[i-inset], right[i+inset]) - inset}
	}
	return spans
}

// leftEnvelope returns, for each row, where a string lies that is pulled tight on the left of some points.
func leftEnvelope(points []image.Point) []int {
	var corners []image.Point
	for _, p := range points {
		for len(corners) > 1 {
			a, b := corners[len(corners)-2], corners[len(corners)-1]
			if (b.X-a.X)*(p.Y-a.Y) < (p.X-a.X)*(b.Y-a.Y) {
				break
			}
			corners = corners[:len(corners)-1]
		}
		corners = append(corners, p)
	}
	columns := []int{corners[0].X}
	for i, b := range corners[1:] {
		a := corners[i]
		for y := a.Y + 1; y <= b.Y; y++ {
			columns = append(columns, a.X+int(math.Ceil(float64((b.X-a.X)*(y-a.Y))/float64(b.Y-a.Y))))
		}
	}
	return columns
}

// findOuterWall finds where the corridors leave the hull. If that is little of it, those
// are the maze's openings, and they are shut so that no route goes round the outside.
func (p *plan) findOuterWall(m plane, hull []band) {
	isInside := func(q image.Point) bool { return q.In(m.bounds) && q.X >= hull[q.Y].from && q.X < hull[q.Y].to }
	area := 0
	for i := range m.values {
		if isInside(p.board.Point(i)) {
			area++
		} else {
			m.values[i] = outside
		}
	}
	var largest region
	m.eachRegion(bare, pocket, sides, func(r region) {
		if r.area > largest.area {
			largest = r
		}
	})
	if 4*largest.area < area {
		return
	}
	m.fill(largest.seed, corridor, sides)
	var gaps, beyond []image.Point
	for i, value := range m.values {
		if value != corridor {
			continue
		}
		for _, side := range sides {
			if at := p.board.Point(i); !isInside(at.Add(side)) {
				gaps = append(gaps, at)
				beyond = append(beyond, at.Add(side))
			}
		}
	}
	if 4*len(gaps) > perimeter(p.area) {
		return
	}
	for _, q := range beyond {
		if q.In(m.bounds) {
			p.board.Tiles[p.board.Cell(q)] = wall
		}
	}
	p.openings = middles(m, gaps, p.corridor)
	p.isEnclosed = len(p.openings) <= 2
	p.tileAt = func(pixel image.Point) (image.Point, bool) { return pixel, isInside(pixel) }
	centre := p.area.Min.Add(p.area.Max).Div(2)
	ellipse := math.Pi / 4 * float64(p.area.Dx()*p.area.Dy())
	if math.Abs(float64(area)/ellipse-1) < 0.08 && *m.at(centre) == corridor {
		p.centre = &centre
	}
}

// middles returns one pixel from each group of gaps. An arrow may part an opening, so near groups are one.
func middles(m plane, gaps []image.Point, near float64) (found []image.Point) {
	const mostOpenings = 100 // worth telling apart
	for _, at := range gaps {
		*m.at(at) = gap
	}
	m.eachRegion(gap, countedGap, sidesAndCorners, func(r region) {
		if len(found) <= mostOpenings && !slices.ContainsFunc(found, func(at image.Point) bool { return distance(at, r.centre()) < near }) {
			found = append(found, nearest(gaps, r.centre()))
		}
	})
	return found
}
