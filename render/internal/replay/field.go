package replay

import (
	"image"

	"example.com/hoofprint.git/render/internal/scene"
)

// Heat is how lately the search came to a tile.
type age uint8

const (
	Unseen age = iota
	Fading     // a survey's dead end, about to vanish
	Cooled
	Warm
	Fresh
)

// A Tile is all that decides how one cell looks, with its neighbours' tiles.
type Tile struct {
	Ribbon  int32 // index in field.ribbons; 0 for a tile on no best path
	holders int32 // surveys: how many running searches have come here
	Char    byte  // 0 beyond the board
	Heat    age
	Shade   uint8
	Queued  facingSet
	Settled facingSet
	Climb   scene.Compass // surveys: the edges that running searches have taken
	Mark    mark
	dirty   bool
}

// A facingSet has a bit for each facing, and one for having none.
type facingSet uint8

// A Mark is a tile's part in a survey.
type mark uint8

const (
	Unmarked mark = iota
	StartWaiting
	startRunning
	StartDone
	GoalReached
)

// A Field is the tiles in view, and a rim of neighbours that shape those at the edge.
type Field struct {
	window  image.Rectangle
	Tiles   []Tile
	Strides [8]int // from a tile's index to its neighbour's
	Ribbons []PathTile
	Leaps   []leap
	Scores  map[int]int // surveys: goals reached, by the index of the start
	Tracking
	// HasDiagonals is whether a best path may clip the corner of a tile that it is not on.
	HasDiagonals bool

	changed    []int32
	allChanged bool
}

// Tracking says what a field records beyond each tile's heat and shade.
type Tracking struct {
	Shapes bool // how paths pass through a tile, and which neighbours a change reshapes
	States bool // each tile's queued and settled facings, and each start's score
	Wide   bool // a best path takes the next row and column too
}

func NewField(s *scene.Scene, track Tracking) *Field {
	f := &Field{
		window: s.View.Inset(-1), Ribbons: make([]PathTile, 2), Scores: map[int]int{},
		Tracking: track, allChanged: true,
	}
	f.Tiles = make([]Tile, f.window.Dx()*f.window.Dy())
	for d, offset := range scene.Offsets {
		f.Strides[d] = offset.Y*f.window.Dx() + offset.X
	}
	onBoard := f.window.Intersect(s.Board.Bounds())
	for y := onBoard.Min.Y; y < onBoard.Max.Y; y++ {
		left := image.Pt(onBoard.Min.X, y)
		row := f.Tiles[f.index(left):]
		for x, char := range s.Board.Tiles[s.Board.Cell(left):][:onBoard.Dx()] {
			row[x].Char = char
		}
	}
	return f
}

const outside = -1

func (f *Field) index(p image.Point) int {
	if !p.In(f.window) {
		return outside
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
	if !t.dirty && !f.allChanged {
		t.dirty = true
		f.changed = append(f.changed, int32(i))
	}
	return t
}

// changeAround notes that the tiles around one need painting, since their shapes join it.
func (f *Field) changeAround(i int) {
	if !f.Shapes || f.allChanged {
		return
	}
	for _, stride := range f.Strides {
		if n := i + stride; n >= 0 && n < len(f.Tiles) && (f.Tiles[n].Heat != Unseen || f.Tiles[n].Ribbon != 0) {
			f.change(n)
		}
	}
}

// changeBeside notes the two tiles whose corners a diagonal step from p cuts across.
func (f *Field) changeBeside(p image.Point, d scene.Direction) {
	for _, side := range [2]scene.Direction{d.Turn(-1), d.Turn(1)} {
		if i := f.index(p.Add(scene.Offsets[side])); i != outside {
			f.change(i)
		}
	}
}

// TakeChanged calls paint for each tile in view that needs it.
func (f *Field) TakeChanged(paint func(i int, at image.Point)) {
	view := f.window.Inset(1)
	for _, i := range f.changed {
		f.Tiles[i].dirty = false
		if at := f.point(int(i)); !f.allChanged && at.In(view) {
			paint(int(i), at)
		}
	}
	for y := view.Min.Y; f.allChanged && y < view.Max.Y; y++ {
		first := f.index(image.Pt(view.Min.X, y))
		for x := range view.Dx() {
			paint(first+x, image.Pt(view.Min.X+x, y))
		}
	}
	f.changed, f.allChanged = f.changed[:0], false
}
