// Package theme turns a palette's roles into the one table of 256 inks that serves every frame.
package theme

import (
	"image/color"
	"slices"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
)

const (
	// Dimmest is the last of the steps by which the search fades behind the answer.
	Dimmest = 3
	// Levels is how many shades terrain has.
	Levels = 10

	paletteSize = 256
)

// A Ramp has an ink for each shade of cost.
type Ramp [replay.Shades]raster.Ink

// Inks are the colours of a picture, as indices into Colors.
type Inks struct {
	Colors []color.RGBA

	Background, Text, Muted, Card raster.Ink
	Current, Answer, Rival        raster.Ink
	Turn, Start, Goal             raster.Ink
	Wall, SolidWall, DimWall      raster.Ink
	Faint                         raster.Ink // marks that should not draw the eye
	Grid, Water, Ripple           raster.Ink

	Flow         [Dimmest + 1]Ramp
	Glow, Trail  Ramp
	Region       [replay.RegionColours]raster.Ink
	Terrain      [Levels]raster.Ink
	Tint         [Levels]Ramp
	DimTint      [Levels]raster.Ink // of one hue, so that the levels alone show behind the answer
	Cover        [4]raster.Ink      // for a pixel of several tiles, by how many are walls
	palette      *palettes.Palette
	legible      [paletteSize]raster.Ink
	mostRampInks int
}

// Needs says which ramps a picture uses, since all of them together would not fit.
type Needs uint8

// The ramps.
const (
	Flow Needs = 1 << iota
	Fade       // the steps between the flow and its dim form
	Tints
	Trails
	SolidTrails // which fill their tiles, and must be fainter than lines to be as quiet
	Regions
	Terrain
)

func (n Needs) has(ramps Needs) bool { return n&ramps != 0 }

