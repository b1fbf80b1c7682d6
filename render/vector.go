package render

import (
	"context"
	"io"
	"slices"

	"github.com/dustin/go-humanize"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/encode"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/page"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/vector"
	"example.com/hoofprint.git/solver/option"
)

// The limits of a vector file.
const (
	maxPages = 500
	// These count the tiles that are drawn as shapes, on one page and on all.
	maxPageTiles = 250_000
	maxFileTiles = 2_000_000
	// maxSVGBytes is the most that libxml2, which Inkscape and librsvg use, is sure to read.
	maxSVGBytes = 10_000_000
)

// SVG writes the still as shapes.
func (p *Picture) SVG(ctx context.Context, w io.Writer) (Output, error) {
	return p.Write(ctx, w, svgFormat)
}

// PDF writes the still as shapes or, for a range or a list of instants, a page for each step.
func (p *Picture) PDF(ctx context.Context, w io.Writer) (Output, error) {
	return p.Write(ctx, w, pdfFormat)
}

func (p *Picture) writeSVG(ctx context.Context, w io.Writer) (Output, error) {
	if err := checkTiles(p.still, 1); err != nil {
		return Output{}, err
	}
	document, inks := p.newDocument(p.still, p.stillAlt())
	file, err := document.SVG(paintAt(ctx, p.still, inks, p.ticks))
	if err != nil {
		return Output{}, err
	}
	if len(file) > maxSVGBytes {
		return Output{}, advisef("the SVG would be %s, and many programs open none over %s; write a PDF, or draw a part of the board with %s X,Y,W,H",
			humanize.Bytes(uint64(len(file))), humanize.Bytes(maxSVGBytes), crop)
	}
	out := &meter{ctx: ctx, w: w}
	if err := encode.WriteMarkup(out, file); err != nil {
		return Output{}, err
	}
	return Output{Bytes: out.written, Width: document.Size.X, Height: document.Size.Y, Frames: 1}, nil
}

func (p *Picture) writePDF(ctx context.Context, w io.Writer) (Output, error) {
	pg, steps, err := p.slides()
	if err != nil {
		return Output{}, err
	}
	if err := checkTiles(pg, len(steps)); err != nil {
		return Output{}, err
	}
	document, inks := p.newDocument(pg, p.Alt())
	file, err := document.PDF(func(yield func(vector.Page) bool) {
		for i, step := range steps {
			if !yield(paintAt(ctx, pg, inks, slices.Repeat([]int{step}, len(pg.Stacks)))) || ctx.Err() != nil {
				return
			}
			if p.opts.Progress != nil && len(steps) > 1 {
				p.opts.Progress(i+1, len(steps))
			}
		}
	})
	if err != nil {
		return Output{}, err
	}
	out := &meter{ctx: ctx, w: w}
	if err := encode.WritePDF(out, file); err != nil {
		return Output{}, err
	}
	return Output{Bytes: out.written, Width: document.Size.X, Height: document.Size.Y, Frames: len(steps)}, nil
}

// slides returns the layout that a PDF's pages share, and the step that each shows.
func (p *Picture) slides() (pg *page.Page, steps []int, err error) {
	if span := p.opts.Span; span != nil {
		first, last := p.tickOf(span.From), min(p.tickOf(span.To), p.subject.Steps()+1)
		if count := last - first + 1; count > maxPages {
			return nil, nil, optionErrorf("at", "would make a PDF of %s pages, past the limit of %d; give a shorter range, or a list of steps",
				humanize.Comma(int64(count)), maxPages)
		}
		for step := first; step <= last; step++ {
			steps = append(steps, step)
		}
		return p.moving, steps, nil
	}
	if len(p.opts.Strip) < 2 {
		return p.still, p.ticks[:1], nil
	}
	var stages []replay.Stage
	for _, step := range p.ticks {
		stages = append(stages, p.subject.At(step).Stage)
	}
	slices.Sort(stages)
	pg, err = p.checked(p.subject.Panels(p.request(), slices.Compact(stages)...))
	return pg, p.ticks, err
}

// checkTiles refuses, before anything is drawn, pages that would have too many shapes.
func checkTiles(pg *page.Page, pages int) error {
	tiles := 0
	for _, stack := range pg.Stacks {
		view := stack.Spec.Scene.View
		count := view.Dx() * view.Dy()
		if stack.Detail == layer.Flat { // a bitmap costs about as much as the shapes that it stands for
			count = min(count, vector.MostMosaicShapes)
		}
		tiles += count
	}
	switch {
	case tiles > maxPageTiles:
		return advisef("an SVG or a PDF draws at most %s tiles as shapes, and this has %s; draw a part of the board with %s X,Y,W,H, or a bitmap of it with %s 3",
			humanize.Comma(maxPageTiles), humanize.Comma(int64(tiles)), crop, option.Name("cell"))
	case tiles*pages > maxFileTiles:
		return optionErrorf("at", "would make a PDF of %d pages, and so large a board may have %d; give fewer steps, or use %s X,Y,W,H",
			pages, maxFileTiles/tiles, crop)
	}
	return nil
}

func (p *Picture) newDocument(pg *page.Page, alt string) (*vector.Document, *canvas.Inks) {
	inks := pg.Inks()
	document := vector.NewDocument(pg.Size(), inks.Table, pg.Type)
	document.Title = p.Title()
	document.Alt = alt
	return document, inks
}

// paintAt returns the painting of a page, each of whose panels is at a step.
func paintAt(ctx context.Context, pg *page.Page, inks *canvas.Inks, steps []int) vector.Page {
	return func(c canvas.Canvas) {
		painter := page.NewPainter(ctx, pg, c, inks)
		for panel, pacing := range pg.Pacings() {
			painter.Advance(panel, pacing.Still(steps[panel]))
		}
		painter.PaintBase(true)
		painter.PaintOverlays()
	}
}
