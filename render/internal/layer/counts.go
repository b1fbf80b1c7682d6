package layer

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
)

var (
	countSwatch         = &Swatch{iconEms, func(s Sample) { s.token("n", s.Inks.Answer) }}
	climbingCountSwatch = &Swatch{iconEms, func(s Sample) { s.token("n", s.Inks.Flow[0][canvas.Shades/2]) }}
)

// counts writes how many paths arrive on each tile: so far while a search climbs, and then for good.
func counts(words *caption.Captions) Layer {
	key := caption.Plural(words.Terms.Path) + " that arrive"
	legend := func(stage replay.Stage) []Entry {
		if stage.Searching() {
			return []Entry{entry(climbingCountSwatch, key+", so far")}
		}
		return during(solved, entry(countSwatch, key))(stage)
	}
	return Layer{Name: "counts", Tiles: paintCounts, Legend: legend}
}

func paintCounts(b *canvas.Brush, f *Frame) func(*Tile) {
	size, climbing := f.Fraction(0.8), climbInk(b, f)
	if f.isRoomy() {
		size = f.Fraction(0.56)
	}
	return func(t *Tile) {
		count, ink := f.Field.Counts[t.Index], b.Inks.Answer
		if ways := f.Field.Ways[t.Index]; ways > 0 {
			count, ink = count+ways, climbing(t.State)
		}
		icon := f.Icon(canvas.Disc, size)
		box := t.Square
		room := size * 0.84
		switch {
		case count == 0:
			return
		case t.State.Is(replay.Summit):
			icon = f.Icon(canvas.Peak, min(size*1.42, f.Fraction(0.88)))
			ink = b.Inks.Goal
			box = box.Add(image.Pt(0, int(icon.Size*0.1)))
			room = icon.Size * 0.56
		case t.State.Is(replay.Trailhead):
			ink = b.Inks.Start
		}
		b.Draw(icon, t.Square.Min, ink)
		b.Label(caption.Count(count), box, max(b.Px(9), size*0.68), room, b.Inks.Strongest(ink))
	}
}
