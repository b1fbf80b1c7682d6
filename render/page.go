package render

import (
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layout"
	"example.com/hoofprint.git/render/internal/paint"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver/option"
)

// end is the tick of the answer.
const end = math.MaxInt

// tickOf returns an instant's place on the clock of steps.
func (p *Picture) tickOf(at Instant) int {
	if at.End {
		return end
	}
	return at.Step + int(math.Ceil(at.Part*float64(p.longestSearch())-1e-9))
}

func (p *Picture) request() layout.Request {
	return layout.Request{Size: p.opts.Size, Width: p.opts.Width &^ 1, Cell: p.opts.Cell}
}

// layOut makes the picture's pages.
func (p *Picture) layOut() (err error) {
	var ticks []int
	for _, at := range p.opts.instants() {
		if at.Step > p.longestSearch() {
			return optionErrorf("at", "%d is past the end of the search, which settles %d states", at.Step, p.longestSearch())
		}
		ticks = append(ticks, p.tickOf(at))
	}
	if p.opts.Span != nil && ticks[0] >= ticks[1] {
		return optionErrorf("at", "needs a range that ends after it begins")
	}
	if len(p.opts.Strip) > 1 {
		p.still, err = p.newStrip(ticks)
		p.page, p.ticks = p.still, ticks
		return err
	}
	last := slices.Max(append(ticks, -1))
	if last < 0 {
		last = end
	}
	p.ticks = slices.Repeat([]int{last}, len(p.specs))
	if p.page, err = p.newPage(p.request()); err != nil {
		return err
	}
	// A range's still shows as many of its steps as have room.
	p.still = p.page
	for count := maxStrip; p.opts.Span != nil && len(p.specs) == 1 && count > 1 && p.still == p.page; count /= 2 {
		spread := p.spread(ticks[0], ticks[1], count)
		if strip, err := p.newStrip(spread); err == nil {
			p.still, p.ticks = strip, spread
		}
	}
	return nil
}

// spread returns up to count ticks, evenly from first to last.
func (p *Picture) spread(first, last, count int) []int {
	final := min(last, p.longestSearch()+1)
	ticks := make([]int, min(count, final-first+1))
	for i := range ticks {
		ticks[i] = first + i*(final-first)/(len(ticks)-1)
	}
	return ticks
}

// newPage lays out one panel for each search.
func (p *Picture) newPage(r layout.Request) (*paint.Page, error) {
	// Room is kept for the words of every stage that will be shown.
	stages := []timeline.Stage{timeline.Puzzle, timeline.Search, timeline.Reveal, timeline.Answer}
	if p.opts.isStill() && len(p.specs) == 1 {
		stages = []timeline.Stage{p.momentAt(p.ticks[0]).Stage}
	}
	var captions []*caption.Captions
	var legends [][]timeline.Stage
	for _, s := range p.specs {
		captions = append(captions, s.Captions)
	}
	for _, stage := range stages {
		legends = append(legends, slices.Repeat([]timeline.Stage{stage}, len(p.specs)))
	}
	shared, own := caption.SharedFacts(captions)
	c := layout.Content{Title: p.title, Subtitle: caption.Subtitle(shared)}
	for i := range p.specs {
		// A label may say it already, as when algorithms are compared.
		facts := slices.DeleteFunc(own[i], func(fact string) bool { return fact == p.labels[i] })
		c.Panels = append(c.Panels, panelContent(&p.specs[i], p.labels[i], caption.Subtitle(facts), stages))
	}
	if panel := &c.Panels[0]; len(c.Panels) == 1 {
		panel.Title, panel.Subtitle, c.Title = c.Title, c.Subtitle, ""
		if p.opts.hides(Header) {
			panel.Title, panel.Subtitle, panel.Figures = "", "", nil
		}
	}
	page, err := p.fit(&c, r, p.specs, legends)
	if err == nil {
		page.OneLegend, page.Paced = true, len(p.specs) == 1 && len(p.opts.instants()) == 0
	}
	return page, err
}

// newStrip lays out one panel for each instant of the one search.
func (p *Picture) newStrip(ticks []int) (*paint.Page, error) {
	s, r := p.specs[0], p.request()
	s.Alone, s.InStrip, r.Still = false, true, true
	c := layout.Content{Title: p.title, Subtitle: caption.Subtitle(s.Facts)}
	var stages []timeline.Stage
	for _, tick := range ticks {
		m := p.momentAt(tick)
		panel := panelContent(&s, caption.StepLabel(m), "", []timeline.Stage{m.Stage})
		if p.opts.Bare {
			panel.Title, panel.Figures = "", nil
		}
		c.Panels, stages = append(c.Panels, panel), append(stages, m.Stage)
	}
	return p.fit(&c, r, slices.Repeat([]board.Spec{s}, len(ticks)), [][]timeline.Stage{stages})
}

func (p *Picture) momentAt(tick int) timeline.Moment {
	return timeline.Story{Ticks: p.longestSearch()}.At(tick)
}

func panelContent(s *board.Spec, title, subtitle string, stages []timeline.Stage) layout.PanelContent {
	panel := layout.PanelContent{Title: title, Subtitle: subtitle, View: s.View, Sections: paint.Sections(s, nil)}
	for _, stage := range stages {
		panel.Figures = append(panel.Figures, paint.Figures(s, stage, new(replay.Totals)))
	}
	return panel
}

// fit finishes the content, and finds it a layout. legends has the panels' stages for each legend that will be shown.
func (p *Picture) fit(c *layout.Content, r layout.Request, specs []board.Spec, legends [][]timeline.Stage) (*paint.Page, error) {
	c.Type, c.Axes, c.Bare = p.setter, slices.Contains(p.opts.Show, Grid), p.opts.Bare
	if p.opts.hides(Header) {
		c.Title = ""
	}
	c.Legends = func(tiles []float64) (entries [][]caption.Entry) {
		for _, stages := range legends {
			if !p.opts.hides(Legend) {
				entries = append(entries, paint.Legend(withDetail(specs, tiles), stages))
			}
		}
		return entries
	}
	var needy board.Name
	for i := range specs {
		if least, name := paint.LeastTile(&specs[i], p.setter); least > r.LeastTile {
			r.LeastTile, needy = least, name
		}
	}
	l, ok := layout.Fit(c, r)
	switch {
	case !ok && r.Width > 0:
		return nil, optionErrorf("width", "%d leaves no room for this picture; raise it", p.opts.Width)
	case !ok:
		return nil, optionErrorf("size", "%dx%d leaves no room for this picture; raise it, or use %s header,legend", r.Size.X, r.Size.Y, option.Name("hide"))
	case l.Tile < float64(r.LeastTile):
		return nil, optionErrorf("show", "%s needs tiles of %d px, and here they have %d; draw a part of the board with %s X,Y,W,H, or ask for a larger picture",
			string(needy), r.LeastTile, int(l.Tile), crop)
	}
	tiles := make([]float64, len(specs))
	for i, panel := range l.Panels {
		tiles[i] = panel.Tile
	}
	page := &paint.Page{Layout: l, Specs: withDetail(specs, tiles), Palette: p.opts.Palette, Type: p.setter, Density: p.opts.Scale}
	return page, p.opts.checkSize(l.Size, 1)
}

func withDetail(specs []board.Spec, tiles []float64) []*board.Spec {
	detailed := make([]*board.Spec, len(specs))
	for i, s := range specs {
		s.Detail = board.DetailFor(tiles[i])
		detailed[i] = &s
	}
	return detailed
}
