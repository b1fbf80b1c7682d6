package diff

import (
	"fmt"
	"image"
	"math/big"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"example.com/hoofprint.git/solver"
)

// A routeCheck compares two searches for the best paths to a goal.
type routeCheck struct {
	mine, expected *solver.Solution
	search         solver.Summary // the solver's result
	gait           gait           // the solver's

	// path is one of the solver's best. It is nil if the solver found none, or does not give its moves.
	path path
	// backwards is set if the solver searches from the goal, so that its costs count from there.
	backwards bool
	// allowed and fault are what the rules make of the path; see rulebook.follow.
	allowed path
	fault   *Difference
}

func checkRoute(mine, expected *solver.Solution) Result {
	search, _ := mine.Result()
	switch {
	case !mine.Story.HasResult():
		return checkAnswersAlone(mine, expected, "yours has several searches, and the puzzle one")
	case mine.Outcome == solver.Flood:
		return checkAnswersAlone(mine, expected, "yours has no goal event")
	case mine.Unpriced && search.Given == 0:
		return checkAnswersAlone(mine, expected, "yours has no costs")
	}
	c := &routeCheck{mine: mine, expected: expected, search: search, gait: gaitOf(mine)}
	c.readPath()

	got, want := score(mine), score(expected)
	switch {
	case below(got, want) && want == none:
		return c.differ("yours finds a path, where there is none", c.firstTooLow())
	case c.passesOverGoal(want):
		return checkAnswersAlone(mine, expected, "your goal event counts a state on which your solver does not stop; name the goal with its tag")
	case below(got, want):
		return c.differ("your score is too low: "+scores(got, want), c.firstTooLow())
	case got == none && want == none:
		return Result{Verdict: Agree, Summary: "the two searches agree that there is no path"}
	case got == none:
		return c.differ("yours finds no path, where the best costs "+amount(want), c.firstTooHigh())
	case below(want, got):
		return c.checkLongerPath(got, want)
	case c.fault != nil:
		return c.differ("your path breaks the rules", c.fault)
	}
	return c.checkBestTiles()
}

// checkLongerPath checks a solver whose score is too high. That is no fault in DFS, greedy search or
// weighted A*. It is one in BFS on unequal costs, whose author most likely wanted the best path.
func (c *routeCheck) checkLongerPath(got, want float64) Result {
	isGreedy := c.mine.Order() == solver.Greedy || strings.Contains(strings.ToLower(c.mine.Caption.Algorithm), "greedy")
	var excuse string
	switch {
	case !c.mine.Unproven || c.fault != nil:
	case isGreedy || c.mine.Order() == solver.DFS:
		excuse = ", which your algorithm does not promise to find"
	default:
		excuse = c.overestimate()
	}
	if excuse == "" {
		return c.differ("your score is too high: "+scores(got, want), c.firstTooHigh())
	}
	return Result{Verdict: Longer, Summary: "your score is " + scores(got, want) + excuse}
}

// overestimate names a move over which the solver's estimate falls by more than
// the move costs, as a weighted one does. It returns nothing if there is none.
func (c *routeCheck) overestimate() string {
	s := c.mine
	for from, to := range s.DAG.Edges(c.search.First, c.search.End) {
		before, knownBefore := s.Estimate(from)
		after, knownAfter := s.Estimate(to)
		fall, price := s.Scale.Float(before)-s.Scale.Float(after), costOf(s, to)-costOf(s, from)
		if knownBefore && knownAfter && below(price, fall) {
			fallText, priceText := amounts(fall, price)
			return fmt.Sprintf(", which A* does not promise here: your estimate falls by %s on the move into %s, which costs %s",
				fallText, position(s.DAG.Point(to)), priceText)
		}
	}
	return ""
}

