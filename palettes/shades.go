package palettes

import "github.com/lucasb-eyer/go-colorful"

// The contrast that pictures keep, by WCAG's measure.
const (
	textContrast   = 4.5
	answerContrast = 3.0
)

// Dim returns the ramp's colour at t, from 0 to 1, as it lies behind the answer.
func (p *Palette) Dim(t float64) Color {
	return p.fade(Blend(t, p.Ramp...), 0.48, 1)
}

// Tint returns the colour of explored terrain: the ramp's hue at t, stronger on
// higher levels, from 0 to 1. Text and the answer stay readable on every tint.
func (p *Palette) Tint(t, level float64) Color {
	return p.fade(Blend(t, p.Ramp...), 0.72, 0.34+0.66*level)
}

// Trail returns the answer's colour on a level of terrain, from 0 to 1. It gains
// strength as it climbs, which shows direction where there is no room for arrows.
func (p *Palette) Trail(level float64) Color {
	const faintest, step = 0.56, 0.04
	// A step's line reaches half way into the next level up.
	ground := Blend(level+0.15, p.Terrain...)
	strength := faintest + (1-faintest)*level
	for strength < 1 && Contrast(Blend(strength, p.Background, p.Answer), ground) < answerContrast {
		strength += step
	}
	return Blend(strength, p.Background, p.Answer)
}

// fade takes c towards the background: to the given strength or, if the answer and
// text need it, further; and then to a part of that.
func (p *Palette) fade(c Color, strength, part float64) Color {
	const weakest, step = 0.25, 0.04
	backL, backA, backB := p.Background.colorful().OkLab()
	l, a, b := c.colorful().OkLab()
	at := func(s float64) Color {
		// Hue fades more slowly than lightness, or the result would pass for a wall.
		hue := s * (1.45 - 0.45*s)
		return fromColorful(colorful.OkLab(backL+(l-backL)*s, backA+(a-backA)*hue, backB+(b-backB)*hue))
	}
	for strength > weakest && !p.keepsContrast(at(strength)) {
		strength -= step
	}
	return at(strength * part)
}

func (p *Palette) keepsContrast(ground Color) bool {
	return Contrast(p.Answer, ground) >= answerContrast && Contrast(p.Text, ground) >= textContrast
}

// Legible returns the quietest of the muted, text and background colours that can be read on ground.
func (p *Palette) Legible(ground Color) Color {
	if Contrast(p.Muted, ground) >= textContrast {
		return p.Muted
	}
	if Contrast(p.Text, ground) >= Contrast(p.Background, ground) {
		return p.Text
	}
	return p.Background
}
