// Package diff checks a solver's search against a proven search of the same board.
//
// It calls something a difference only if no correct solver could have it. Correct solvers
// differ in how they model a turn or a run, in whether they keep ties, and in when they stop.
// So it compares tiles and not states, and looks for a tile to blame only once an answer is wrong.
package diff

import (
	"image"
	"strings"

	"github.com/dustin/go-humanize/english"

	"example.com/hoofprint.git/solver"
)

// A Verdict is the outcome of a check.
type Verdict string

// The verdicts.
const (
	Agree     Verdict = "agree"     // all that could be compared is the same
	Partial   Verdict = "partial"   // the score is right, and the solver finds only some of the best paths
	Longer    Verdict = "longer"    // the path is not the best, which the solver's algorithm does not promise
	Differ    Verdict = "differ"    // the solver is wrong
	Unchecked Verdict = "unchecked" // the searches cannot be compared
)

// A Result is what a check found.
type Result struct {
	Verdict Verdict
	// Summary says in a line what was proven, or why nothing could be. It calls the solver "yours".
	Summary string
	// Difference is nil unless the verdict is [Differ].
	Difference *Difference
}

// A Difference is what a solver has wrong.
type Difference struct {
	// At is the tile where it first goes wrong, or nil if no tile is to blame.
	At *image.Point
	// Cause is what is wrong at that tile.
	Cause Cause
	// Costs are the solver's total on that tile, then the expected one.
	// One that does not exist is +Inf: the first if [Missed], and the second if the rules allow none.
	Costs [2]float64
	// Move is the tiles of the move into At, from where it begins; see [Difference.IsMissedMove].
	// It is empty if the fault is in no move, or the solver does not give its moves.
	Move []image.Point
	// moveName says what kind of move a forbidden one is, where that is known: "run of 3 tiles".
	moveName string
	// Missing are the expected best-path tiles that the solver lacks, and Extra those that it alone has.
	Missing, Extra []image.Point
	// Answers are the solver's answers that are wrong, besides the cost of its path.
	Answers []Answer
}

// A Cause is a way to go wrong at a tile.
type Cause string

// The causes.
const (
	Overpaid   Cause = "overpaid"    // the tile is on a best path, and the solver pays too much for it
	Missed     Cause = "missed"      // the tile is on a best path, and the solver never reaches it
	Underpaid  Cause = "underpaid"   // the solver pays less for the tile than the rules charge
	Forbidden  Cause = "forbidden"   // the rules do not allow the solver's move into the tile
	WrongStart Cause = "wrong_start" // the solver's path begins on the tile, which is no start
	WrongGoal  Cause = "wrong_goal"  // the solver's path ends on the tile, which is no goal
)

// An Answer is a figure on which two solutions disagree, with both values in plain decimal.
type Answer struct {
	Key            string
	Mine, Expected string
}

// Solutions is [Check] for a caller that wants only the difference, which is nil if
// the solver has no fault. It reports false if the searches cannot be compared.
func Solutions(mine, expected *solver.Solution) (d *Difference, ok bool) {
	result := Check(mine, expected)
	return result.Difference, result.Verdict != Unchecked
}

// Check checks a solver's search against the expected one. It can name a forbidden move
// only if the expected search has its Problem, as all but a trace do.
func Check(mine, expected *solver.Solution) Result {
	switch {
	case !SameGround(mine.Board, expected.Board):
		return unchecked("their boards differ")
	case len(mine.Changes)+len(expected.Changes) > 0:
		return unchecked("the board changes during a search")
	case expected.Unproven:
		return unchecked("the other search is not proven to find a best path")
	case expected.Unpriced || expected.Outcome == solver.Flood:
		return unchecked("the other search has no score")
	case expected.Story.HasResult():
		return checkRoute(mine, expected)
	}
	return checkSurvey(mine, expected)
}

func unchecked(reason string) Result {
	return Result{Verdict: Unchecked, Summary: "the two searches were not checked against each other, since " + reason}
}

func agree(on ...string) Result {
	return Result{Verdict: Agree, Summary: "the two searches agree on " + english.WordSeries(on, "and")}
}

func differ(summary string, d *Difference) Result {
	return Result{Verdict: Differ, Summary: summary, Difference: d}
}

// SameGround reports whether two boards are one, which may be spelt in two ways.
func SameGround(a, b *solver.Board) bool {
	if a.Bounds() != b.Bounds() {
		return false
	}
	var checked [256][256]bool
	for cell, x := range a.Tiles {
		y := b.Tiles[cell]
		if checked[x][y] {
			continue
		}
		checked[x][y] = true
		terrain := strings.IndexByte(a.Levels, x) >= 0 && strings.IndexByte(b.Levels, y) >= 0
		if a.Char(x) != b.Char(y) && (terrain || a.IsWall(x) != b.IsWall(y)) {
			return false
		}
	}
	return true
}
