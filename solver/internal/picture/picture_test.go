package picture_test

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/gif"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/fogleman/gg"
	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"example.com/hoofprint.git/solver/internal/picture"
)

var (
	red   = color.RGBA{R: 230, G: 20, B: 20, A: 255}
	green = color.RGBA{G: 170, B: 40, A: 255}
	blue  = color.RGBA{R: 30, G: 80, B: 240, A: 255}
)

var (
	firstSeed = flag.Uint64("first-seed", 0, "the first of the random mazes")
	seeds     = flag.Uint64("seeds", 300, "how many random mazes to draw")
)

func randomStyle(r *rand.Rand) (s style, isBlocks bool) {
	s = style{
		pitch:  6 + 24*r.Float64(),
		margin: 30 * r.Float64(),
		ink:    color.Gray{uint8(r.IntN(140))},
		paper:  color.Gray{uint8(255 - r.IntN(25))},
	}
	s.wall = 1 + (s.pitch/3-1)*r.Float64()
	isBlocks = r.IntN(4) == 0
	if isBlocks {
		s.wall = s.pitch / 2
	}
	if r.IntN(2) == 0 {
		s.quality = 40 + r.IntN(60)
	}
	if r.IntN(2) == 0 {
		s.route = []color.Color{red, green, blue}[r.IntN(3)]
		s.routeWidth = 0.5 + max(s.pitch-s.wall-2.5, 1)*r.Float64()
	}
	return s, isBlocks
}

func TestAMazeReadsBackOrIsRefused(t *testing.T) {
	chosen := []uint64{10260, 22969, 700522, 1502457} // whose routes pass for marks, for the walls and for a dark ground
	for i := range *seeds {
		chosen = append(chosen, *firstSeed+i)
	}
	read := 0
	for _, seed := range chosen {
		r := rand.New(rand.NewPCG(seed, 0))
		want := randomMaze(r, 3+r.IntN(12), 3+r.IntN(12))
		s, isBlocks := randomStyle(r)
		got, err := picture.Read(encode(t, s.draw(want).Image(), s.quality), nil, nil)
		if err != nil {
			continue
		}
		read++
		first := want.route[0]
		if !isBlocks {
			first = want.route[1]
		}
		if got.Grid.Width != want.Width || !bytes.Equal(got.Grid.Tiles, want.Tiles) || got.Rooms == isBlocks || got.Grid.Starts[0] != first {
			t.Errorf("seed %d, %+v: read as %s, from %v", seed, s, got.Reading, got.Grid.Starts)
		}
	}
	t.Logf("%d of %d were read", read, len(chosen))
	if read < len(chosen)*9/10 {
		t.Error("too many were refused")
	}
}

// With no lattice to be seen past the route, the pixels are read as they are drawn.
func TestARouteInGreyMakesNoOtherLattice(t *testing.T) {
	chosen := []uint64{1501166} // whose walls leave a gap of five lines
	for i := range *seeds / 2 {
		chosen = append(chosen, *firstSeed+i)
	}
	for _, seed := range chosen {
		r := rand.New(rand.NewPCG(seed, 1))
		want := randomMaze(r, 3+r.IntN(12), 3+r.IntN(12))
		s, _ := randomStyle(r)
		s.route = color.Gray{uint8(r.IntN(200))}
		s.routeWidth = 0.5 + (s.pitch-s.wall)*r.Float64()/2
		got, err := picture.Read(encode(t, s.draw(want).Image(), s.quality), nil, nil)
		if err == nil && !got.Pixels && !bytes.Equal(got.Grid.Tiles, want.Tiles) {
			t.Errorf("seed %d, %+v: read as %s, from %v", seed, s, got.Reading, got.Grid.Starts)
		}
	}
}

var (
	sample = randomMaze(rand.New(rand.NewPCG(1, 1)), 9, 7)
	plain  = style{pitch: 24, wall: 3, margin: 50, ink: color.Black, paper: color.White}
)

