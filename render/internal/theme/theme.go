// Package theme derives the rest of a picture's colours from a palette, and keeps text and the answer readable on them.
package theme

import (
	"slices"

	"github.com/lucasb-eyer/go-colorful"

	"example.com/hoofprint.git/palettes"
)

// A Palette is the user's, with a method for each colour that is derived from it.
type Palette palettes.Palette

// The contrast that pictures keep, by WCAG's measure.
const (
	textContrast   = 4.5
	answerContrast = 3.0
)

// RivalColor returns the colour of a second route. Unless it is set, that is the
// middle of the ramp, taken towards the text's colour until it is easy to read.
func (p *Palette) RivalColor() palettes.Color {
	const easy, step = 7.0, 0.05
	if p.Rival != nil {
		return *p.Rival
	}
	c := Blend(0.5, p.Ramp...)
	for mix := step; mix <= 1 && Contrast(c, p.Background) < easy; mix += step {
		c = Blend(mix, Blend(0.5, p.Ramp...), p.Text)
	}
	return c
}

// CardColor returns the ground of a boxed figure: unless it is set, a little off the background.
func (p *Palette) CardColor() palettes.Color {
	if p.Card != nil {
		return *p.Card
	}
	return Blend(0.07, p.Background, p.Muted)
}

// Dim returns the ramp's colour at t, from 0 to 1, as it lies behind the answer.
func (p *Palette) Dim(t float64) palettes.Color { return p.fade(Blend(t, p.Ramp...), 0.56) }

// Settled returns the fill of a settled tile of open ground, at t along the ramp.
// It is quieter than Dim where it can be, but never so faint as to pass for an empty tile.
func (p *Palette) Settled(t float64) palettes.Color {
	const distinct, step = 1.42, 0.03
	hue, strength := Blend(t, p.Ramp...), 0.4
	c := p.fade(hue, strength)
	for strength < 1 && Contrast(c, p.Background) < distinct {
		strength += step
		c = p.fade(hue, strength)
	}
	return c
}

// Band returns the colour of ground on which best paths tie. It has the answer's hue,
// and its lightness still gives the ground's level, from 0 to 1.
func (p *Palette) Band(level float64) palettes.Color {
	strength, chroma := 0.21, 0.36
	switch {
	case p.IsDark(): // where a faint band would be a trench in the explored ground
		strength, chroma = 0.31, 0.55
	case p.IsGrey(): // where it must be darker than a tint
		strength = 0.26
	}
	l, _, _ := toColorful(Blend(strength, Blend(level, p.Terrain...), p.Answer)).OkLab()
	_, a, b := toColorful(Blend(chroma, p.Background, p.Answer)).OkLab()
	return p.fade(fromColorful(colorful.OkLab(l, a, b)), 1)
}

// Block returns the colour of a wall that fills its tile, which is stronger than any ground.
func (p *Palette) Block() palettes.Color {
	const apart, step = 2.1, 0.05
	strong := 5.5
	if p.IsDark() { // where as much contrast would outshine the answer
		strong = 3.8
	}
	settled := []palettes.Color{p.Settled(0), p.Settled(0.5), p.Settled(1)}
	c := p.Wall
	for mix := step; mix <= 1; mix += step {
		likeSettled := slices.ContainsFunc(settled, func(fill palettes.Color) bool { return Contrast(c, fill) < apart })
		if Contrast(c, p.Background) >= strong && !likeSettled {
			break
		}
		c = Blend(mix, p.Wall, p.Muted)
	}
	return c
}

// Trail returns the colour of the trails that are not the answer, from 0 at their
// start to 1 at their end. They gain strength as they go, which shows their direction.
func (p *Palette) Trail(t float64) palettes.Color {
	return Blend(0.5+0.36*t, p.Background, Blend(t, p.Ramp...))
}

// Tint returns the colour of explored terrain. Its lightness still gives the level and
// its hue the ramp at t, both from 0 to 1.
// Text and the answer stay readable on every tint.
func (p *Palette) Tint(t, level float64) palettes.Color {
	// The lift tells explored ground from the rest for those who see no hue. In grey it is all that does.
	const lift, greyLift = 0.16, 0.14
	ground := Blend(lift+(1-lift)*level, p.Terrain...)
	if p.IsGrey() {
		ground = Blend(greyLift, Blend(level, p.Terrain...), p.Text)
	}
	l, _, _ := toColorful(ground).OkLab()
	_, a, b := toColorful(Blend(t, p.Ramp...)).OkLab()
	chroma := 0.4 + 0.5*level
	return p.fade(fromColorful(colorful.OkLab(l, a*chroma, b*chroma)), 1)
}

