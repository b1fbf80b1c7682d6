package picture

import (
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

// A band is a range of columns or of rows.
type band struct {
	from, to int
	weight   int // the most that any of them counted
}

func (b band) middle() float64 { return float64(b.from+b.to) / 2 }

func rectangle(x, y band) image.Rectangle {
	return image.Rectangle{image.Pt(x.from, y.from), image.Pt(x.to, y.to)}
}

// bandsOf groups the neighbouring counts that reach a least value. The first count is for the column or row at origin.
func bandsOf(counts []int, origin, least int) (bands []band) {
	for i := 0; i < len(counts); i++ {
		from := i
		for i < len(counts) && counts[i] >= least {
			i++
		}
		if i > from {
			bands = append(bands, band{origin + from, origin + i, slices.Max(counts[from:i])})
		}
	}
	return bands
}

// regular returns evenly spaced lines from the first band to the last, or nil if the
// bands are not on them. It adds lines that hold no wall, and passes over a few strays.
func regular(bands []band, pitch float64) []band {
	const enough = 6 // bands, to show a pitch of their own
	if len(bands) < 2 {
		return nil
	}
	var spaces []float64
	for i := 1; i < len(bands); i++ {
		spaces = append(spaces, bands[i].middle()-bands[i-1].middle())
	}
	slices.Sort(spaces)
	// Rooms need not be square, so the bands' own spacing may differ from the usual pitch.
	own := stepAlong(bands, spaces[(len(spaces)-1)/2])
	if len(bands) >= enough && len(own) >= len(bands) && spaces[0] > 0.7*spaces[len(spaces)/2] {
		return own
	}
	if lines := stepAlong(bands, pitch); lines != nil {
		return lines
	}
	return own
}

// stepAlong is regular for a pitch that is roughly known.
func stepAlong(bands []band, rough float64) []band {
	pitch := rough
	lines, strays := []band{bands[0]}, 0
	for _, b := range bands[1:] {
		last := lines[len(lines)-1]
		distance := b.middle() - last.middle()
		steps := math.Round(distance / pitch)
		if steps < 1 || math.Abs(distance-steps*pitch) > max(pitch/4, 1)+(steps-1)*pitch/12 {
			strays++
			continue
		}
		for step := 1.0; step < steps; step++ {
			width := min(b.to-b.from, last.to-last.from)
			from := int(math.Round(last.middle() + step*distance/steps - float64(width)/2))
			lines = append(lines, band{from: from, to: from + width})
		}
		lines = append(lines, b)
		// The rough pitch counts as a few steps, since the first spaces are rounded to pixels.
		pitch = (3*rough + b.middle() - bands[0].middle()) / float64(3+len(lines)-1)
	}
	if len(lines) < 3 || strays > min(2, len(bands)/5) || lines[len(lines)-1] != bands[len(bands)-1] {
		return nil
	}
	if len(lines) > len(bands) && !isEven(lines) { // a long gap was given a line too many, or too few
		return nil
	}
	return lines
}

// isEven reports whether every line is within a quarter of a pitch of where even spacing puts it.
func isEven(lines []band) bool {
	first := lines[0].middle()
	pitch := (lines[len(lines)-1].middle() - first) / float64(len(lines)-1)
	for i, line := range lines {
		if math.Abs(line.middle()-first-float64(i)*pitch) > max(pitch/4, 1) {
			return false
		}
	}
	return true
}

// between returns the band from one line to the next.
func between(a, b band) band { return band{from: a.to, to: b.from} }

// core returns a band without its edges, where blur and a wall's cap may reach.
func (b band) core() band {
	edge := (b.to - b.from + 2) / 5
	return band{from: b.from + edge, to: b.to - edge}
}

// A verdict is what a part of the lattice holds.
type verdict int

const (
	open    verdict = iota
	marked          // open, with something drawn in it
	blocked         // by ink that is no wall of this lattice
	solid
	doubtful
)

// A lattice is the columns and rows of the picture that each tile of a board covers.
type lattice struct{ columns, rows []band }

// sample makes a plan from the verdict on each tile, or returns nil if the lattice does not fit.
func (s *sheet) sample(l lattice, u unit, g gauge, verdictAt func(x, y int) verdict) (*plan, error) {
	board := solver.Board{Width: len(l.columns), Height: len(l.rows)}
	var doubt image.Point
	marks, doubts := 0, 0
	for y := range l.rows {
		for x := range l.columns {
			tile := byte(floor)
			switch verdictAt(x, y) {
			case solid:
				tile = wall
			case blocked:
				return nil, nil
			case marked:
				marks++
			case doubtful:
				doubts++
				doubt = rectangle(l.columns[x], l.rows[y]).Min
			}
			board.Tiles = append(board.Tiles, tile)
		}
	}
	// An arrow or a letter at each end may touch a room and its door.
	if area := len(board.Tiles); marks > min(area/25, 4+area/200) {
		return nil, nil
	}
	// With much in doubt, or no border, this is no maze at all.
	if doubts > 0 && (4*doubts > len(board.Tiles) || !reader.HasBorder(&board)) {
		return nil, nil
	}
	if doubts > 0 {
		return nil, reader.Errorf(0, 0, "cannot tell wall from floor at pixel %d,%d; if this is a maze, use a sharper copy, with %s", doubt.X, doubt.Y, noObstacles)
	}
	if s.hasWallBetweenTiles(l, &board) {
		return nil, nil
	}
	return l.plan(board, u, g.corridor), nil
}

// hasWallBetweenTiles reports a step that the board allows and the picture bars, as the side of a bridge does.
func (s *sheet) hasWallBetweenTiles(l lattice, board *solver.Board) bool {
	isFloor := func(x, y int) bool { return x >= 0 && y >= 0 && board.Tiles[y*board.Width+x] == floor }
	bars := func(x, y band, crossing axis) bool {
		seam := rectangle(x, y)
		return !seam.Empty() && slices.Min(s.ink.peaks(seam, crossing)) >= strong
	}
	for y, row := range l.rows {
		for x, column := range l.columns {
			switch {
			case !isFloor(x, y):
			case isFloor(x-1, y) && bars(between(l.columns[x-1].core(), column.core()), row.core(), across),
				isFloor(x, y-1) && bars(column.core(), between(l.rows[y-1].core(), row.core()), down):
				return true
			}
		}
	}
	return false
}

func (l lattice) plan(board solver.Board, u unit, corridor float64) *plan {
	p := &plan{board: board, unit: u, corridor: corridor, openings: reader.Gaps(&board)}
	p.area = rectangle(l.columns[0], l.rows[0]).Union(rectangle(l.columns[board.Width-1], l.rows[board.Height-1]))
	p.isEnclosed = reader.HasBorder(&board) && len(p.openings) <= 2
	// A mark in a door counts for a room next to it.
	inRoom := func(tile image.Point) image.Point {
		if u == rooms {
			return image.Pt(min(tile.X|1, board.Width-2), min(tile.Y|1, board.Height-2))
		}
		return tile
	}
	for i, gap := range p.openings {
		p.openings[i] = inRoom(gap)
	}
	p.tileAt = func(pixel image.Point) (image.Point, bool) {
		return inRoom(image.Pt(bandAt(l.columns, pixel.X), bandAt(l.rows, pixel.Y))), pixel.In(p.area)
	}
	return p
}

// bandAt returns the index of the band that holds a place, or of the nearest.
func bandAt(bands []band, at int) int {
	i, _ := slices.BinarySearchFunc(bands, at, func(b band, at int) int { return b.to - 1 - at })
	return min(i, len(bands)-1)
}
