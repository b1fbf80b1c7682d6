package layer

import (
	"image"
	"math"
	"slices"
	"strings"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver/diff"
)

var (
	missingSwatch    = &Swatch{iconEms, func(s Sample) { s.Icon(canvas.Icon{Symbol: canvas.Ring, Size: 0.9, Stroke: 0.16}, s.Inks.Rival) }}
	extraSwatch      = &Swatch{iconEms, func(s Sample) { s.Icon(canvas.Icon{Symbol: canvas.Cross, Size: 0.6, Stroke: 0.16}, s.Inks.Goal) }}
	missedMoveSwatch = &Swatch{lineEms, func(s Sample) { sampleArrow(s, s.Inks.Rival) }}
	wrongMoveSwatch  = &Swatch{lineEms, func(s Sample) { sampleArrow(s, s.Inks.Goal) }}
)

// difference shows what a checked solver has wrong: the tile to blame and the move into it or, if no
// tile is to blame, the best tiles that it lacks or should not have. With avoidsMiddles, the move's
// arrow runs beside the middles of its tiles.
func difference(d *diff.Difference, avoidsMiddles bool) Layer {
	l := Layer{Name: "difference"}
	if d == nil {
		return l
	}
	key, sentences := describeDifference(d)
	l.Legend = during(solved, key...)
	l.Alt = saying(solved, strings.Join(sentences, " "))
	if d.At == nil {
		l.Overlay = func(b *canvas.Brush, f *Frame) func() { return paintWrongTiles(b, f, d) }
		return l
	}
	notes := []Note{{At: *d.At, Text: faultLabel(d), From: replay.Dim, Described: true, HasArrow: len(d.Move) > 1}}
	l.Notes = func(*replay.Player) []Note { return notes }
	if len(d.Move) > 1 {
		l.Protects = slices.Values(arrowTiles(d.Move, avoidsMiddles))
		l.Overlay = func(b *canvas.Brush, f *Frame) func() { return paintMove(b, f, d, avoidsMiddles) }
	}
	return l
}

func faultLabel(d *diff.Difference) string { return caption.Position(*d.At) + ": " + d.Fault() }

// describeDifference returns the legend and the alt text.
func describeDifference(d *diff.Difference) (key []Entry, sentences []string) {
	add := func(e Entry, sentence string) {
		key = append(key, e)
		sentences = append(sentences, caption.Sentence(sentence))
	}
	if d.At != nil {
		sentences = append(sentences, "The first difference is at "+faultLabel(d)+".")
	}
	if d.At != nil && len(d.Move) > 1 {
		e := moveEntry(d)
		add(e, "an arrow from "+caption.Position(d.Move[0])+" shows "+e.After)
	}
	if d.At == nil && len(d.Missing) > 0 {
		tiles := caption.Counted(len(d.Missing), "best tile")
		add(entry(missingSwatch, tiles+" missing"), "rings mark "+tiles+" that yours lacks")
	}
	if d.At == nil && len(d.Extra) > 0 {
		text := caption.Counted(len(d.Extra), "tile") + " on no best path"
		add(entry(extraSwatch, text), "crosses mark "+text)
	}
	for _, a := range d.Answers {
		text := "your “" + caption.Tidy(a.Key) + "” is " + caption.Number(a.Mine) + ", expected " + caption.Number(a.Expected)
		add(entry(nil, text), text)
	}
	return key, sentences
}

func moveEntry(d *diff.Difference) Entry {
	switch d.Cause {
	case diff.Missed:
		return entry(missedMoveSwatch, "the way in that yours misses")
	case diff.Overpaid:
		return entry(missedMoveSwatch, "the way in at the expected cost")
	case diff.Underpaid:
		return entry(wrongMoveSwatch, "the move that yours prices too low")
	}
	return entry(wrongMoveSwatch, "the forbidden move")
}

