package canvas

import (
	"image/color"
	"math"
	"slices"
)

// An Ink is an index into a [Table]. Ink 0 is never painted, which leaves it free to be a GIF's transparency.
type Ink uint8

// A Table holds a picture's colours. Every back end uses the same one, so that their pictures match.
type Table []color.RGBA

const tableSize = 256

// add returns the ink of a colour. If the table is full, that is the nearest that it has.
func (t *Table) add(c color.RGBA) Ink {
	if i := slices.Index((*t)[1:], c); i >= 0 {
		return Ink(i + 1)
	}
	if len(*t) == tableSize {
		return t.Nearest(c)
	}
	*t = append(*t, c)
	return Ink(len(*t) - 1)
}

// Palette returns the table as an image's palette.
func (t Table) Palette() color.Palette {
	palette := make(color.Palette, len(t))
	for i, c := range t {
		palette[i] = c
	}
	return palette
}

// Nearest returns the ink that is most like a colour.
func (t Table) Nearest(want color.RGBA) Ink {
	best, least := 0, math.MaxInt
	for i := 1; i < len(t); i++ {
		r := int(t[i].R) - int(want.R)
		g := int(t[i].G) - int(want.G)
		b := int(t[i].B) - int(want.B)
		// The last terms count a shift of hue extra, since it shows as a coloured fringe.
		distance := 3*r*r + 6*g*g + b*b + 2*(r-g)*(r-g) + 2*(g-b)*(g-b)
		if distance < least {
			best, least = i, distance
		}
	}
	return Ink(best)
}

// FullCover is the number of steps from a pixel untouched to a pixel painted.
const FullCover = 8

// Mix returns the colour of a pixel that is partly covered.
func Mix(below, top color.RGBA, cover int) color.RGBA {
	channel := func(b, t uint8) uint8 { return uint8((int(b)*(FullCover-cover) + int(t)*cover) / FullCover) }
	return color.RGBA{channel(below.R, top.R), channel(below.G, top.G), channel(below.B, top.B), 0xff}
}
