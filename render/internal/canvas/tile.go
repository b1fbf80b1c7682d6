package canvas

import (
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/compass"
)

// A Tile is the square that holds a shape which joins its neighbours'.
type Tile struct {
	Side int
	// Crisp gives hard edges to lines along the axes.
	Crisp bool
}

func (t Tile) bounds() image.Rectangle { return image.Rect(0, 0, t.Side, t.Side) }

func (t Tile) isCrisp(arms compass.Set) bool { return t.Crisp && arms&compass.Corners == 0 }

// centre moves the origin to the middle, or half a pixel off it if that puts a line's edges between pixels.
func (t Tile) centre(pen Pen, width int) {
	middle := float64(t.Side) / 2
	if (t.Side-width)%2 != 0 {
		middle -= 0.5
	}
	pen.Translate(middle, middle)
}

// toward returns the point a fraction of a side from the middle.
func (t Tile) toward(d compass.Direction, fraction float64) Point {
	return Point{float64(d.Offset().X*t.Side) * fraction, float64(d.Offset().Y*t.Side) * fraction}
}

// spokes paints a line from the middle out of the tile, in each of some directions.
func (t Tile) spokes(pen Pen, arms compass.Set, width float64) {
	for d := range arms.All() {
		Segment(pen, Point{}, t.toward(d, 1))
		pen.Stroke(width, Butt)
	}
}

// An Area joins a tile to its like on four sides, and is solid where four of them meet.
type Area struct {
	Tile   Tile
	Like   compass.Set
	Width  int
	Radius float64 // of its outer corners
}

// Bounds implements [Shape].
func (a Area) Bounds() image.Rectangle { return a.Tile.bounds() }

// IsCrisp implements [Shape].
func (a Area) IsCrisp() bool { return a.Tile.Crisp }

// Trace implements [Shape].
func (a Area) Trace(pen Pen) {
	a.Tile.centre(pen, a.Width)
	width := float64(a.Width)
	pen.RoundedRectangle(-width/2, -width/2, width, width, min(a.Radius, width/2))
	pen.Fill(NonZero)
	a.Tile.spokes(pen, a.Like&compass.Sides, width)
	for d := range a.Like.Enclosed().All() {
		far := a.Tile.toward(d, 1)
		Polygon(pen, Point{}, Point{far.X, 0}, far, Point{0, far.Y})
		pen.Fill(NonZero)
	}
}

// A Curve enters by one side and leaves by another, bending round and changing width on the
// way. Either end may be compass.Centre, where it stops.
type Curve struct {
	Tile      Tile
	From, To  compass.Direction
	Near, Far int     // its widths at From and at To
	Bend      float64 // the fraction of a side, from the middle, at which the bend begins
}

// Bounds implements [Shape].
func (c Curve) Bounds() image.Rectangle { return c.Tile.bounds() }

// IsCrisp implements [Shape].
func (c Curve) IsCrisp() bool { return c.Tile.isCrisp(c.From.Bit() | c.To.Bit()) }

// Trace implements [Shape].
func (c Curve) Trace(pen Pen) {
	c.Tile.centre(pen, c.Near)
	c.traceFromMiddle(pen)
}

func (c Curve) traceFromMiddle(pen Pen) {
	const chords = 12
	tile := c.Tile
	if c.From == compass.Centre || c.To == compass.Centre || c.From == c.To {
		width := float64(max(c.Near, c.Far))
		pen.Circle(0, 0, width/2)
		pen.Fill(NonZero)
		tile.spokes(pen, c.From.Bit()|c.To.Bit(), width)
		return
	}
	var left, right []Point
	add := func(at, along Point, width float64) {
		scale := width / 2 / math.Hypot(along.X, along.Y)
		left = append(left, Point{at.X + along.Y*scale, at.Y - along.X*scale})
		right = append(right, Point{at.X - along.Y*scale, at.Y + along.X*scale})
	}
	add(tile.toward(c.From, 1), tile.toward(c.From, -1), float64(c.Near))
	for i := range chords + 1 {
		t := float64(i) / chords
		at := Bezier(t, tile.toward(c.From, c.Bend), Point{}, tile.toward(c.To, c.Bend))
		along := tile.toward(c.From, -1).Lerp(tile.toward(c.To, 1), t)
		add(at, along, float64(c.Near)+float64(c.Far-c.Near)*t*t*(3-2*t))
	}
	add(tile.toward(c.To, 1), tile.toward(c.To, 1), float64(c.Far))
	slices.Reverse(right)
	Polygon(pen, slices.Concat(left, right)...)
	pen.Fill(NonZero)
}

// Lines run from the middle of a tile to some of its neighbours. Two make a round bend.
type Lines struct {
	Tile  Tile
	Arms  compass.Set
	Width int
	Bead  float64 // the size of a dot on them, by which tiles can be counted
}

// Bounds implements [Shape].
func (l Lines) Bounds() image.Rectangle { return l.Tile.bounds() }

// IsCrisp implements [Shape].
func (l Lines) IsCrisp() bool { return l.Tile.isCrisp(l.Arms) }

// Trace implements [Shape].
func (l Lines) Trace(pen Pen) {
	const bend = 0.3
	l.Tile.centre(pen, l.Width)
	curve := Curve{l.Tile, compass.Centre, compass.Centre, l.Width, l.Width, bend}
	arms := slices.Collect(l.Arms.All())
	if len(arms) == 2 && l.Bead == 0 { // a bead rounds the corner itself
		curve.From, curve.To = arms[0], arms[1]
		curve.traceFromMiddle(pen)
		return
	}
	curve.traceFromMiddle(pen)
	for _, arm := range arms {
		curve.To = arm
		curve.traceFromMiddle(pen)
	}
	pen.Circle(0, 0, l.Bead/2)
	pen.Fill(NonZero)
}

// A Lane runs to one side from just short of the middle, so that it reads as one edge between two nodes.
type Lane struct {
	Tile   Tile
	Toward compass.Direction
	Width  int
	Shift  float64 // to the right, looking outward
}

// Bounds implements [Shape].
func (l Lane) Bounds() image.Rectangle { return l.Tile.bounds() }

// IsCrisp implements [Shape].
func (Lane) IsCrisp() bool { return false }

// Trace implements [Shape].
func (l Lane) Trace(pen Pen) {
	l.Tile.centre(pen, l.Width)
	pen.Rotate(float64(l.Toward) * math.Pi / 4)
	side := float64(l.Tile.Side)
	Segment(pen, Point{l.Shift, -side / 5}, Point{l.Shift, -side})
	pen.Stroke(float64(l.Width), Round)
}

// A Corner is the sliver that a diagonal between two neighbours cuts off a tile.
type Corner struct {
	Tile   Tile
	Toward compass.Direction
	Width  int
}

// Bounds implements [Shape].
func (c Corner) Bounds() image.Rectangle { return c.Tile.bounds() }

// IsCrisp implements [Shape].
func (Corner) IsCrisp() bool { return false }

// Trace implements [Shape].
func (c Corner) Trace(pen Pen) {
	c.Tile.centre(pen, c.Width)
	far := c.Tile.toward(c.Toward, 1)
	Segment(pen, Point{far.X, 0}, Point{0, far.Y})
	pen.Stroke(float64(c.Width), Round)
}
