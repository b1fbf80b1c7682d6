package report

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/solver/diff"
)

// A Difference is where the first of two panels departs from the second, as --json gives it.
type Difference struct {
	At      []int    `json:"at,omitempty"`
	Costs   []number `json:"costs,omitempty"`
	Missing int      `json:"missing"`
	Extra   int      `json:"extra"`
}

// NewDifference returns nil for searches that agree.
func NewDifference(d *diff.Difference) *Difference {
	if d == nil {
		return nil
	}
	summary := &Difference{Missing: len(d.Missing), Extra: len(d.Extra)}
	if d.At != nil {
		summary.At, summary.Costs = []int{d.At.X, d.At.Y}, []number{float(d.Costs[0]), float(d.Costs[1])}
	}
	return summary
}

func float(f float64) number { return number(strconv.FormatFloat(f, 'f', -1, 64)) }

// Describe words a difference between two searches, each with a name such as "yours" or "expected".
func Describe(d *diff.Difference, mine, expected string) string {
	if d == nil {
		return "the two searches agree\n"
	}
	mine, expected = console.Printable(mine), console.Printable(expected)
	var b strings.Builder
	if d.At != nil {
		fmt.Fprintf(&b, "first difference at %s: %s %s, %s %s\n", position(*d.At), mine, float(d.Costs[0]), expected, float(d.Costs[1]))
	}
	if len(d.Missing) > 0 {
		fmt.Fprintf(&b, "%s missing from %s: %s\n", count(len(d.Missing), "best-path tile"), mine, positions(d.Missing))
	}
	if len(d.Extra) > 0 {
		fmt.Fprintf(&b, "%s in %s: %s\n", count(len(d.Extra), "extra best-path tile"), mine, positions(d.Extra))
	}
	return cmp.Or(b.String(), "the scores differ, though no tile's lowest cost does\n")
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
