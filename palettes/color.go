package palettes

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/lucasb-eyer/go-colorful"
)

// A Color is an opaque sRGB colour.
type Color struct{ R, G, B uint8 }

// RGBA implements [color.Color].
func (c Color) RGBA() (r, g, b, a uint32) { return color.RGBA{c.R, c.G, c.B, 0xff}.RGBA() }

// UnmarshalText reads "#rrggbb" or "#rgb".
func (c *Color) UnmarshalText(text []byte) error {
	digits := strings.TrimPrefix(strings.ToLower(strings.TrimSpace(string(text))), "#")
	parsed, err := colorful.Hex("#" + digits)
	if err != nil || len(digits) != 3 && len(digits) != 6 || strings.Trim(digits, "0123456789abcdef") != "" {
		return fmt.Errorf(`%q is not a colour such as "#ffc53d"`, text)
	}
	*c = fromColorful(parsed)
	return nil
}

func (c Color) colorful() colorful.Color {
	return colorful.Color{R: float64(c.R) / 255, G: float64(c.G) / 255, B: float64(c.B) / 255}
}

func fromColorful(c colorful.Color) Color {
	r, g, b := c.Clamped().RGB255()
	return Color{r, g, b}
}

// Blend returns the colour a part t of the way along the stops, in OkLab, where
// even steps look even. There must be at least one stop.
func Blend(t float64, stops ...Color) Color {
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
