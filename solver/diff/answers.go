package diff

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/hoofprint.git/solver"
)

// fixedMeasures are those that the puzzle alone decides. Others, such as
// the states settled, differ between correct solvers.
var fixedMeasures = []solver.Measure{solver.Score, solver.Tiles, solver.Paths, solver.Goals, solver.Searches}

// ownAnswers sorts the answers that a solver gave itself, and whose keys are also expected, into right and wrong.
func ownAnswers(mine, expected *solver.Solution) (right []string, wrong []Answer) {
	given := map[string]string{}
	for _, answer := range mine.Reports {
		given[answer.Key] = strings.ReplaceAll(strings.TrimSpace(answer.Value), ",", "")
	}
	for _, want := range expected.Answers() {
		got := given[want.Key]
		switch {
		case !decimal.MatchString(got) || !slices.Contains(fixedMeasures, want.Measure):
		case expected.OnePath && (want.Measure == solver.Tiles || want.Measure == solver.Paths):
		case roundsTo(want.Value, got):
			right = append(right, "your "+strconv.Quote(want.Key))
		default:
			wrong = append(wrong, Answer{want.Key, got, want.Value})
		}
	}
	return right, wrong
}

var decimal = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?$`)

// roundsTo reports whether a solver's number is the exact one, to as many decimals as it gives.
func roundsTo(exact, given string) bool {
	_, decimals, hasPoint := strings.Cut(given, ".")
	if !hasPoint {
		return exact == given // a count of paths can be too long for a float
	}
	x, _ := strconv.ParseFloat(exact, 64)
	y, _ := strconv.ParseFloat(given, 64)
	return solver.Equal(x, y) || strconv.FormatFloat(x, 'f', len(decimals), 64) == given
}

// checkAnswersAlone checks a solver whose search cannot be compared, for the given reason.
func checkAnswersAlone(mine, expected *solver.Solution, reason string) Result {
	right, wrong := ownAnswers(mine, expected)
	switch {
	case len(wrong) > 0:
		return differ("an answer of yours is wrong, and no tile can be blamed, since "+reason, &Difference{Answers: wrong})
	case len(right) > 0:
		return agree(right...)
	}
	return unchecked(reason)
}
