package encode

import (
	"bytes"
	"image"
	"image/color"
	"math"
)

// A yuv420 is a frame as H.264 takes it: a plane of luma, then two of chroma at half the
// resolution. Converting only the rows that change, by table, is far quicker than ffmpeg's way.
type yuv420 struct {
	planes    []byte
	converted []byte // the indexes that the planes show
	luma      [256]byte
	chroma    [256]uint32 // Cb in the high half and Cr in the low, so that one sum averages both
}

// convert returns bytes that are valid until its next call.
func (v *yuv420) convert(m *image.Paletted) []byte {
	width, area := m.Stride, len(m.Pix)
	if v.planes == nil {
		v.planes = make([]byte, area*3/2)
		v.converted = make([]byte, area)
		for i, c := range m.Palette {
			y, cb, cr := bt709(c)
			v.luma[i], v.chroma[i] = y, uint32(cb)<<16|uint32(cr)
		}
	}
	for start := 0; start < area; start += 2 * width {
		rows := m.Pix[start:][:2*width]
		if bytes.Equal(v.converted[start:][:2*width], rows) {
			continue
		}
		copy(v.converted[start:], rows)
		luma := v.planes[start:]
		cb := v.planes[area+start/4:]
		cr := v.planes[area*5/4+start/4:]
		for x := 0; x < width; x += 2 {
			a := rows[x]
			b := rows[x+1]
			c := rows[width+x]
			d := rows[width+x+1]
			luma[x] = v.luma[a]
			luma[x+1] = v.luma[b]
			luma[width+x] = v.luma[c]
			luma[width+x+1] = v.luma[d]
			mean := (v.chroma[a] + v.chroma[b] + v.chroma[c] + v.chroma[d] + 2<<16 + 2) / 4
			cb[x/2], cr[x/2] = byte(mean>>16), byte(mean)
		}
	}
	return v.planes
}

// bt709 converts with the matrix and the limited range that video players expect.
// image/color has only JPEG's, with which they would shift every hue.
func bt709(c color.Color) (y, cb, cr byte) {
	const kr, kb = 0.2126, 0.0722
	r16, g16, b16, _ := c.RGBA()
	r := float64(r16) / 0xffff
	g := float64(g16) / 0xffff
	b := float64(b16) / 0xffff
	luma := kr*r + (1-kr-kb)*g + kb*b
	y = byte(math.Round(16 + 219*luma))
	cb = byte(math.Round(128 + 112*(b-luma)/(1-kb)))
	cr = byte(math.Round(128 + 112*(r-luma)/(1-kr)))
	return y, cb, cr
}
