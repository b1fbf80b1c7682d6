package layer

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/typeset"
	"example.com/hoofprint.git/solver"
)

// A digitPlace is where a tile's level is written.
type digitPlace uint8

const (
	noDigits digitPlace = iota
	middleDigits
	cornerDigits
)

// The sizes of a corner digit, as fractions of a tile's side: the usual, and where it must make room for other marks.
const (
	cornerDigitSize = 0.31
	minorDigitSize  = 0.21
)

// levelText returns what is written on a tile for its level, if anything: a digit, or a weight such as 12.5.
func (f *Frame) levelText(t *Tile) string {
	c := t.State.Char
	name, named := f.Scene.Board.Chars[c]
	switch {
	case !f.chars[c].isLevel || c <= ' ' || c > '~':
		return ""
	case named:
		return caption.Tidy(name)
	}
	return string(c)
}

// levels writes each tile's level, where the result leaves room for it. On the unsolved puzzle, that is the middle.
// A corner digit is smaller if it is minor. Among diagonals it stands aside from them, on a plate of its ground.
func levels(place digitPlace, ground inker, minor bool) Layer {
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		groundInk := ground(b, f)
		middle := typeset.Style{Size: max(11*b.Density, f.Cell*2/5)}
		size := cornerDigitSize
		aside := f.Scene.HasDiagonals()
		if minor || aside {
			size = minorDigitSize
		}
		corner := typeset.Style{Size: max(9*b.Density, int(f.Fraction(size))), Bold: !minor}
		inset := image.Pt(f.Cell/11, f.Cell/12+corner.CapHeight())
		if aside {
			inset.X = f.Cell * 28 / 100
		}
		return func(t *Tile) {
			digit := f.levelText(t)
			if digit == "" {
				return
			}
			ink := b.Inks.Legible(groundInk(t.State))
			switch {
			case f.Stage() == replay.Puzzle || place == middleDigits && !t.State.Is(replay.OnPath):
				b.Centre(b.Type.Fit(middle, digit, f.Cell*4/5), digit, t.Square, ink)
			case place == cornerDigits && (f.isRoomy() || !t.State.Is(replay.Trailhead|replay.Summit|replay.OnPath)):
				if aside && t.State.Is(replay.OnPath) {
					plate := image.Rect(0, -corner.CapHeight(), b.Type.Width(corner, digit), 0).Inset(-corner.Size / 7)
					b.Draw(canvas.Pill{Size: plate.Size(), Radius: float64(corner.Size) / 4}, t.Square.Min.Add(inset).Add(plate.Min), groundInk(t.State))
				}
				b.Canvas.Text(corner, digit, t.Square.Min.Add(inset), ink)
			}
		}
	}
	return Layer{Name: "levels", Tiles: paint, Writes: place.box}
}

// box returns the part of a tile's square that has its digit.
func (place digitPlace) box(square image.Rectangle) image.Rectangle {
	side := square.Dx()
	if place == middleDigits {
		return square.Inset(side / 3)
	}
	return image.Rect(side/10, side/10, side*3/10, side*3/10).Add(square.Min)
}

// pathLevels writes, on a best path, the level of each tile that it enters.
func pathLevels() Layer { return Layer{Name: "path levels", Tiles: paintPathLevels} }

func paintPathLevels(b *canvas.Brush, f *Frame) func(*Tile) {
	bead := f.Icon(canvas.Disc, f.Fraction(0.64))
	return func(t *Tile) {
		if t.State.Is(replay.OnPath) && !t.State.Is(replay.Trailhead|replay.Summit) && f.levelText(t) != "" {
			b.Draw(bead, t.Square.Min, b.Inks.Answer)
			b.Label(f.levelText(t), t.Square, max(b.Px(11), f.Fraction(0.44)), bead.Size, b.Inks.Background)
		}
	}
}

func cornerKey(words *caption.Captions) Layer {
	return Layer{Name: "corner key", Legend: during(begun, entry(nil, "corner digit: "+words.Terms.Level))}
}

// highlightLevel is a [highlighter] that fills the current state's frame, and writes its level again.
func highlightLevel(b *canvas.Brush, f *Frame) func(solver.Node) {
	plate := currentFrame(b, f)
	plate.Stroke = 0
	return func(n solver.Node) {
		at := f.Scene.DAG.Point(n)
		level := caption.Tidy(f.Scene.Board.Char(f.Field.Tiles[f.Field.Index(at)].Char))
		b.Draw(plate, f.Square(at).Inset(-int(b.Border)).Min, b.Inks.Current)
		b.Label(level, f.Square(at), f.Fraction(0.55), f.Fraction(0.8), b.Inks.Strongest(b.Inks.Current))
	}
}
