package layer

import (
	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
)

// aloneColor is that of whole tiles or, stronger, of the thin lines in corridors.
func aloneColor(p *theme.Palette, scene *replay.Scene) palettes.Color {
	if scene.IsOpenGround() {
		return p.Alone()
	}
	return theme.Blend(0.7, p.Background, p.Goal)
}

func aloneInk(b *canvas.Brush, f *Frame) canvas.Ink {
	return b.Inks.Of(aloneColor(b.Inks.Palette, f.Scene))
}

// showsAlone reports whether a tile is now shown as one that no other compared search settled.
func (f *Frame) showsAlone(t *replay.Tile) bool { return t.Is(replay.Alone) && f.Stage().Solved() }

// An aloneForm is how such tiles are picked out.
type aloneForm struct {
	coloured bool // the layer that draws the search gives them a colour of their own
	marked   bool // they get a small mark
	inCorner bool // of the tile, whose middle is taken
}

// alone picks out the tiles that only this one of the compared searches settled.
func alone(words *caption.Captions, form aloneForm) Layer {
	color := func(p *theme.Palette) palettes.Color { return aloneColor(p, words.Scene) }
	swatch := &Swatch{iconEms, func(s Sample) {
		if form.coloured {
			s.pill(1, 0.12, 0, s.Inks.Of(color(s.Inks.Palette)))
		}
		if form.marked {
			s.Icon(canvas.Icon{Symbol: canvas.Diamond, Size: 0.5}, s.Inks.Text)
		}
	}}
	alt := func(p *replay.Player) string {
		if !p.Moment.Stage.Solved() {
			return ""
		}
		return "It alone " + words.StepVerb() + " " + caption.Counted(words.Scene.AloneTiles, "tile") + "."
	}
	l := Layer{
		Name: "alone", Legend: during(solved, entry(swatch, "only this search")), Alt: alt, Track: replay.TrackAlone,
		Colors: func(p *theme.Palette) []palettes.Color { return []palettes.Color{color(p)} },
	}
	if form.marked {
		l.Tiles = func(b *canvas.Brush, f *Frame) func(*Tile) { return paintAloneMarks(b, f, form.inCorner) }
	}
	return l
}

func paintAloneMarks(b *canvas.Brush, f *Frame, inCorner bool) func(*Tile) {
	mark := f.Icon(canvas.Diamond, max(b.Px(3), f.Fraction(0.17)))
	if inCorner {
		mark = mark.Shifted(compass.East.Turn(1), f.Fraction(0.36))
	}
	stencil := b.Canvas.Cut(mark)
	return func(t *Tile) {
		if f.showsAlone(t.State) && (inCorner || !t.State.Is(replay.OnPath)) {
			b.Canvas.Stamp(stencil, t.Square.Min, b.Inks.Text)
		}
	}
}
