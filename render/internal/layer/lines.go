package layer

import (
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/compass"
)

// areas returns the stencils of one width of area, by the neighbours that a tile joins.
// Most tiles need one, and a table is quicker than the canvas's own cache.
func areas(b *canvas.Brush, f *Frame, width int, radius float64) func(like compass.Set) canvas.Stencil {
	var table [256]canvas.Stencil
	return func(like compass.Set) canvas.Stencil {
		if table[like] == 0 {
			table[like] = b.Canvas.Cut(canvas.Area{Tile: f.tile(), Like: like&compass.Sides | like.Enclosed(), Width: width, Radius: radius})
		}
		return table[like]
	}
}

// A network is thin lines whose colour runs smoothly from tile to tile.
type network struct {
	brush *canvas.Brush
	frame *Frame
	width int
	// at gives a tile's lines and its shade, by its index.
	at func(index int) (compass.Set, uint8)
}

// searchLines gives a network the lines by which the search came to a tile, and left it.
func (f *Frame) searchLines(index int) (compass.Set, uint8) {
	t := &f.Field.Tiles[index]
	return t.Edges, t.Shade
}

func (n network) lines(arms compass.Set) canvas.Lines {
	return canvas.Lines{Tile: n.frame.tile(), Arms: arms, Width: n.width}
}

// draw paints a shape on a tile. Along each of the tile's lines it comes half way to the neighbour's shade.
func (n network) draw(t *Tile, shape canvas.Shape, ramp *canvas.Ramp) {
	arms, own := n.at(t.Index)
	gradient := canvas.Gradient{Ramp: ramp, Side: n.frame.Cell, Arms: arms, Middle: own}
	even := true
	for d := range arms.All() {
		_, shade := n.at(n.frame.neighbour(t, d))
		gradient.Slopes[d] = int8(shade) - int8(own)
		even = even && ramp[(shade+own)/2] == ramp[own]
	}
	if even || n.frame.Detail < Medium {
		n.brush.Draw(shape, t.Square.Min, ramp[own])
		return
	}
	n.brush.Canvas.StampGradient(n.brush.Canvas.Cut(shape), t.Square.Min, gradient)
}

// drawCorners paints the slivers of the diagonals that pass between a tile's neighbours.
func (n network) drawCorners(t *Tile, ramp *canvas.Ramp) {
	if !n.frame.Scene.HasLongMoves {
		return
	}
	for d := range compass.Corners.All() {
		arms, shade := n.at(n.frame.neighbour(t, d.Turn(-1)))
		if arms.Has(d.Turn(2)) {
			n.brush.Draw(canvas.Corner{Tile: n.frame.tile(), Toward: d, Width: n.width}, t.Square.Min, ramp[shade])
		}
	}
}

// chevron returns the arrow on a tile's edge, pointing out of it or in.
func chevron(b *canvas.Brush, f *Frame, d compass.Direction, size float64, inward bool) canvas.Icon {
	out := f.Fraction(0.5)
	if d.IsDiagonal() {
		out = f.Fraction(0.3) // a corner is shared by four tiles, so stay short of it
	}
	icon := f.Icon(canvas.Chevron, size).Shifted(d, out).Facing(d)
	icon.Stroke = max(b.Px(1.3), size/4.2)
	if inward {
		icon.Angle += 180
	}
	return icon
}
