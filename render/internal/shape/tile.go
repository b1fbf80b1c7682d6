package shape

import (
	"image"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/raster"
)

// A Tile is the square that holds a shape which joins its neighbours'.
type Tile struct {
	Side int
	// Crisp gives lines along the axes hard edges, which suit small tiles and compress better.
	Crisp bool
}

func (t Tile) bounds() image.Rectangle { return image.Rect(0, 0, t.Side, t.Side) }

func (t Tile) edgeFor(arms compass.Set) raster.Edge {
	return raster.Edge(t.Crisp && arms&compass.Corners == 0)
}

// centre moves the origin to the middle, or half a pixel off it if that puts a line's edges between pixels.
func (t Tile) centre(dc *gg.Context, width int) {
	middle := float64(t.Side) / 2
	if (t.Side-width)%2 != 0 {
		middle -= 0.5
	}
	dc.Translate(middle, middle)
}

// toward returns the point a part of a tile's side from the middle.
func (t Tile) toward(d compass.Direction, part float64) gg.Point {
	return gg.Point{X: float64(d.Offset().X*t.Side) * part, Y: float64(d.Offset().Y*t.Side) * part}
}

// An Area joins a tile to its like on four sides, and is solid where four of them meet.
type Area struct {
	Tile
	Like   compass.Set
	Width  int
	Radius float64 // of its outer corners
}

func (a Area) edge() raster.Edge { return a.edgeFor(0) }

func (a Area) draw(dc *gg.Context) {
	a.centre(dc, a.Width)
	width := float64(a.Width)
	dc.DrawRoundedRectangle(-width/2, -width/2, width, width, min(a.Radius, width/2))
	dc.Fill()
	dc.SetLineCapButt()
	for d := range (a.Like & compass.Sides).All() {
		end := a.toward(d, 1)
		dc.DrawLine(0, 0, end.X, end.Y)
		stroke(dc, width)
	}
	for d := range a.Like.Enclosed().All() {
		end := a.toward(d, 1)
		dc.DrawRectangle(0, 0, end.X, end.Y)
		dc.Fill()
	}
}

// A Curve enters by one side and leaves by another, bending round and changing width on the
// way. Either end may be compass.Centre, where it stops.
type Curve struct {
	Tile
	From, To  compass.Direction
	Near, Far int     // its widths at From and at To
	Bend      float64 // the part of a side, from the middle, at which the bend begins
}

func (c Curve) edge() raster.Edge { return c.edgeFor(c.From.Bit() | c.To.Bit()) }

func (c Curve) draw(dc *gg.Context) {
	c.centre(dc, c.Near)
	c.trace(dc)
}

func (c Curve) trace(dc *gg.Context) {
	const chords = 12
	if c.From == compass.Centre || c.To == compass.Centre || c.From == c.To {
		c.spokes(dc)
		return
	}
	controls := []gg.Point{c.toward(c.From, c.Bend), {}, c.toward(c.To, c.Bend)}
	var left, right []gg.Point
	add := func(at, along gg.Point, width float64) {
		scale := width / 2 / math.Hypot(along.X, along.Y)
		left = append(left, gg.Point{X: at.X + along.Y*scale, Y: at.Y - along.X*scale})
		right = append(right, gg.Point{X: at.X - along.Y*scale, Y: at.Y + along.X*scale})
	}
	add(c.toward(c.From, 1), c.toward(c.From, -1), float64(c.Near))
	for i := range chords + 1 {
		t := float64(i) / chords
		along := c.toward(c.From, -1).Interpolate(c.toward(c.To, 1), t)
		add(raster.Bezier(t, controls...), along, float64(c.Near)+float64(c.Far-c.Near)*t*t*(3-2*t))
	}
	add(c.toward(c.To, 1), c.toward(c.To, 1), float64(c.Far))
	slices.Reverse(right)
	for _, p := range slices.Concat(left, right) {
		dc.LineTo(p.X, p.Y)
	}
	dc.Fill()
}

func (c Curve) spokes(dc *gg.Context) {
	width := float64(max(c.Near, c.Far))
	dc.DrawCircle(0, 0, width/2)
	dc.Fill()
	dc.SetLineCapButt()
	for d := range (c.From.Bit() | c.To.Bit()).All() {
		end := c.toward(d, 1)
		dc.DrawLine(0, 0, end.X, end.Y)
		stroke(dc, width)
	}
}

// Lines run from the middle of a tile to some of its neighbours. Two make a round bend.
type Lines struct {
	Tile
	Arms  compass.Set
	Width int
	Bead  float64 // the size of a dot on them, by which tiles can be counted
}

func (l Lines) edge() raster.Edge { return l.edgeFor(l.Arms) }

func (l Lines) draw(dc *gg.Context) {
	const bend = 0.3
	l.centre(dc, l.Width)
	curve := Curve{l.Tile, compass.Centre, compass.Centre, l.Width, l.Width, bend}
	arms := slices.Collect(l.Arms.All())
	if len(arms) == 2 && l.Bead == 0 { // a bead rounds the corner itself
		curve.From, curve.To, arms = arms[0], arms[1], nil
	}
	curve.trace(dc)
	for _, curve.To = range arms {
		curve.trace(dc)
	}
	dc.DrawCircle(0, 0, l.Bead/2)
	dc.Fill()
}

// A Lane runs to one side from just short of the middle, so that it reads as one edge between two nodes.
type Lane struct {
	Tile
	Toward compass.Direction
	Width  int
	Shift  float64 // to the right, looking outward
}

func (Lane) edge() raster.Edge { return raster.Smooth }

func (l Lane) draw(dc *gg.Context) {
	l.centre(dc, l.Width)
	dc.Rotate(float64(l.Toward) * math.Pi / 4)
	side := float64(l.Side)
	dc.DrawLine(l.Shift, -side/5, l.Shift, -side)
	stroke(dc, float64(l.Width))
}

// A Corner is the sliver that a diagonal between two neighbours cuts off a tile.
type Corner struct {
	Tile
	Toward compass.Direction
	Width  int
}

func (Corner) edge() raster.Edge { return raster.Smooth }

func (c Corner) draw(dc *gg.Context) {
	c.centre(dc, c.Width)
	end := c.toward(c.Toward, 1)
	dc.DrawLine(end.X, 0, 0, end.Y)
	stroke(dc, float64(c.Width))
}
