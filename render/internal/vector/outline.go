package vector

import (
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
)

// overlap is how far, in pixels, a shape may run on under a neighbour that is painted later.
const overlap = 1

// A cutout is the part of a region that is within a window.
type cutout struct {
	region region
	window image.Rectangle
}

func (c cutout) contains(p canvas.Point) bool { return within(p, c.window) && c.region.contains(p) }

// outline returns the cutout's boundary, as closed loops with the inside on their right.
func (c cutout) outline() (outline []edge) {
	for loop := range loops(c.boundary()) {
		// Between the window's sides, chords are gathered into as few lines and curves as will do.
		run := []canvas.Point{loop[0].from.pixels()}
		for _, e := range loop {
			if !c.isOnWindow(e) {
				run = append(run, e.to.pixels())
				continue
			}
			outline = append(outline, fit(run)...)
			run = append(run[:0], e.to.pixels())
			last := len(outline) - 1
			if last >= 0 && outline[last].kind == seam && continues(outline[last].from, outline[last].to, e.to) && outline[last].to == e.from {
				e.from = outline[last].from
				outline = outline[:last]
			}
			outline = append(outline, c.seam(e.from, e.to))
		}
		outline = append(outline, fit(append(run, loop[0].from.pixels()))...)
	}
	return outline
}

// boundary splits every chord where it meets another, and keeps the pieces that have the inside on just one hand.
func (c cutout) boundary() (pieces []edge) {
	const probe = 1e-6
	low, high := canvas.PointOf(c.window.Min), canvas.PointOf(c.window.Max)
	chords := around(low, canvas.Point{X: high.X, Y: low.Y}, high, canvas.Point{X: low.X, Y: high.Y})
	for _, p := range c.region {
		for _, ch := range p.chords {
			if ch.mayTouch(c.window) {
				chords = append(chords, ch)
			}
		}
	}
	kept := map[edge]bool{} // since polygons may share a side
	for _, ch := range chords {
		stops := ch.meetings(chords)
		for i := 1; i < len(stops); i++ {
			piece := edge{from: nearest(ch.from.Lerp(ch.to, stops[i-1])), to: nearest(ch.from.Lerp(ch.to, stops[i]))}
			if piece.from == piece.to {
				continue
			}
			middle := ch.from.Lerp(ch.to, (stops[i-1]+stops[i])/2)
			left, right := c.contains(ch.aside(middle, -probe)), c.contains(ch.aside(middle, probe))
			if left {
				piece.from, piece.to = piece.to, piece.from
			}
			if left != right && !kept[piece] {
				kept[piece] = true
				pieces = append(pieces, piece)
			}
		}
	}
	// A loop that starts at a corner needs no extra point. A side of the window usually begins at one.
	slices.SortStableFunc(pieces, func(a, b edge) int { return int(a.from.x+a.from.y) - int(b.from.x+b.from.y) })
	return pieces
}

// meetings returns, in order, the fractions of the way along a chord at which it ends or meets others.
func (c chord) meetings(others []chord) []float64 {
	stops := []float64{0, 1}
	for _, other := range others {
		before, after := c.side(other.from), c.side(other.to)
		var at canvas.Point
		switch {
		case math.Abs(before) < tiny:
			at = other.from
		case math.Abs(after) < tiny:
			at = other.to
		case before*after < 0:
			at = other.from.Lerp(other.to, before/(before-after))
		default:
			continue
		}
		if t := c.along(at); t > 0 && t < 1 {
			stops = append(stops, t)
		}
	}
	slices.Sort(stops)
	return stops
}

func (c cutout) isOnWindow(e edge) bool {
	low, high := pointOf(c.window.Min), pointOf(c.window.Max)
	return e.from.x == e.to.x && (e.to.x == low.x || e.to.x == high.x) ||
		e.from.y == e.to.y && (e.to.y == low.y || e.to.y == high.y)
}

// seam returns an edge on the window's side, with the points behind its ends that the cutout covers.
func (c cutout) seam(from, to point) edge {
	const margin = 0.02 // for the rounding of the ends
	side := chord{from.pixels(), to.pixels()}
	length := side.from.Distance(side.to)
	behind := func(end, other canvas.Point) point {
		// It is straight behind the end or, where the shape narrows, on a slant.
		slant := min(overlap, length/2)
		for _, try := range [][2]float64{{0, overlap}, {slant, slant}, {slant, slant / 2}} {
			if c.contains(side.aside(end.Lerp(other, (try[0]+margin)/length), try[1]-margin)) {
				return nearest(side.aside(end.Lerp(other, try[0]/length), try[1]))
			}
		}
		return nearest(end)
	}
	return edge{from: from, via: [2]point{behind(side.from, side.to), behind(side.to, side.from)}, to: to, kind: seam}
}

// rectangle returns the outline of a rectangle, all of whose sides are seams.
func rectangle(r image.Rectangle) [4]edge {
	low, high := pointOf(r.Min), pointOf(r.Max)
	corners := [4]point{low, {high.x, low.y}, high, {low.x, high.y}}
	inward := [4]point{{0, overlap * unit}, {-overlap * unit, 0}, {0, -overlap * unit}, {overlap * unit, 0}}
	var sides [4]edge
	for i, from := range corners {
		to := corners[(i+1)%4]
		sides[i] = edge{from: from, via: [2]point{from.add(inward[i]), to.add(inward[i])}, to: to, kind: seam}
	}
	return sides
}
