package canvas

import (
	"image/color"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/theme"
)

const (
	// Shades is the number of steps in a ramp.
	Shades = 32
	// Dimmest is the last of the steps by which the search fades behind the answer.
	Dimmest = 3
	// Levels is how many shades terrain has.
	Levels = 10
	// RegionColours is how many colours tell regions apart.
	RegionColours = 8
)

// A Ramp has an ink for each shade of cost.
type Ramp [Shades]Ink

// Inks are the colours of a picture, by role. One table serves every frame.
type Inks struct {
	Table Table

	Background, Text, Muted, Plaque Ink
	Current, Answer, Rival          Ink
	Turn, Start, Goal               Ink
	Wall, SolidWall, DimWall        Ink
	Faint                           Ink // for what should not draw the eye
	Grid, Water, Ripple             Ink

	Flow        [Dimmest + 1]Ramp
	Glow, Trail Ramp
	Region      [RegionColours]Ink
	Terrain     [Levels]Ink
	Tint        [Levels]Ramp
	DimTint     [Levels]Ink // of one hue, so that the levels alone show behind the answer

	Palette   *theme.Palette
	legible   [tableSize]Ink
	rampSteps int
}

// Ramps says which ramps a picture uses, since all of them together would not fit in the table.
type Ramps uint8

// The ramps.
const (
	FlowRamp  Ramps = 1 << iota
	FadeRamps       // the steps between the flow and its dim form
	TintRamps
	TrailRamp
	SolidTrailRamp // for trails that fill their tiles, which must be fainter than lines to be as quiet
	RegionRamp
	TerrainRamp
)

func (r Ramps) has(ramps Ramps) bool { return r&ramps != 0 }

// Needs are the colours that a picture uses, beyond the single roles.
type Needs struct {
	Ramps Ramps
	// Colors are any others, which [Inks.Of] then finds.
	Colors []palettes.Color
	// RampSteps, if not 0, is the most different inks that any ramp has.
	RampSteps int
}

// NewInks returns the inks that a picture needs.
func NewInks(p *theme.Palette, needs Needs) *Inks {
	k := &Inks{Table: Table{rgba(p.Background)}, Palette: p, rampSteps: needs.RampSteps}
	k.Background = k.add(p.Background)
	k.Answer = k.add(p.Answer)
	k.Current = k.add(p.Frontier)
	k.Glow = k.ramp(3, func(t float64) palettes.Color { return theme.Blend(0.5, p.Frontier, k.bright(t)) })
	steps := Shades
	if needs.Ramps.has(TintRamps | TrailRamp) { // which leave room for only a rough ramp
		steps /= 2
	}
	if needs.Ramps.has(FlowRamp) {
		k.Flow[0] = k.ramp(steps*3/4, k.bright)
	}
	k.addRoles()
	for _, c := range needs.Colors {
		k.add(c)
	}
	k.addRamps(needs.Ramps, steps)
	// Edges come last, as they are the only inks that a full table can do without.
	for _, c := range []palettes.Color{p.Goal, p.Start, p.Turn, p.Frontier, p.RivalColor()} {
		k.addEdges(p.Background, c, 3)
	}
	for _, t := range []float64{0, 0.33, 0.67, 1} {
		k.addEdges(p.Background, p.Dim(t), 2)
		k.addEdges(p.Dim(t), p.Text, 3)
	}
	return k
}

func (k *Inks) bright(t float64) palettes.Color { return theme.Blend(t, k.Palette.Ramp...) }

func (k *Inks) addRoles() {
	p := k.Palette
	k.Text = k.add(p.Text)
	k.Muted = k.add(p.Muted)
	k.addEdges(p.Background, p.Text, 7)
	k.addEdges(p.Background, p.Answer, 7)
	k.addEdges(p.Background, p.Muted, 3)
	k.Wall = k.add(theme.Blend(1, p.Background, p.Wall))
	k.SolidWall = k.add(theme.Blend(0.78, p.Background, p.Wall))
	k.DimWall = k.add(theme.Blend(0.4, p.Background, p.Wall))
	k.Grid = k.add(theme.Blend(0.55, p.Background, p.Wall))
	k.Faint = k.add(theme.Blend(0.62, p.Background, p.Muted))
	k.Water = k.add(p.Water)
	k.Ripple = k.add(theme.Blend(0.4, p.Water, p.Text))
	k.Turn = k.add(p.Turn)
	k.Start = k.add(p.Start)
	k.Goal = k.add(p.Goal)
	k.Rival = k.add(p.RivalColor())
	k.Plaque = k.add(p.CardColor())
}

