package render

import (
	"context"
	"image"
	"slices"
	"time"

	"example.com/hoofprint.git/render/internal/encode"
	"example.com/hoofprint.git/render/internal/page"
	"example.com/hoofprint.git/render/internal/replay"
)

// usualClipPixels is the most that a GIF has over all its frames, by default. It is Cloudflare's cap.
const usualClipPixels = 100_000_000

// Duration returns how long the animation lasts.
func (p *Picture) Duration() time.Duration { return p.plan(p.moving, p.opts.FPS).Duration }

func (p *Picture) plan(pg *page.Page, fps int) replay.Plan {
	timing := p.opts.timing()
	timing.FPS = fps
	// The cap is for the default animation; one that the user has shaped is left as asked.
	shaped := timing.Duration != 0 || timing.Hold != 0 || p.opts.FPS > usualFPS || p.request() != page.Request{} || len(p.opts.Show) > 0
	if !shaped {
		size := pg.Layout.Size
		timing.MaxFrames = usualClipPixels / (size.X * size.Y)
	}
	if span := p.opts.Span; span != nil {
		return replay.Excerpt(pg.Pacings(), p.stepOf(span.From), min(p.stepOf(span.To), p.subject.Steps()+1), timing)
	}
	return replay.Animate(pg.Pacings(), pg.Pace(timing))
}

// clip is all that an encoder knows of the picture. Nothing is drawn until it asks.
func (p *Picture) clip(ctx context.Context, animated bool) encode.Clip {
	if animated {
		return p.animation(ctx, p.moving, p.opts.FPS)
	}
	moments := make([]replay.Moment, len(p.steps))
	for panel, pacing := range p.still.Pacings() {
		moments[panel] = pacing.Still(p.steps[panel])
	}
	still := func() *image.Paletted { return p.still.Still(ctx, moments) }
	return encode.Clip{Size: p.still.Size(), Workers: p.opts.Workers, Alt: p.stillAlt(), Still: still}
}

func (p *Picture) animation(ctx context.Context, pg *page.Page, fps int) encode.Clip {
	plan := p.plan(pg, fps)
	clip := encode.Clip{
		Size: pg.Size(), FPS: fps, Duration: plan.Duration, Opening: plan.Opening, Spare: plan.Spare,
		Once: p.opts.Once, Workers: p.opts.Workers, Alt: p.Alt(),
	}
	clip.Still = func() *image.Paletted {
		return pg.Still(ctx, slices.Repeat([]replay.Moment{{Stage: replay.Answer}}, len(pg.Stacks)))
	}
	clip.Frames = func(yield func(encode.Frame) bool) {
		film := page.NewFilm(ctx, pg)
		for i, f := range plan.Frames {
			if !yield(encode.Frame{Image: film.Frame(f.Moments, f.Recount), Periods: f.Periods}) {
				return
			}
			if p.opts.Progress != nil {
				p.opts.Progress(i+1, len(plan.Frames))
			}
		}
	}
	return clip
}
