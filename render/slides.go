package render

import (
	"slices"

	"github.com/dustin/go-humanize"

	"example.com/hoofprint.git/render/internal/page"
	"example.com/hoofprint.git/render/internal/replay"
)

const maxSlides = 500

// slides are the pages of a PDF: one layout, at each of some steps.
type slides struct {
	page  *page.Page
	steps []int
}

func (p *Picture) slides() (slides, error) {
	var steps []int
	for _, at := range p.opts.instants() {
		steps = append(steps, min(p.stepOf(at), p.subject.Steps()+1))
	}
	switch {
	case len(steps) < 2:
		return slides{p.still, p.steps[:1]}, nil
	case p.opts.Span == nil && p.opts.Paged: // the picture is laid out for these very steps
		return slides{p.moving, steps}, nil
	case p.opts.Span == nil:
		pg, err := p.newSlide(steps)
		return slides{pg, steps}, err
	}
	first, count := steps[0], steps[1]-steps[0]+1
	if count > maxSlides {
		return slides{}, optionErrorf("at", "would make a PDF of %s pages, past the limit of %d; give a shorter range, or a list of steps",
			humanize.Comma(int64(count)), maxSlides)
	}
	steps = make([]int, count)
	for i := range steps {
		steps[i] = first + i
	}
	return slides{p.moving, steps}, nil
}

// newSlide lays out a page that has room for the words of any of some steps.
func (p *Picture) newSlide(steps []int) (*page.Page, error) {
	var stages []replay.Stage
	for _, step := range steps {
		for _, spec := range p.subject.Specs {
			stages = append(stages, replay.Pacing{Beats: spec.Scene.Steps()}.At(step).Stage)
		}
	}
	slices.Sort(stages)
	r := p.request()
	r.Still = true
	return p.checked(p.subject.Panels(r, slices.Compact(stages)...))
}

// describeSlides gives the alt text of a strip of the same steps. Of a comparison it describes the last page.
func (p *Picture) describeSlides(s slides) string {
	last := s.steps[len(s.steps)-1]
	if len(s.page.Stacks) > 1 {
		return p.subject.Alt(s.page, slices.Repeat([]int{last}, len(s.page.Stacks)), false)
	}
	strip := *s.page
	strip.Stacks = slices.Repeat(strip.Stacks, len(s.steps))
	return p.subject.Alt(&strip, s.steps, p.opts.Span != nil || len(s.steps) > maxStrip)
}
