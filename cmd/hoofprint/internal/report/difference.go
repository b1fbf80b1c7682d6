package report

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"example.com/hoofprint.git/solver/diff"
)

// A Difference is what a checked solver has wrong, as --json gives it.
type Difference struct {
	At      *[2]int       `json:"at,omitempty"`
	Cause   diff.Cause    `json:"cause,omitempty"`
	Costs   []*number     `json:"costs,omitempty"` // null for a cost that does not exist
	Move    [][2]int      `json:"move,omitempty"`
	Missing int           `json:"missing"`
	Extra   int           `json:"extra"`
	Answers []WrongAnswer `json:"answers,omitempty"`
}

// A WrongAnswer is one that a solver gave itself.
type WrongAnswer struct {
	Key      string `json:"key"`
	Yours    number `json:"yours"`
	Expected number `json:"expected"`
}

// SetCheck adds the result of checking a solver to its report.
func (r *Report) SetCheck(result diff.Result) {
	r.Verdict = result.Verdict
	r.Summary = result.Summary
	d := result.Difference
	if d == nil {
		return
	}
	r.Difference = &Difference{Cause: d.Cause, Missing: len(d.Missing), Extra: len(d.Extra)}
	if d.At != nil {
		r.Difference.At = &[2]int{d.At.X, d.At.Y}
		r.Difference.Costs = []*number{finite(d.Costs[0]), finite(d.Costs[1])}
	}
	for _, at := range d.Move {
		r.Difference.Move = append(r.Difference.Move, [2]int{at.X, at.Y})
	}
	for _, a := range d.Answers {
		r.Difference.Answers = append(r.Difference.Answers, WrongAnswer{a.Key, number(a.Mine), number(a.Expected)})
	}
}

func finite(f float64) *number {
	if math.IsInf(f, 0) {
		return nil
	}
	return new(number(strconv.FormatFloat(f, 'f', -1, 64)))
}

// CheckText words the result of checking a solver.
func CheckText(result diff.Result) string {
	var b strings.Builder
	fmt.Fprintln(&b, result.Summary)
	d := result.Difference
	if d == nil {
		return b.String()
	}
	if d.At != nil {
		fmt.Fprintf(&b, "first difference at %s: %s\n", position(*d.At), d.Fault())
	}
	if len(d.Move) > 0 {
		from := position(d.Move[0])
		if d.IsMissedMove() {
			fmt.Fprintf(&b, "a best path comes there from %s\n", from)
		} else {
			fmt.Fprintf(&b, "yours comes there from %s\n", from)
		}
	}
	for _, a := range d.Answers {
		fmt.Fprintf(&b, "answer %q: yours %s, expected %s\n", a.Key, number(a.Mine), number(a.Expected))
	}
	if d.At != nil {
		return b.String() // the tiles of a wrong path follow from its first fault
	}
	if len(d.Missing) > 0 {
		fmt.Fprintf(&b, "%s missing from yours: %s\n", count(len(d.Missing), "best-path tile"), positions(d.Missing))
	}
	if len(d.Extra) > 0 {
		fmt.Fprintf(&b, "%s in yours: %s\n", count(len(d.Extra), "extra best-path tile"), positions(d.Extra))
	}
	return b.String()
}

func positions(tiles []image.Point) string {
	const most = 12
	var words []string
	for _, p := range tiles[:min(len(tiles), most)] {
		words = append(words, position(p))
	}
	if len(tiles) > most {
		words = append(words, "…")
	}
	return strings.Join(words, " ")
}
