package stepper

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/page"
)

// A film is the pixels of every frame. Each board is cut into blocks along its tiles' edges, where
// the same few recur. Each distinct block is stored once, and a frame lists those that it changes.
type film struct {
	// Inks has the red, green, blue and alpha of each.
	Inks []int `json:"inks"`
	// BlockEnds has where each block ends among the blocks' pixels.
	BlockEnds deltas  `json:"blockEnds"`
	Reels     []*reel `json:"reels"`

	blocks blockSet
}

// A reel is one panel's part of a film. Its sizes are in pixels of the whole picture.
type reel struct {
	// Columns and Rows hold where each block begins, and then the far edge.
	Columns []int `json:"columns"`
	Rows    []int `json:"rows"`
	// Inked holds the board and all that is ever painted around it. View is the board's tiles.
	Inked box `json:"inked"`
	Board box `json:"board"`
	View  box `json:"view"`
	// Each change puts one of Blocks in one of Slots, which run row by row. Ends counts the changes up to the end of each frame.
	Slots  deltas  `json:"slots"`
	Blocks []int32 `json:"blocks"`
	Ends   deltas  `json:"ends"`

	room, board, inked image.Rectangle
	background         byte
	// columnAt and rowAt are by a pixel's distance from the room's corner.
	columnAt, rowAt []int32
	shown           []int32 // by slot
	dirty           []byte  // by slot: 1 or 0, so that it can be searched quickly
	scratch         []byte
}

type box struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

func boxOf(r image.Rectangle) box { return box{r.Min.X, r.Min.Y, r.Dx(), r.Dy()} }

// record plays the boards through a plan. If ctx is cancelled, the film is incomplete.
func record(ctx context.Context, boards *page.Page, p plan, progress func(done, total int)) *film {
	f := &film{blocks: blockSet{ids: map[string]int32{}}}
	inks := boards.Inks()
	for _, c := range inks.Table {
		f.Inks = append(f.Inks, channels(c)...)
	}
	for panel := range boards.Stacks {
		f.Reels = append(f.Reels, newReel(boards, panel, byte(inks.Background)))
	}
	player := page.NewFilm(ctx, boards)
	for i, s := range p.stops {
		if ctx.Err() != nil {
			break
		}
		m := player.Frame(s.moments, false)
		dirty := player.TakeDirty()
		for _, r := range f.Reels {
			r.addFrame(m, dirty, &f.blocks)
		}
		if progress != nil {
			progress(i+1, len(p.stops))
		}
	}
	for _, r := range f.Reels {
		r.Inked = boxOf(r.inked)
	}
	f.BlockEnds = f.blocks.ends
	return f
}

func channels(c color.RGBA) []int { return []int{int(c.R), int(c.G), int(c.B), int(c.A)} }

func newReel(boards *page.Page, panel int, background byte) *reel {
	const flatPitch = 8 // where tiles are too small to be worth a block each
	place, view := boards.Layout.Panels[panel], boards.Stacks[panel].Spec.Scene.View
	brush := canvas.Brush{Density: boards.Density}
	r := &reel{room: brush.Pixels(place.Extent), board: brush.Pixels(place.Board), background: background}
	r.inked = r.board
	r.Board = boxOf(r.board)
	r.View = boxOf(view)
	pitch := r.board.Dx() / view.Dx()
	if boards.Stacks[panel].Detail == layer.Flat {
		pitch = flatPitch
	}
	r.Columns, r.columnAt = cut(r.room.Min.X, r.room.Max.X, r.board.Min.X, pitch)
	r.Rows, r.rowAt = cut(r.room.Min.Y, r.room.Max.Y, r.board.Min.Y, pitch)
	slots := (len(r.Columns) - 1) * (len(r.Rows) - 1)
	r.shown = slices.Repeat([]int32{noBlock}, slots)
	r.dirty = make([]byte, slots)
	return r
}

// cut divides the pixels from first to end at the edges of tiles, one of which is at origin. It returns
// the edges, and each pixel's part. A large tile is divided further, since most of it seldom changes.
func cut(first, end, origin, pitch int) (edges []int, partAt []int32) {
	const widest = 24
	parts := (pitch + widest - 1) / widest
	for x := first; x < end; x++ {
		within := ((x-origin)%pitch + pitch) % pitch
		if x == first || within*parts%pitch < parts {
			edges = append(edges, x)
		}
		partAt = append(partAt, int32(len(edges)-1))
	}
	return append(edges, end), partAt
}

func (r *reel) addFrame(m *image.Paletted, dirty []image.Rectangle, blocks *blockSet) {
	for _, area := range dirty {
		r.markDirty(area.Intersect(r.room).Sub(r.room.Min))
	}
	across := len(r.Columns) - 1
	for slot := 0; ; slot++ {
		skipped := bytes.IndexByte(r.dirty[slot:], 1)
		if skipped < 0 {
			break
		}
		slot += skipped
		r.dirty[slot] = 0
		column, row := slot%across, slot/across
		area := image.Rect(r.Columns[column], r.Rows[row], r.Columns[column+1], r.Rows[row+1])
		r.scratch = r.scratch[:0]
		for y := area.Min.Y; y < area.Max.Y; y++ {
			r.scratch = append(r.scratch, m.Pix[m.PixOffset(area.Min.X, y):][:area.Dx()]...)
		}
		if bytes.Equal(r.scratch, blocks.get(r.shown[slot])) {
			continue
		}
		r.shown[slot] = blocks.add(r.scratch)
		r.Slots = append(r.Slots, int32(slot))
		r.Blocks = append(r.Blocks, r.shown[slot])
		r.growInked(area, r.scratch)
	}
	r.Ends = append(r.Ends, int32(len(r.Slots)))
}

// markDirty takes an area from the room's corner.
func (r *reel) markDirty(area image.Rectangle) {
	if area.Empty() {
		return
	}
	across := int32(len(r.Columns) - 1)
	for row := r.rowAt[area.Min.Y]; row <= r.rowAt[area.Max.Y-1]; row++ {
		for column := r.columnAt[area.Min.X]; column <= r.columnAt[area.Max.X-1]; column++ {
			r.dirty[row*across+column] = 1
		}
	}
}

func (r *reel) growInked(area image.Rectangle, pixels []byte) {
	if area.In(r.inked) {
		return
	}
	for i, ink := range pixels {
		if ink != r.background {
			at := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx()))
			r.inked = r.inked.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
		}
	}
}

// A blockSet numbers distinct blocks. A block is its inks row by row; its slot gives its shape.
type blockSet struct {
	ids    map[string]int32
	pixels []byte
	ends   []int32
}

const noBlock = -1

func (b *blockSet) add(block []byte) int32 {
	id, known := b.ids[string(block)]
	if !known {
		id = int32(len(b.ends))
		b.ids[string(block)] = id
		b.pixels = append(b.pixels, block...)
		b.ends = append(b.ends, int32(len(b.pixels)))
	}
	return id
}

func (b *blockSet) get(id int32) []byte {
	switch id {
	case noBlock:
		return nil
	case 0:
		return b.pixels[:b.ends[0]]
	}
	return b.pixels[b.ends[id-1]:b.ends[id]]
}
