package vector

import (
	"math"

	"example.com/hoofprint.git/render/internal/canvas"
)

// How far, in pixels, a line and a curve may pass from the points that they replace.
const (
	lineTolerance  = 0.007
	curveTolerance = 0.04
)

// fit returns few lines and curves that follow a run of points.
func fit(run []canvas.Point) (edges []edge) {
	for len(run) > 1 {
		count := 2
		for count < len(run) && isLine(run[:count+1]) {
			count++
		}
		best := edge{from: nearest(run[0]), to: nearest(run[count-1])}
		// A curve is worth its six numbers once it replaces three chords.
		for n := count + 2; n <= len(run); n++ {
			c, fits := fitCurve(run[:n])
			if !fits {
				break
			}
			best, count = c.edge(), n
		}
		if best.from != best.to || best.kind == curved {
			edges = append(edges, best)
		}
		run = run[count-1:]
	}
	return edges
}

func isLine(points []canvas.Point) bool {
	line := chord{points[0], points[len(points)-1]}
	limit := lineTolerance * line.from.Distance(line.to)
	for _, p := range points {
		if math.Abs(line.side(p)) >= limit {
			return false
		}
	}
	return true
}

// fitCurve returns the curve, between the first point and the last, that has the least squared error at an even pace.
func fitCurve(points []canvas.Point) (c curve, fits bool) {
	// The chords' middles count too, or a curve could bulge between points that are far apart.
	samples, lengths := []canvas.Point{points[0]}, []float64{0}
	total := 0.0
	for i, p := range points[1:] {
		length := points[i].Distance(p)
		samples = append(samples, points[i].Lerp(p, 0.5), p)
		lengths = append(lengths, total+length/2, total+length)
		total += length
	}
	ends := curve{0: points[0], 3: points[len(points)-1]}
	var aa, ab, bb float64
	var restA, restB canvas.Point
	for i, p := range samples {
		t := lengths[i] / total
		a, b := 3*t*(1-t)*(1-t), 3*t*t*(1-t) // the control points' weights
		fixed := ends.at(t)
		aa += a * a
		ab += a * b
		bb += b * b
		restA = canvas.Point{X: restA.X + a*(p.X-fixed.X), Y: restA.Y + a*(p.Y-fixed.Y)}
		restB = canvas.Point{X: restB.X + b*(p.X-fixed.X), Y: restB.Y + b*(p.Y-fixed.Y)}
	}
	determinant := aa*bb - ab*ab
	c = ends
	c[1] = canvas.Point{X: (bb*restA.X - ab*restB.X) / determinant, Y: (bb*restA.Y - ab*restB.Y) / determinant}
	c[2] = canvas.Point{X: (aa*restB.X - ab*restA.X) / determinant, Y: (aa*restB.Y - ab*restA.Y) / determinant}
	for i, p := range samples {
		if c.at(lengths[i]/total).Distance(p) > curveTolerance {
			return c, false
		}
	}
	return c, determinant > tiny
}
