package caption

import (
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver/diff"
)

// DifferenceLabel says where two solvers first disagree.
func DifferenceLabel(d *diff.Difference) string {
	return position(*d.At) + ": yours " + Amount(d.Costs[0]) + ", expected " + Amount(d.Costs[1])
}

// DifferenceLegend counts the tiles that are marked.
func DifferenceLegend(d *diff.Difference, stage replay.Stage) []Entry {
	return append(
		when(stage.Solved() && len(d.Missing) > 0, entry(MissingSwatch, counted(len(d.Missing), "tile")+" missing")),
		when(stage.Solved() && len(d.Extra) > 0, entry(ExtraSwatch, counted(len(d.Extra), "tile")+" extra"))...)
}

// DifferenceAlt says all that is marked.
func DifferenceAlt(d *diff.Difference, stage replay.Stage) string {
	var marked []string
	if d.At != nil && stage.Solved() {
		marked = append(marked, "the first difference ("+DifferenceLabel(d)+")")
	}
	for _, e := range DifferenceLegend(d, stage) {
		marked = append(marked, e.After)
	}
	if len(marked) == 0 {
		return ""
	}
	return "Marked: " + list(marked) + "."
}
