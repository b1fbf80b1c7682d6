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
func fit(run []canvas.Point) []edge {
	corners := []canvas.Point{run[0]}
	for start, end := 0, 1; end < len(run); end++ {
		last := end == len(run)-1
		if (last || !isLine(run[start:end+2])) && run[end] != run[start] {
			corners = append(corners, run[end])
			start = end
		}
	}
	return fitCorners(corners)
}

func fitCorners(corners []canvas.Point) []edge {
	switch len(corners) {
	case 1:
		return nil
	case 2:
		return []edge{{from: nearest(corners[0]), to: nearest(corners[1])}}
	}
	// A curve is worth its six numbers once it replaces three chords.
	if c, fits := fitCurve(corners); fits && len(corners) > 3 {
		return []edge{c.edge()}
	}
	split := splitAt(corners)
	return append(fitCorners(corners[:split+1]), fitCorners(corners[split:])...)
}

// splitAt returns the corner at which a run is least like one curve: where it turns sharply, or a long chord meets a short one.
func splitAt(corners []canvas.Point) int {
	const sharp = 0.55 // radians
	split, worst := len(corners)/2, 3.0
	for i := 1; i < len(corners)-1; i++ {
		before, after := corners[i-1].Distance(corners[i]), corners[i].Distance(corners[i+1])
		forward := (chord{corners[i-1], corners[i]}.along(corners[i+1]) - 1) * before
		if forward < after*math.Cos(sharp) {
			return i
		}
		if ratio := max(before/after, after/before); ratio > worst {
			split, worst = i, ratio
		}
	}
	return split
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
	// Points along the chords count too, or a curve could bulge between corners that are far apart.
	const perChord = 4
	samples, lengths := []canvas.Point{points[0]}, []float64{0}
	total := 0.0
	for i, p := range points[1:] {
		length := points[i].Distance(p)
		for step := 1.0; step <= perChord; step++ {
			samples = append(samples, points[i].Lerp(p, step/perChord))
			lengths = append(lengths, total+length*step/perChord)
		}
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