// New returns the inks that a picture needs. rampSteps, if not 0, is the most shades that any ramp has.
func New(p *palettes.Palette, needs Needs, rampSteps int) *Inks {
	k := &Inks{Colors: []color.RGBA{rgba(p.Background)}, palette: p, mostRampInks: rampSteps}
	k.Background, k.Answer, k.Current = k.add(p.Background), k.add(p.Answer), k.add(p.Frontier)
	bright := func(t float64) palettes.Color { return palettes.Blend(t, p.Ramp...) }
	k.Glow = k.ramp(3, func(t float64) palettes.Color { return palettes.Blend(0.5, p.Frontier, bright(t)) })
	// Beside tints, there is room for only a rough ramp.
	steps := replay.Shades
	if needs.has(Tints | Trails) {
		steps /= 2
	}
	if needs.has(Flow) {
		k.Flow[0] = k.ramp(steps*3/4, bright)
	}
	k.addRoles()
	if needs.has(Terrain) {
		for level := range k.Terrain {
			k.Terrain[level] = k.add(palettes.Blend(part(level, Levels), p.Terrain...))
		}
	}
	k.Flow[Dimmest] = k.ramp(steps/2, p.Dim)
	if needs.has(Tints) {
		k.addTints()
	}
	if needs.has(Trails) {
		strength := 1.0
		if needs.has(SolidTrails) {
			strength = 0.6
		}
		k.Trail = k.ramp(steps+steps/2, func(t float64) palettes.Color { return palettes.Blend(strength, p.Background, p.Trail(t)) })
	}
	for i := 0; needs.has(Regions) && i < len(k.Region); i++ {
		k.Region[i] = k.add(p.Region(i, len(k.Region)))
	}
	for dim := 1; dim < Dimmest; dim++ {
		k.Flow[dim] = k.Flow[Dimmest]
		if needs.has(Fade) {
			k.Flow[dim] = k.ramp(steps/2, func(t float64) palettes.Color { return palettes.Blend(part(dim, Dimmest+1), bright(t), p.Dim(t)) })
		}
	}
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

func (k *Inks) addRoles() {
	p := k.palette
	wall := func(strength float64) raster.Ink { return k.add(palettes.Blend(strength, p.Background, p.Wall)) }
	k.Text, k.Muted = k.add(p.Text), k.add(p.Muted)
	k.addEdges(p.Background, p.Text, 7)
	k.addEdges(p.Background, p.Answer, 7)
	k.addEdges(p.Background, p.Muted, 3)
	k.Wall = wall(1)
	k.SolidWall = wall(0.78)
	k.DimWall = wall(0.4)
	k.Grid = wall(0.55)
	k.Faint = k.add(palettes.Blend(0.62, p.Background, p.Muted))
	k.Cover = [...]raster.Ink{k.Background, k.DimWall, k.Grid, k.Wall}
	k.Water, k.Ripple = k.add(p.Water), k.add(palettes.Blend(0.4, p.Water, p.Text))
	k.Turn, k.Start, k.Goal = k.add(p.Turn), k.add(p.Start), k.add(p.Goal)
	k.Rival, k.Card = k.add(p.RivalColor()), k.add(p.CardColor())
}

func (k *Inks) addTints() {
	const steps, dimHue = 9, 0.42
	for level := range Levels {
		k.Tint[level] = k.ramp(steps, func(t float64) palettes.Color { return k.palette.Tint(t, part(level, Levels)) })
		k.DimTint[level] = k.add(k.palette.Tint(dimHue, part(level, Levels)))
	}
}

func (k *Inks) ramp(steps int, colorAt func(t float64) palettes.Color) (r Ramp) {
	if k.mostRampInks > 0 {
		steps = min(steps, k.mostRampInks)
	}
	for shade := range r {
		if step := shade * steps / len(r); shade > 0 && step == (shade-1)*steps/len(r) {
			r[shade] = r[shade-1]
		} else {
			r[shade] = k.add(colorAt(part(step, steps)))
		}
	}
	return r
}

// Tone returns the ink for a tone of text.
func (k *Inks) Tone(t caption.Tone) raster.Ink {
	return [...]raster.Ink{caption.Plain: k.Text, caption.Muted: k.Muted, caption.Highlight: k.Answer, caption.Alarm: k.Goal, caption.Rival: k.Rival}[t]
}

// Legible returns the quietest ink that can be read on another.
func (k *Inks) Legible(ground raster.Ink) raster.Ink {
	if c := k.Colors[ground]; k.legible[ground] == 0 {
		k.legible[ground] = k.add(k.palette.Legible(palettes.Color{R: c.R, G: c.G, B: c.B})) // which is one of the roles
	}
	return k.legible[ground]
}

// Strongest returns whichever of the text and the background stands out more on an ink.
func (k *Inks) Strongest(ground raster.Ink) raster.Ink {
	if legible := k.Legible(ground); legible != k.Muted {
		return legible
	}
	return k.Text
}

func (k *Inks) add(c palettes.Color) raster.Ink { return k.addRGBA(rgba(c)) }

// addRGBA skips ink 0, which is never painted. A full table gives the nearest that it has.
func (k *Inks) addRGBA(c color.RGBA) raster.Ink {
	if i := slices.Index(k.Colors[1:], c); i >= 0 {
		return raster.Ink(i + 1)
	}
	if len(k.Colors) == paletteSize {
		return raster.Nearest(k.Colors, c)
	}
	k.Colors = append(k.Colors, c)
	return raster.Ink(len(k.Colors) - 1)
}

func (k *Inks) addEdges(below, top palettes.Color, n int) {
	for _, c := range raster.Edges(rgba(below), rgba(top), n) {
		k.addRGBA(c)
	}
}

func rgba(c palettes.Color) color.RGBA { return color.RGBA{c.R, c.G, c.B, 0xff} }

// part spreads 0 to n-1 over 0 to 1.
func part(i, n int) float64 { return float64(i) / float64(max(n-1, 1)) }
