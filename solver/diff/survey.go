package diff

import (
	"fmt"
	"image"
	"slices"

	"github.com/dustin/go-humanize"

	"example.com/hoofprint.git/solver"
)

// checkSurvey checks a solver that searches from each start in turn, where every goal that is reached counts.
func checkSurvey(mine, expected *solver.Solution) Result {
	own, ok := searchesByStart(mine, expected.Problem)
	switch {
	case !ok:
		return checkAnswersAlone(mine, expected, "yours does not make one search from each start")
	case mine.Outcome == solver.Flood:
		return checkAnswersAlone(mine, expected, "yours has no goal event")
	case mine.Unpriced || gaitOf(mine).longest == 0:
		return checkAnswersAlone(mine, expected, "yours does not give its moves")
	}
	right, wrong := ownAnswers(mine, expected)
	missing, extra := compareBestTiles(mine, expected)
	blame := func(summary string, d *Difference) Result {
		d.Missing = missing
		d.Extra = extra
		d.Answers = wrong
		return differ(summary, d)
	}
	if d := firstIllegalPath(mine, expected); d != nil {
		return blame("a path of yours breaks the rules", d)
	}
	if start, d := firstLostGoal(mine, own, expected); d != nil {
		if len(right) > 0 && len(wrong) == 0 {
			return agree(right...) // it remembers what an earlier search found, and does not go there again
		}
		return blame("yours does not reach every goal from "+position(start), d)
	}

	comparePaths := mine.Paths().Cmp(expected.Paths())
	switch {
	case len(wrong) > 0:
		return blame("yours reaches the right goals, but an answer of yours is wrong", new(Difference))
	case expected.OnePath:
		return agree(slices.Insert(right, 0, "the goals from each start")...)
	case len(extra) > 0 || comparePaths > 0:
		return blame("yours reaches the right goals, but by more paths than there are", new(Difference))
	case comparePaths < 0:
		share := humanize.BigComma(mine.Paths()) + " of " + humanize.BigComma(expected.Paths())
		return Result{Verdict: Partial, Summary: "yours reaches the right goals, and finds " + share + " paths to them"}
	}
	return agree(slices.Insert(right, 0, "the goals from each start", "the paths to them")...)
}

func position(p image.Point) string { return fmt.Sprintf("%d,%d", p.X, p.Y) }

// searchesByStart files a solver's searches under their first tiles. It reports
// false unless each has one start, and no two the same, and some start is the puzzle's.
func searchesByStart(s *solver.Solution, problem solver.Problem) (map[int]solver.Summary, bool) {
	byStart := map[int]solver.Summary{}
	for _, search := range s.DAG.Searches() {
		if search.First == search.End {
			continue
		}
		start := s.DAG.Cell(search.First)
		if _, again := byStart[start]; again || search.Given > 0 {
			return nil, false
		}
		for n := range searched(search) {
			if s.DAG.FirstPred(n) == solver.None && s.DAG.Cell(n) != start {
				return nil, false
			}
		}
		byStart[start] = search
	}
	return byStart, problem == nil || slices.ContainsFunc(problem.Starts(), func(start solver.State) bool {
		_, ok := byStart[problem.Place(start).Cell]
		return ok
	})
}

// firstIllegalPath follows a path to each goal of each search.
func firstIllegalPath(mine, expected *solver.Solution) *Difference {
	rules := newRulebook(expected)
	for _, search := range mine.DAG.Searches() {
		for _, goal := range search.Goals {
			if _, fault := rules.follow(pathTo(mine, goal)); fault != nil {
				return fault
			}
		}
	}
	return nil
}

// firstLostGoal finds a goal that the solver does not reach from some start, and blames the
// first tile on the way there that it lacks.
func firstLostGoal(mine *solver.Solution, own map[int]solver.Summary, expected *solver.Solution) (start image.Point, d *Difference) {
	for _, search := range expected.DAG.Searches() {
		if len(search.Goals) == 0 {
			continue
		}
		ownSearch := own[expected.DAG.Cell(search.First)]
		found := map[int]bool{}
		for _, goal := range ownSearch.Goals {
			found[mine.DAG.Cell(goal)] = true
		}
		for _, goal := range search.Goals {
			if !found[expected.DAG.Cell(goal)] {
				best := pathTo(expected, goal)
				return best[0].at, firstMissed(best, costsAlong(best, mine, ownSearch))
			}
		}
	}
	return start, nil
}

// firstMissed blames no tile if the solver reaches all of a path, and only fails to call its end a goal.
func firstMissed(best path, paid tileCosts) *Difference {
	for i, v := range best {
		if v.cost != none && paid[v.at] == none {
			return overpaid(best, paid, max(i-1, 0), i)
		}
	}
	return new(Difference)
}
