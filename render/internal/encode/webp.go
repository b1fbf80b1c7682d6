package encode

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"html"
	"image"
	"io"
	"iter"

	"golang.org/x/image/riff"
)

var webp = codec{format: "WebP", encoder: "libwebp_anim", maxSide: 16383}

// WebP's metadata is XMP. The mark opens it, and the alt text goes between these two.
const (
	xmpMark = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">` +
		`<rdf:Description rdf:about="" xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/"` +
		` xmp:CreatorTool="` + software + `"><dc:description><rdf:Alt><rdf:li xml:lang="x-default">`
	xmpEnd = `</rdf:li></rdf:Alt></dc:description></rdf:Description></rdf:RDF></x:xmpmeta>`
)

// CheckWebP reports that [WebP] cannot work on this machine.
func CheckWebP(ctx context.Context) error { return webp.check(ctx) }

// WebP writes the clip as a lossless animation, and returns how many frames it stored:
// one that changes nothing lengthens the one before.
func WebP(ctx context.Context, w io.Writer, c Clip) (frames int, err error) {
	file, _, err := webp.encode(ctx, c, rawVideo{"pal8", new(pal8).convert},
		"-lossless", "1", "-pix_fmt", "bgra", "-loop", "0", "-f", "webp")
	if err != nil {
		return 0, err
	}
	if file, frames = finishWebP(file, c); frames == 0 {
		return 0, errors.New("ffmpeg wrote a WebP with no picture in it")
	}
	_, err = w.Write(file)
	return frames, err
}

// finishWebP adds the metadata, which ffmpeg cannot, and sets the loop count. ffmpeg
// would write that count into the pixels of the still that it makes when nothing moves.
func finishWebP(file []byte, c Clip) (finished []byte, frames int) {
	const animated, hasXMP = 0x02, 0x04
	var body []byte
	flags := uint32(hasXMP)
	for id, chunk := range webpChunks(bytes.NewReader(file)) {
		data := readUpTo(chunk, len(file))
		switch id {
		case "VP8X":
			continue
		case "ANIM":
			if flags |= animated; c.Once && len(data) > 4 {
				data[4] = 1
			}
		case "ANMF", "VP8L":
			frames++
		}
		body = appendChunk(body, id, data)
	}
	body = appendChunk(body, "XMP ", fmt.Append(nil, xmpMark, html.EscapeString(c.Alt), xmpEnd))
	header := appendChunk([]byte("WEBP"), "VP8X", canvasHeader(flags, c.Size))
	return appendChunk(nil, "RIFF", append(header, body...)), frames
}

// canvasHeader is the data of a VP8X chunk: flags, then each side less one, in 24 bits.
func canvasHeader(flags uint32, size image.Point) []byte {
	data := binary.LittleEndian.AppendUint32(nil, flags)
	return binary.LittleEndian.AppendUint64(data, uint64(size.X-1)|uint64(size.Y-1)<<24)[:10]
}

func appendChunk(file []byte, id string, data []byte) []byte {
	file = binary.LittleEndian.AppendUint32(append(file, id...), uint32(len(data)))
	return append(append(file, data...), make([]byte, len(data)%2)...)
}

// webpChunks yields each chunk, as far as the file is sound.
func webpChunks(r io.Reader) iter.Seq2[string, io.Reader] {
	return func(yield func(string, io.Reader) bool) {
		_, chunks, err := riff.NewReader(r)
		if err != nil {
			return
		}
		for {
			id, _, data, err := chunks.Next()
			if err != nil || !yield(string(id[:]), data) {
				return
			}
		}
	}
}

func isMarkedWebP(r io.Reader) bool {
	for id, chunk := range webpChunks(r) {
		if id == "XMP " {
			return string(readUpTo(chunk, len(xmpMark))) == xmpMark
		}
	}
	return false
}

// A pal8 is a frame as ffmpeg takes a paletted one: the indexes, then 256 colours as ARGB words.
type pal8 struct{ data []byte }

func (p *pal8) convert(m *image.Paletted) []byte {
	if p.data == nil {
		p.data = make([]byte, len(m.Pix)+256*4)
		for i, c := range m.Palette {
			r, g, b, _ := c.RGBA()
			binary.NativeEndian.PutUint32(p.data[len(m.Pix)+4*i:], 0xff<<24|r>>8<<16|g>>8<<8|b>>8)
		}
	}
	copy(p.data, m.Pix)
	return p.data
}
