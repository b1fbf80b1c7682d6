package layer

import (
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
)

// How much it matters to hide a part of the board.
const (
	floorWeight     = 1
	protectedWeight = 96
	writtenWeight   = 255
	claimWeight     = 1 << 24
)

// An occupancy helps overlays to find places that hide little.
type occupancy struct {
	layers []Layer
	// claimed is where overlays that never move stand.
	claimed []image.Rectangle
	// weights is a coarse map of the board, made when first needed.
	weights      []uint8
	pitch, width int
}

// claim keeps later overlays off a box.
func (f *Frame) claim(box image.Rectangle) { f.space.claimed = append(f.space.claimed, box) }

func (f *Frame) isClaimed(box image.Rectangle, more []image.Rectangle) bool {
	return slices.ContainsFunc(f.space.claimed, box.Overlaps) || slices.ContainsFunc(more, box.Overlaps)
}

// firstFree returns the first place where a square has room, or else the first of all.
func (f *Frame) firstFree(places []image.Point, side float64) image.Point {
	for _, p := range places {
		box := canvas.Square(p, int(side))
		if box.In(f.Room) && !f.isClaimed(box, nil) {
			return p
		}
	}
	return places[0]
}

// hides returns the weighted area that a box would cover, which is very large if it covers a claim.
func (f *Frame) hides(box image.Rectangle, claims ...image.Rectangle) (area int) {
	if f.space.weights == nil {
		f.weigh()
	}
	pitch := f.space.pitch / f.density
	f.eachWeight(box, func(weight *uint8) { area += pitch * pitch * int(*weight) })
	area /= 4
	if f.isClaimed(box, claims) {
		area += claimWeight
	}
	return area
}

func (f *Frame) weigh() {
	o := &f.space
	o.pitch = max(4*f.density, f.Cell/8)
	o.width = f.Rect.Dx()/o.pitch + 1
	o.weights = make([]uint8, o.width*(f.Rect.Dy()/o.pitch+1))
	set := func(at image.Point, to uint8) {
		f.eachWeight(f.Square(at).Inset(f.Cell/5), func(weight *uint8) { *weight = to })
	}
	for at := range f.largeOpenTiles {
		set(at, floorWeight)
	}
	for _, l := range o.layers {
		if l.Protects == nil {
			continue
		}
		for at := range l.Protects {
			if f.InView(at) {
				set(at, protectedWeight)
			}
		}
	}
	for _, l := range o.layers {
		if l.Writes == nil {
			continue
		}
		for at := range f.largeOpenTiles {
			f.eachWeight(l.Writes(f.Square(at)), func(weight *uint8) { *weight = writtenWeight })
		}
	}
}

// largeOpenTiles yields the tiles in view that are not walls, if they are large enough to be worth keeping clear.
func (f *Frame) largeOpenTiles(yield func(image.Point) bool) {
	board, view := f.Scene.Board, f.Scene.View
	for y := view.Min.Y; y < view.Max.Y && f.Detail == Large; y++ {
		for x := view.Min.X; x < view.Max.X; x++ {
			at := image.Pt(x, y)
			if !board.IsWall(board.Tiles[board.Cell(at)]) && !yield(at) {
				return
			}
		}
	}
}

func (f *Frame) eachWeight(box image.Rectangle, visit func(weight *uint8)) {
	o := &f.space
	box = box.Intersect(f.Rect).Sub(f.Rect.Min)
	if box.Empty() {
		return
	}
	for y := box.Min.Y / o.pitch; y <= (box.Max.Y-1)/o.pitch; y++ {
		for x := box.Min.X / o.pitch; x <= (box.Max.X-1)/o.pitch; x++ {
			visit(&o.weights[y*o.width+x])
		}
	}
}
