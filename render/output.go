package render

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"io"
	"slices"
	"sync"

	"example.com/hoofprint.git/render/internal/gifstream"
	"example.com/hoofprint.git/render/internal/ordered"
)

// An Output describes what was written.
type Output struct {
	Bytes         int
	Width, Height int
	Frames        int
	// GaveUp lists what a GIF went without, to come within [Options].MaxSize.
	GaveUp []string
}

func (p *Picture) output(bytes, frames int) Output {
	return Output{Bytes: bytes, Width: p.layout.size.X, Height: p.layout.size.Y, Frames: frames}
}

// Image returns the still: the answer, or the instant that [Options].At names.
func (p *Picture) Image() *image.Paletted { return newProjector(p).still() }

// PNG writes the still.
func (p *Picture) PNG(ctx context.Context, w io.Writer) (Output, error) {
	if err := ctx.Err(); err != nil {
		return Output{}, err
	}
	out := &meter{ctx: ctx, w: w}
	if err := pngEncoder.Encode(out, p.Image()); err != nil {
		return Output{}, err
	}
	return p.output(out.written, 1), nil
}

var errStill = optionErrorf("at", "makes a still, which has no animation")

// GIF writes the animation, whose last frame is the answer. Memory does not grow with its length.
func (p *Picture) GIF(ctx context.Context, w io.Writer) (Output, error) {
	switch {
	case p.opts.At != nil:
		return Output{}, errStill
	case p.opts.MaxSize > 0:
		return p.gifWithinBudget(ctx, w)
	}
	return p.encodeGIF(ctx, w)
}

func (p *Picture) encodeGIF(ctx context.Context, w io.Writer) (Output, error) {
	frames := func(yield func(*image.Paletted, int) bool) {
		periods, elapsed := 0, 0
		for frame, lasting := range newProjector(p).film() {
			periods += lasting
			delay := max(p.opts.centisecondsAfter(periods)-elapsed, shortestDelay)
			if elapsed += delay; !yield(frame, delay) {
				return
			}
		}
	}
	out := &meter{ctx: ctx, w: w}
	stored, err := gifstream.Encode(ctx, out, frames, gifstream.Options{Once: p.opts.Once, Workers: p.opts.Workers})
	if err != nil {
		return Output{}, err
	}
	return p.output(out.written, stored), nil
}

// Frames hands write each frame of the animation as a PNG file, numbered from 1, at
// the constant rate that video encoders expect. A repeated frame is encoded once.
func (p *Picture) Frames(ctx context.Context, write func(number int, file []byte) error) (Output, error) {
	if p.opts.At != nil {
		return Output{}, errStill
	}
	if write == nil {
		return Output{}, errors.New("frames need a function to write them")
	}
	out := p.output(0, 0)
	var latest []byte
	err := ordered.Run(ctx, p.opts.Workers, p.submitFrames, func(file []byte) error {
		if file != nil {
			latest = file
		}
		out.Frames++
		out.Bytes += len(latest)
		return write(out.Frames, latest)
	})
	if err != nil {
		return Output{}, err
	}
	return out, nil
}

// submitFrames submits a job for each period. One that gives nil repeats the frame before.
func (p *Picture) submitFrames(submit func(ordered.Job) error) error {
	var previous []byte
	for frame, periods := range newProjector(p).film() {
		for period := range periods {
			job := func() ([]byte, error) { return nil, nil }
			if period == 0 && !bytes.Equal(frame.Pix, previous) {
				snapshot := *frame
				snapshot.Pix = slices.Clone(frame.Pix)
				previous = snapshot.Pix
				job = func() ([]byte, error) {
					var file bytes.Buffer
					err := pngEncoder.Encode(&file, &snapshot)
					return file.Bytes(), err
				}
			}
			if err := submit(job); err != nil {
				return err
			}
		}
	}
	return nil
}

var pngEncoder = png.Encoder{BufferPool: new(pngBuffers)}

// pngBuffers saves each PNG from making a compressor of nearly a megabyte.
type pngBuffers struct{ pool sync.Pool }

func (b *pngBuffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (b *pngBuffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }

// A meter counts the bytes written, and stops an encoder when its context is done.
type meter struct {
	ctx     context.Context
	w       io.Writer
	written int
}

func (m *meter) Write(data []byte) (int, error) {
	if m.w == nil {
		return 0, errors.New("there is no writer to write to")
	}
	if err := m.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := m.w.Write(data)
	m.written += n
	return n, err
}
