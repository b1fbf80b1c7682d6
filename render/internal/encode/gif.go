package encode

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
	"sync"
	"time"
)

const (
	gifScreenBytes = 13 // "GIF89a" and the logical screen descriptor
	gifFlagsOffset = 10
	gifTrailer     = ";"
	gifLoopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"

	centisecond   = 10 * time.Millisecond
	shortestDelay = 2 // centiseconds; browsers slow down any shorter
	// MaxFPS is the highest frame rate that a GIF can keep.
	MaxFPS = 100 / shortestDelay
)

// GIF writes the clip a frame at a time, on several cores, and returns how many frames
// it stored: one that changes nothing lengthens the one before.
//
// image/gif encodes only whole animations. Each frame is therefore encoded as an
// animation of its own, and the pieces are spliced under one header.
func GIF(ctx context.Context, w io.Writer, c Clip) (frames int, err error) {
	signed := newSigner(w)
	produce := func(submit func(job) error) error { return submitPatches(ctx, c, submit) }
	// One more worker, since the frame after the opening has to wait for it.
	err = runOrdered(ctx, c.Workers+min(c.Opening, 1), produce, func(alone []byte) error {
		header := alone[:gifHeaderBytes(alone)]
		piece := alone[len(header) : len(alone)-len(gifTrailer)]
		frames++
		if frames == 1 {
			piece = slices.Concat(header, gifExtensions(c), piece)
		}
		_, err := signed.Write(piece)
		return err
	})
	if err != nil {
		return 0, err
	}
	return frames, signed.finish(gifEnding)
}

// submitPatches submits a job for each frame that changes something. Delays are
// differences of rounded times, so their rounding never adds up.
func submitPatches(ctx context.Context, c Clip, submit func(job) error) error {
	clock := func(periods int) int { return (periods*100 + c.FPS/2) / c.FPS }
	var (
		screen  *differ
		waiting *image.Paletted // until its delay is known
		periods = c.Opening
		since   = clock(periods) // when it is first shown
	)
	// The opening needs the whole search played, so it is painted beside the frames that follow it.
	var opening func() *image.Paletted
	if c.Opening > 0 {
		opening = sync.OnceValue(c.Still)
		paint := opening
		if err := submit(func() ([]byte, error) { return encodePatch(paint(), c.Size, clock(c.Opening)) }); err != nil {
			return err
		}
	}
	// replace submits the waiting patch, whose delay is now known, and makes next wait.
	replace := func(next *image.Paletted, now int) error {
		patch, delay, under := waiting, now-since, opening
		waiting, since, opening = next, now, nil
		return submit(func() ([]byte, error) {
			defer screen.recycle(patch)
			if under != nil { // the first patch is a whole frame, of which the opening already shows some
				return encodePatch(newDiffer(under(), 0).delta(patch, patch.Rect), c.Size, delay)
			}
			return encodePatch(patch, c.Size, delay)
		})
	}
	// show stores what a frame changes. The compressor's time follows a patch's area, however
	// little of it is opaque, so changes that lie far apart are worth two patches.
	spare := c.Spare
	show := func(frame *image.Paletted, now int) error {
		box := screen.changed(frame, frame.Rect)
		if box.Empty() {
			return nil
		}
		if spare == 0 || now-since < 2*shortestDelay {
			return replace(screen.delta(frame, box), now)
		}
		top, rest := screen.divide(frame, box)
		if !top.Empty() {
			spare--
			if err := replace(screen.delta(frame, top), now-shortestDelay); err != nil {
				return err
			}
		}
		return replace(screen.delta(frame, rest), now)
	}
	for frame := range c.Frames {
		if err := ctx.Err(); err != nil {
			return err
		}
		if screen == nil {
			screen = newDiffer(frame.Image, c.Workers)
			waiting = screen.fill(screen.blank(frame.Image.Rect))
		} else if err := show(frame.Image, clock(periods)); err != nil {
			return err
		}
		periods += frame.Periods
	}
	end := max(int(c.Duration.Round(centisecond)/centisecond), since+shortestDelay)
	// Many sites make a GIF a video with ffmpeg, which at a variable rate shows the last frame for
	// one period whatever its delay. So a longer one gives its last period to a transparent pixel.
	if end-since >= 2*clock(1) {
		if err := replace(screen.blank(image.Rect(0, 0, 1, 1)), end-clock(1)); err != nil {
			return err
		}
	}
	return replace(nil, end)
}

// encodePatch encodes an animation of one frame. Every patch has the whole palette: a shorter
// one saves 3% of the bytes, but makes compress/lzw 9% slower.
func encodePatch(patch *image.Paletted, screen image.Point, delay int) ([]byte, error) {
	patch = &image.Paletted{Pix: patch.Pix, Stride: patch.Stride, Rect: patch.Rect, Palette: slices.Clone(patch.Palette)}
	patch.Palette[0] = color.RGBA{} // transparent
	var out bytes.Buffer
	err := gif.EncodeAll(&out, &gif.GIF{
		Image:    []*image.Paletted{patch},
		Delay:    []int{delay},
		Disposal: []byte{gif.DisposalNone},
		Config:   image.Config{ColorModel: patch.Palette, Width: screen.X, Height: screen.Y},
	})
	return out.Bytes(), err
}

// gifHeaderBytes measures a GIF up to the end of its global colour table.
func gifHeaderBytes(file []byte) int { return gifScreenBytes + 3<<(file[gifFlagsOffset]&7+1) }

// gifExtensions returns the blocks that follow the header: the loop, then the alt text.
func gifExtensions(c Clip) (blocks []byte) {
	if !c.Once {
		blocks = []byte(gifLoopForever)
	}
	if c.Alt != "" {
		blocks = append(blocks, gifComment(c.Alt)...)
	}
	return blocks
}

func gifEnding(signature string) []byte { return append(gifComment(signature), gifTrailer...) }

func gifComment(text string) []byte {
	block := []byte("\x21\xfe")
	for part := range slices.Chunk([]byte(text), 255) {
		block = append(block, byte(len(part)))
		block = append(block, part...)
	}
	return append(block, 0)
}