func dot(c *gg.Context, colour color.Color, x, y float64) {
	c.SetColor(colour)
	c.DrawCircle(x, y, 6)
	c.Fill()
}

func TestMazesAsSitesDrawThem(t *testing.T) {
	entrance, exit := sample.route[1], sample.route[len(sample.route)-2]
	inRoom := func(c *gg.Context, colour color.Color, room image.Point) {
		x, y := plain.at(room)
		dot(c, colour, x, y)
	}
	for _, c := range []struct {
		name        string
		ink, paper  color.Color
		add         func(*gg.Context)
		start, goal image.Point
	}{
		{"transparent paper", color.Black, color.Transparent, nil, entrance, exit},
		{"white on transparent", color.White, color.Transparent, nil, entrance, exit},
		{"white on black", color.White, color.Black, nil, entrance, exit},
		{"blue on cream", blue, color.RGBA{255, 245, 210, 255}, nil, entrance, exit},
		{"white on blue", color.White, color.RGBA{48, 128, 224, 255}, nil, entrance, exit},
		{"a route in black", color.Black, color.White, func(c *gg.Context) { plain.trace(c, sample, color.Black, 2) }, entrance, exit},
		{"a route in grey", color.Black, color.White, func(c *gg.Context) { plain.trace(c, sample, color.Gray{110}, 3) }, entrance, exit},
		{"axes", color.Black, color.White, func(c *gg.Context) {
			c.DrawRectangle(26.5, 26.5, float64(c.Width()-53), float64(c.Height()-53))
			for y := 50.5; y < 200; y += 40 {
				c.DrawLine(22, y, 26, y)
			}
			c.Stroke()
		}, entrance, exit},
		{"a title and a frame", color.Black, color.White, func(c *gg.Context) {
			c.DrawString("Help the mouse find the cheese", 40, 30)
			c.DrawRectangle(5, 5, float64(c.Width()-10), float64(c.Height()-10))
			c.Stroke()
		}, entrance, exit},
		{"green and red marks", color.Black, color.White, func(c *gg.Context) {
			inRoom(c, red, image.Pt(3, 3))
			inRoom(c, green, image.Pt(9, 7))
		}, image.Pt(9, 7), image.Pt(3, 3)},
		{"two other marks", color.Black, color.White, func(c *gg.Context) {
			inRoom(c, blue, image.Pt(3, 3))
			inRoom(c, color.RGBA{255, 160, 0, 255}, image.Pt(9, 7))
		}, image.Pt(3, 3), image.Pt(9, 7)},
		{"marks outside the openings", color.Black, color.White, func(c *gg.Context) {
			inRoom(c, red, entrance.Sub(image.Pt(0, 2)))
			inRoom(c, green, exit.Add(image.Pt(0, 2)))
		}, exit, entrance},
	} {
		s := plain
		s.ink, s.paper = c.ink, c.paper
		drawn := s.draw(sample)
		if c.add != nil {
			c.add(drawn)
		}
		got, err := picture.Read(encode(t, drawn.Image(), 0), nil, nil)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
			continue
		}
		if !bytes.Equal(got.Grid.Tiles, sample.Tiles) || got.Grid.Starts[0] != c.start || got.Grid.Goals[0] != c.goal {
			t.Errorf("%s: read as %s, from %v to %v", c.name, got.Reading, got.Grid.Starts, got.Grid.Goals)
		}
	}
}

// A bridge looks like a corridor that thin lines cut, wherever in the lattice they fall.
func TestBridgesAreRefused(t *testing.T) {
	for _, wall := range []float64{3, 8, 12} {
		for offset := wall / 2; offset <= 24-wall/2; offset += 2 {
			s := plain
			s.wall = wall
			c := s.draw(sample)
			from, to := sample.route[5], sample.route[6]
			step := to.Sub(from).Div(2)
			x, y := s.at(from)
			x += offset * float64(step.X)
			y += offset * float64(step.Y)
			dx, dy := 12*float64(step.Y), 12*float64(step.X)
			c.DrawLine(x-dx, y-dy, x+dx, y+dy)
			c.SetLineWidth(2)
			c.Stroke()
			got, err := picture.Read(encode(t, c.Image(), 0), nil, nil)
			if err == nil {
				t.Errorf("walls of %v, a line at %v: read as %s", wall, offset, got.Reading)
			}
		}
	}
}

