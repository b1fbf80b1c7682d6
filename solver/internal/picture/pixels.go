package picture

import (
	"image"
	"slices"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

// pixelPlan makes a tile of each pixel, for a maze that is round or drawn freehand.
func (s *sheet) pixelPlan(d drawing) (*plan, error) {
	const narrowest = 3 // pixels of corridor, below which blur may close one
	if d.all.Empty() {
		return nil, reader.Errorf(0, 0, "no maze found: the picture is blank; %s", expected)
	}
	g := s.ink.measure(d.box)
	if s.isShaded(d.box) {
		return nil, reader.Errorf(0, 0, "no maze found: the picture is shaded or blurred, as a photograph is; %s", expected)
	}
	if g.corridor < narrowest {
		return nil, reader.Errorf(0, 0, "no maze found: the picture's detail is too fine to tell wall from floor; %s", expected)
	}
	// A square maze that gave no lattice has probably been smeared by the route that is drawn in it.
	if s.hasSquareBorder(d.box) && s.isSmeared(d.box) {
		return nil, smeared()
	}
	m := s.ink.atLeast(faint)
	p := &plan{unit: pixels, area: d.box, corridor: g.corridor}
	p.board = solver.Board{Width: s.bounds.Dx(), Height: s.bounds.Dy(), Tiles: make([]byte, len(m.values))}
	for i, value := range m.values {
		p.board.Tiles[i] = tileFor(value == inked)
	}
	p.tileAt = func(pixel image.Point) (image.Point, bool) { return pixel, true }
	if d.isIntricate() {
		p.findOuterWall(m, s.hull(d, int(g.wall/4)))
	}
	return p, nil
}

func smeared() error {
	return reader.Errorf(0, 0, "the picture's colours run into its walls; use a sharper copy, or one with no route drawn in")
}

// isShaded reports that much of an area is neither paper nor ink, nor any one flat tone.
func (s *sheet) isShaded(area image.Rectangle) bool {
	var tones [strong]int
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, ink := range s.ink.row(area, y) {
			if ink >= faint && ink < strong {
				tones[ink]++
			}
		}
	}
	shaded := s.variegated(mostStray) - slices.Max(tones[:])
	for _, count := range tones {
		shaded += count
	}
	return 6*shaded > area.Dx()*area.Dy()
}

// hasSquareBorder reports that each side of an area is mostly ink.
func (s *sheet) hasSquareBorder(area image.Rectangle) bool {
	const depth = 3
	top, bottom, left, right := area, area, area, area
	top.Max.Y = area.Min.Y + depth
	bottom.Min.Y = area.Max.Y - depth
	left.Max.X = area.Min.X + depth
	right.Min.X = area.Max.X - depth
	isInked := func(side image.Rectangle, crossing axis) bool {
		inks := s.ink.peaks(side.Intersect(area), crossing)
		slices.Sort(inks)
		return inks[len(inks)/2] >= firm
	}
	return isInked(top, down) && isInked(bottom, down) && isInked(left, across) && isInked(right, across)
}
