package layer

import (
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

var rivalSwatch = &Swatch{lineEms, func(s Sample) { s.dots(s.Inks.Rival) }}

// rivalRoute is a dotted line beside one best path. With avoidsMiddles it shows only between the tiles.
func rivalRoute(words *caption.Captions, widths pathWidths, avoidsMiddles bool) Layer {
	rival := words.Scene.Solution.Rival
	legend := func(stage replay.Stage) []Entry {
		if !stage.Solved() {
			return nil
		}
		return []Entry{entry(rivalSwatch, rivalName(rival))}
	}
	tiles := func(yield func(image.Point) bool) {
		stops := rival.Walk.Stops
		for i := 1; i < len(stops); i++ {
			for at := range solver.Covered(stops[i-1].At, stops[i].At) {
				if !yield(at) {
					return
				}
			}
		}
	}
	return Layer{
		Name: "rival", Track: replay.TrackOneWalk, Legend: legend, Protects: tiles, Stage: replay.Run, Lasts: milliseconds(1200),
		Overlay:         func(b *canvas.Brush, f *Frame) func() { return paintRival(b, f, rival, widths, avoidsMiddles) },
		ReplacesFigures: always,
		Outcome:         "Two routes" + words.Ends() + " are drawn" + words.InView() + ".",
	}
}

// rivalProgress returns how much of the rival shows: it grows from its start while the runner runs.
func rivalProgress(m replay.Moment) float64 {
	switch m.Stage {
	case replay.Run:
		return min(m.Progress/0.9, 1)
	case replay.Answer:
		return 1
	}
	return 0
}

func paintRival(b *canvas.Brush, f *Frame, rival *solver.Rival, widths pathWidths, avoidsMiddles bool) func() {
	size := math.Round(max(b.Px(3.5), f.Fraction(0.19)))
	dots := spaced(centreLine(f, rival.Walk.Stops), max(f.Fraction(1.0/3), size+2*b.Border+b.Px(1)))
	if f.Detail < Large { // where the best path is too thin to carry them
		best := spaced(centreLine(f, rival.Best.Stops), b.Px(1))
		dots = moveAside(dots, best, (float64(widths.on(f)(1))+size)/2+b.Border, b.Density)
	}
	hidden := func(p image.Point) bool {
		if !p.In(f.Rect.Inset(-int(2 * size))) {
			return true
		}
		return avoidsMiddles && p.In(f.Square(f.tileAt(p)).Inset(f.Cell/9))
	}
	return func() {
		shown := dots[:int(rivalProgress(f.Player.Moment)*float64(len(dots)))]
		drawDots(b, f, slices.DeleteFunc(slices.Clone(shown), hidden), size, b.Inks.Rival)
	}
}

// moveAside moves the dots that lie on a line to their right.
func moveAside(dots, line []image.Point, by float64, density int) []image.Point {
	onLine := map[image.Point]bool{}
	for _, p := range line {
		onLine[p.Div(density)] = true
	}
	around := []image.Point{{}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	moved := slices.Clone(dots)
	for i, p := range dots {
		way := canvas.PointOf(dots[min(i+1, len(dots)-1)].Sub(dots[max(i-1, 0)]))
		length := math.Hypot(way.X, way.Y)
		if length > 0 && slices.ContainsFunc(around, func(d image.Point) bool { return onLine[p.Div(density).Add(d)] }) {
			moved[i] = p.Add(canvas.Point{X: -by * way.Y / length, Y: by * way.X / length}.Round())
		}
	}
	return moved
}

// centreLine returns the middle of a walk, with the same bends as a best path.
func centreLine(f *Frame, stops []solver.Stop) (line []canvas.Point) {
	const chords = 6
	stops = slices.CompactFunc(slices.Clone(stops), func(a, b solver.Stop) bool { return a.At == b.At })
	bend := f.Fraction(pathBend)
	for i, stop := range stops {
		here := canvas.PointOf(f.Centre(stop.At))
		toward := func(other solver.Stop) canvas.Point {
			step, _ := solver.Heading(stop.At, other.At)
			return canvas.Point{X: here.X + bend*float64(step.X), Y: here.Y + bend*float64(step.Y)}
		}
		before := toward(stops[max(i-1, 0)])
		after := toward(stops[min(i+1, len(stops)-1)])
		for chord := range chords + 1 {
			line = append(line, canvas.Bezier(float64(chord)/chords, before, here, after))
		}
	}
	return line
}