func TestAStretchedMazeKeepsItsRooms(t *testing.T) {
	drawn := plain.draw(sample)
	stretched := gg.NewContext(2*drawn.Width(), drawn.Height())
	stretched.Scale(2, 1)
	stretched.DrawImage(drawn.Image(), 0, 0)
	got, err := picture.Read(encode(t, stretched.Image(), 0), nil, nil)
	if err != nil || !bytes.Equal(got.Grid.Tiles, sample.Tiles) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestResizedObstaclesAreTiles(t *testing.T) {
	const width, height, side = 30, 20, 10.3
	r := rand.New(rand.NewPCG(1, 1))
	c := gg.NewContext(width*side, height*side)
	c.SetColor(color.White)
	c.Clear()
	want := bytes.Repeat([]byte("."), width*height)
	for cell := range want {
		x, y := cell%width, cell/width
		if x == 0 || y == 0 || x == width-1 || y == height-1 || r.IntN(4) == 0 {
			want[cell] = '#'
			c.DrawRectangle(float64(x)*side, float64(y)*side, side, side)
		}
	}
	c.SetColor(color.Black)
	c.Fill()
	got, err := picture.Read(encode(t, c.Image(), 85), new(image.Pt(1, 1)), new(image.Pt(2, 2)))
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(got.Grid.Tiles, want) {
		t.Errorf("read as %s", got.Reading)
	}
}

func TestEachFormatIsRead(t *testing.T) {
	for name, write := range map[string]func(io.Writer, image.Image) error{
		"GIF":  func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) },
		"TIFF": func(w io.Writer, m image.Image) error { return tiff.Encode(w, m, nil) },
		"BMP":  bmp.Encode,
	} {
		var file bytes.Buffer
		if err := write(&file, plain.draw(sample).Image()); err != nil {
			t.Fatal(err)
		}
		sniffed := picture.Sniff(file.Bytes())
		got, err := picture.Read(&file, nil, nil)
		if !sniffed || err != nil || !bytes.Equal(got.Grid.Tiles, sample.Tiles) {
			t.Errorf("%s: sniffed %v, %v", name, sniffed, err)
		}
	}
	if picture.Sniff([]byte("BM..#..#..S\n#..E")) {
		t.Error("a board was taken for a BMP")
	}
}

// rings draws a round maze whose outer ring opens to the right, and to the left as well if it has an exit.
func rings(hasExit bool) image.Image {
	c := gg.NewContext(240, 240)
	c.SetColor(color.White)
	c.Clear()
	c.SetColor(color.Black)
	c.SetLineWidth(3)
	for ring := range 5 {
		radius := float64(100 - 20*ring)
		gap, turn := 9/radius, 2*float64(ring)
		c.NewSubPath()
		if ring == 0 && hasExit {
			c.DrawArc(120, 120, radius, gap, math.Pi-gap)
			c.NewSubPath()
			c.DrawArc(120, 120, radius, math.Pi+gap, 2*math.Pi-gap)
			continue
		}
		c.DrawArc(120, 120, radius, turn+gap, turn+2*math.Pi-gap)
	}
	c.Stroke()
	return c.Image()
}

