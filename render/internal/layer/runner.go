package layer

import (
	"image"
	"math"
	"slices"
	"time"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/typeset"
	"example.com/hoofprint.git/solver"
)

// canRun reports whether a runner could be followed along the whole of a best path.
func canRun(scene *replay.Scene) bool {
	const longest = 400
	if !scene.Arrives() {
		return false
	}
	stops := scene.Walk().Stops
	leaves := slices.ContainsFunc(stops, func(stop solver.Stop) bool { return !stop.At.In(scene.View) })
	return len(stops) > 1 && len(stops) <= longest && !leaves
}

// runner takes one best path from its start, with its total on a tag.
func runner(scene *replay.Scene) Layer {
	const perStep, shortest, longest = 70 * time.Millisecond, 1200 * time.Millisecond, 4 * time.Second
	lasts := func() time.Duration {
		return max(shortest, min(time.Duration(replay.RunTime(scene.Walk().Stops))*perStep, longest))
	}
	return Layer{Name: "runner", Overlay: paintRunner, Stage: replay.Run, Lasts: lasts, Extra: "the runner"}
}

func paintRunner(b *canvas.Brush, f *Frame) func() {
	style := typeset.Style{Size: b.Em, Bold: true}
	return func() {
		if f.Stage() != replay.Run {
			return
		}
		r := replay.RunnerAt(f.Scene, f.Player.Moment.Progress)
		centre := f.Centre(image.Point{}).Add(canvas.Point{X: f.Fraction(r.X), Y: f.Fraction(r.Y)}.Round())
		body := f.LooseIcon(canvas.Pointer, f.Fraction(0.62))
		body.Angle = math.Mod(coarseAngle(r.Heading)+360, 360)
		face := body
		face.Symbol = canvas.Dart
		face.Size = body.Size * 0.5
		b.Outlined(body, body.Around(centre).Min, b.Inks.Start)
		b.Draw(face, body.Around(centre).Min, b.Inks.Background)

		total := []string{caption.Amount(r.Paid)}
		price := f.Scene.Solution.Prices().Turn
		if r.Turning && price > 0 {
			total[0] += " + " + caption.Amount(price)
		}
		size := tagSize(b, style, total)
		gap := int(body.Size * 0.8)
		corner := centre.Sub(image.Pt(size.X/2, size.Y+gap))
		if corner.Y < f.Room.Min.Y {
			corner.Y = centre.Y + gap
		}
		drawTag(b, style, total, within(image.Rectangle{corner, corner.Add(size)}, f.Room.Inset(b.Em/3)))
	}
}
