package trace

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"regexp"

	"example.com/hoofprint.git/solver"
)

// finish closes the last search, and decides what the header left unsaid.
func (b *builder) finish(ctx context.Context) (*solver.Solution, error) {
	s := b.solution
	s.Story = cmp.Or(b.header.Story, b.story())
	if s.Story.HasResult() {
		b.needSearch()
	}
	if err := b.endSearch(ctx); err != nil {
		return nil, err
	}
	s.Caption = b.header.Caption
	s.Caption.Title = cmp.Or(s.Caption.Title, b.usualTitle())
	b.recorder.SetOrder(b.order())
	s.Ties = b.header.Ties
	s.Outcome = b.outcome()
	s.Unproven = s.Unproven || b.header.Unproven || s.Story.HasResult() && b.unproven
	s.OnePath = b.header.Paths == onePath || b.header.Paths == "" && seemsOnePath(s, b.seen.tie)
	s.Unpriced = !b.seen.reach && !b.seen.cost && s.Settled() > 0
	if s.Story.HasResult() {
		if !b.seen.reach && s.Settled() > 0 {
			b.captionSettlesAlone(&s.Caption)
		}
		s.AddBadges()
		b.addLetterBadges()
	}
	s.Warnings = b.warnings()
	return s, nil
}

// seemsOnePath reports whether a solver seems to keep one way into each state, given whether
// any of its moves showed otherwise. Goals that tie on one tile show otherwise too.
func seemsOnePath(s *solver.Solution, printsTies bool) bool {
	result, _ := s.Result()
	return result.Given > 0 || !printsTies && len(result.Goals) == s.DAG.GoalTiles(result)
}

func (b *builder) usualTitle() string {
	switch {
	case b.seen.reach || b.solution.Settled() > 0:
		return "Search"
	case b.seen.path:
		return "Route"
	}
	return "Board"
}

func (b *builder) story() solver.Story {
	switch {
	case b.searches <= 1:
		return solver.Route
	case b.seen.path || len(b.solution.Changes) > 0:
		return solver.Series
	case b.seen.goal || b.seen.fail:
		return solver.Survey
	}
	return solver.Regions
}

func (b *builder) outcome() solver.Outcome {
	s := b.solution
	_, found := s.Score()
	switch {
	case found || s.Story == solver.Survey || s.Story == solver.Tally:
		return solver.Solved
	case s.Story != solver.Regions && (b.seen.goal || b.seen.fail):
		return solver.NoPath
	}
	return solver.Flood
}

// algorithmNames are tried in order, so that "A* (greedy ties)" is A*.
var algorithmNames = []struct {
	algorithm solver.Algorithm
	pattern   *regexp.Regexp
}{
	{solver.AStar, regexp.MustCompile(`(?i)\ba(\*|.?star)`)},
	{solver.Dijkstra, regexp.MustCompile(`(?i)dijkstra|uniform.cost|0.?1.?bfs`)},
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
func (b *builder) order() solver.Algorithm {
	switch {
	case b.solution.Settled() == 0 || b.named.NeedsEstimate() && !b.seen.estimate:
		return solver.Observed
	case b.named != solver.Observed || b.seen.disorder:
		return b.named
	case b.seen.estimate:
		return solver.AStar
	}
	return solver.Dijkstra
}

// captionSettlesAlone keeps a log with no edges from claiming paths that it cannot know.
func (b *builder) captionSettlesAlone(c *solver.Caption) {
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
func (b *builder) addLetterBadges() {
	for letter, badges := range map[byte]*[]image.Point{'S': &b.board.Starts, 'E': &b.board.Goals} {
		if *badges == nil && bytes.Count(b.board.Tiles, []byte{letter}) == 1 {
			*badges = []image.Point{b.board.Point(bytes.IndexByte(b.board.Tiles, letter))}
		}
	}
}
