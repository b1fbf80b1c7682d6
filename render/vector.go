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
	"example.com/hoofprint.git/render/internal/vector"
	"example.com/hoofprint.git/solver/option"
)

// The limits of a vector file.
const (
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
	pg := p.still
	if err := checkTiles(pg, 1); err != nil {
		return Output{}, err
	}
	document, inks := p.newDocument(pg, p.stillAlt())
	paintAt(page.NewPainter(ctx, pg, document, inks), pg, p.steps)
	file, err := document.SVG()
	if err != nil {
		return Output{}, err
	}
	if len(file) > maxSVGBytes {
		return Output{}, advisef("the SVG would be over %s, which many programs cannot open; write a PDF, or draw a part of the board with %s X,Y,W,H",
			humanize.Bytes(maxSVGBytes), crop)
	}
	out := &meter{ctx: ctx, w: w}
	if err := encode.WriteMarkup(out, file); err != nil {
		return Output{}, err
	}
	return Output{Bytes: out.written, Width: pg.Size().X, Height: pg.Size().Y, Frames: 1}, nil
}

func (p *Picture) writePDF(ctx context.Context, w io.Writer) (Output, error) {
	s, err := p.slides()
	if err != nil {
		return Output{}, err
	}
	pg, steps := s.page, s.steps
	if err := checkTiles(pg, len(steps)); err != nil {
		return Output{}, err
	}
	document, inks := p.newDocument(pg, p.describeSlides(s))
	var painter *page.Painter
	file, err := document.PDF(len(steps), func(i int) error {
		if i > 0 && steps[i] >= steps[i-1] { // the search can play on
			painter.StartOver()
		} else {
			painter = page.NewPainter(ctx, pg, document, inks)
		}
		paintAt(painter, pg, slices.Repeat(steps[i:i+1], len(pg.Stacks)))
		if p.opts.Progress != nil && len(steps) > 1 {
			p.opts.Progress(i+1, len(steps))
		}
		return ctx.Err()
	})
	if err != nil {
		return Output{}, err
	}
	out := &meter{ctx: ctx, w: w}
	if err := encode.WritePDF(out, file); err != nil {
		return Output{}, err
	}
	return Output{Bytes: out.written, Width: pg.Size().X, Height: pg.Size().Y, Frames: len(steps)}, nil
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
	document := vector.New(pg.Size(), inks.Table, pg.Type)
	document.Title = p.Title()
	document.Alt = alt
	return document, inks
}

// paintAt plays each panel on to a step, and paints it.
func paintAt(painter *page.Painter, pg *page.Page, steps []int) {
	for panel, pacing := range pg.Pacings() {
		painter.Advance(panel, pacing.Still(steps[panel]))
	}
	painter.PaintBase(true)
	painter.PaintOverlays()
}
