package replay

import (
	"image"

	"example.com/hoofprint.git/render/internal/scene"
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
	Char       byte // 0 beyond the board
	Age        Age
	Shade      uint8
	Edges      scene.Compass // by which the search first came and went
	Trail      scene.Compass // in a survey, by which best paths pass
	TrailShade uint8
	Flags      Flags
}

// Flags are a tile's parts in the result.
type Flags uint8

// The flags. All but the first belong to surveys.
const (
	OnPath Flags = 1 << iota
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
type Tracking uint8

// What can be tracked.
const (
	TrackShapes Tracking = 1 << iota // how lines pass through tiles, and which neighbours a change reshapes
	TrackStates                      // each tile's states, by facing
	TrackEdges                       // every edge of the DAG
	TrackQueue                       // the queue in order, and what each step did to it
)

// A Field is the tiles in view, and a rim of neighbours that shape those at the edge.
type Field struct {
	Tiles   []Tile
	Strides [8]int // from a tile's index to its neighbour's
	// These are by a tile's index.
	Paths  map[int]*Path
	Scores map[int]int     // the goals that a trailhead reaches
	Counts map[int]float64 // the best paths that arrive, in a tally
	Ways   map[int]float64 // the ways that have arrived so far, while a tally climbs

	Jumps []Jump // of the best paths

	window     image.Rectangle
	track      Tracking
	changed    []int32
	allChanged bool
	onPath     []int32
	unread     Path
}

func newField(s *scene.Scene, track Tracking) *Field {
	f := &Field{
		window: s.View.Inset(-1), track: track, allChanged: true,
		Paths: map[int]*Path{}, Scores: map[int]int{}, Counts: map[int]float64{}, Ways: map[int]float64{},
	}
	f.Tiles = make([]Tile, f.window.Dx()*f.window.Dy())
	for d := range f.Strides {
		offset := scene.Direction(d).Offset()
		f.Strides[d] = offset.Y*f.window.Dx() + offset.X
	}
	onBoard := f.window.Intersect(s.Board.Bounds())
	for y := onBoard.Min.Y; y < onBoard.Max.Y; y++ {
		left := image.Pt(onBoard.Min.X, y)
		row := f.Tiles[f.Index(left):]
		for x, char := range s.Board.Tiles[s.Board.Cell(left):][:onBoard.Dx()] {
			row[x].Char = char
		}
	}
	return f
}

// Outside is the index of a position that the field does not hold.
const Outside = -1

// Index returns where in Tiles a position of the board is.
func (f *Field) Index(p image.Point) int {
	if !p.In(f.window) {
		return Outside
	}
	return (p.Y-f.window.Min.Y)*f.window.Dx() + p.X - f.window.Min.X
}

func (f *Field) point(i int) image.Point {
	width := uint32(f.window.Dx())
	return f.window.Min.Add(image.Pt(int(uint32(i)%width), int(uint32(i)/width)))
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
func (f *Field) setChar(p image.Point, char byte) {
	if i := f.Index(p); i != Outside {
		f.change(i).Char = char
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
func (f *Field) cross(from, to image.Point, join func(i int, d scene.Direction, leaving bool)) {
	step := image.Pt(max(-1, min(to.X-from.X, 1)), max(-1, min(to.Y-from.Y, 1)))
	d := scene.DirectionOf(step)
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
func (f *Field) changeBeside(p image.Point, d scene.Direction) {
	for _, side := range [2]scene.Direction{d.Turn(-1), d.Turn(1)} {
		if i := f.Index(p.Add(side.Offset())); i != Outside {
			f.change(i)
		}
	}
}

// ChangeAll notes that every tile needs painting.
func (f *Field) ChangeAll() { f.allChanged = true }

// TakeChanged calls paint for each tile in view that has changed, unless all have: then it reports that instead.
func (f *Field) TakeChanged(paint func(i int, at image.Point)) (all bool) {
	view := f.window.Inset(1)
	for _, i := range f.changed {
		f.Tiles[i].Flags &^= dirty
		if at := f.point(int(i)); !f.allChanged && at.In(view) {
			paint(int(i), at)
		}
	}
	all, f.changed, f.allChanged = f.allChanged, f.changed[:0], false
	return all
}
