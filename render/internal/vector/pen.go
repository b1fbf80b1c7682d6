package vector

import (
	"math"

	"example.com/hoofprint.git/render/internal/canvas"
)

// A figure is a shape as it was traced: parts that are painted in one ink.
type figure []part

// A part is a path that is stroked or, if it has no width, filled.
type part struct {
	contours [][]curve
	rule     canvas.FillRule
	width    float64
	cap      canvas.Cap
}

// A curve is a cubic Bézier. A straight one has its control points on its ends.
type curve [4]canvas.Point

func (c curve) isStraight() bool { return c[0] == c[1] && c[2] == c[3] }

func (c curve) at(t float64) canvas.Point { return canvas.Bezier(t, c[:]...) }

func trace(s canvas.Shape) figure {
	var p pen
	s.Trace(&p)
	return p.figure
}

// A pen implements [canvas.Pen], and keeps what is traced.
type pen struct {
	origin canvas.Point
	angle  float64

	figure   figure
	contours [][]curve
	at       canvas.Point
	started  bool // whether there is a point to draw on from
	drawing  bool // whether the last contour ends there
}

func (p *pen) place(x, y float64) canvas.Point {
	sin, cos := math.Sincos(p.angle)
	return canvas.Point{X: p.origin.X + x*cos - y*sin, Y: p.origin.Y + x*sin + y*cos}
}

func (p *pen) Translate(x, y float64) { p.origin = p.place(x, y) }

func (p *pen) Rotate(angle float64) { p.angle += angle }

func (p *pen) MoveTo(x, y float64) {
	p.at = p.place(x, y)
	p.started = true
	p.drawing = false
}

func (p *pen) LineTo(x, y float64) {
	if !p.started {
		p.MoveTo(x, y)
	}
	to := p.place(x, y)
	p.add(curve{p.at, p.at, to, to})
}

func (p *pen) CubicTo(x1, y1, x2, y2, x, y float64) {
	p.add(curve{p.at, p.place(x1, y1), p.place(x2, y2), p.place(x, y)})
}

func (p *pen) add(c curve) {
	if c[0].Distance(c[1])+c[1].Distance(c[2])+c[2].Distance(c[3]) < tiny {
		return
	}
	if !p.drawing {
		p.contours = append(p.contours, nil)
	}
	last := len(p.contours) - 1
	p.contours[last] = append(p.contours[last], c)
	p.at = c[3]
	p.drawing = true
}

// Arc spends one curve on each quarter of a turn.
func (p *pen) Arc(x, y, radius, from, to float64) {
	curves := math.Ceil(math.Abs(to-from)/(math.Pi/2) - tiny)
	sweep := (to - from) / curves
	handle := radius * 4 / 3 * math.Tan(sweep/4)
	p.LineTo(x+radius*math.Cos(from), y+radius*math.Sin(from))
	for i := range int(curves) {
		sin0, cos0 := math.Sincos(from + float64(i)*sweep)
		sin1, cos1 := math.Sincos(from + float64(i+1)*sweep)
		p.CubicTo(
			x+radius*cos0-handle*sin0, y+radius*sin0+handle*cos0,
			x+radius*cos1+handle*sin1, y+radius*sin1-handle*cos1,
			x+radius*cos1, y+radius*sin1)
	}
}

func (p *pen) Circle(x, y, radius float64) {
	p.MoveTo(x+radius, y)
	p.Arc(x, y, radius, 0, 2*math.Pi)
}

func (p *pen) RoundedRectangle(x, y, width, height, radius float64) {
	left, right := x+radius, x+width-radius
	top, bottom := y+radius, y+height-radius
	p.MoveTo(left, y)
	p.Arc(right, top, radius, -math.Pi/2, 0)
	p.Arc(right, bottom, radius, 0, math.Pi/2)
	p.Arc(left, bottom, radius, math.Pi/2, math.Pi)
	p.Arc(left, top, radius, math.Pi, 3*math.Pi/2)
}

func (p *pen) Fill(rule canvas.FillRule) { p.paint(part{contours: p.contours, rule: rule}) }

func (p *pen) Stroke(width float64, c canvas.Cap) {
	if width <= 0 {
		p.contours = nil
	}
	p.paint(part{contours: p.contours, width: width, cap: c})
}

func (p *pen) paint(painted part) {
	if len(painted.contours) > 0 {
		p.figure = append(p.figure, painted)
	}
	p.contours = nil
	p.started = false
	p.drawing = false
}
