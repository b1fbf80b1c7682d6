package encode

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"io"
	"math"
)

var h264 = codec{format: "MP4", encoder: "libx264", maxSide: 16384}

// mp4Mark is the metadata item that names the encoding tool: a box of 25 bytes, holding UTF-8.
// A program that encodes the video again puts its own name there.
const mp4Mark = "\xa9too" + "\x00\x00\x00\x19data" + "\x00\x00\x00\x01\x00\x00\x00\x00" + software

// CheckMP4 reports that [MP4] cannot work on this machine.
func CheckMP4(ctx context.Context) error { return h264.check(ctx) }

// MP4 writes the clip as H.264 video that can play while it downloads, and returns how
// many frames it has. Its sides must be even.
func MP4(ctx context.Context, w io.Writer, c Clip) (frames int, err error) {
	file, frames, err := h264.encode(ctx, c, rawVideo{"yuv420p", new(yuv420).convert},
		"-preset", "veryfast", "-tune", "animation", "-crf", "20",
		"-threads", "4", // their number changes the bytes, so it must not follow the machine's cores
		"-vf", "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1",
		"-metadata", "encoding_tool="+software, "-metadata", "description="+c.Alt,
		"-movflags", "+faststart", "-f", "mp4")
	if err != nil {
		return 0, err
	}
	_, err = w.Write(file)
	return frames, err
}

// isMarkedMP4 looks at the start, where the metadata follows an index of some 20 bytes a frame.
func isMarkedMP4(r io.Reader) bool { return bytes.Contains(readUpTo(r, 1<<20), []byte(mp4Mark)) }

// A yuv420 is a frame as H.264 takes it: a plane of luma, then two of chroma at half the
// resolution. Converting only the rows that change, by table, is far quicker than ffmpeg's way.
type yuv420 struct {
	planes    []byte
	converted []byte // the indexes that the planes show
	luma      [256]byte
	chroma    [256]uint32 // Cb in the high half and Cr in the low, so that one sum averages both
}

func (v *yuv420) convert(m *image.Paletted) []byte {
	width, area := m.Stride, len(m.Pix)
	if v.planes == nil {
		v.planes, v.converted = make([]byte, area*3/2), make([]byte, area)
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
		luma, cb, cr := v.planes[start:], v.planes[area+start/4:], v.planes[area*5/4+start/4:]
		for x := 0; x < width; x += 2 {
			a, b, c, d := rows[x], rows[x+1], rows[width+x], rows[width+x+1]
			luma[x], luma[x+1], luma[width+x], luma[width+x+1] = v.luma[a], v.luma[b], v.luma[c], v.luma[d]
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
	r, g, b := float64(r16)/0xffff, float64(g16)/0xffff, float64(b16)/0xffff
	luma := kr*r + (1-kr-kb)*g + kb*b
	return byte(math.Round(16 + 219*luma)), byte(math.Round(128 + 112*(b-luma)/(1-kb))), byte(math.Round(128 + 112*(r-luma)/(1-kr)))
}
