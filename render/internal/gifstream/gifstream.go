// Package gifstream writes an animated GIF a frame at a time, on several cores.
//
// image/gif encodes only whole animations. Each frame is therefore encoded as an
// animation of its own, and the pieces are spliced under one header.
package gifstream

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"iter"
	"slices"

	"example.com/hoofprint.git/render/internal/ordered"
)

// Options say how to write an animation.
type Options struct {
	Once    bool // play once and stop
	Workers int
}

const (
	screenBytes = 13 // the signature and the logical screen descriptor
	flagsOffset = 10
	trailer     = ";"
	loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
)

// Encode writes frames, each with its delay in centiseconds, and returns how many it
// stored: a frame that changes nothing lengthens the one before. All frames have the
// same bounds and palette, and leave index 0 unused, since that becomes transparent.
// Encode is done with each image before it asks for the next.
func Encode(ctx context.Context, w io.Writer, frames iter.Seq2[*image.Paletted, int], opts Options) (stored int, err error) {
	produce := func(submit func(ordered.Job) error) error {
		var screen *differ
		var waiting *image.Paletted // until its delay is known
		waited := 0
		flush := func() error {
			config, delta, delay, recycle := screen.config, waiting, waited, screen.recycle
			return submit(func() ([]byte, error) {
				defer recycle(delta)
				return encodeAlone(delta, delay, config)
			})
		}
		for frame, delay := range frames {
			if err := ctx.Err(); err != nil {
				return err
			}
			if screen == nil {
				screen = newDiffer(frame, opts.Workers)
				waiting = screen.whole()
			} else if changed := screen.changed(frame); !changed.Empty() {
				if err := flush(); err != nil {
					return err
				}
				waiting, waited = screen.delta(frame, changed), 0
			}
			waited += delay
		}
		return flush()
	}
	consume := func(alone []byte) error {
		headerBytes := screenBytes + 3<<(alone[flagsOffset]&7+1)
		piece := alone[headerBytes : len(alone)-len(trailer)]
		if stored++; stored == 1 && opts.Once {
			piece = slices.Concat(alone[:headerBytes], piece)
		} else if stored == 1 {
			piece = slices.Concat(alone[:headerBytes], []byte(loopForever), piece)
		}
		_, err := w.Write(piece)
		return err
	}
	if err := ordered.Run(ctx, opts.Workers, produce, consume); err != nil {
		return 0, err
	}
	_, err = io.WriteString(w, trailer)
	return stored, err
}

func encodeAlone(frame *image.Paletted, delay int, config image.Config) ([]byte, error) {
	var out bytes.Buffer
	err := gif.EncodeAll(&out, &gif.GIF{
		Image:    []*image.Paletted{frame},
		Delay:    []int{delay},
		Disposal: []byte{gif.DisposalNone},
		Config:   config,
	})
	return out.Bytes(), err
}

func withTransparency(opaque color.Palette) color.Palette {
	palette := slices.Clone(opaque)
	palette[0] = color.RGBA{}
	return palette
}
