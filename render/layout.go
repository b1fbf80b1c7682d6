package render

import (
	"errors"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/page"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/stepper"
	"example.com/hoofprint.git/solver/option"
)

// end is the step of the answer.
const end = math.MaxInt

// stepOf returns how many steps come before an instant.
func (p *Picture) stepOf(at Instant) int {
	if at.End {
		return end
	}
	return at.Step + int(math.Ceil(at.Part*float64(p.subject.Steps())-1e-9))
}

func (p *Picture) request() page.Request {
	return page.Request{Size: p.opts.Size, Width: p.opts.Width &^ 1, Cell: float64(p.opts.Cell)}
}

// layOut makes the picture's pages.
func (p *Picture) layOut() error {
	steps, err := p.askedSteps()
	if err != nil {
		return err
	}
	last := end
	if len(steps) > 0 {
		last = slices.Max(steps)
		for _, spec := range p.subject.Specs {
			spec.FirstStep = slices.Min(steps)
			spec.LastStep = max(last, 1)
			spec.Stepwise = p.isStepwise(spec.FirstStep, last)
		}
	}

	panels := len(p.subject.Specs)
	switch {
	case len(p.opts.Strip) > 1 && p.opts.Paged:
		p.steps = slices.Repeat(steps[len(steps)-1:], panels)
		p.moving, err = p.newSlide(steps)
	case len(p.opts.Strip) > 1:
		p.steps = steps
		p.moving, err = p.newStrip(steps)
	default:
		p.steps = slices.Repeat([]int{last}, panels)
		p.moving, err = p.newPage(p.request())
	}
	if err != nil {
		return err
	}
	p.still = p.moving
	if p.opts.Span != nil {
		p.layOutRange(steps[0], min(steps[1], p.subject.Steps()+1))
	}
	return nil
}

// isStepwise reports whether single steps can be followed in what is shown from one step to another.
func (p *Picture) isStepwise(first, last int) bool {
	total := p.subject.Steps()
	near := first < last && min(last, total+1)-first <= replay.MostRead
	if p.opts.Span != nil && !p.opts.Paged { // a longer range has many steps to a frame
		return near
	}
	return near || total <= stepper.MostSteps
}

// askedSteps returns the step of each instant that the options name.
func (p *Picture) askedSteps() (steps []int, err error) {
	total := p.subject.Steps()
	for _, at := range p.opts.instants() {
		switch {
		case at.Step <= total:
			steps = append(steps, p.stepOf(at))
		case p.subject.Specs[0].Scene.HasSearch():
			return nil, optionErrorf("at", "%d is past the end of the search, which settles %d states", at.Step, total)
		default:
			return nil, optionErrorf("at", "%d is past the end of the trace, whose last step is %d", at.Step, total)
		}
	}
	if p.opts.Span != nil && steps[0] >= steps[1] {
		return nil, optionErrorf("at", "needs a range that ends after it begins")
	}
	return steps, nil
}

// allStages lists the stages whose words differ.
func allStages() []replay.Stage {
	return []replay.Stage{replay.Puzzle, replay.Search, replay.Reveal, replay.Answer}
}

func (p *Picture) newPage(r page.Request) (*page.Page, error) {
	alone := len(p.subject.Specs) == 1
	stages := allStages()
	instants := p.opts.instants()
	if alone && len(instants) > 0 { // room is kept only for the stages that will be shown
		first := p.subject.At(p.stepOf(instants[0])).Stage
		last := p.subject.At(p.steps[0]).Stage
		stages = slices.DeleteFunc(stages, func(s replay.Stage) bool { return s < first || s > last })
	}
	r.Still = p.opts.isStill() || p.opts.Paged
	pg, err := p.checked(p.subject.Panels(r, stages...))
	if err == nil {
		pg.Paced = alone && len(p.opts.instants()) == 0
	}
	return pg, err
}

func (p *Picture) newStrip(steps []int) (*page.Page, error) {
	return p.checked(p.subject.Strip(p.request(), steps))
}

// checked holds a page to the limits, and names the option that is to blame if there is none.
func (p *Picture) checked(pg *page.Page, err error) (*page.Page, error) {
	switch {
	case err == nil:
		return pg, p.opts.checkSize(pg.Layout.Size, 1)
	case !errors.Is(err, page.ErrNoRoom):
		return nil, optionErrorf("show", "%v; draw a part of the board with %s X,Y,W,H, or ask for a larger picture", err, crop)
	case p.opts.Width > 0:
		return nil, optionErrorf("width", "%d leaves no room for this picture; raise it", p.opts.Width)
	case slices.Contains(p.opts.Show, Queue):
		return nil, optionErrorf("size", "%dx%d leaves no room for both the board and the queue; raise it", p.opts.Size.X, p.opts.Size.Y)
	}
	return nil, optionErrorf("size", "%dx%d leaves no room for this picture; raise it, or use %s header,legend", p.opts.Size.X, p.opts.Size.Y, option.Name("hide"))
}
