package encode

import (
	"bytes"
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"slices"
	"sync"
)

// pngHeaderBytes covers the signature and the IHDR chunk, which must come first.
const pngHeaderBytes = 33

var pngMark = pngChunk("tEXt", "Software\x00"+software)

// PNG writes the clip's still, which counts as one frame.
func PNG(_ context.Context, w io.Writer, c Clip) (frames int, err error) {
	return 1, WritePNG(w, c.Still(), c.Alt)
}

// WritePNG writes an image with the mark and its alt text.
func WritePNG(w io.Writer, m image.Image, alt string) error {
	// The four empty fields say: not compressed, no method, no language, no translated keyword.
	text := slices.Concat(pngMark, pngChunk("iTXt", "Description\x00"+"\x00\x00\x00\x00"+alt))
	return pngEncoder.Encode(&inserter{w: w, offset: pngHeaderBytes, extra: text}, m)
}

func isMarkedPNG(r io.Reader) bool {
	head := readUpTo(r, pngHeaderBytes+len(pngMark))
	return bytes.HasSuffix(head, pngMark)
}

func pngChunk(kind, data string) []byte {
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	chunk = append(chunk, kind+data...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

// An inserter passes a stream on, with extra bytes at an offset.
type inserter struct {
	w      io.Writer
	offset int
	extra  []byte
}

func (in *inserter) Write(data []byte) (int, error) {
	if in.extra == nil || len(data) < in.offset {
		in.offset -= len(data)
		return in.w.Write(data)
	}
	_, err := in.w.Write(slices.Concat(data[:in.offset], in.extra, data[in.offset:]))
	in.extra = nil
	return len(data), err
}

// PNGFrames hands write a PNG file for each period of the clip, numbered from 1.
// A repeated frame is encoded once.
func PNGFrames(ctx context.Context, c Clip, write func(number int, file []byte) error) error {
	produce := func(submit func(job) error) error {
		var previous []byte
		for frame := range c.all {
			for period := range frame.Periods {
				next := repeatFrame
				if period == 0 && !bytes.Equal(frame.Image.Pix, previous) {
					snapshot := *frame.Image
					snapshot.Pix = slices.Clone(snapshot.Pix)
					previous = snapshot.Pix
					next = func() ([]byte, error) {
						var file bytes.Buffer
						err := WritePNG(&file, &snapshot, c.Alt)
						return file.Bytes(), err
					}
				}
				if err := submit(next); err != nil {
					return err
				}
			}
		}
		return nil
	}
	var latest []byte
	number := 0
	return runOrdered(ctx, c.Workers, produce, func(file []byte) error {
		if number++; file != nil {
			latest = file
		}
		return write(number, latest)
	})
}

// repeatFrame is the job whose lack of bytes stands for the file before.
func repeatFrame() ([]byte, error) { return nil, nil }

var pngEncoder = png.Encoder{BufferPool: new(pngBuffers)}

// pngBuffers saves each PNG from making a compressor of nearly a megabyte.
type pngBuffers struct{ pool sync.Pool }

func (b *pngBuffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (b *pngBuffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }
