package layer

import (
	"time"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
)

var trailSwatch = &Swatch{barEms, func(s Sample) { s.bar(s.Inks.Trail[:]) }}

// surveyInks are those of a survey's trails, which are lines or else fill their tiles.
func surveyInks(detail Detail) Layer {
	if detail > Flat {
		return Layer{Name: "survey inks", Ramps: canvas.TrailRamp, LegibleTile: smallFrom}
	}
	return Layer{Name: "survey inks", Ramps: canvas.TrailRamp | canvas.SolidTrailRamp, Stride: 100 * time.Millisecond}
}

// trails are a survey's best paths, quiet and coloured by how far along they are.
func trails(words *caption.Captions) Layer {
	scene := words.Scene
	key := Entry{words.Terms.Cost + ": " + words.Brief(scene.LowCost), trailSwatch, words.Brief(scene.HighCost)}
	if scene.HasLevels() {
		key = levelRange(words, trailSwatch)
	}
	key.Before = caption.Plural(words.Terms.Path) + " by " + key.Before
	return Layer{Name: "trails", Tiles: paintTrails, Flat: trailInk, Legend: during(begun, key)}
}

func trailNetwork(b *canvas.Brush, f *Frame, at func(index int) (compass.Set, uint8)) network {
	if f.Detail == Small {
		return network{b, f, f.thirdWidth(), at}
	}
	return network{b, f, f.Width(0.16, 2), at}
}

func paintTrails(b *canvas.Brush, f *Frame) func(*Tile) {
	net := trailNetwork(b, f, func(i int) (compass.Set, uint8) { return f.Field.Tiles[i].Trail, f.Field.Tiles[i].TrailShade })
	return func(t *Tile) {
		net.drawCorners(t, &b.Inks.Trail)
		if t.State.Is(replay.OnTrail) {
			net.draw(t, net.lines(t.State.Trail), &b.Inks.Trail)
		}
	}
}

func trailInk(b *canvas.Brush, _ *Frame) func(*replay.Tile) canvas.Ink {
	return func(t *replay.Tile) canvas.Ink {
		if !t.Is(replay.OnTrail) {
			return 0
		}
		return b.Inks.Trail[t.TrailShade]
	}
}

// climbs are a survey's searches that are running, brightest at their tips.
func climbs() Layer { return Layer{Name: "climbs", Tiles: paintClimbs, Flat: climbInk} }

var climbInk = flowInk(true)

func paintClimbs(b *canvas.Brush, f *Frame) func(*Tile) {
	width, inkOf := f.Width(0.26, 2), climbInk(b, f)
	if f.Detail == Large {
		width = f.Width(0.16, 4)
	}
	// On smaller tiles a climb already looks, behind its tip, like the trail that it will leave.
	// That is calmer, and each tile changes once less, which makes a smaller GIF.
	quiet := trailNetwork(b, f, f.searchLines)
	return func(t *Tile) {
		switch {
		case !isExplored(t.State):
		case f.Detail == Large || t.State.Age == replay.Fresh:
			b.Draw(canvas.Lines{Tile: f.tile(), Arms: t.State.Edges, Width: width}, t.Square.Min, inkOf(t.State))
		case t.State.Edges&^t.State.Trail != 0:
			quiet.draw(t, quiet.lines(t.State.Edges), &b.Inks.Trail)
		}
	}
}

// crowd lets more than a few of many searches be seen to climb.
// Each climb gains only a few tiles a second, so more frames would add bytes and no motion.
func crowd() Layer {
	return Layer{Name: "crowd", Track: replay.TrackCrowd, Stride: 150 * time.Millisecond, Extra: "most climbs"}
}
