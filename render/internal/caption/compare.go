package caption

import (
	"cmp"
	"slices"
	"strings"

	"example.com/hoofprint.git/solver"
)

// Compare has each panel, which lacks the room for every answer, show its first and those on which the panels differ.
func Compare(panels []*Captions) {
	manyPaths := slices.ContainsFunc(panels, func(c *Captions) bool { return c.ManyPaths })
	banded := slices.ContainsFunc(panels, func(c *Captions) bool { return c.Banded })
	for _, c := range panels {
		c.ManyPaths = manyPaths
		c.Banded = banded && c.Scene.HasPath() && !c.Scene.IsCorridors()
		for _, other := range panels {
			c.PricesDiffer = c.PricesDiffer || pricesDiffer(c.Scene.Board.Kinds, other.Scene.Board.Kinds)
			if other.Scene.HasRuns {
				c.TileVerb = other.TileVerb
			}
			if c.Scene.Solution.Problem == nil && other.Scene.Solution.Problem != nil && c.Scene.MostPaths < other.Scene.MostPaths {
				c.disclaimCounts()
			}
			if other.Scene.Solution.Unproven {
				c.PathName = other.Terms.Path // which claims the least
			}
		}
		c.Compared = true
		c.shown = []int{0}
		for i, a := range c.answers {
			if i > 0 && (tellsApart(a, panels) || a.Measure == solver.Settled || i == 1 && c.Scene.IsSurvey()) {
				c.shown = append(c.shown, i)
			}
		}
	}
}

// disclaimCounts stops a traced solver's counts from passing for the board's, which has more best paths than it found.
func (c *Captions) disclaimCounts() {
	found := map[string]string{"best tiles": "path tiles", "best paths": "paths found"}
	for i, a := range c.answers {
		c.answers[i].Label = cmp.Or(found[a.Label], a.Label)
	}
}

func pricesDiffer(a, b []solver.TileKind) bool {
	return slices.ContainsFunc(a, func(kind solver.TileKind) bool {
		return slices.ContainsFunc(b, func(other solver.TileKind) bool { return other.Chars == kind.Chars && other.Cost != kind.Cost })
	})
}

// tellsApart reports whether an answer differs between panels, in a way that their scores do not already show.
func tellsApart(a solver.Answer, panels []*Captions) bool {
	values, repeatsScore := map[string]bool{}, true
	for _, panel := range panels {
		// A search that guesses its path is not expected to count the best ones.
		guesses := panel.Scene.Solution.Unproven && panel.Scene.Solution.Problem != nil
		if guesses && (a.Measure == solver.Tiles || a.Measure == solver.Paths) {
			continue
		}
		for _, b := range panel.answers {
			if b.Key == a.Key {
				values[b.Value] = true
				repeatsScore = repeatsScore && b.Value == panel.answers[0].Value
			}
		}
	}
	return len(values) > 1 && (a.Measure != solver.PathSteps || !repeatsScore)
}

// shorten cuts "states settled" to its verb, since every compared panel repeats it.
func shorten(figures []Figure) {
	for i := range figures {
		f := &figures[i]
		f.Label = strings.TrimPrefix(f.Label, "states ")
		f.WidestLabel = strings.TrimPrefix(f.WidestLabel, "states ")
	}
}

// SharedFacts splits the panels' facts into those that all have, and each one's own.
func SharedFacts(panels []*Captions) (shared []string, own [][]string) {
	everyone := func(fact string) bool {
		return !slices.ContainsFunc(panels, func(c *Captions) bool { return !slices.Contains(c.Facts, fact) })
	}
	for _, c := range panels {
		own = append(own, slices.DeleteFunc(slices.Clone(c.Facts), everyone))
	}
	return slices.DeleteFunc(slices.Clone(panels[0].Facts), func(fact string) bool { return !everyone(fact) }), own
}
