package diff

import (
	"cmp"
	"strconv"

	"github.com/dustin/go-humanize"
)

// Fault says what is wrong at the tile At: "yours 3,001, expected 1,001".
func (d *Difference) Fault() string {
	switch d.Cause {
	case Missed:
		return "never reached, expected " + amount(d.Costs[1])
	case Forbidden:
		return "the rules forbid this " + cmp.Or(d.moveName, "move")
	case WrongStart:
		return "your path begins here, not on a start"
	case WrongGoal:
		return "your path ends here, not on a goal"
	}
	mine, expected := amounts(d.Costs[0], d.Costs[1])
	return "yours " + mine + ", expected " + expected
}

// IsMissedMove reports whether Move is one that the solver should have made, and not one that it made.
func (d *Difference) IsMissedMove() bool { return d.Cause == Overpaid || d.Cause == Missed }

// amounts writes two costs for readers, with two decimals at most, or as many as tell them apart.
func amounts(a, b float64) (string, string) {
	places := 2
	for places < 9 && rounded(a, places) == rounded(b, places) {
		places++
	}
	return rounded(a, places), rounded(b, places)
}

// amount writes a cost for readers: 7,036.
func amount(cost float64) string { return rounded(cost, 2) }

func rounded(cost float64, places int) string {
	near, _ := strconv.ParseFloat(strconv.FormatFloat(cost, 'f', places, 64), 64)
	return humanize.Commaf(near)
}

// scores words a score beside the best one.
func scores(got, want float64) string {
	mine, best := amounts(got, want)
	return mine + ", where the best is " + best
}
