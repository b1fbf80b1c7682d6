package encode

import (
	"context"
	"encoding/binary"
	"html"
	"image"
	"io"
	"slices"
)

// CheckWebP reports that [WebP] cannot work on this machine.
func CheckWebP(ctx context.Context) error { return libwebp.check(ctx) }

// WebP writes the clip as a lossless animation, and returns how many frames it stored:
// one that changes nothing lengthens the one before.
//
// As in a GIF, a frame is a patch of the pixels that changed. ffmpeg compresses each
// patch as a still, since its animation encoder works on whole frames, and on one core.
func WebP(ctx context.Context, w io.Writer, c Clip) (frames int, err error) {
	if err := libwebp.checkSize(c.Size); err != nil {
		return 0, err
	}
	produce := func(submit func(job) error) error {
		var group patchGroup
		for patch := range c.webpPatches {
			frames++
			if group.isFull() {
				if err := submit(group.job(ctx)); err != nil {
					return err
				}
				group = nil
			}
			group = append(group, patch)
		}
		return submit(group.job(ctx))
	}
	var animation []byte
	err = runOrdered(ctx, c.Workers, produce, func(chunks []byte) error {
		animation = append(animation, chunks...)
		return nil
	})
	if err != nil {
		return 0, err
	}
	return frames, writeWebP(w, c, animation)
}

// A webpPatch is a frame of a WebP, before it is compressed.
type webpPatch struct {
	box          image.Rectangle
	pal8         []byte
	milliseconds int
}

// webpPatches yields a patch for each frame that changes something. Durations are
// differences of rounded times, so their rounding never adds up.
func (c Clip) webpPatches(yield func(webpPatch) bool) {
	var (
		screen  *differ
		waiting webpPatch // until its duration is known
		periods int
	)
	clock := func() int { return (periods*1000 + c.FPS/2) / c.FPS }
	for frame := range c.all {
		if screen == nil {
			screen = newDiffer(frame.Image, 0)
			waiting = webpPatch{box: frame.Image.Rect, pal8: pal8(frame.Image)}
		} else if box := screen.changed(frame.Image, frame.Image.Rect); !box.Empty() {
			if !yield(waiting) {
				return
			}
			box.Min = box.Min.Div(2).Mul(2) // the format stores half of each offset
			patch := screen.delta(frame.Image, box)
			waiting = webpPatch{box: box, pal8: pal8(patch)}
			screen.recycle(patch)
		}
		began := clock()
		periods += frame.Periods
		waiting.milliseconds += clock() - began
	}
	yield(waiting)
}

// frameChunk places a patch's VP8L chunk on the canvas.
func (p webpPatch) frameChunk(vp8l []byte) []byte {
	const blendAndKeep = 0
	header := uint24s(p.box.Min.X/2, p.box.Min.Y/2, p.box.Dx()-1, p.box.Dy()-1, p.milliseconds)
	return riffChunk("ANMF", slices.Concat(header, []byte{blendAndKeep}, vp8l))
}

// WebP's metadata is XMP. The alt text goes between these two.
const (
	xmpStart = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">` +
		`<rdf:Description rdf:about="" xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/"` +
		` xmp:CreatorTool="` + software + `"><dc:description><rdf:Alt><rdf:li xml:lang="x-default">`
	xmpEnd = `</rdf:li></rdf:Alt></dc:description></rdf:Description></rdf:RDF></x:xmpmeta>`
)

// writeWebP puts the headers before the frames' chunks, and the metadata after them.
func writeWebP(w io.Writer, c Clip, animation []byte) error {
	const animated, hasXMP, hasAlpha = 0x02, 0x04, 0x10
	var flags byte = animated | hasXMP
	if anyFrameHasAlpha(animation) {
		flags |= hasAlpha
	}
	canvas := append([]byte{flags, 0, 0, 0}, uint24s(c.Size.X-1, c.Size.Y-1)...)
	var plays byte // 0 is for ever
	if c.Once {
		plays = 1
	}
	loop := []byte{0xff, 0xff, 0xff, 0xff, plays, 0} // after a background that never shows

	// The signature ends the XMP. It must end the file too, so the chunk cannot need padding.
	xmp := []byte(xmpStart + html.EscapeString(c.Alt) + xmpEnd)
	room := len(markupEnding("")) + signatureBytes
	if (len(xmp)+room)%2 == 1 {
		xmp = append(xmp, '\n')
	}
	body := slices.Concat([]byte("WEBP"), riffChunk("VP8X", canvas), riffChunk("ANIM", loop), animation, riffHeader("XMP ", len(xmp)+room), xmp)
	return writeSigned(w, markupEnding, riffHeader("RIFF", len(body)+room), body)
}

// anyFrameHasAlpha reads a bit of each frame's VP8L header. Decoders may refuse
// a file whose own header disagrees with them.
func anyFrameHasAlpha(animation []byte) bool {
	const chunkHeaderBytes, alphaOffset, alphaBit = 8, 36, 0x10
	for len(animation) > alphaOffset {
		if animation[alphaOffset]&alphaBit != 0 {
			return true
		}
		animation = animation[chunkHeaderBytes+binary.LittleEndian.Uint32(animation[4:]):]
	}
	return false
}

func riffHeader(id string, length int) []byte {
	return binary.LittleEndian.AppendUint32([]byte(id), uint32(length))
}

func riffChunk(id string, data []byte) []byte {
	padding := make([]byte, len(data)%2)
	return slices.Concat(riffHeader(id, len(data)), data, padding)
}

func uint24s(numbers ...int) (data []byte) {
	for _, n := range numbers {
		data = append(data, byte(n), byte(n>>8), byte(n>>16))
	}
	return data
}
