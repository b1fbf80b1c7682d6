package vector

import (
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
)

// tiny is a distance, in pixels, that only rounding errors come within.
const tiny = 1e-9

// A region is the union of some polygons: all that a figure paints.
type region []polygon

type polygon struct {
	chords []chord
	rule   canvas.FillRule
}

type chord struct{ from, to canvas.Point }

func (f figure) region() (r region) {
	for _, p := range f {
		if p.width > 0 {
			r = append(r, p.stroked()...)
			continue
		}
		filled := polygon{rule: p.rule}
		for _, contour := range p.contours {
			corners := []canvas.Point{contour[0][0]}
			for _, c := range contour {
				corners = append(corners, c.flatten()[1:]...)
			}
			filled.chords = append(filled.chords, around(corners...)...)
		}
		r = append(r, filled)
	}
	return r
}

// stroked returns a band along each of the part's curves, and a disc on each joint and round end.
func (p part) stroked() (r region) {
	addDisc := func(at canvas.Point) {
		var disc pen
		disc.Circle(at.X, at.Y, p.width/2)
		disc.Fill(canvas.NonZero)
		r = append(r, disc.figure.region()...)
	}
	for _, contour := range p.contours {
		for i, c := range contour {
			r = append(r, band(c.flatten(), p.width))
			if i > 0 || p.cap == canvas.Round {
				addDisc(c[0])
			}
		}
		if p.cap == canvas.Round {
			addDisc(contour[len(contour)-1][3])
		}
	}
	return r
}

func band(line []canvas.Point, width float64) polygon {
	var left, right []canvas.Point
	for i, at := range line {
		way := chord{line[max(i-1, 0)], line[min(i+1, len(line)-1)]}
		left = append(left, way.aside(at, -width/2))
		right = append(right, way.aside(at, width/2))
	}
	slices.Reverse(right)
	return polygon{chords: around(slices.Concat(left, right)...)}
}

// flatten returns points along the curve, whose chords stray from it by about a hundredth of a pixel.
func (c curve) flatten() []canvas.Point {
	chords := 1
	if !c.isStraight() {
		chords = 2 + int(4*math.Sqrt(c[0].Distance(c[3])))
	}
	points := make([]canvas.Point, chords+1)
	for i := range points {
		points[i] = c.at(float64(i) / float64(chords))
	}
	return points
}

// around returns the sides of a polygon.
func around(corners ...canvas.Point) (sides []chord) {
	for i, from := range corners {
		if to := corners[(i+1)%len(corners)]; from.Distance(to) > tiny {
			sides = append(sides, chord{from, to})
		}
	}
	return sides
}

// aside returns a point moved some way to the chord's right.
func (c chord) aside(p canvas.Point, by float64) canvas.Point {
	by /= c.from.Distance(c.to)
	return canvas.Point{X: p.X - by*(c.to.Y-c.from.Y), Y: p.Y + by*(c.to.X-c.from.X)}
}

// side returns how far a point is to the right of the chord's line, times the chord's length.
func (c chord) side(p canvas.Point) float64 {
	return (c.to.X-c.from.X)*(p.Y-c.from.Y) - (c.to.Y-c.from.Y)*(p.X-c.from.X)
}

// along returns the fraction of the way along the chord that a point is level with.
func (c chord) along(p canvas.Point) float64 {
	dx, dy := c.to.X-c.from.X, c.to.Y-c.from.Y
	return ((p.X-c.from.X)*dx + (p.Y-c.from.Y)*dy) / (dx*dx + dy*dy)
}

// mayTouch reports whether the chord's bounding box reaches a rectangle.
func (c chord) mayTouch(r image.Rectangle) bool {
	return max(c.from.X, c.to.X) > float64(r.Min.X)-tiny && min(c.from.X, c.to.X) < float64(r.Max.X)+tiny &&
		max(c.from.Y, c.to.Y) > float64(r.Min.Y)-tiny && min(c.from.Y, c.to.Y) < float64(r.Max.Y)+tiny
}

func within(p canvas.Point, r image.Rectangle) bool { return chord{p, p}.mayTouch(r) }

// extent returns the whole pixels that the region touches.
func (r region) extent() image.Rectangle {
	if len(r) == 0 {
		return image.Rectangle{}
	}
	low, high := canvas.Point{X: math.Inf(1), Y: math.Inf(1)}, canvas.Point{X: math.Inf(-1), Y: math.Inf(-1)}
	for _, p := range r {
		for _, c := range p.chords {
			low = canvas.Point{X: min(low.X, c.from.X+tiny), Y: min(low.Y, c.from.Y+tiny)}
			high = canvas.Point{X: max(high.X, c.from.X-tiny), Y: max(high.Y, c.from.Y-tiny)}
		}
	}
	return canvas.Enclose(low, high)
}

func (r region) fillsCorner(bounds image.Rectangle) bool {
	const inset = 0.01
	left, top := float64(bounds.Min.X)+inset, float64(bounds.Min.Y)+inset
	right, bottom := float64(bounds.Max.X)-inset, float64(bounds.Max.Y)-inset
	return slices.ContainsFunc([]canvas.Point{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}, r.contains)
}

func (r region) contains(p canvas.Point) bool {
	for _, polygon := range r {
		winding := 0
		for _, c := range polygon.chords {
			switch down := c.to.Y > p.Y; {
			case down == (c.from.Y > p.Y):
			case down && c.side(p) > 0:
				winding++
			case !down && c.side(p) < 0:
				winding--
			}
		}
		if polygon.rule == canvas.EvenOdd {
			winding %= 2
		}
		if winding != 0 {
			return true
		}
	}
	return false
}
