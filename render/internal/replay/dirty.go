package replay

import (
	"image"

	"example.com/hoofprint.git/render/internal/compass"
)

// change returns a tile for changing, and notes that it needs painting.
func (f *Field) change(i int) *Tile {
	t := &f.Tiles[i]
	if !f.allChanged && !t.Is(dirty) {
		t.Flags |= dirty
		f.changed = append(f.changed, int32(i))
	}
	return t
}

// changeAround is changeNeighbours for only those that have lines, whose shapes may join the tile's.
func (f *Field) changeAround(i int) {
	if f.track&TrackShapes == 0 || f.allChanged {
		return
	}
	for _, stride := range f.Strides {
		n := i + stride
		if n >= 0 && n < len(f.Tiles) && (f.Tiles[n].Age != Unseen || f.Tiles[n].Is(OnTrail)) {
			f.change(n)
		}
	}
}

func (f *Field) changeNeighbours(i int) {
	for _, stride := range f.Strides {
		n := i + stride
		if n >= 0 && n < len(f.Tiles) {
			f.change(n)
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
