package picture

import (
	"image"
	"iter"
	"slices"
)

// strokes yields where each run of ink in a line begins and ends. It passes over
// one that is nowhere distinct, as the grey edges of a coloured route are not.
func strokes(line []uint8) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for to := 0; to < len(line); to++ {
			from, most := to, uint8(0)
			for ; to < len(line) && line[to] >= firm; to++ {
				most = max(most, line[to])
			}
			if most >= distinct && !yield(from, to) {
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
func (m plane) measure(area image.Rectangle) gauge {
	longest := max(area.Dx(), area.Dy()) + 1
	walls, corridors := make([]int, longest), make([]int, longest)
	blurs := make([]float64, longest)
	addCorridor := func(length int, atEdge bool) {
		if length > 2 || !atEdge { // a sliver at the edge is only the border's blur
			corridors[length] += length // by area, since specks make many short runs
		}
	}
	count := func(line []uint8) {
		last := 0
		for from, to := range strokes(line) {
			addCorridor(from-last, last == 0)
			last = to
			total := 0
			for _, ink := range line[from:to] {
				total += int(ink)
			}
			walls[to-from]++
			blurs[to-from] += float64(to-from) - float64(total)/float64(slices.Max(line[from:to]))
		}
		addCorridor(len(line)-last, true)
	}
	m.eachLine(area, across, count)
	m.eachLine(area, down, count)
	var g gauge
	var crossings float64
	usual := quantile(walls, 0.3)
	g.wall, crossings = meanNear(walls, usual)
	g.corridor, _ = meanNear(corridors, quantile(corridors, 0.04))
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

// isHalfOf reports walls that take about half of a pitch, and so are as thick as the corridors.
func (g gauge) isHalfOf(pitch float64) bool {
	share := (g.wall - g.blur) / pitch
	return share > 0.4 && share < 0.6
}