// Region returns the ith of n colours that tell neighbouring regions apart: hues as
// strong as the ramp's, at two levels of lightness for those who see no hue.
func (p *Palette) Region(i, n int) palettes.Color {
	l, c, h := toColorful(Blend(0.5, p.Ramp...)).OkLch()
	const stride = 3 // so that neighbours in the list are far apart in hue
	lightness := l + 0.16*(float64(i*2%n)/float64(n)-0.35)
	return fromColorful(colorful.OkLch(lightness, c*0.72, h+360*float64(i*stride%n)/float64(n)))
}

// Route returns n colours of the ramp, from start to end, for a route that is itself the answer.
// All are taken towards the text's colour, until the faintest stands out as an answer must.
func (p *Palette) Route(n int) []palettes.Color {
	const step = 0.05
	colors := make([]palettes.Color, n)
	for mix := 0.0; ; mix += step {
		faint := false
		for i := range colors {
			colors[i] = Blend(mix, Blend(float64(i)/float64(max(n-1, 1)), p.Ramp...), p.Text)
			faint = faint || Contrast(colors[i], p.Background) < answerContrast
		}
		if !faint || mix >= 1 {
			return colors
		}
	}
}

// kindHues are far from each other, and begin with those that suit ground: green and earth.
var kindHues = [...]float64{135, 60, 225, 345, 100, 295}

// Kind returns the colour of the ith kind of tile: a hue of its own, as strong as the ramp
// and as light as a turn's diamond.
func (p *Palette) Kind(i int) palettes.Color {
	lightness, _, _ := toColorful(p.Turn).OkLch()
	_, chroma, _ := toColorful(Blend(0.5, p.Ramp...)).OkLch()
	return fromColorful(colorful.OkLch(lightness, 0.8*chroma, kindHues[i%len(kindHues)]))
}

// KindGround returns the ith kind's colour as a ground, on which text and the answer can be read.
func (p *Palette) KindGround(i int) palettes.Color {
	_, chroma, hue := toColorful(p.Kind(i)).OkLch()
	lift := 0.3
	if p.IsGrey() { // where any shade would pass for a settled tile, so its pattern must do
		lift = 0.01
	}
	lightness, _, _ := toColorful(Blend(lift, p.Background, p.Kind(i))).OkLch()
	return p.fade(fromColorful(colorful.OkLch(lightness, 0.55*chroma, hue)), 1)
}

// IsDark reports whether the background is darker than the text.
func (p *Palette) IsDark() bool { return luminance(p.Background) < luminance(p.Text) }

// IsGrey reports whether the ramp has no hue, so that lightness must do its work.
func (p *Palette) IsGrey() bool {
	_, chroma, _ := toColorful(Blend(0.5, p.Ramp...)).OkLch()
	return chroma < 0.012
}

// fade takes c towards the background: to the given strength or, if the answer and text need it, further.
func (p *Palette) fade(c palettes.Color, strength float64) palettes.Color {
	const weakest, step = 0.25, 0.02
	backL, backA, backB := toColorful(p.Background).OkLab()
	l, a, b := toColorful(c).OkLab()
	for ; ; strength -= step {
		// Hue fades more slowly than lightness, or the result would pass for a wall.
		hue := strength * (1.45 - 0.45*strength)
		faded := fromColorful(colorful.OkLab(backL+(l-backL)*strength, backA+(a-backA)*hue, backB+(b-backB)*hue))
		if strength <= weakest || p.keepsContrast(faded) {
			return faded
		}
	}
}

func (p *Palette) keepsContrast(ground palettes.Color) bool {
	return Contrast(p.Answer, ground) >= answerContrast && Contrast(p.Text, ground) >= textContrast
}

// Legible returns the quietest of the muted, text and background colours that can be read on ground.
func (p *Palette) Legible(ground palettes.Color) palettes.Color {
	if Contrast(p.Muted, ground) >= textContrast {
		return p.Muted
	}
	if Contrast(p.Text, ground) >= Contrast(p.Background, ground) {
		return p.Text
	}
	return p.Background
}
