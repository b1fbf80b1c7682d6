package layer

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver/diff"
)

var (
	missingSwatch = &Swatch{iconEms, func(s Sample) { s.Icon(canvas.Icon{Symbol: canvas.Ring, Size: 0.9, Stroke: 0.16}, s.Inks.Rival) }}
	extraSwatch   = &Swatch{iconEms, func(s Sample) { s.Icon(canvas.Icon{Symbol: canvas.Cross, Size: 0.6, Stroke: 0.16}, s.Inks.Goal) }}
)

// difference rings the best-path tiles that a solver missed, crosses those that it should not have, and notes its first mistake.
func difference(d *diff.Difference) Layer {
	if d == nil {
		return Layer{Name: "difference"}
	}
	var notes []Note
	var key []Entry
	var marked []string
	if d.At != nil {
		text := caption.Position(*d.At) + ": yours " + caption.Amount(d.Costs[0]) + ", expected " + caption.Amount(d.Costs[1])
		notes = []Note{{At: *d.At, Text: text, From: replay.Dim, Described: true}}
		marked = []string{"the first difference (" + text + ")"}
	}
	if len(d.Missing) > 0 {
		key = append(key, entry(missingSwatch, caption.Counted(len(d.Missing), "tile")+" missing"))
	}
	if len(d.Extra) > 0 {
		key = append(key, entry(extraSwatch, caption.Counted(len(d.Extra), "tile")+" extra"))
	}
	for _, e := range key {
		marked = append(marked, e.After)
	}
	alt := func(p *replay.Player) string {
		if !p.Moment.Stage.Solved() || len(marked) == 0 {
			return ""
		}
		return "Marked: " + caption.List(marked) + "."
	}
	return Layer{
		Name: "difference", Legend: during(solved, key...), Alt: alt,
		Notes:   func(*replay.Player) []Note { return notes },
		Overlay: func(b *canvas.Brush, f *Frame) func() { return paintDifference(b, f, d) },
	}
}

func paintDifference(b *canvas.Brush, f *Frame, d *diff.Difference) func() {
	const most = 20_000
	ring := f.LooseIcon(canvas.Ring, max(f.Fraction(0.6), b.Px(6)))
	ring.Stroke = max(b.Px(1.5), f.Fraction(0.11))
	cross := ring
	cross.Symbol, cross.Size = canvas.Cross, max(f.Fraction(0.42), b.Px(4))
	draw := func(tiles []image.Point, icon canvas.Icon, ink canvas.Ink) {
		for _, at := range firstShown(tiles, most, f.InView) {
			b.Outlined(icon, icon.Around(f.Centre(at)).Min, ink)
		}
	}
	return func() {
		if f.Stage() == replay.Answer {
			draw(d.Missing, ring, b.Inks.Rival)
			draw(d.Extra, cross, b.Inks.Goal)
		}
	}
}
