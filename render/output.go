package render

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"

	"example.com/hoofprint.git/render/internal/encode"
)

// An Output describes what was written.
type Output struct {
	Bytes         int
	Width, Height int
	Frames        int
	// GaveUp lists what a GIF went without, to come within [Options].MaxSize.
	GaveUp []string
	// Warning says why some programs may not show the file, or that it leaves out steps of a range. It is usually empty.
	Warning string
}

var errStill = optionErrorf("at", "makes a still, which has no animation")

// Write writes the picture in any format but a folder. Every file carries the alt text,
// and a signature that [IsSigned] checks.
func (p *Picture) Write(ctx context.Context, w io.Writer, f Format) (Output, error) {
	row, err := f.row()
	switch {
	case err != nil:
		return Output{}, err
	case row.format.Folder:
		return Output{}, fmt.Errorf("the format %s is many files, which Picture.Frames writes", f)
	case w == nil:
		return Output{}, errors.New("there is no writer to write to")
	case row.format.Animated && p.opts.isStill():
		return Output{}, errStill
	case row.format.Video && p.Size().X%2+p.Size().Y%2 != 0:
		return Output{}, optionErrorf("size", "must have even sides for a video")
	case !row.format.Animated && !row.format.Document && p.stillErr != nil:
		return Output{}, p.stillErr
	}
	out, err := p.write(ctx, w, row)
	switch {
	case err != nil || out.Warning != "" || row.format.Document:
	case row.format.Animated:
		out.Warning = p.rangeWarning()
	default:
		out.Warning = p.stillWarning
	}
	return out, err
}

func (p *Picture) write(ctx context.Context, w io.Writer, row formatRow) (Output, error) {
	switch {
	case row.write != nil:
		return row.write(p, ctx, w)
	case row.format.TakesMaxSize && p.opts.MaxSize > 0:
		return p.writeWithinBudget(ctx, w, row.encode)
	}
	clip := p.clip(ctx, row.format.Animated)
	out, err := encodeClip(ctx, w, row.encode, clip)
	if err == nil && row.warning != nil {
		out.Warning = row.warning(clip)
	}
	return out, err
}

// Image returns the still: the answer, or the instants that the options name.
func (p *Picture) Image() *image.Paletted { return p.clip(context.Background(), false).Still() }

// PlaysOnce reports whether the animation stops at its end, as asked or because it is too short to loop.
func (p *Picture) PlaysOnce() bool { return p.opts.Once }

// PNG writes the still.
func (p *Picture) PNG(ctx context.Context, w io.Writer) (Output, error) {
	return p.Write(ctx, w, pngFormat)
}

// GIF writes the animation. Memory does not grow with its length.
func (p *Picture) GIF(ctx context.Context, w io.Writer) (Output, error) {
	return p.Write(ctx, w, gifFormat)
}

// Frames hands write each frame of the animation as a PNG file, numbered from 1, at
// the constant rate that video encoders expect. A repeated frame is encoded once.
func (p *Picture) Frames(ctx context.Context, write func(number int, file []byte) error) (Output, error) {
	if p.opts.isStill() {
		return Output{}, errStill
	}
	if write == nil {
		return Output{}, errors.New("frames need a function to write them")
	}
	clip := p.clip(ctx, true)
	out := Output{Width: clip.Size.X, Height: clip.Size.Y, Warning: p.rangeWarning()}
	err := encode.PNGFrames(ctx, clip, func(number int, file []byte) error {
		out.Frames = number
		out.Bytes += len(file)
		return write(number, file)
	})
	if err != nil {
		return Output{}, err
	}
	return out, nil
}

// WritePNG writes any image as a PNG that carries alt text and a signature.
func WritePNG(w io.Writer, m image.Image, alt string) error { return encode.WritePNG(w, m, alt) }

// WriteHTML writes any web page with a signature.
func WriteHTML(w io.Writer, page []byte) error { return encode.WriteMarkup(w, page) }

// IsSigned reports whether a file, in any format, is exactly as this package wrote it.
func IsSigned(file io.ReaderAt, size int64) bool { return encode.IsSigned(file, size) }

func encodeClip(ctx context.Context, w io.Writer, write encoder, clip encode.Clip) (Output, error) {
	if err := ctx.Err(); err != nil {
		return Output{}, err
	}
	out := &meter{ctx: ctx, w: w}
	frames, err := write(ctx, out, clip)
	if err != nil {
		return Output{}, err
	}
	return Output{Bytes: out.written, Width: clip.Size.X, Height: clip.Size.Y, Frames: frames}, nil
}

// A meter counts the bytes written, and stops an encoder when its context is done.
type meter struct {
	ctx     context.Context
	w       io.Writer
	written int
}

func (m *meter) Write(data []byte) (int, error) {
	if err := m.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := m.w.Write(data)
	m.written += n
	return n, err
}
