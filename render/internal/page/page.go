// Package page puts boards and their words on a canvas of any shape.
//
// A [Subject] is what a picture shows. Laid out at a size it is a [Page], which a [Painter] draws on any canvas.
package page

import (
	"image"
	"slices"
	"time"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
	"example.com/hoofprint.git/render/internal/typeset"
)

// A Page is all that is decided before a frame is painted. Painting never changes it.
type Page struct {
	Content *Content
	Layout  *Layout
	// Stacks has the layers of each panel.
	Stacks  []*layer.Stack
	Palette *theme.Palette
	Type    *typeset.Typesetter
	// Density is the pixels to each of the layout's logical pixels.
	Density int
	// Paced is for a whole animation of one panel: see [replay.Options].
	Paced bool

	rampSteps int
	glyphs    *raster.Glyphs
}

// Size returns the page's size in pixels.
func (p *Page) Size() image.Point { return p.Layout.Size.Mul(p.Density) }

// Reduced returns the page for a smaller GIF. If plain, it goes without its [Page.Extras].
// Unless rampSteps is 0, no ramp has more inks than that.
func (p *Page) Reduced(plain bool, rampSteps int) *Page {
	reduced := *p
	reduced.rampSteps = rampSteps
	reduced.Stacks = nil
	for _, stack := range p.Stacks {
		reduced.Stacks = append(reduced.Stacks, stack.Without(func(l layer.Layer) bool { return plain && l.Extra != "" }))
	}
	return &reduced
}

// layers yields the layers of every panel.
func (p *Page) layers(yield func(*layer.Layer) bool) {
	for _, stack := range p.Stacks {
		for i := range stack.Layers {
			if !yield(&stack.Layers[i]) {
				return
			}
		}
	}
}

// Extras names the layers that the page can go without.
func (p *Page) Extras() (names []string) {
	for l := range p.layers {
		if l.Extra != "" && !slices.Contains(names, l.Extra) {
			names = append(names, l.Extra)
		}
	}
	return names
}

// Inks returns the page's colours. Each canvas needs its own.
func (p *Page) Inks() *canvas.Inks {
	needs := canvas.Needs{RampSteps: p.rampSteps}
	for l := range p.layers {
		needs.Ramps |= l.Ramps
		if l.Colors != nil {
			needs.Colors = append(needs.Colors, l.Colors(p.Palette)...)
		}
	}
	return canvas.NewInks(p.Palette, needs)
}

// LegibleTile returns the least size of tile at which the page is still worth showing.
func (p *Page) LegibleTile() (least float64) {
	// The least sides of a board in pixels: one with few tiles, and one whose tiles would be under 2 px.
	const smallSide, largeSide = 120, 280.0
	for _, stack := range p.Stacks {
		needed, _ := stack.LeastTile(p.Type)
		view := stack.Spec.Scene.View
		long := max(view.Dx(), view.Dy())
		least = max(least, float64(max(needed, smallSide/long)), min(2, largeSide/float64(long)))
	}
	for l := range p.layers {
		least = max(least, float64(l.LegibleTile))
	}
	return least
}

// Pacings returns each panel's pacing.
func (p *Page) Pacings() (pacings []replay.Pacing) {
	for _, stack := range p.Stacks {
		pacings = append(pacings, stack.Pacing(p.Paced))
	}
	return pacings
}

// Pace adds to a timing what the panels ask of it.
func (p *Page) Pace(t replay.Timing) replay.Timing {
	for l := range p.layers {
		t.Stride = max(t.Stride, l.Stride)
	}
	// Where single tiles can be counted, the figures must agree with them in every frame.
	t.Stepwise = slices.ContainsFunc(p.Stacks, func(s *layer.Stack) bool { return s.Detail == layer.Large })
	if !t.Stepwise {
		t.Recount = time.Second / 4
	}
	return t
}
