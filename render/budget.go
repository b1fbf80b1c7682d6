package render

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/solver/option"
)

// An reduction is what a GIF goes without. The zero value goes without nothing.
type reduction struct {
	noAfterglow bool
	rampSteps   int
	fps         int
	cell        int
}

const (
	// Below smoothFPS the afterglow is less missed than frames are, and below leanFPS size is.
	smoothFPS, leanFPS, leastFPS = 15, 7, 4

	leastCell       = 2
	leastSurveyCell = 5 // below this, a board full of paths is noise
	leastBoardSide  = 160
	// Each motion takes about this part of the bytes of the one before, so a GIF
	// that uses as much of its budget is not worth another try.
	wellUsed = 0.85
)

var errOverBudget = errors.New("over budget")

// A fitter tries economies until a GIF fits. A try stops at the first byte too
// many, and the leaner it is the quicker.
type fitter struct {
	picture *Picture
	best    []byte
	output  Output
}

func (p *Picture) gifWithinBudget(ctx context.Context, w io.Writer) (Output, error) {
	f := &fitter{picture: p}
	if err := f.fit(ctx); err != nil {
		return Output{}, err
	}
	if f.best == nil {
		return Output{}, advisef("no legible GIF of this board fits in %d bytes; raise %s, or use %s or %s",
			p.opts.MaxSize, option.Name("max-size"), option.Name("crop"), option.Name("bare"))
	}
	_, err := (&meter{ctx: ctx, w: w}).Write(f.best)
	return f.output, err
}

// fit finds the largest tile at which a lean GIF fits, then spends what is left on motion.
func (f *fitter) fit(ctx context.Context) error {
	if fits, err := f.try(ctx, reduction{}); fits || err != nil {
		return err
	}
	motions := f.motions(leanFPS)
	lean := motions[len(motions)-1]
	fits, err := f.try(ctx, lean)
	if err != nil {
		return err
	}
	if fits {
		_, err = f.richest(ctx, motions[1:len(motions)-1], f.affordable)
		return err
	}
	smaller := f.smallerTiles(lean)
	if lean, err = f.richest(ctx, smaller, middle); err != nil {
		return err
	}
	if f.best == nil {
		lean, motions = smaller[len(smaller)-1], f.motions(leastFPS)[len(motions):]
	} else {
		motions = motions[:len(motions)-1]
	}
	for i := range motions {
		motions[i].cell = lean.cell
	}
	_, err = f.richest(ctx, motions, f.affordable)
	return err
}

// motions lists the economies that keep the tile size, least visible first.
func (f *fitter) motions(downTo int) []reduction {
	opts := f.picture.opts
	e := reduction{rampSteps: scene.Shades / 2}
	list := []reduction{{}}
	slowDownTo := func(least int) {
		for slower := opts; ; {
			if slower.FPS = opts.FPS * 4 / 5; slower.FPS < least || slower.timing().FrameCount(opts.Duration) < 2 {
				return
			}
			opts, e.fps = slower, slower.FPS
			list = append(list, e)
		}
	}
	// Fewer shades alone save too little to be worth a try, so some frames go with them.
	slowDownTo(max(leastFPS, min(smoothFPS, opts.FPS*4/5)))
	e.noAfterglow = true
	list = append(list, e)
	e.rampSteps = scene.Shades / 3
	slowDownTo(downTo)
	return list
}

// smallerTiles lists an economy at each smaller size of tile that is still legible.
func (f *fitter) smallerTiles(e reduction) []reduction {
	least, long := leastCell, 1
	for _, s := range f.picture.scenes {
		if long = max(long, s.View.Dx(), s.View.Dy()); s.IsSurvey() {
			least = leastSurveyCell
		}
	}
	least = max(least, leastBoardSide/long)
	list := []reduction{e}
	for e.cell = f.picture.layout.Cell * 6 / 7; e.cell >= least; e.cell = e.cell * 6 / 7 {
		list = append(list, e)
	}
	return list[min(1, len(list)-1):]
}

// richest tries the economies that pick chooses from a list that grows leaner, and
// returns the richest that was seen to fit.
func (f *fitter) richest(ctx context.Context, list []reduction, pick func(length int) int) (found reduction, err error) {
	for len(list) > 0 && f.used() < wellUsed {
		i := pick(len(list))
		fits, err := f.try(ctx, list[i])
		if err != nil {
			return found, err
		}
		if fits {
			found, list = list[i], list[:i]
		} else {
			list = list[i+1:]
		}
	}
	return found, nil
}

func (f *fitter) used() float64 { return float64(len(f.best)) / float64(f.picture.opts.MaxSize) }

func middle(length int) int { return length / 2 }

// affordable guesses how far up the motions the spare budget reaches, from the GIF
// just below them. Rich tries are slow, so bisecting would take too long.
func (f *fitter) affordable(length int) int {
	if f.best == nil {
		return middle(length)
	}
	return max(length-max(int(math.Log(f.used())/math.Log(wellUsed)), 1), 0)
}

func (f *fitter) try(ctx context.Context, e reduction) (fits bool, err error) {
	p := *f.picture
	if p.economy = e; e.fps > 0 {
		p.opts.FPS = e.fps
	}
	if e.cell > 0 {
		p.layout = p.layouter().Shrink(e.cell, p.layout.Size.X)
	}
	buffer := &cappedBuffer{limit: p.opts.MaxSize}
	output, err := p.encodeGIF(ctx, buffer)
	if errors.Is(err, errOverBudget) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	output.GaveUp = f.describe(e)
	f.best, f.output = buffer.data.Bytes(), output
	return true, nil
}

func (f *fitter) describe(e reduction) (lost []string) {
	p := f.picture
	if e.rampSteps > 0 {
		lost = append(lost, "some shades of the cost ramp")
	}
	if e.noAfterglow && slices.ContainsFunc(p.scenes, func(s *caption.Captions) bool { return !s.IsSurvey() }) {
		lost = append(lost, "the frontier's afterglow")
	}
	if e.fps > 0 {
		lost = append(lost, fmt.Sprintf("frames (%d a second, from %d)", e.fps, p.opts.FPS))
	}
	if e.cell > 0 {
		lost = append(lost, fmt.Sprintf("size (%d px a tile, from %d)", e.cell, p.layout.Cell))
	}
	return lost
}

type cappedBuffer struct {
	data  bytes.Buffer
	limit int
}

func (b *cappedBuffer) Write(data []byte) (int, error) {
	if b.data.Len()+len(data) > b.limit {
		return 0, errOverBudget
	}
	return b.data.Write(data)
}