// arrowTiles returns the tiles that a move's arrow may lie on.
func arrowTiles(move []image.Point, isAside bool) []image.Point {
	tiles := slices.Clone(move)
	for i := 1; isAside && i < len(move); i++ {
		step := move[i].Sub(move[i-1])
		right := image.Pt(-step.Y, step.X)
		tiles = append(tiles, move[i].Add(right), move[i].Sub(right), move[i-1].Add(right), move[i-1].Sub(right))
	}
	return tiles
}

func paintMove(b *canvas.Brush, f *Frame, d *diff.Difference, avoidsMiddles bool) func() {
	ink := b.Inks.Goal
	if d.IsMissedMove() {
		ink = b.Inks.Rival
	}
	step := canvas.PointOf(d.At.Sub(d.Move[len(d.Move)-2]))
	angle := math.Atan2(step.X, -step.Y)
	sin, cos := math.Sincos(angle)
	shift := func(p image.Point, ahead, right float64) image.Point {
		return p.Add(canvas.Point{X: ahead*sin + right*cos, Y: right*sin - ahead*cos}.Round())
	}

	width := f.Fraction(0.2)
	size := f.Fraction(0.52)
	aside := 0.0
	if avoidsMiddles {
		width = f.Fraction(0.15)
		size = f.Fraction(0.44)
		aside = f.Fraction(0.5)
	}
	if !shift(f.Centre(*d.At), 0, 2*aside).In(f.Rect) {
		aside = -aside
	}
	width = max(width, b.Px(2.5))
	head := f.LooseIcon(canvas.Dart, max(size, b.Px(10)))
	head.Angle = angle * 180 / math.Pi
	var line []image.Point
	for _, at := range d.Move {
		line = append(line, shift(f.Centre(at), 0, aside))
	}
	// The head's point is on the tile's middle. Where it would be lost in the callout's ring, it stops short.
	back := 0.5 * head.Size
	switch {
	case f.Detail < Large:
		back += b.Px(8)
	case avoidsMiddles:
		back += f.Fraction(0.15)
	}
	end := shift(line[len(line)-1], -back, 0)
	line = slices.DeleteFunc(line, func(p image.Point) bool {
		return canvas.PointOf(p).Distance(canvas.PointOf(f.Centre(*d.At))) <= math.Hypot(back, aside)
	})
	line = append(line, end)

	for _, at := range d.Move[:len(d.Move)-1] {
		f.claim(f.Square(at).Inset(f.Cell / 8))
	}
	draw := func(border float64, ink canvas.Ink) {
		for i := 1; i < len(line); i++ {
			if line[i-1].In(f.Rect) || line[i].In(f.Rect) {
				b.Draw(canvas.Line{To: line[i].Sub(line[i-1]), Width: width + 2*border}, line[i-1], ink)
			}
		}
		b.Draw(head.Grown(border), head.Around(end).Min, ink)
	}
	return func() {
		if f.Stage().Solved() && f.InView(*d.At) {
			draw(b.Border, b.Inks.Background)
			draw(0, ink)
		}
	}
}

func sampleArrow(s Sample, ink canvas.Ink) {
	left := image.Pt(s.Box.Min.X+s.Box.Dy()/6, s.Box.Min.Y+s.Box.Dy()/2)
	s.Brush.Draw(canvas.Line{To: image.Pt(s.Box.Dx()/2, 0), Width: 0.24 * s.height()}, left, ink)
	s.Icon(canvas.Icon{Symbol: canvas.Dart, Size: 0.75, Angle: east, DX: 0.3}, ink)
}

// paintWrongTiles rings the best tiles that a solver lacks, and crosses those that it should not have.
func paintWrongTiles(b *canvas.Brush, f *Frame, d *diff.Difference) func() {
	const most = 20_000
	ring := f.LooseIcon(canvas.Ring, max(f.Fraction(0.6), b.Px(6)))
	ring.Stroke = max(b.Px(1.5), f.Fraction(0.11))
	cross := ring
	cross.Symbol = canvas.Cross
	cross.Size = max(f.Fraction(0.42), b.Px(4))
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
