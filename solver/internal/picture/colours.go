package picture

import (
	"image"
	"image/draw"
	"iter"
	"math"
	"slices"
)

// An rgb is a colour, or a difference between two, with channels up to 255.
type rgb [3]float64

var black rgb

func (c rgb) minus(d rgb) rgb   { return rgb{c[0] - d[0], c[1] - d[1], c[2] - d[2]} }
func (c rgb) dot(d rgb) float64 { return c[0]*d[0] + c[1]*d[1] + c[2]*d[2] }
func (c rgb) size() float64     { return math.Sqrt(c.dot(c) / 3) }
func (c rgb) light() float64    { return (c[0] + c[1] + c[2]) / 3 }

// A swatch is the pixels that share a colour, to five bits a channel.
type swatch struct {
	colour rgb
	pixels int
	// edges counts those that differ from the pixel to their left or above.
	edges int
}

// A histogram is a picture with its colours counted, so that each is judged only once.
type histogram struct {
	bounds   image.Rectangle
	swatches []swatch
	swatchOf []uint16 // for each pixel
}

// rows yields each row of a picture as premultiplied RGBA, in one buffer.
func rows(picture image.Image) iter.Seq2[int, []uint8] {
	return func(yield func(int, []uint8) bool) {
		bounds := picture.Bounds()
		row := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 1))
		for y := range bounds.Dy() {
			draw.Draw(row, row.Rect, picture, bounds.Min.Add(image.Pt(0, y)), draw.Src)
			if !yield(y, row.Pix) {
				return
			}
		}
	}
}

func countColours(picture image.Image) histogram {
	size := picture.Bounds().Size()
	h := histogram{bounds: image.Rectangle{Max: size}, swatchOf: make([]uint16, size.X*size.Y)}
	backdrop := backdropFor(picture)
	numbers := make([]uint16, 1<<15) // each swatch's index plus 1
	for y, row := range rows(picture) {
		indexes, above := h.swatchOf[y*size.X:][:size.X], h.swatchOf[max(y-1, 0)*size.X:][:size.X]
		for x := range indexes {
			pixel := row[4*x:][:4]
			behind := (255 - pixel[3]) & backdrop
			r := pixel[0] + behind
			g := pixel[1] + behind
			b := pixel[2] + behind
			key := int(r>>3)<<10 | int(g>>3)<<5 | int(b>>3)
			if numbers[key] == 0 {
				h.swatches = append(h.swatches, swatch{colour: rgb{float64(r), float64(g), float64(b)}})
				numbers[key] = uint16(len(h.swatches))
			}
			index := numbers[key] - 1
			indexes[x] = index
			h.swatches[index].pixels++
			if index != indexes[max(x-1, 0)] || index != above[x] {
				h.swatches[index].edges++
			}
		}
	}
	return h
}

// crop gives each pixel of an area the value of its swatch, in a plane with the area's corner at 0,0.
func (h histogram) crop(area image.Rectangle, values []uint8) plane {
	m := plane{image.Rectangle{Max: area.Size()}, make([]uint8, area.Dx()*area.Dy())}
	for y := range area.Dy() {
		swatches := h.swatchOf[(area.Min.Y+y)*h.bounds.Max.X+area.Min.X:]
		row := m.row(m.bounds, y)
		for x := range row {
			row[x] = values[swatches[x]]
		}
	}
	return m
}

// backdropFor returns the grey behind transparent pixels: white, unless nothing would show on it.
func backdropFor(picture image.Image) uint8 {
	for _, row := range rows(picture) {
		for pixel := range slices.Chunk(row, 4) {
			if pixel[3]-min(pixel[0], pixel[1], pixel[2]) > faint {
				return 255
			}
		}
	}
	return 0
}
