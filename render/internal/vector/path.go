package vector

import (
	"image"
	"iter"
	"math"
	"strconv"

	"example.com/hoofprint.git/render/internal/canvas"
)

// unit is the steps in a pixel. Points are whole numbers of them, so that the ends of edges meet exactly.
const unit = 100

type point struct{ x, y int32 }

func pointOf(p image.Point) point { return point{int32(p.X * unit), int32(p.Y * unit)} }

func nearest(p canvas.Point) point {
	// It is a little off a half, where shapes have many points, so that two ways of working one out round alike.
	const half = 0.50137
	return point{int32(math.Floor(p.X*unit + half)), int32(math.Floor(p.Y*unit + half))}
}

func (p point) pixels() canvas.Point {
	return canvas.Point{X: float64(p.x) / unit, Y: float64(p.y) / unit}
}
func (p point) add(q point) point { return point{p.x + q.x, p.y + q.y} }
func (p point) sub(q point) point { return point{p.x - q.x, p.y - q.y} }

// An edge is a directed piece of an outline.
type edge struct {
	from, to point
	via      [2]point
	kind     kind
}

type kind uint8

const (
	straight kind = iota
	curved        // via has its control points
	seam          // is straight, and may abut another shape; via has the points behind its ends that its own shape covers
	tucked        // was a seam, and now makes a detour by via, under a later shape
	cancelled
)

func (c curve) edge() edge {
	e := edge{from: nearest(c[0]), to: nearest(c[3]), via: [2]point{nearest(c[1]), nearest(c[2])}}
	if !c.isStraight() {
		e.kind = curved
	}
	return e
}

func (e edge) add(p point) edge {
	return edge{e.from.add(p), e.to.add(p), [2]point{e.via[0].add(p), e.via[1].add(p)}, e.kind}
}

// A contour is edges that follow one another, each straight or curved.
type contour []edge

// loops links edges end to end, and yields each loop in a slice that it then uses again.
// Where several edges leave one point, any choice fills the same area.
func loops(edges []edge) iter.Seq[contour] {
	return func(yield func(contour) bool) {
		// The edges that leave a point form a list, whose links count from 1.
		first, next := make(map[point]int32, len(edges)), make([]int32, len(edges))
		for i := len(edges) - 1; i >= 0; i-- {
			if edges[i].kind != cancelled {
				next[i] = first[edges[i].from]
				first[edges[i].from] = int32(i + 1)
			}
		}
		used := make([]bool, len(edges))
		var loop contour
		for start := range edges {
			if used[start] || edges[start].kind == cancelled {
				continue
			}
			loop = loop[:0]
			for link := int32(start + 1); link != 0; {
				e := edges[link-1]
				used[link-1] = true
				loop = append(loop, e)
				if e.to == edges[start].from {
					break
				}
				link = first[e.to]
				for link != 0 && used[link-1] {
					link = next[link-1]
				}
			}
			if !yield(loop) {
				return
			}
		}
	}
}

// continues reports whether three points are on one line.
func continues(a, b, c point) bool {
	u, v := b.sub(a), c.sub(b)
	return int64(u.x)*int64(v.y) == int64(u.y)*int64(v.x)
}

// lineTo adds a straight edge, or changes the length of the last if the two are in line.
func (c contour) lineTo(from, to point) contour {
	last := len(c) - 1
	if last >= 0 && c[last].kind == straight && continues(c[last].from, from, to) {
		from = c[last].from
		c = c[:last]
	}
	if from == to {
		return c
	}
	return append(c, edge{from: from, to: to})
}

// joined yields the outlines that some edges make, in the fewest edges. A last straight edge is left for filling to close.
func joined(edges []edge) iter.Seq[contour] {
	return func(yield func(contour) bool) {
		var c contour
		for loop := range loops(edges) {
			c = c[:0]
			for _, e := range loop {
				switch e.kind {
				case curved:
					c = append(c, e)
				case tucked:
					c = c.lineTo(e.from, e.via[0]).lineTo(e.via[0], e.via[1]).lineTo(e.via[1], e.to)
				default:
					c = c.lineTo(e.from, e.to)
				}
			}
			if len(c) > 0 && c[len(c)-1].kind == straight {
				c = c[:len(c)-1]
				if len(c) > 1 && c[0].kind == straight && continues(c[len(c)-1].to, c[0].from, c[0].to) {
					c = c[1:]
				}
			}
			if len(c) > 0 && !yield(c) {
				return
			}
		}
	}
}

// path yields the part's contours, rounded.
func (p part) path(yield func(contour) bool) {
	for _, curves := range p.contours {
		c := make(contour, len(curves))
		for i := range curves {
			c[i] = curves[i].edge()
		}
		if !yield(c) {
			return
		}
	}
}

// appendNumber spells a number of steps in pixels, as briefly as both formats allow.
func appendNumber(text []byte, steps int32) []byte {
	if steps < 0 {
		text = append(text, '-')
		steps = -steps
	}
	whole, rest := steps/unit, byte(steps%unit)
	if whole != 0 || rest == 0 {
		text = strconv.AppendInt(text, int64(whole), 10)
	}
	if rest != 0 {
		text = append(text, '.', '0'+rest/10)
	}
	if rest%10 != 0 {
		text = append(text, '0'+rest%10)
	}
	return text
}
