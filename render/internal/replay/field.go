package replay

import (
	"context"
	"image"
	"iter"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/solver"
)

// A Field is the tiles in view, and a rim of neighbours that shape those at the edge. At a
// resolution below the view's size, each of its tiles stands for a block of the board's.
type Field struct {
	Tiles   []Tile
	Strides [8]int // from a tile's index to its neighbour's
	// These are by a tile's index.
	Paths  []*Path         // nil unless shapes are tracked
	Scores map[int]int     // the goals that a trailhead reaches
	Counts map[int]float64 // the best paths that arrive, in a tally
	Ways   map[int]float64 // the ways that have arrived so far, while a tally climbs

	// Threads has the shade of each of a tile's Edges, and Passes a journey's ways through it, latest last.
	Threads [][8]uint8
	Passes  [][]Pass
	// LegsLaid is how much of the journey is on the board.
	LegsLaid int

	// Jumps are the ends of the best paths' moves that enter no tile between them.
	Jumps [][2]image.Point
	// Ties are where the walk back from the goal divides.
	Ties []Tie

	scene     *Scene
	interrupt interrupt
	window    image.Rectangle // on the board
	size      image.Point     // of Tiles, with the rim
	// The index of the window's position x, y is columns[x] + rows[y].
	columns, rows []int32

	track      Tracking
	changed    []int32 // the tiles that are flagged dirty
	allChanged bool
	onPath     []int32
	inBand     []int32
	route      []solver.Link // what is still to be laid of the one path through a band
	unread     Path          // stands in for all the Paths, where those are nil
}

func newField(ctx context.Context, s *Scene, opts Options) *Field {
	f := &Field{
		scene: s, interrupt: interrupt{done: ctx.Done()},
		window: s.View.Inset(-1), track: opts.Track, allChanged: true,
		Scores: map[int]int{}, Counts: map[int]float64{}, Ways: map[int]float64{},
	}
	f.columns, f.size.X = divide(s.View.Dx(), opts.Resolution.X, 1)
	f.rows, f.size.Y = divide(s.View.Dy(), opts.Resolution.Y, f.size.X)
	f.Tiles = make([]Tile, f.size.X*f.size.Y)
	for d := range f.Strides {
		offset := compass.Direction(d).Offset()
		f.Strides[d] = offset.Y*f.size.X + offset.X
	}
	if f.track&TrackShapes != 0 {
		f.Paths = make([]*Path, len(f.Tiles))
	}
	if f.track&TrackShapes != 0 && f.track&TrackThreads != 0 {
		f.Threads = make([][8]uint8, len(f.Tiles))
	}
	if f.track&TrackShapes != 0 && f.track&TrackJourney != 0 {
		f.Passes = make([][]Pass, len(f.Tiles))
	}
	f.copyBoard(s.Board)
	if f.Size() != s.View.Size() && (len(s.Board.Kinds) > 0 || s.Board.Glyphs != "") {
		f.keepPieces(s.Board)
	}
	return f
}

// setChar puts another tile on the board. Walls join their neighbours.
func (f *Field) setChar(p image.Point, char byte, isWall bool) {
	if i := f.Index(p); i != Outside {
		t := f.change(i)
		t.Char, t.Walls = char, 0
		if isWall {
			t.Walls = AllWalls
		}
		f.changeNeighbours(i)
	}
}

// cross calls join for both halves of each unit step of a straight move that lie in the
// field: with a tile, and the direction in which the move leaves or enters it.
func (f *Field) cross(from, to image.Point, join func(i int, d compass.Direction, leaving bool)) {
	step := image.Pt(max(-1, min(to.X-from.X, 1)), max(-1, min(to.Y-from.Y, 1)))
	d := compass.DirectionOf(step)
	for at := from; at != to; at = at.Add(step) {
		if i := f.Index(at); i != Outside {
			join(i, d, true)
		}
		if i := f.Index(at.Add(step)); i != Outside {
			join(i, d.Opposite(), false)
		}
		if d.IsDiagonal() {
			f.changeBeside(at, d)
		}
	}
}

// All yields the index and the place of every tile in view.
func (f *Field) All() iter.Seq2[int, image.Point] {
	return func(yield func(int, image.Point) bool) {
		size := f.Size()
		for y := range size.Y {
			first := f.IndexOf(image.Pt(0, y))
			for x := range size.X {
				if !yield(first+x, image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// Outside is the index of a position that the field does not hold.
const Outside = -1

// Index returns where in Tiles a position of the board is.
func (f *Field) Index(p image.Point) int {
	// As unsigned numbers, positions before the window are out of range too.
	x, y := uint(p.X-f.window.Min.X), uint(p.Y-f.window.Min.Y)
	if x < uint(len(f.columns)) && y < uint(len(f.rows)) {
		return int(f.rows[y] + f.columns[x])
	}
	return Outside
}

// Size returns the number of tiles each way, without the rim.
func (f *Field) Size() image.Point { return f.size.Sub(image.Pt(2, 2)) }

// IndexOf returns where in Tiles a place is. Places count the field's own tiles, from the first in view.
func (f *Field) IndexOf(place image.Point) int { return (place.Y+1)*f.size.X + place.X + 1 }

// place is the inverse of IndexOf, and also reports whether the tile is in view.
func (f *Field) place(i int) (image.Point, bool) {
	width := uint32(f.size.X)
	p := image.Pt(int(uint32(i)%width)-1, int(uint32(i)/width)-1)
	return p, p.In(image.Rectangle{Max: f.Size()})
}

func (f *Field) addEdge(i int, d compass.Direction, _ bool) { f.change(i).Edges |= d.Bit() }

// darken takes the search off a tile, and its neighbours' lines to it.
func (f *Field) darken(i int) {
	t := f.change(i)
	for d := range t.Edges.All() {
		place, _ := f.place(i)
		at := place.Add(f.window.Inset(1).Min)
		if n := f.Index(at.Add(d.Offset())); n != Outside {
			f.change(n).Edges &^= d.Opposite().Bit()
		}
		if d.IsDiagonal() {
			f.changeBeside(at, d)
		}
	}
	t.Age, t.Edges = Unseen, 0
	f.changeAround(i)
}

func (f *Field) clearSearch() {
	for i := range f.Tiles {
		f.Tiles[i].Age, f.Tiles[i].Edges = Unseen, 0
	}
	f.ChangeAll()
}
