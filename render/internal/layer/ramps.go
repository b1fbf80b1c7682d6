package layer

import (
	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/theme"
)

// journeySteps is how many colours a journey has. They share the table with the search's own.
const journeySteps = canvas.Shades / 2

func journeyColors(p *theme.Palette) []palettes.Color { return p.Route(journeySteps) }

var journeySwatch = rampSwatchOf(journeyColors)

// rampOf spreads some colours over a ramp.
func rampOf(inks *canvas.Inks, colors []palettes.Color) (ramp canvas.Ramp) {
	for shade := range ramp {
		ramp[shade] = inks.Of(colors[shade*len(colors)/canvas.Shades])
	}
	return ramp
}

func rampSwatchOf(colors func(*theme.Palette) []palettes.Color) *Swatch {
	return &Swatch{barEms, func(s Sample) {
		ramp := rampOf(s.Inks, colors(s.Inks.Palette))
		s.bar(ramp[:])
	}}
}

func inksOf(inks *canvas.Inks, colors []palettes.Color) []canvas.Ink {
	list := make([]canvas.Ink, len(colors))
	for i, c := range colors {
		list[i] = inks.Of(c)
	}
	return list
}
