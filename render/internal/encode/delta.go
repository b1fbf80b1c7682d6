package encode

import (
	"bytes"
	"encoding/binary"
	"image"
	"math/bits"
	"slices"
)

// A differ knows what the viewer's screen shows, and makes the patch to the next frame.
type differ struct {
	shown *image.Paletted
	spare chan []byte
}

func newDiffer(first *image.Paletted, workers int) *differ {
	shown := *first
	shown.Pix = slices.Clone(first.Pix)
	return &differ{&shown, make(chan []byte, workers+2)}
}

// blank returns a transparent patch.
func (d *differ) blank(r image.Rectangle) *image.Paletted {
	patch := &image.Paletted{Stride: r.Dx(), Rect: r, Palette: d.shown.Palette}
	select {
	case pix := <-d.spare:
		patch.Pix = pix[:r.Dx()*r.Dy()]
		clear(patch.Pix)
	default:
		patch.Pix = make([]byte, r.Dx()*r.Dy(), len(d.shown.Pix))
	}
	return patch
}

// recycle takes back an encoded patch, from any goroutine.
func (d *differ) recycle(patch *image.Paletted) {
	select {
	case d.spare <- patch.Pix:
	default:
	}
}

// fill makes a patch an opaque copy of its part of the screen.
func (d *differ) fill(patch *image.Paletted) *image.Paletted {
	box := patch.Rect
	for y := box.Min.Y; y < box.Max.Y; y++ {
		copy(row(patch, box, y), row(d.shown, box, y))
	}
	return patch
}

func row(m *image.Paletted, r image.Rectangle, y int) []byte {
	return m.Pix[m.PixOffset(r.Min.X, y):][:r.Dx()]
}

// changed returns the bounding box of the pixels in which frame differs from the screen, in the rows of a band.
func (d *differ) changed(frame *image.Paletted, band image.Rectangle) image.Rectangle {
	var box image.Rectangle
	for y := band.Min.Y; y < band.Max.Y; y++ {
		was, now := row(d.shown, frame.Rect, y), row(frame, frame.Rect, y)
		if bytes.Equal(was, now) {
			continue
		}
		// Only what lies outside the box so far can widen it.
		left, right := box.Min.X, box.Max.X
		if box.Empty() {
			left = len(now)
		}
		left = firstDifference(was[:left], now[:left])
		right += endOfDifferences(was[right:], now[right:])
		box = box.Union(image.Rect(left, y, right, y+1))
	}
	return box
}

// divide parts a box of changes in two, if that spares a quarter of the screen. Otherwise top is empty.
// A gap suits a header far from the action, and half way down suits a diagonal front.
func (d *differ) divide(frame *image.Paletted, box image.Rectangle) (top, rest image.Rectangle) {
	area := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	rest = box
	least := area(box) - area(frame.Rect)/4
	if least <= 0 {
		return top, rest
	}
	for _, cut := range []int{d.tallestGap(frame, box), (box.Min.Y + box.Max.Y) / 2} {
		above, below := box, box
		above.Max.Y, below.Min.Y = cut, cut
		above, below = d.changed(frame, above), d.changed(frame, below)
		if left := area(above) + area(below); left < least {
			top, rest, least = above, below, left
		}
	}
	return top, rest
}

// tallestGap returns a row in the longest run of those in a box that have not changed.
func (d *differ) tallestGap(frame *image.Paletted, box image.Rectangle) int {
	found, tallest, gap := box.Min.Y, 0, 0
	for y := box.Min.Y; y < box.Max.Y; y++ {
		gap++
		if !bytes.Equal(row(d.shown, box, y), row(frame, box, y)) {
			gap = 0
		}
		if gap > tallest {
			found, tallest = y, gap
		}
	}
	return found
}

const wordBytes = 8

// differences has a nonzero byte for each of the eight from i in which a and b differ.
func differences(a, b []byte, i int) uint64 {
	return binary.LittleEndian.Uint64(a[i:]) ^ binary.LittleEndian.Uint64(b[i:])
}

// firstDifference returns the first index at which a and b differ, or their length.
func firstDifference(a, b []byte) int {
	const block = 4 * wordBytes
	i := 0
	for ; i+block <= len(a); i += block {
		x, y := a[i:i+block:i+block], b[i:i+block:i+block]
		if differences(x, y, 0)|differences(x, y, 8)|differences(x, y, 16)|differences(x, y, 24) != 0 {
			break
		}
	}
	for ; i+wordBytes <= len(a); i += wordBytes {
		if d := differences(a, b, i); d != 0 {
			return i + bits.TrailingZeros64(d)/8
		}
	}
	for i < len(a) && a[i] == b[i] {
		i++
	}
	return i
}

// endOfDifferences returns the index after the last at which a and b differ, or 0.
func endOfDifferences(a, b []byte) int {
	if bytes.Equal(a, b) {
		return 0
	}
	i := len(a)
	for i >= wordBytes && differences(a, b, i-wordBytes) == 0 {
		i -= wordBytes
	}
	for a[i-1] == b[i-1] {
		i--
	}
	return i
}

// delta returns the changed pixels in box, on transparency, and updates the screen.
func (d *differ) delta(frame *image.Paletted, box image.Rectangle) *image.Paletted {
	patch := d.blank(box)
	changed := 0
	for y := box.Min.Y; y < box.Max.Y; y++ {
		was := row(d.shown, box, y)
		now := row(frame, box, y)
		out := row(patch, box, y)
		for x := firstDifference(was, now); x < len(now); x += firstDifference(was[x:], now[x:]) {
			for ; x < len(now) && now[x] != was[x]; x++ {
				was[x], out[x] = now[x], now[x]
				changed++
			}
		}
	}
	// After a cut to another scene, the holes make more runs than the scene itself has.
	if changed > len(patch.Pix)/4 && runs(frame, box) < runs(patch, box)*3/4 {
		return d.fill(patch)
	}
	return patch
}

// runs counts the changes of colour along a sample of rows, which the size of LZW's output follows.
func runs(m *image.Paletted, box image.Rectangle) (n int) {
	for y := box.Min.Y; y < box.Max.Y; y += 7 {
		line := row(m, box, y)
		for x := 1; x < len(line); x++ {
			if line[x] != line[x-1] {
				n++
			}
		}
	}
	return n
}
