package layer

import (
	"strings"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/solver"
)

// A stroke is a character that is a picture in itself, such as a mirror, a pipe or an arrow.
// Drawn as a shape, it joins its neighbours and stays clear on tiles too small for type.
type stroke struct {
	arms  compass.Set       // of a line
	arrow compass.Direction // if it has no arms
}

const (
	toNorth = compass.Set(1) << compass.North
	toEast  = compass.Set(1) << compass.East
	toSouth = compass.Set(1) << compass.South
	toWest  = compass.Set(1) << compass.West
)

var strokes = map[string]stroke{
	"|": {arms: toNorth | toSouth}, "-": {arms: toWest | toEast},
	"/": {arms: (toNorth | toSouth) << 1}, `\`: {arms: (toWest | toEast) << 1},
	"L": {arms: toNorth | toEast}, "J": {arms: toNorth | toWest}, "7": {arms: toSouth | toWest}, "F": {arms: toSouth | toEast},
	"+": {arms: compass.Sides},

	"│": {arms: toNorth | toSouth}, "─": {arms: toWest | toEast},
	"└": {arms: toNorth | toEast}, "┘": {arms: toNorth | toWest}, "┐": {arms: toSouth | toWest}, "┌": {arms: toSouth | toEast},
	"┼": {arms: compass.Sides},

	"^": {arrow: compass.North}, ">": {arrow: compass.East}, "v": {arrow: compass.South}, "<": {arrow: compass.West},
}

// strokeOf returns the stroke of one of a set of characters. Letters and digits count only in
// company: L, J, 7 and F as bends among pipes, and v among arrows, but never among a whole alphabet.
func strokeOf(board *solver.Board, set string, char byte) (stroke, bool) {
	text := board.Char(char)
	s, found := strokes[text]
	switch {
	case len(text) == 1 && strings.ContainsAny(text, "LJ7F+"):
		return s, found && strings.Contains(set, "|") && strings.Contains(set, "-") && !strings.ContainsAny(set, "K8")
	case text == "v":
		return s, strings.ContainsAny(set, "<>^") && !strings.Contains(set, "u")
	}
	return s, found
}

// strokesOf returns the stroke of each of some characters, in the company of others. It returns nil if any has none.
func strokesOf(board *solver.Board, chars, company string) map[byte]stroke {
	found := map[byte]stroke{}
	for _, char := range []byte(chars) {
		s, drawable := strokeOf(board, company, char)
		if !drawable {
			return nil
		}
		found[char] = s
	}
	return found
}

// sketchName returns a word for glyphs that are all arrows, or all lines that join. Others are named by their characters.
func sketchName(board *solver.Board, chars string) string {
	var arms compass.Set
	arrows := 0
	for _, s := range strokesOf(board, chars, chars) {
		arms |= s.arms
		if s.arms == 0 {
			arrows++
		}
	}
	switch {
	case arrows == len(chars):
		return "arrow"
	case arrows == 0 && arms == compass.Sides && len(chars) > 2:
		return "pipe"
	}
	return ""
}

// shape returns the stroke in a square of some side. A bold line stands out from those that the search draws.
func (s stroke) shape(side, density int, bold bool) canvas.Shape {
	logical := side / density
	width := max(1, (logical+3)/7) * density
	if s.arms&compass.Corners != 0 {
		return canvas.Icon{Symbol: canvas.Slash, Box: side, Size: 0.74 * float64(side), Stroke: 1.4 * float64(width), Angle: s.slant()}
	}
	if s.arms != 0 {
		if bold {
			width = max(width, 2*density)
		}
		return canvas.Lines{Tile: canvas.Tile{Side: side, Crisp: side < mediumFrom}, Arms: s.arms, Width: width}
	}
	return canvas.Icon{Symbol: canvas.Peak, Box: side, Size: 0.7 * float64(side), Crisp: side < mediumFrom}.Facing(s.arrow)
}

// slant returns how far a diagonal is turned from a forward slash, in degrees.
func (s stroke) slant() float64 {
	if s.arms&(toNorth<<1) != 0 {
		return 0
	}
	return 90
}