func (k *Inks) addRamps(ramps Ramps, steps int) {
	p := k.Palette
	if ramps.has(TerrainRamp) {
		for level := range k.Terrain {
			k.Terrain[level] = k.add(theme.Blend(fraction(level, Levels), p.Terrain...))
		}
	}
	k.Flow[Dimmest] = k.ramp(steps/2, p.Dim)
	if ramps.has(TintRamps) {
		k.addTints()
	}
	if ramps.has(TrailRamp) {
		strength := 1.0
		if ramps.has(SolidTrailRamp) {
			strength = 0.6
		}
		k.Trail = k.ramp(steps+steps/2, func(t float64) palettes.Color { return theme.Blend(strength, p.Background, p.Trail(t)) })
	}
	if ramps.has(RegionRamp) {
		for i := range k.Region {
			k.Region[i] = k.add(p.Region(i, len(k.Region)))
		}
	}
	for dim := 1; dim < Dimmest; dim++ {
		k.Flow[dim] = k.Flow[Dimmest]
		if ramps.has(FadeRamps) {
			k.Flow[dim] = k.ramp(steps/2, func(t float64) palettes.Color {
				return theme.Blend(fraction(dim, Dimmest+1), k.bright(t), p.Dim(t))
			})
		}
	}
}

func (k *Inks) addTints() {
	const steps, dimHue = 9, 0.42
	for level := range Levels {
		height := fraction(level, Levels)
		k.Tint[level] = k.ramp(steps, func(t float64) palettes.Color { return k.Palette.Tint(t, height) })
		k.DimTint[level] = k.add(k.Palette.Tint(dimHue, height))
	}
}

func (k *Inks) ramp(steps int, colorAt func(t float64) palettes.Color) (r Ramp) {
	if k.rampSteps > 0 {
		steps = min(steps, k.rampSteps)
	}
	for shade := range r {
		step := shade * steps / Shades
		if shade > 0 && step == (shade-1)*steps/Shades {
			r[shade] = r[shade-1]
		} else {
			r[shade] = k.add(colorAt(fraction(step, steps)))
		}
	}
	return r
}

func (k *Inks) add(c palettes.Color) Ink { return k.Table.add(rgba(c)) }

// addEdges adds n colours between two, for the smoothed edge of a shape in one on ground of the other.
func (k *Inks) addEdges(below, top palettes.Color, n int) {
	for i := range n {
		k.Table.add(Mix(rgba(below), rgba(top), (i+1)*FullCover/(n+1)))
	}
}

// Of returns the ink that is most like a colour. It searches the table, so keep it out of inner loops.
func (k *Inks) Of(c palettes.Color) Ink { return k.Table.Nearest(rgba(c)) }

// Legible returns the quietest ink that can be read on another.
func (k *Inks) Legible(ground Ink) Ink {
	if k.legible[ground] == 0 {
		c := k.Table[ground]
		k.legible[ground] = k.Of(k.Palette.Legible(palettes.Color{R: c.R, G: c.G, B: c.B}))
	}
	return k.legible[ground]
}

// Strongest returns whichever of the text and the background stands out more on an ink.
func (k *Inks) Strongest(ground Ink) Ink {
	if legible := k.Legible(ground); legible != k.Muted {
		return legible
	}
	return k.Text
}

// A Tone is the role of a text's colour.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Muted
	Highlight // the answer's
	Alarm
	Rival
)

// Tone returns the ink for a tone of text.
func (k *Inks) Tone(t Tone) Ink {
	return [...]Ink{Plain: k.Text, Muted: k.Muted, Highlight: k.Answer, Alarm: k.Goal, Rival: k.Rival}[t]
}

func rgba(c palettes.Color) color.RGBA { return color.RGBA{c.R, c.G, c.B, 0xff} }

// fraction spreads 0 to n-1 over 0 to 1.
func fraction(i, n int) float64 { return float64(i) / float64(max(n-1, 1)) }
