package render

import (
	"context"
	"io"

	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/stepper"
)

// HTML writes a web page that steps through the search, or through [Options].Span. It opens at [Options].At.
func (p *Picture) HTML(ctx context.Context, w io.Writer) (Output, error) {
	return p.Write(ctx, w, htmlFormat)
}

func (p *Picture) writeHTML(ctx context.Context, w io.Writer) (Output, error) {
	r, err := p.stepperRequest()
	if err != nil {
		return Output{}, err
	}
	out := &meter{ctx: ctx, w: w}
	frames, err := stepper.Write(ctx, out, r)
	if err != nil {
		return Output{}, err
	}
	size := stepper.FrameSize(r.Page).Mul(p.opts.Scale)
	return Output{Bytes: out.written, Width: size.X, Height: size.Y, Frames: frames}, nil
}

// stepperRequest lays out the boards as for the still of a step, and the page that stands in for the script as for that of the last.
func (p *Picture) stepperRequest() (r stepper.Request, err error) {
	r = stepper.Request{Last: end, Progress: p.opts.Progress}
	subject := p.subject
	opts := p.opts
	switch {
	case len(opts.Strip) > 1:
		return r, optionErrorf("at", "takes no list for a web page; give the step to open at, or a range such as 3..9")
	case opts.Span != nil:
		r.First = p.stepOf(opts.Span.From)
		r.Last = p.stepOf(opts.Span.To)
	case opts.isStill():
		r.Opening = p.steps[0]
		subject = subject.WithEveryStep()
	}
	subject = subject.WithStepwise(min(r.Last, subject.Steps())-r.First <= stepper.MostSteps)
	r.Subject = &subject
	still := p.request()
	still.Still = true
	if len(subject.Specs) > 1 { // a comparison keeps room for every stage, so one layout serves for both
		r.Page, err = p.checked(subject.Panels(still, allStages()...))
		r.Fallback = r.Page
		return r, err
	}
	r.Page, err = p.checked(subject.Panels(still, replay.Search))
	if err != nil {
		return r, err
	}
	r.Fallback, err = p.checked(subject.Panels(still, subject.At(r.Last).Stage))
	return r, err
}
