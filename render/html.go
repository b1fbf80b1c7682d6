package render

import (
	"context"
	"io"

	"example.com/hoofprint.git/render/internal/stepper"
)

// HTML writes a web page that steps through the search, or through [Options].Span. It opens at [Options].At.
func (p *Picture) HTML(ctx context.Context, w io.Writer) (Output, error) {
	return p.Write(ctx, w, htmlFormat)
}

func (p *Picture) writeHTML(ctx context.Context, w io.Writer) (Output, error) {
	r := stepper.Request{Subject: &p.subject, Page: p.moving, Last: end, Progress: p.opts.Progress}
	switch opts := p.opts; {
	case len(opts.Strip) > 1:
		return Output{}, optionErrorf("at", "takes no list for a web page; give the step to open at, or a range such as 3..9")
	case opts.Span != nil:
		r.First = p.tickOf(opts.Span.From)
		r.Last = p.tickOf(opts.Span.To)
	case opts.isStill():
		// The still's layout has room only for the words of its own step.
		whole, err := p.checked(p.subject.Panels(p.request(), allStages()...))
		if err != nil {
			return Output{}, err
		}
		r.Page = whole
		r.Opening = p.ticks[0]
	}
	out := &meter{ctx: ctx, w: w}
	frames, err := stepper.Write(ctx, out, r)
	if err != nil {
		return Output{}, err
	}
	size := stepper.FrameSize(r.Page).Mul(p.opts.Scale)
	return Output{Bytes: out.written, Width: size.X, Height: size.Y, Frames: frames}, nil
}
