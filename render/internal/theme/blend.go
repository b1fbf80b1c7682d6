package theme

import (
	"math"

	"github.com/lucasb-eyer/go-colorful"

	"example.com/hoofprint.git/palettes"
)

func toColorful(c palettes.Color) colorful.Color {
	return colorful.Color{R: float64(c.R) / 255, G: float64(c.G) / 255, B: float64(c.B) / 255}
}

func fromColorful(c colorful.Color) palettes.Color {
	// A grey that has been through OkLab comes back a hair off, and its channels could round apart.
	if max(c.R, c.G, c.B)-min(c.R, c.G, c.B) < 0.001 {
		c.R, c.B = c.G, c.G
	}
	r, g, b := c.Clamped().RGB255()
	return palettes.Color{R: r, G: g, B: b}
}

// Blend returns the colour a fraction t of the way along the stops, in OkLab, where
// even steps look even. With no stops it is black.
func Blend(t float64, stops ...palettes.Color) palettes.Color {
	if len(stops) == 0 || math.IsNaN(t) {
		return palettes.Color{}
	}
	position := max(0, min(t, 1)) * float64(len(stops)-1)
	i := int(position)
	if float64(i) == position {
		return stops[i]
	}
	return fromColorful(toColorful(stops[i]).BlendOkLab(toColorful(stops[i+1]), position-float64(i)))
}

// Contrast returns the WCAG contrast ratio of two colours, from 1 to 21.
func Contrast(a, b palettes.Color) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}

func luminance(c palettes.Color) float64 {
	r, g, b := toColorful(c).LinearRgb()
	return 0.2126*r + 0.7152*g + 0.0722*b
}
