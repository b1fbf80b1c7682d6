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
	pngSignature = "\x89PNG\r\n\x1a\n"
	// pngHeaderBytes covers the signature and the IHDR chunk, which must come first.
	pngHeaderBytes = 33
	// The colour types.
	pngIndexed, pngRGBA = 3, 6
)

var pngMark = pngChunk("tEXt", []byte("Software\x00"+software))

// PNG writes the clip's still, which counts as one frame.
func PNG(_ context.Context, w io.Writer, c Clip) (frames int, err error) {
	return 1, WritePNG(w, c.Still(), c.Alt)
}

// WritePNG writes an image with the mark and its alt text.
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
	compressor, unfiltered := compressors.Get().(*zlib.Writer), []byte{0}
	defer compressors.Put(compressor)
	compressor.Reset(&pixels)
	for y := m.Bounds().Min.Y; y < m.Bounds().Max.Y; y++ {
		_, _ = compressor.Write(unfiltered) // Close reports any error
		_, _ = compressor.Write(rowAt(y))
	}
	if err := compressor.Close(); err != nil {
		return err
	}
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	for _, part := range [][]byte{
		[]byte(pngSignature), pngChunk("IHDR", append(header, 8, colourType, 0, 0, 0)), pngMark,
		// The four empty fields say: not compressed, no method, no language, no translated keyword.
		pngChunk("iTXt", []byte("Description\x00"+"\x00\x00\x00\x00"+alt)),
		palette, pngChunk("IDAT", pixels.Bytes()), pngChunk("IEND", nil),
	} {
		if _, err := w.Write(part); err != nil {
			return err
		}
	}
	return nil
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
	chunk := append(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), kind...), data...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

func isMarkedPNG(r io.Reader) bool {
	head := readUpTo(r, pngHeaderBytes+len(pngMark))
	return bytes.HasSuffix(head, pngMark)
}
