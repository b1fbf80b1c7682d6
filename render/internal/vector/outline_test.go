package vector

import (
	"image"
	"math/rand/v2"
	"testing"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/compass"
)

func randomShape(r *rand.Rand) canvas.Shape {
	tile := canvas.Tile{Side: 4 + r.IntN(60)}
	width := func() int { return 1 + r.IntN(tile.Side*2/3) }
	arms, way := compass.Set(r.IntN(256)), compass.Direction(r.IntN(8))
	size := float64(tile.Side) * (0.3 + r.Float64())
	return [...]canvas.Shape{
		canvas.Area{Tile: tile, Like: arms, Width: width(), Radius: size / 4},
		canvas.Lines{Tile: tile, Arms: arms & compass.Set(r.IntN(256)), Width: width(), Bead: float64(r.IntN(2)) * size / 2},
		canvas.Curve{Tile: tile, From: way, To: way.Turn(2 + r.IntN(5)), Near: width(), Far: width(), Bend: 0.4},
		canvas.Lane{Tile: tile, Toward: way, Width: width(), Shift: size / 8},
		canvas.Corner{Tile: tile, Toward: way | 1, Width: width()},
		canvas.Icon{Symbol: canvas.Pointer, Box: tile.Side, Size: size}.Facing(way),
		canvas.Icon{Symbol: canvas.Chevron, Box: tile.Side, Size: size, Stroke: size / 5}.Shifted(way, size/2),
		canvas.Pill{Size: image.Pt(tile.Side, tile.Side), Radius: size / 3, Stroke: size / 8},
	}[r.IntN(8)]
}

// filled returns the area that a file's path would fill.
func filled(edges []edge) region {
	var p pen
	for c := range joined(edges) {
		p.MoveTo(c[0].from.pixels().X, c[0].from.pixels().Y)
		for _, e := range c {
			a, b, to := e.via[0].pixels(), e.via[1].pixels(), e.to.pixels()
			if e.kind == curved {
				p.CubicTo(a.X, a.Y, b.X, b.Y, to.X, to.Y)
			} else {
				p.LineTo(to.X, to.Y)
			}
		}
	}
	p.Fill(canvas.NonZero)
	return p.figure.region()
}

func TestAnOutlineFillsWhatItsShapeDoes(t *testing.T) {
	const slack = 0.1 // of a pixel
	r := rand.New(rand.NewPCG(20, 24))
	for range 400 {
		shape := randomShape(r)
		side := shape.Bounds().Dx()
		want := cutout{trace(shape).region(), shape.Bounds()}
		if r.IntN(3) == 0 {
			want.window = image.Rect(r.IntN(side/2), r.IntN(side/2), side-r.IntN(side/2), side-r.IntN(side/2))
		}
		got := filled(want.outline())
		for range 300 {
			p := canvas.Point{X: r.Float64()*float64(side+2) - 1, Y: r.Float64()*float64(side+2) - 1}
			agrees := false
			for d := range compass.Centre + 1 {
				near := canvas.Point{X: p.X + slack*float64(d.Offset().X), Y: p.Y + slack*float64(d.Offset().Y)}
				agrees = agrees || want.contains(near) == got.contains(p)
			}
			if !agrees {
				t.Fatalf("%#v, cut to %v, is wrong at %v", shape, want.window, p)
			}
		}
	}
}

func TestTilesOfOneInkBecomeOneOutline(t *testing.T) {
	d := New(image.Pt(100, 100), nil, nil)
	line := d.Cut(canvas.Lines{Tile: canvas.Tile{Side: 10}, Arms: compass.East.Bit() | compass.West.Bit(), Width: 4})
	for i := range 10 {
		d.Stamp(line, image.Pt(10*i, 0), 1)
		for row := 2; row < 10; row++ {
			d.Fill(canvas.Square(image.Pt(10*i+5, 10*row+5), 10), 1)
		}
	}
	batches := d.turnPage()[0].batches
	var edges []int
	for c := range joined(batches[0].edges) {
		edges = append(edges, len(c))
	}
	if len(batches) != 1 || len(edges) != 2 || edges[0] != 3 || edges[1] != 3 {
		t.Errorf("got %d paths, the first with outlines of %v edges; want one path of two rectangles", len(batches), edges)
	}
}

func TestWhatOverlapsKeepsItsOrder(t *testing.T) {
	r := rand.New(rand.NewPCG(20, 24))
	d, want := New(image.Pt(40, 40), nil, nil), map[image.Point]canvas.Ink{}
	for range 150 {
		box, ink := canvas.Square(image.Pt(4*r.IntN(10)+2, 4*r.IntN(10)+2), 4+8*r.IntN(2)), canvas.Ink(1+r.IntN(4))
		d.Fill(box, ink)
		for i := range box.Dx() * box.Dy() {
			want[box.Min.Add(image.Pt(i%box.Dx(), i/box.Dx()))] = ink
		}
	}
	var got [40 * 40]canvas.Ink
	for _, b := range d.turnPage()[0].batches {
		area := filled(b.edges)
		for i := range got {
			if area.contains(canvas.Point{X: float64(i%40) + 0.5, Y: float64(i/40) + 0.5}) {
				got[i] = b.style.ink
			}
		}
	}
	for i, ink := range got {
		if at := image.Pt(i%40, i/40); ink != want[at] {
			t.Fatalf("%v has ink %d, want %d", at, ink, want[at])
		}
	}
}
