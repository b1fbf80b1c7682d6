package replay

import (
	"context"
	"image"
	"iter"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/solver"
)

// Age is how lately the search came to a tile.
type Age uint8

// The ages, latest last.
const (
	Unseen Age = iota
	Old
	Recent
	Fresh
)

// A Tile is all that decides how one square of the board looks, with its neighbours.
type Tile struct {
	Char       byte  // 0 beyond the board
	Walls      uint8 // where it stands for several tiles, how many thirds of them are walls
	Age        Age
	Shade      uint8
	Edges      compass.Set // by which the search first came and went
	Trail      compass.Set // in a survey, by which best paths pass
	TrailShade uint8
	Band       uint8 // where ties are a band, the share of best paths that cross it; at least 1 for any
	Flags      Flags
}

// AllWalls is the [Tile].Walls of one that is nothing else.
const AllWalls = 3

// Flags are a tile's roles in the result.
type Flags uint8

// The flags. All but the first two belong to surveys.
const (
	OnPath Flags = 1 << iota
	Alone        // no other compared search settles it
	OnTrail
	Trailhead
	Climbed // a trailhead whose search is over
	Summit
	Featured // a trailhead or a summit that stands out
	dirty
)

// Is reports whether the tile has any of the flags.
func (t *Tile) Is(f Flags) bool { return t.Flags&f != 0 }

// Tracking is what a replay records beyond each tile's age and shade. Each costs time.
type Tracking uint16

// What can be tracked.
const (
	TrackShapes    Tracking = 1 << iota // how lines pass through tiles, and which neighbours a change reshapes
	TrackStates                         // each tile's states, by facing
	TrackEdges                          // every edge of the DAG
	TrackQueue                          // the queue in order, and what each step did to it
	TrackAfterglow                      // the age between fresh and old
	TrackOneWalk                        // one best path alone, on a cleared board, in place of them all
	TrackCrowd                          // the climbs of more than a few of a crowd of searches
	TrackBand                           // tied paths as a band, with one of them as the path
	TrackMiddle                         // that one keeps to the middle of the band
	TrackAlone                          // the tiles that no other compared search settles
	TrackThreads                        // every move of the search, and not only the first into each tile
	TrackJourney                        // the scene's journey, in place of its best paths
	TrackSpills                         // the tiles around any that changes, for layers that paint across them

	statesTracked = TrackStates | TrackEdges | TrackQueue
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
	// These add up to the index of a position in the window.
	columns, rows []int32
	track         Tracking
	changed       []int32
	allChanged    bool
	onPath        []int32
	inBand        []int32
	route         []solver.Link // what is still to be laid of the one path through a band
	unread        Path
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

// change returns a tile for changing, and notes that it needs painting.
func (f *Field) change(i int) *Tile {
	t := &f.Tiles[i]
	if !f.allChanged && !t.Is(dirty) {
		t.Flags |= dirty
		f.changed = append(f.changed, int32(i))
	}
	return t
}

// changeAround notes that those tiles around one which have lines need painting, since their shapes may join it.
func (f *Field) changeAround(i int) {
	if f.track&TrackShapes == 0 || f.allChanged {
		return
	}
	for _, stride := range f.Strides {
		if n := i + stride; n >= 0 && n < len(f.Tiles) && (f.Tiles[n].Age != Unseen || f.Tiles[n].Is(OnTrail)) {
			f.change(n)
		}
	}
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

func (f *Field) changeNeighbours(i int) {
	for _, stride := range f.Strides {
		if n := i + stride; n >= 0 && n < len(f.Tiles) {
			f.change(n)
		}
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

// changeBeside notes the two tiles whose corners a diagonal step from p cuts across.
func (f *Field) changeBeside(p image.Point, d compass.Direction) {
	for _, side := range [2]compass.Direction{d.Turn(-1), d.Turn(1)} {
		if i := f.Index(p.Add(side.Offset())); i != Outside {
			f.change(i)
		}
	}
}

// ChangeAll notes that every tile needs painting.
func (f *Field) ChangeAll() { f.allChanged = true }

// A Spot is where a tile is: in Tiles, and among the field's own tiles, counted from the first in view.
type Spot struct {
	Index int
	Place image.Point
}

// TakeChanged appends the tiles in view that have changed since the last call. If all have, it reports that instead.
func (f *Field) TakeChanged(spots []Spot) (_ []Spot, all bool) {
	if f.track&TrackSpills != 0 {
		for _, i := range f.changed {
			f.changeNeighbours(int(i))
		}
	}
	for _, i := range f.changed {
		f.Tiles[i].Flags &^= dirty
		place, inView := f.place(int(i))
		if inView && !f.allChanged {
			spots = append(spots, Spot{int(i), place})
		}
	}
	all = f.allChanged
	f.changed, f.allChanged = f.changed[:0], false
	return spots, all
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
