package render

import "image"

// Heat is how lately the search came to a tile.
type heat uint8

const (
	unseen heat = iota
	fading      // a survey's dead end, about to vanish
	cooled
	warm
	fresh
)

// A tile is all that decides how one cell looks, with its neighbours' tiles.
type tile struct {
	ribbon  int32 // index in field.ribbons; 0 for a tile on no best path
	holders int32 // surveys: how many running searches have come here
	char    byte  // 0 beyond the board
	heat    heat
	shade   uint8
	queued  facingSet
	settled facingSet
	climb   compass // surveys: the edges that running searches have taken
	mark    mark
	dirty   bool
}

// A facingSet has a bit for each facing, and one for having none.
type facingSet uint8

// A mark is a tile's part in a survey.
type mark uint8

const (
	unmarked mark = iota
	startWaiting
	startRunning
	startDone
	goalReached
)

// A field is the tiles in view, and a rim of neighbours that shape those at the edge.
type field struct {
	window  image.Rectangle
	tiles   []tile
	strides [8]int // from a tile's index to its neighbour's
	ribbons []ribbon
	leaps   []leap
	scores  map[int]int // surveys: goals reached, by the index of the start
	tracking
	// hasDiagonals is whether a best path may clip the corner of a tile that it is not on.
	hasDiagonals bool

	changed    []int32
	allChanged bool
}

// tracking says what a field records beyond each tile's heat and shade.
type tracking struct {
	Shapes bool // how paths pass through a tile, and which neighbours a change reshapes
	States bool // each tile's queued and settled facings, and each start's score
	Wide   bool // a best path takes the next row and column too
}

func newField(s *scene, track tracking) *field {
	f := &field{
		window: s.view.Inset(-1), ribbons: make([]ribbon, 2), scores: map[int]int{},
		tracking: track, allChanged: true,
	}
	f.tiles = make([]tile, f.window.Dx()*f.window.Dy())
	for d, offset := range offsets {
		f.strides[d] = offset.Y*f.window.Dx() + offset.X
	}
	onBoard := f.window.Intersect(s.Board.Bounds())
	for y := onBoard.Min.Y; y < onBoard.Max.Y; y++ {
		left := image.Pt(onBoard.Min.X, y)
		row := f.tiles[f.index(left):]
		for x, char := range s.Board.Tiles[s.Board.Cell(left):][:onBoard.Dx()] {
			row[x].char = char
		}
	}
	return f
}

const outside = -1

func (f *field) index(p image.Point) int {
	if !p.In(f.window) {
		return outside
	}
	return (p.Y-f.window.Min.Y)*f.window.Dx() + p.X - f.window.Min.X
}

func (f *field) point(i int) image.Point {
	width := uint32(f.window.Dx())
	return f.window.Min.Add(image.Pt(int(uint32(i)%width), int(uint32(i)/width)))
}

// change returns a tile for changing, and notes that it needs painting.
func (f *field) change(i int) *tile {
	t := &f.tiles[i]
	if !t.dirty && !f.allChanged {
		t.dirty = true
		f.changed = append(f.changed, int32(i))
	}
	return t
}

// changeAround notes that the tiles around one need painting, since their shapes join it.
func (f *field) changeAround(i int) {
	if !f.Shapes || f.allChanged {
		return
	}
	for _, stride := range f.strides {
		if n := i + stride; n >= 0 && n < len(f.tiles) && (f.tiles[n].heat != unseen || f.tiles[n].ribbon != 0) {
			f.change(n)
		}
	}
}

// changeBeside notes the two tiles whose corners a diagonal step from p cuts across.
func (f *field) changeBeside(p image.Point, d direction) {
	for _, side := range [2]direction{d.turn(-1), d.turn(1)} {
		if i := f.index(p.Add(offsets[side])); i != outside {
			f.change(i)
		}
	}
}

// takeChanged calls paint for each tile in view that needs it.
func (f *field) takeChanged(paint func(i int, at image.Point)) {
	view := f.window.Inset(1)
	for _, i := range f.changed {
		f.tiles[i].dirty = false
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
