package build

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"regexp"

	"example.com/hoofprint.git/solver"
)

// Finish closes the last search, and decides what the header left unsaid.
func (b *Builder) Finish(ctx context.Context) (*solver.Solution, error) {
	s := b.Solution()
	s.Story, s.Caption = cmp.Or(b.setup.Story, b.story()), b.setup.Caption
	s.Caption.Title = cmp.Or(s.Caption.Title, "Search")
	if s.Story.HasResult() {
		b.needSearch()
	}
	if err := b.endSearch(ctx); err != nil {
		return nil, err
	}
	named := namedAlgorithm(s.Caption.Algorithm)
	b.SetOrder(b.order(named))
	s.Outcome = b.outcome()
	s.Unproven = s.Unproven || b.setup.Unproven || s.Story.HasResult() && (named == solver.DFS || named == solver.Greedy)
	s.Unpriced = !b.seen.reach && !b.seen.cost && s.Settled() > 0
	if s.Story.HasResult() {
		if !b.seen.reach {
			b.captionSettlesAlone(&s.Caption)
		}
		s.AddBadges()
		b.addLetterBadges()
	}
	s.Warnings = b.warnings()
	return s, nil
}

func (b *Builder) story() solver.Story {
	switch {
	case b.searches <= 1:
		return solver.Route
	case b.seen.path || len(b.Solution().Changes) > 0:
		return solver.Series
	case b.seen.goal || b.seen.fail:
		return solver.Survey
	}
	return solver.Regions
}

func (b *Builder) outcome() solver.Outcome {
	s := b.Solution()
	switch _, found := s.Score(); {
	case found || s.Story == solver.Survey || s.Story == solver.Tally:
		return solver.Solved
	case s.Story != solver.Regions && (b.seen.goal || b.seen.fail):
		return solver.NoPath
	}
	return solver.Flood
}

// algorithmNames are in the order of trying: "A* (greedy ties)" is A*.
var algorithmNames = []struct {
	algorithm solver.Algorithm
	pattern   *regexp.Regexp
}{
	{solver.AStar, regexp.MustCompile(`(?i)\ba(\*|.?star)`)},
	{solver.Dijkstra, regexp.MustCompile(`(?i)dijkstra|uniform.cost`)},
	{solver.BFS, regexp.MustCompile(`(?i)bfs|breadth`)},
	{solver.DFS, regexp.MustCompile(`(?i)dfs|depth`)},
	{solver.Greedy, regexp.MustCompile(`(?i)greedy`)},
}

func namedAlgorithm(name string) solver.Algorithm {
	for _, known := range algorithmNames {
		if known.pattern.MatchString(name) {
			return known.algorithm
		}
	}
	return solver.Observed
}

// order takes the header's word for the rule of the queue, and else goes by the settles.
func (b *Builder) order(named solver.Algorithm) solver.Algorithm {
	switch {
	case b.Solution().Settled() == 0 || named.NeedsEstimate() && !b.seen.estimate:
		return solver.Observed
	case named != solver.Observed || b.seen.disorder:
		return named
	case b.seen.estimate:
		return solver.AStar
	}
	return solver.Dijkstra
}

// captionSettlesAlone keeps a log with no edges from claiming paths that it cannot know.
func (b *Builder) captionSettlesAlone(c *solver.Caption) {
	if !b.seen.cost {
		c.Terms.Cost = cmp.Or(c.Terms.Cost, "order")
	}
	if len(c.Figures) > 0 || b.seen.path {
		return
	}
	if b.seen.cost {
		c.Figures = []solver.Figure{{Key: "score", Label: "score", Measure: solver.Score}}
	}
	c.Figures = append(c.Figures,
		solver.Figure{Key: "reached", Label: "tiles reached", Measure: solver.Reached},
		solver.Figure{Key: "settled", Label: "states settled", Measure: solver.Settled})
}

// addLetterBadges falls back on the grid's own S and E, for an end that the log never came to.
func (b *Builder) addLetterBadges() {
	for letter, badges := range map[byte]*[]image.Point{'S': &b.board.Starts, 'E': &b.board.Goals} {
		if *badges == nil && bytes.Count(b.board.Tiles, []byte{letter}) == 1 {
			*badges = []image.Point{b.board.Point(bytes.IndexByte(b.board.Tiles, letter))}
		}
	}
}
