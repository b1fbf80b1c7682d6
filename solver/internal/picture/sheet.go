package picture

import (
	"image"
	"iter"
	"slices"
)

// How much ink a pixel has, out of 255.
const (
	faint  = 42  // the least that is clearly darker than the paper; an occupancy map's grey is 49
	firm   = 80  // more than JPEG's noise, and less than a hairline has
	strong = 170 // more than a blurred coloured line
	flat   = 12  // the most that one tone varies
)

// A sheet is a picture as ink on paper.
type sheet struct {
	bounds image.Rectangle
	ink    []uint8
	hues   []hue
	// lumas are kept because JPEG blurs colour far more than it does lightness.
	lumas []uint8
	// variegated counts the coloured pixels that are in none of the few commonest colours.
	variegated int
}

func newSheet(h histogram, ink rgb) *sheet {
	paper := h.paper()
	covers := make([]uint8, len(h.swatches))
	lumas := make([]uint8, len(h.swatches))
	hues := make([]hue, len(h.swatches))
	pixelsWith := make([]int, 256)
	var coloured []int
	for i, s := range h.swatches {
		lumas[i] = uint8(s.colour.dot(rgb{0.299, 0.587, 0.114}))
		depth, stray := blend(s.colour, paper, ink)
		if stray > mostStray {
			hues[i] = hueOf(s.colour)
			coloured = append(coloured, s.pixels)
			continue
		}
		// A tint counts against the ink, so that a pale or blurred route is not grey.
		covers[i] = uint8(min(max(depth-2.5*stray, 0), 255))
		if covers[i] >= faint {
			pixelsWith[covers[i]] += s.pixels
		}
	}
	// Pale walls are deepened, so that the same limits serve for any ink.
	full := max(quantile(pixelsWith, 0.8), 2*faint)
	for i, cover := range covers {
		covers[i] = uint8(min(int(cover)*255/full, 255))
	}
	s := &sheet{bounds: h.bounds, ink: h.perPixel(covers), hues: h.perPixel(hues), lumas: h.perPixel(lumas)}
	const flatColours = 8
	slices.Sort(coloured)
	for _, count := range coloured[:max(len(coloured)-flatColours, 0)] {
		s.variegated += count
	}
	return s
}

// quantile returns the index that has a share of the counts at or below it.
func quantile(counts []int, share float64) int {
	total := 0
	for _, count := range counts {
		total += count
	}
	seen := 0
	for i, count := range counts {
		seen += count
		if seen > 0 && float64(seen) >= share*float64(total) {
			return i
		}
	}
	return 0
}

func (s *sheet) cell(p image.Point) int { return p.Y*s.bounds.Max.X + p.X }

// row returns the ink in one row of an area.
func (s *sheet) row(area image.Rectangle, y int) []uint8 {
	return s.ink[s.cell(image.Pt(area.Min.X, y)):][:area.Dx()]
}

// An axis is the direction across the picture, or down it.
type axis int

const (
	across axis = iota
	down
)

// ends returns where an area begins and ends along the axis.
func (a axis) ends(area image.Rectangle) (from, to int) {
	if a == across {
		return area.Min.X, area.Max.X
	}
	return area.Min.Y, area.Max.Y
}

// line returns the ink along an axis through an area, at a place on the other axis. It may use buffer.
func (s *sheet) line(area image.Rectangle, along axis, at int, buffer []uint8) []uint8 {
	buffer = buffer[:0]
	if along == across {
		return append(buffer, s.row(area, at)...)
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		buffer = append(buffer, s.ink[s.cell(image.Pt(at, y))])
	}
	return buffer
}

// eachLine calls visit for every row or column of an area.
func (s *sheet) eachLine(area image.Rectangle, along axis, visit func(at int, line []uint8)) {
	var line []uint8
	from, to := (1 - along).ends(area)
	for at := from; at < to; at++ {
		line = s.line(area, along, at, line)
		visit(at, line)
	}
}

// strokes yields where each run of ink in a line begins and ends. It passes over
// one that is nowhere strong, as the grey edges of a coloured route are not.
func strokes(line []uint8) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for to := 0; to < len(line); to++ {
			from, most := to, uint8(0)
			for ; to < len(line) && line[to] >= firm; to++ {
				most = max(most, line[to])
			}
			if most >= (firm+strong)/2 && !yield(from, to) {
				return
			}
		}
	}
}

// A gauge is the usual widths of a maze's walls and corridors, in pixels.
type gauge struct {
	wall, corridor float64
	// blur is how much of a wall's width is only its soft edges.
	blur float64
}

// measure takes the widths from the runs of ink and of paper along every row and column.
func (s *sheet) measure(area image.Rectangle) gauge {
	longest := max(area.Dx(), area.Dy()) + 1
	walls, corridors := make([]int, longest), make([]int, longest)
	blurs := make([]float64, longest)
	count := func(_ int, line []uint8) {
		last := 0
		for from, to := range strokes(line) {
			corridors[from-last] += from - last // by area, since specks make many short runs
			last = to
			total := 0
			for _, ink := range line[from:to] {
				total += int(ink)
			}
			walls[to-from]++
			blurs[to-from] += float64(to-from) - float64(total)/float64(slices.Max(line[from:to]))
		}
		corridors[len(line)-last] += len(line) - last
	}
	s.eachLine(area, across, count)
	s.eachLine(area, down, count)
	var g gauge
	var crossings float64
	usual := quantile(walls, 0.3)
	g.wall, crossings = meanNear(walls, usual)
	g.corridor, _ = meanNear(corridors, quantile(corridors, 0.08))
	for length := range blurs {
		if isNear(length, usual) {
			g.blur += blurs[length] / max(crossings, 1)
		}
	}
	return g
}

func isNear(length, usual int) bool { return 2*length < 3*usual+1 && 3*length >= 2*usual-1 }

// meanNear averages the indexes that are near one, weighted by their counts.
func meanNear(counts []int, usual int) (mean, weight float64) {
	for length, count := range counts {
		if isNear(length, usual) {
			mean += float64(length * count)
			weight += float64(count)
		}
	}
	return mean / max(weight, 1), weight
}

func (g gauge) pitch() float64 { return g.wall + g.corridor }

// hasEvenWalls reports walls that are about as thick as the corridors.
func (g gauge) hasEvenWalls() bool {
	share := (g.wall - g.blur) / g.pitch()
	return share > 0.42 && share < 0.6
}
