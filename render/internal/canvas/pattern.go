package canvas

import "image"

// A Texture is the motif of a [Pattern].
type Texture uint8

// The textures.
const (
	Waves Texture = iota
	Tufts
	Hatching
	Crosses
	Dashes
	Dots
)

// motifs are the textures in pixels, which repeat each way.
var motifs = [...][6]string{
	Waves:    {"###   ", "   ###", "      ", "      ", "      ", "      "},
	Tufts:    {" #    ", "# #   ", "      ", "    # ", "   # #", "      "},
	Hatching: {"     #", "    # ", "   #  ", "  #   ", " #    ", "#     "},
	Crosses:  {" #    ", "###   ", " #    ", "      ", "      ", "      "},
	Dashes:   {"#     ", "#     ", "#     ", "   #  ", "   #  ", "   #  "},
	Dots:     {"##    ", "##    ", "      ", "      ", "      ", "      "},
}

// Covers reports whether the texture marks a cell, where a [Mosaic]'s cells are its pixels.
func (t Texture) Covers(cell image.Point) bool {
	rows := &motifs[t]
	return rows[cell.Y%len(rows)][cell.X%len(rows)] != ' '
}

// A Pattern covers a tile with a texture, so that terrain does not depend on its colour alone.
type Pattern struct {
	Texture Texture
	Side    int
	Repeats int // of the motif, each way
	Stroke  float64
}

// Bounds implements [Shape].
func (p Pattern) Bounds() image.Rectangle { return image.Rect(0, 0, p.Side, p.Side) }

// IsCrisp implements [Shape].
func (Pattern) IsCrisp() bool { return false }

// Trace implements [Shape].
func (p Pattern) Trace(pen Pen) {
	pitch := float64(p.Side) / float64(p.Repeats)
	for row := range p.Repeats {
		for column := range p.Repeats {
			p.traceMotif(pen, (float64(column)+0.5)*pitch, (float64(row)+0.5)*pitch, pitch)
		}
	}
}

func (p Pattern) traceMotif(pen Pen, x, y, pitch float64) {
	r := 0.24 * pitch
	switch p.Texture {
	case Waves:
		pen.MoveTo(x-pitch/2, y)
		pen.CubicTo(x-pitch/7, y-pitch/2, x+pitch/7, y+pitch/2, x+pitch/2, y)
	case Dots:
		pen.Circle(x, y, p.Stroke*1.2)
		pen.Fill(NonZero)
		return
	case Hatching:
		Segment(pen, Point{x - 1.3*r, y + 1.3*r}, Point{x + 1.3*r, y - 1.3*r})
	case Crosses:
		Segment(pen, Point{x - r, y}, Point{x + r, y})
		Segment(pen, Point{x, y - r}, Point{x, y + r})
	case Tufts:
		pen.MoveTo(x-r, y+r)
		pen.LineTo(x, y-r)
		pen.LineTo(x+r, y+r)
	case Dashes:
		Segment(pen, Point{x, y - r}, Point{x, y + r})
	}
	pen.Stroke(p.Stroke, Round)
}
