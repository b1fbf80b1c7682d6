package layer

import (
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
)

var (
	unexploredSwatch = &Swatch{iconEms, func(s Sample) { s.pill(1, 0.08, 0.08, s.Inks.Wall) }}
	// unexploredLevelSwatch has the search's edge about it.
	unexploredLevelSwatch = &Swatch{iconEms, func(s Sample) {
		s.pill(1, 0, 0, s.Inks.Terrain[canvas.Levels/3])
		s.pill(1, 0, 0.08, s.Inks.Muted)
	}}
)

// unexplored names the ground that the search has not come to, for as long as there is any.
func unexplored(scene *replay.Scene, amongLevels bool) Layer {
	swatch := unexploredSwatch
	if amongLevels {
		swatch = unexploredLevelSwatch
	}
	shows := func(stage replay.Stage) bool {
		return stage.Searching() || stage.Solved() && scene.LeavesUnexplored()
	}
	return Layer{Name: "unexplored", Legend: during(shows, entry(swatch, "unexplored"))}
}

// searchEdge outlines the explored part of terrain, where a light level might pass for a tint.
// Where many tiles just settled are lit, they are edge enough until the search is over.
func searchEdge(search searchOptions) Layer {
	// within gives the neighbours that leave no edge to draw.
	within := func(f *Frame, t *Tile) compass.Set {
		// A flat tile is not painted again when its neighbour changes, so its edge must wait for the end.
		waits := search.brightEdge && !search.stepwise || f.Detail == Flat
		if !isExplored(t.State) || waits && !f.Stage().Solved() {
			return ^compass.Set(0)
		}
		return f.joined(t, func(t *replay.Tile) bool { return isExplored(t) || t.Char == 0 || f.chars[t.Char].wall })
	}
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		width := max(int(b.Border), f.Width(0.12, 1))
		return func(t *Tile) { drawOutline(b, t, within(f, t), width, b.Inks.Muted) }
	}
	stipple := func(b *canvas.Brush, f *Frame) func(*Tile) canvas.Ink {
		return func(t *Tile) canvas.Ink {
			if within(f, t)&compass.Sides == compass.Sides {
				return 0
			}
			return b.Inks.Muted
		}
	}
	return Layer{Name: "search edge", Tiles: paint, Stipple: stipple}
}
