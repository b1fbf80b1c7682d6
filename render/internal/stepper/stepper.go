// Package stepper writes the web page that steps through a search: one file, which needs nothing else.
//
// Go works out every frame's pixels and words, and the page's script only shows them. The
// types that are sent as JSON are described again, for the script, in types.js.
package stepper

import (
	"context"
	"encoding/json"
	"image"
	"io"
	"sync"

	"example.com/hoofprint.git/render/internal/page"
)

// A Request is a picture, and the part of its search to step through.
type Request struct {
	Subject *page.Subject
	// Page gives the boards their size. Fallback is drawn at the last step, for a reader who has no script.
	Page, Fallback *page.Page
	// First and Last bound the beats that are shown, and the page opens at Opening. A beat past the search's end is its answer.
	First, Last, Opening int
	// Progress, if not nil, is told of each frame as it is drawn.
	Progress func(done, total int)
}

// A story is all that the script knows, but for the pixels of the blocks.
type story struct {
	Frames  []frame         `json:"frames"`
	Opening int             `json:"opening"`
	Legends [][]legendEntry `json:"legends"`
	Film    *film           `json:"film"`
	// Histories has one for each panel, or none if the search is too long.
	Histories []*history `json:"histories"`
}

// Write writes the page, and returns how many frames it has.
func Write(ctx context.Context, w io.Writer, r Request) (frames int, err error) {
	boards := r.Page.Boards(densityFor(r.Page))
	plan := newPlan(boards, r.First, r.Last)
	s := story{Opening: plan.find(r.Opening)}
	v := newView(r, plan)

	var group sync.WaitGroup
	group.Go(func() {
		s.Film = record(ctx, boards, plan, r.Progress)
		v.Blocks = pack(s.Film.blocks.pixels)
	})
	s.Frames = narrate(ctx, boards, plan)
	histories, fit := newHistories(boards, s.Frames[len(s.Frames)-1])
	s.Histories = histories
	if !r.Subject.HideLegend {
		s.Legends = addLegends(boards, plan, s.Frames)
	}
	v.Inspects = len(s.Histories) > 0
	v.Guesses = v.Inspects && hasGuesses(s.Frames)
	v.Notice = notice(plan, fit)
	v.Still = pngAddress(r.Fallback.Still(ctx, plan.stops[len(plan.stops)-1].moments))
	group.Wait()

	data, err := json.Marshal(s)
	if err != nil {
		return 0, err
	}
	v.Story = pack(data)
	return len(s.Frames), v.write(w)
}

// FrameSize returns the size of an iframe in which the page is seen whole.
func FrameSize(p *page.Page) image.Point {
	if len(p.Stacks) > 1 {
		return image.Pt(960, 900)
	}
	return image.Pt(960, 720)
}

// densityFor doubles a picture's pixels for dense screens, unless a phone's browser would then refuse the canvas.
func densityFor(p *page.Page) int {
	const dense, largestCanvas = 2, 4096 * 4096
	if size := p.Layout.Size.Mul(dense); size.X*size.Y > largestCanvas {
		return p.Density
	}
	return max(p.Density, dense)
}
