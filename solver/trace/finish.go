package trace

import (
	"bytes"
	"cmp"
	"context"
	"image"

	"example.com/hoofprint.git/solver"
)

// finish closes the last search, and decides what the header left unsaid.
func (b *builder) finish(ctx context.Context, h *header) (*solver.Solution, error) {
	s := b.Solution()
	s.Story, s.Caption = h.Story, h.Caption
	s.Caption.Title = cmp.Or(s.Caption.Title, "Search")
	if b.searches > 1 {
		s.Story = cmp.Or(s.Story, solver.Survey)
	}
	if b.searches == 0 && s.Story == solver.Route {
		b.beginSearch()
	}
	if err := b.endSearch(ctx); err != nil {
		return nil, err
	}
	if s.Story != solver.Route {
		return s, nil
	}
	switch _, found := s.Score(); {
	case found:
	case b.failed || b.sought && b.linked: // settles alone may stop just short of their goal
		s.Outcome = solver.NoPath
	default:
		s.Outcome = solver.Flood
	}
	if !b.linked {
		b.captionSettlesAlone(&s.Caption)
	}
	s.AddBadges()
	b.addLetterBadges()
	return s, nil
}

// captionSettlesAlone keeps a log with no edges from claiming paths that it cannot know.
func (b *builder) captionSettlesAlone(c *solver.Caption) {
	if !b.priced {
		c.Terms.Cost = cmp.Or(c.Terms.Cost, "order")
	}
	if len(c.Figures) > 0 {
		return
	}
	if b.priced {
		c.Figures = []solver.Figure{{Key: "score", Label: "score", Measure: solver.Score}}
	}
	c.Figures = append(c.Figures,
		solver.Figure{Key: "reached", Label: "tiles reached", Measure: solver.Reached},
		solver.Figure{Key: "settled", Label: "states settled", Measure: solver.Settled})
}

// addLetterBadges falls back on the grid's own S and E, for an end that the log never came to.
func (b *builder) addLetterBadges() {
	for letter, badges := range map[byte]*[]image.Point{'S': &b.board.Starts, 'E': &b.board.Goals} {
		if *badges == nil && bytes.Count(b.board.Tiles, []byte{letter}) == 1 {
			*badges = []image.Point{b.board.Point(bytes.IndexByte(b.board.Tiles, letter))}
		}
	}
}