func TestARoundMazeIsReadInPixels(t *testing.T) {
	isNear := func(p, q image.Point) bool { return p.In(image.Rectangle{q, q}.Inset(-4)) }
	got, err := picture.Read(encode(t, rings(false), 0), nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	if !got.Pixels || !isNear(got.Grid.Starts[0], image.Pt(220, 120)) || !isNear(got.Grid.Goals[0], image.Pt(120, 120)) {
		t.Errorf("read as %s, from %v to %v; want from the opening to the centre", got.Reading, got.Grid.Starts, got.Grid.Goals)
	}
	got, err = picture.Read(encode(t, rings(true), 0), nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	// No route may go round the outside.
	row := got.Grid.Tiles[120*got.Grid.Width:][:got.Grid.Width]
	if left := min(got.Grid.Starts[0].X, got.Grid.Goals[0].X); left > 24 || row[left-1] != '#' {
		t.Errorf("from %v to %v, in the row %s", got.Grid.Starts, got.Grid.Goals, row)
	}
	parted := gg.NewContextForImage(rings(false))
	parted.DrawLine(210, 120, 230, 120)
	parted.SetColor(color.Gray{100})
	parted.SetLineWidth(2)
	parted.Stroke()
	if got, err := picture.Read(encode(t, parted.Image(), 0), nil, nil); err == nil && !isNear(got.Grid.Goals[0], image.Pt(120, 120)) {
		t.Errorf("a grey route made two ends of one opening: %v and %v", got.Grid.Starts, got.Grid.Goals)
	}
	if _, err := picture.Read(encode(t, rings(true), 0), new(image.Pt(2, 120)), nil); err == nil || !strings.Contains(err.Error(), "outside the maze") {
		t.Errorf("a start in the margin gave %v", err)
	}
}

func TestOtherPicturesAreRefused(t *testing.T) {
	for name, paint := range map[string]func(*gg.Context){
		"blank": func(*gg.Context) {},
		"words": func(c *gg.Context) {
			c.DrawStringWrapped(strings.Repeat("no maze in here ", 30), 9, 9, 0, 0, 280, 1.5, gg.AlignLeft)
		},
		"a ring": func(c *gg.Context) {
			c.DrawArc(150, 100, 80, 0.2, 6)
			c.Stroke()
		},
		"a photograph": func(c *gg.Context) {
			for i := range c.Width() * c.Height() {
				x, y := float64(i%c.Width()), float64(i/c.Width())
				c.SetRGB(0.5+math.Sin(x/31+y/50)/2, 0.5+math.Sin(y/23)/2, 0.5+math.Cos(x/17)/2)
				c.SetPixel(int(x), int(y))
			}
		},
	} {
		c := gg.NewContext(300, 200)
		c.SetColor(color.White)
		c.Clear()
		c.SetColor(color.Black)
		paint(c)
		if _, err := picture.Read(encode(t, c.Image(), 90), nil, nil); err == nil || !strings.HasPrefix(err.Error(), "no maze found") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAnySmallPictureIsReadOrRefused(t *testing.T) {
	inks := []color.Color{color.White, color.Black, color.Gray{128}, red, green, color.Transparent}
	for seed := range uint64(500) {
		r := rand.New(rand.NewPCG(seed, 0))
		c := gg.NewContext(1+r.IntN(90), 1+r.IntN(90))
		for range r.IntN(30) {
			c.SetColor(inks[r.IntN(2+r.IntN(len(inks)-1))])
			c.DrawRectangle(90*r.Float64()-9, 90*r.Float64()-9, math.Pow(90, r.Float64()), math.Pow(90, r.Float64()))
			c.Fill()
		}
		if got, err := picture.Read(encode(t, c.Image(), 0), nil, nil); err == nil && got.Grid.Validate() != nil {
			t.Errorf("seed %d: %v", seed, got.Grid.Validate())
		}
	}
}

func BenchmarkRead(b *testing.B) {
	file := encode(b, plain.draw(randomMaze(rand.New(rand.NewPCG(1, 1)), 80, 80)).Image(), 0)
	for b.Loop() {
		if _, err := picture.Read(io.NewSectionReader(file, 0, file.Size()), nil, nil); err != nil {
			b.Fatal(err)
		}
	}
}
