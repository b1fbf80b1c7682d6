package render

import (
	"cmp"
	"context"
	"image"
	"io"
	"time"

	"example.com/hoofprint.git/render/internal/encode"
	"example.com/hoofprint.git/render/internal/page"
	"example.com/hoofprint.git/solver/option"
)

func (p *Picture) writeWithinBudget(ctx context.Context, w io.Writer, write encoder) (Output, error) {
	var output Output
	limits := p.limits()
	quality, file, err := encode.Fit(limits, func(q encode.Quality, w io.Writer) error {
		pg, err := p.pageAt(q)
		if err != nil {
			return err
		}
		out, err := encodeClip(ctx, w, write, p.animation(ctx, pg, cmp.Or(q.FPS, p.opts.FPS)))
		if err == nil {
			output = out
		}
		return err
	})
	if err != nil {
		return Output{}, err
	}
	if file == nil {
		return Output{}, advisef("no legible GIF of this board fits in %d bytes; raise %s, or use a smaller %s, %s or %s",
			p.opts.MaxSize, option.Name("max-size"), option.Name("size"), crop, option.Name("bare"))
	}
	output.GaveUp = limits.Losses(quality)
	_, err = (&meter{ctx: ctx, w: w}).Write(file)
	return output, err
}

// limits says how small a GIF's tiles may become and still be legible.
func (p *Picture) limits() encode.Limits {
	l := encode.Limits{Bytes: p.opts.MaxSize, FPS: p.opts.FPS, Tile: p.moving.Layout.Tile, LeastTile: p.moving.LegibleTile(), Extras: p.moving.Extras()}
	l.LeastFPS = int(2*time.Second/p.Duration()) + 1 // for two frames
	if p.opts.Size != (image.Point{}) {              // an exact canvas never shrinks
		l.LeastTile = l.Tile + 1
	}
	return l
}

func (p *Picture) pageAt(q encode.Quality) (*page.Page, error) {
	if q.Tile == 0 {
		return p.moving.Reduced(q.Plain, q.RampSteps), nil
	}
	smaller, err := p.newPage(page.Request{Cell: q.Tile})
	if err != nil {
		return nil, err
	}
	return smaller.Reduced(q.Plain, q.RampSteps), nil
}
