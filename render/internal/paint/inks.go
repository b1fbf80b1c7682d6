package paint

import (
	"image/color"
	"slices"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/scene"
)

const (
	// Terrain that has been explored needs an ink for each shade and level, so it has fewer of both.
	tintShades, tintLevels = 12, 4
	terrainLevels          = 13
	warmShades             = 3
	paletteSize            = 256
)

// inks are the one palette that serves every frame.
type inks struct {
	colors []color.RGBA

	background, text, muted, rule raster.Ink
	wall, dimWall, faintWall      raster.Ink
	water, ripple                 raster.Ink
	frontier, answer, turn        raster.Ink
	start, goal                   raster.Ink
	ramp, warm, dim               [scene.Shades]raster.Ink
	terrain, trail                [terrainLevels]raster.Ink
	tint                          [scene.Shades][tintLevels]raster.Ink
	// legible gives the ink for a digit on any ground.
	legible [paletteSize]raster.Ink
}

// newInks adds first the inks that the search paints with: a GIF frame that uses
// only the start of the palette is written with shorter codes.
func newInks(p *palettes.Palette, scenes []*caption.Captions, rampSteps int) *inks {
	k := &inks{colors: []color.RGBA{rgba(p.Background)}}
	k.background, k.answer, k.frontier = k.add(p.Background), k.add(p.Answer), k.add(p.Frontier)
	if slices.ContainsFunc(scenes, func(s *caption.Captions) bool { return s.IsSurvey() || !s.HasLevels() }) {
		k.addFlow(p, rampSteps)
	}
	if slices.ContainsFunc(scenes, func(s *caption.Captions) bool { return !s.IsSurvey() && s.HasLevels() }) {
		k.addTints(p, min(rampSteps, tintShades))
	}
	k.text, k.muted = k.add(p.Text), k.add(p.Muted)
	k.addEdges(p.Background, p.Text, 7)
	k.addEdges(p.Background, p.Answer, 7)
	k.addEdges(p.Background, p.Muted, 3)
	k.rule = k.add(palettes.Blend(0.5, p.Background, p.Wall))
	k.wall, k.dimWall = k.add(p.Wall), k.add(palettes.Blend(0.6, p.Background, p.Wall))
	k.faintWall = k.add(palettes.Blend(0.25, p.Background, p.Wall))
	k.water, k.ripple = k.add(p.Water), k.add(palettes.Blend(0.4, p.Water, p.Text))
	k.turn, k.start, k.goal = k.add(p.Turn), k.add(p.Start), k.add(p.Goal)
	if slices.ContainsFunc(scenes, (*caption.Captions).HasLevels) {
		for level := range k.terrain {
			k.terrain[level] = k.add(palettes.Blend(part(level, terrainLevels), p.Terrain...))
		}
		k.addEdges(palettes.Blend(0.5, p.Terrain...), p.Answer, 3)
	}
	if slices.ContainsFunc(scenes, (*caption.Captions).IsSurvey) {
		for level := range k.trail {
			k.trail[level] = k.add(p.Trail(part(level, terrainLevels)))
		}
	}
	for shade := range k.dim {
		k.dim[shade] = k.add(p.Dim(stepped(shade, min(rampSteps, scene.Shades/2))))
	}
	for ground, c := range k.colors {
		k.legible[ground] = k.add(p.Legible(palettes.Color{R: c.R, G: c.G, B: c.B}))
	}
	// Edges come last, as they are the only inks that a full palette can do without.
	for _, c := range []palettes.Color{p.Goal, p.Start, p.Turn, p.Frontier, p.Wall} {
		k.addEdges(p.Background, c, 3)
	}
	for _, t := range []float64{0, 0.5, 1} {
		k.addEdges(p.Dim(t), p.Answer, 2)
		k.addEdges(p.Background, p.Dim(t), 1)
	}
	return k
}

func (k *inks) addFlow(p *palettes.Palette, rampSteps int) {
	for shade := range scene.Shades {
		k.warm[shade] = k.add(afterglow(p, shade))
	}
	for shade := range scene.Shades {
		k.ramp[shade] = k.add(palettes.Blend(stepped(shade, rampSteps), p.Ramp...))
	}
}

func (k *inks) addTints(p *palettes.Palette, rampSteps int) {
	for shade := range scene.Shades {
		if shade > 0 && stepped(shade, rampSteps) == stepped(shade-1, rampSteps) {
			k.tint[shade], k.warm[shade] = k.tint[shade-1], k.warm[shade-1]
			continue
		}
		k.warm[shade] = k.add(afterglow(p, shade))
		for level := range tintLevels {
			k.tint[shade][level] = k.add(p.Tint(stepped(shade, rampSteps), part(level, tintLevels), 1))
		}
	}
}

// afterglow is the frontier half way to cooled.
func afterglow(p *palettes.Palette, shade int) palettes.Color {
	return palettes.Blend(0.5, p.Frontier, palettes.Blend(stepped(shade, warmShades), p.Ramp...))
}

// add returns the ink of a colour. Ink 0 is skipped, since it is never painted.
func (k *inks) add(c palettes.Color) raster.Ink { return k.addRGBA(rgba(c)) }

func (k *inks) addRGBA(c color.RGBA) raster.Ink {
	if i := slices.Index(k.colors[1:], c); i >= 0 {
		return raster.Ink(i + 1)
	}
	if len(k.colors) < paletteSize {
		k.colors = append(k.colors, c)
	}
	return raster.Ink(len(k.colors) - 1)
}

func (k *inks) addEdges(below, top palettes.Color, n int) {
	for _, c := range raster.Edges(rgba(below), rgba(top), n) {
		k.addRGBA(c)
	}
}

func rgba(c palettes.Color) color.RGBA { return color.RGBA{c.R, c.G, c.B, 0xff} }

// part spreads 0 to n-1 over 0 to 1.
func part(i, n int) float64 { return float64(i) / float64(max(n-1, 1)) }

// stepped places a shade, from 0 to 1, on a ramp of fewer steps.
func stepped(shade, steps int) float64 { return part(shade*steps/scene.Shades, steps) }
