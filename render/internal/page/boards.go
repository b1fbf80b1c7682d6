package page

import (
	"image"

	"example.com/hoofprint.git/render/internal/layer"
)

// Boards returns the page with its boards alone, at another density, for a format that sets the words itself.
// They are drawn as on the page, one under another. Unless the page is bare, each has axes.
func (p *Page) Boards(density int) *Page {
	boards := *p
	boards.Density = density
	boards.Paced = false
	boards.Layout = &Layout{Tile: p.Layout.Tile, Em: p.Layout.Em}
	l := boards.Layout
	s := setter{p.Type, p.Layout.Em}
	for i, panel := range p.Layout.Panels {
		var axes []Item
		spec := p.Stacks[i].Spec
		if !p.Content.Bare || spec.Shows(layer.Grid) {
			axes = s.axes(spec.Scene.View, panel.Board)
		}
		extent := panel.Room
		for _, number := range axes {
			extent = extent.Union(number.Box)
		}
		shift := image.Pt(0, l.Size.Y).Sub(extent.Min)
		l.Fixed = append(l.Fixed, moved(axes, shift)...)
		alone := Panel{Tile: panel.Tile, Board: panel.Board, Room: panel.Room, Rows: panel.Rows, Extent: extent.Add(shift)}
		alone.move(shift)
		l.Panels = append(l.Panels, alone)
		l.Size = image.Pt(max(l.Size.X, extent.Dx()), l.Size.Y+extent.Dy())
	}
	return &boards
}