// passesOverGoal reports whether the solver rightly passes over one of the trace's goals, and stops on the
// same tile at the best cost. A goal event with no tag counts every state on its tile, even in the middle of a run.
func (c *routeCheck) passesOverGoal(best float64) bool {
	if c.path == nil || c.search.Given > 0 || c.mine.Log == nil {
		return false
	}
	last := c.search.Goals[0]
	for event := range c.mine.Log.Events() {
		if event.Kind == solver.Settle {
			last = event.Node
		}
	}
	rules := newRulebook(c.expected)
	_, fault := rules.follow(pathTo(c.mine, last))
	if fault != nil || !solver.Equal(costOf(c.mine, last), best) {
		return false
	}
	const mostGoals = 100 // more than a tile has states in any usual solver
	for _, goal := range c.search.Goals[:min(len(c.search.Goals), mostGoals)] {
		_, fault := rules.follow(pathTo(c.mine, goal))
		if fault != nil && *fault.At == c.mine.DAG.Point(last) {
			return true
		}
	}
	return false
}

func (c *routeCheck) readPath() {
	if len(c.search.Goals) == 0 {
		return
	}
	p := pathTo(c.mine, c.search.Goals[0])
	board := c.expected.Board
	isStart := slices.Contains(board.Starts, p[0].at)
	if p[0].cost > 0 && !isStart {
		return // the moves before this tile were not traced
	}
	c.path = p
	c.backwards = !isStart && slices.Contains(board.Goals, p[0].at) && slices.Contains(board.Starts, p[len(p)-1].at)
	if !c.backwards {
		c.allowed, c.fault = newRulebook(c.expected).follow(p)
	}
}

// differ completes a difference, which is nil if no tile is to blame.
func (c *routeCheck) differ(summary string, d *Difference) Result {
	if d == nil {
		d = new(Difference)
	}
	if c.knowsTiles() {
		d.Missing, d.Extra = compareBestTiles(c.mine, c.expected)
	}
	_, d.Answers = ownAnswers(c.mine, c.expected)
	return differ(summary, d)
}

// knowsTiles reports whether both searches say which tiles their best paths cross.
func (c *routeCheck) knowsTiles() bool {
	hasMoves := c.path != nil || c.mine.Outcome == solver.NoPath
	isWhole := !c.gait.leaps || len(c.allowed) == len(c.path)
	// A saved trace with no tie in it has every path, if it is hoofprint's own.
	hasAll := !c.expected.OnePath || c.expected.Problem == nil
	return hasMoves && isWhole && hasAll
}

// checkBestTiles checks a solver whose score is right.
func (c *routeCheck) checkBestTiles() Result {
	right, wrong := ownAnswers(c.mine, c.expected)
	if len(wrong) > 0 {
		return c.differ("your path has the right score, but an answer of yours is wrong", nil)
	}
	if !c.knowsTiles() {
		return agree(slices.Insert(right, 0, "the score")...)
	}
	missing, extra := compareBestTiles(c.mine, c.expected)
	switch {
	case len(extra) > 0:
		return c.differ("your score is right, but a path of yours is not a best one", nil)
	case len(missing) == 0:
		return agree(slices.Insert(right, 0, "the score", "the best tiles")...)
	case len(right) == 0 && !hasOnePath(c.mine) && c.dropsTies(missing):
		return c.differ("your score is right, but yours keeps some ties and loses others", nil)
	}
	return Result{Verdict: Partial, Summary: "your score is right; " + share(c.mine, c.expected, len(missing))}
}

// share says how much of the best paths a solver finds. It counts tiles where there
// is more than one path, since solvers count the paths through the same tiles in different ways.
func share(mine, expected *solver.Solution, missing int) string {
	if hasOnePath(mine) {
		return "yours finds 1 of " + humanize.BigComma(expected.Paths()) + " best paths"
	}
	var tiles int64
	for _, isBest := range expected.BestTiles() {
		if isBest {
			tiles++
		}
	}
	return "yours finds " + humanize.Comma(tiles-int64(missing)) + " of " + humanize.Comma(tiles) + " best tiles"
}

func hasOnePath(s *solver.Solution) bool { return s.Paths().Cmp(big.NewInt(1)) == 0 }

func compareBestTiles(mine, expected *solver.Solution) (missing, extra []image.Point) {
	has := mine.BestTiles()
	for cell, want := range expected.BestTiles() {
		switch {
		case want && !has[cell]:
			missing = append(missing, mine.Board.Point(cell))
		case !want && has[cell]:
			extra = append(extra, mine.Board.Point(cell))
		}
	}
	return missing, extra
}
