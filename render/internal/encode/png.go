package encode

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/zlib"
)

const (
	pngMagic = "\x89PNG\r\n\x1a\n"
	// The colour types.
	pngIndexed, pngRGBA = 3, 6
)

// PNG writes the clip's still, which counts as one frame.
func PNG(_ context.Context, w io.Writer, c Clip) (frames int, err error) {
	return 1, WritePNG(w, c.Still(), c.Alt)
}

// WritePNG writes an image with its alt text.
//
// image/png can neither store text nor take another compressor. On a maze its own takes
// five times as long as this one, or at its best speed makes a file two thirds larger.
func WritePNG(w io.Writer, m image.Image, alt string) error {
	size := m.Bounds().Size()
	if size.X < 1 || size.Y < 1 {
		return errors.New("a PNG cannot be empty")
	}
	colourType, palette, rowAt := pngRows(m)
	var pixels bytes.Buffer
	unfiltered := []byte{0}
	compressor := compressors.Get().(*zlib.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&pixels)
	for y := m.Bounds().Min.Y; y < m.Bounds().Max.Y; y++ {
		_, _ = compressor.Write(unfiltered) // Close reports any error
		_, _ = compressor.Write(rowAt(y))
	}
	if err := compressor.Close(); err != nil {
		return err
	}
	header := binary.BigEndian.AppendUint32(nil, uint32(size.X))
	header = binary.BigEndian.AppendUint32(header, uint32(size.Y))
	header = append(header, 8, colourType, 0, 0, 0) // 8 bits a sample, not interlaced
	// The four empty fields say: not compressed, no method, no language, no translated keyword.
	description := []byte("Description\x00" + "\x00\x00\x00\x00" + alt)
	return writeSigned(w, pngEnding,
		[]byte(pngMagic), pngChunk("IHDR", header), pngChunk("iTXt", description), palette, pngChunk("IDAT", pixels.Bytes()))
}

func pngEnding(signature string) []byte {
	return append(pngChunk("tEXt", []byte("Software\x00"+signature)), pngChunk("IEND", nil)...)
}

// pngRows returns an image as PNG stores it: its colour type, its palette's chunk if it has one, and its rows.
func pngRows(m image.Image) (colourType byte, palette []byte, rowAt func(y int) []byte) {
	if indexed, ok := m.(*image.Paletted); ok && !slices.ContainsFunc(indexed.Palette, isTranslucent) {
		for _, c := range indexed.Palette {
			rgb := color.RGBAModel.Convert(c).(color.RGBA)
			palette = append(palette, rgb.R, rgb.G, rgb.B)
		}
		return pngIndexed, pngChunk("PLTE", palette), func(y int) []byte { return row(indexed, indexed.Rect, y) }
	}
	line := image.NewNRGBA(image.Rect(0, 0, m.Bounds().Dx(), 1))
	return pngRGBA, nil, func(y int) []byte {
		draw.Draw(line, line.Rect, m, image.Pt(m.Bounds().Min.X, y), draw.Src)
		return line.Pix
	}
}

func isTranslucent(c color.Color) bool {
	_, _, _, alpha := c.RGBA()
	return alpha < 0xffff
}

// compressors saves each frame from making one of nearly a megabyte.
var compressors = sync.Pool{New: func() any {
	const level = 6 // the next two take 2 and 4 times as long, to save at most a tenth
	w, _ := zlib.NewWriterLevel(nil, level)
	return w
}}

func pngChunk(kind string, data []byte) []byte {
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	chunk = append(chunk, kind...)
	chunk = append(chunk, data...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}
