package canvas

import (
	"image"
	"math"

	"example.com/hoofprint.git/render/internal/compass"
)

// A Strand crosses a tile to the right of its middle, so that a way out and a way back lie
// side by side. Either end may be compass.Centre, where it stops.
type Strand struct {
	Tile     Tile
	From, To compass.Direction
	Width    int
	Shift    float64 // to the right, looking forward
}

// Bounds implements [Shape].
func (s Strand) Bounds() image.Rectangle { return s.Tile.bounds() }

// IsCrisp implements [Shape].
func (s Strand) IsCrisp() bool { return s.Tile.isCrisp(s.From.Bit() | s.To.Bit()) }

// Trace implements [Shape].
func (s Strand) Trace(pen Pen) {
	s.Tile.centre(pen, s.Width)
	in := unit(s.Tile.toward(s.From, -1))
	out := unit(s.Tile.toward(s.To, 1))
	if s.From == compass.Centre {
		in = out
	}
	if s.To == compass.Centre {
		out = in
	}
	first, last := s.Tile.toward(s.From, 1), s.Tile.toward(s.To, 1)
	pen.MoveTo(first.X-in.Y*s.Shift, first.Y+in.X*s.Shift)
	if s.From == s.To {
		// It turns back, round the middle.
		pen.LineTo((in.X-in.Y)*s.Shift, (in.Y+in.X)*s.Shift)
		pen.LineTo((in.X-out.Y)*s.Shift, (in.Y+out.X)*s.Shift)
	} else {
		mitre := s.Shift / (1 + in.X*out.X + in.Y*out.Y)
		pen.LineTo(-(in.Y+out.Y)*mitre, (in.X+out.X)*mitre)
	}
	pen.LineTo(last.X-out.Y*s.Shift, last.Y+out.X*s.Shift)
	pen.Stroke(float64(s.Width), Round)
	if s.From == compass.Centre && s.To == compass.Centre {
		pen.Circle(0, 0, float64(s.Width)/2)
		pen.Fill(NonZero)
	}
}

// unit returns a point scaled to a length of 1, unless it is zero.
func unit(p Point) Point {
	length := max(math.Hypot(p.X, p.Y), 1e-9)
	return Point{p.X / length, p.Y / length}
}
