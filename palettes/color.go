package palettes

import (
	"image/color"
	"math"

	"github.com/lucasb-eyer/go-colorful"
)

// A Color is an opaque sRGB colour.
type Color struct{ R, G, B uint8 }

// RGBA implements [color.Color].
func (c Color) RGBA() (r, g, b, a uint32) { return color.RGBA{c.R, c.G, c.B, 0xff}.RGBA() }

func (c Color) colorful() colorful.Color {
	return colorful.Color{R: float64(c.R) / 255, G: float64(c.G) / 255, B: float64(c.B) / 255}
}

func fromColorful(c colorful.Color) Color {
	// A grey that has been through OkLab comes back a hair off, and its channels could round apart.
	if max(c.R, c.G, c.B)-min(c.R, c.G, c.B) < 0.001 {
		c.R, c.B = c.G, c.G
	}
	r, g, b := c.Clamped().RGB255()
	return Color{r, g, b}
}

// Blend returns the colour a part t of the way along the stops, in OkLab, where
// even steps look even. With no stops it is black.
func Blend(t float64, stops ...Color) Color {
	if len(stops) == 0 || math.IsNaN(t) {
		return Color{}
	}
	position := max(0, min(t, 1)) * float64(len(stops)-1)
	i := int(position)
	if float64(i) == position {
		return stops[i]
	}
	return fromColorful(stops[i].colorful().BlendOkLab(stops[i+1].colorful(), position-float64(i)))
}

// Contrast returns the WCAG contrast ratio of two colours, from 1 to 21.
func Contrast(a, b Color) float64 {
	x, y := a.luminance()+0.05, b.luminance()+0.05
	return max(x, y) / min(x, y)
}

func (c Color) luminance() float64 {
	r, g, b := c.colorful().LinearRgb()
	return 0.2126*r + 0.7152*g + 0.0722*b
}
