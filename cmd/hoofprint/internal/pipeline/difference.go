package pipeline

import (
	"slices"

	"example.com/hoofprint.git/cmd/hoofprint/internal/report"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver/diff"
)

// compare finds where two panels disagree, adds that to the first report and to a trace's panel, and returns it in words.
func compare(panels []Panel, solved []render.Panel, reports []report.Report) string {
	if len(panels) != 2 {
		return ""
	}
	d, ok := diff.Solutions(solved[0].Solution, solved[1].Solution)
	reports[0].Difference = report.NewDifference(d)

	// The solver under test is the first that is a trace.
	mine := slices.IndexFunc(panels, func(p Panel) bool { return p.Input.IsTrace() })
	switch {
	case !ok && mine < 0:
		return ""
	case !ok:
		return "the two searches were not checked against each other, which takes costs and one board that does not change\n"
	case mine < 0:
		return report.Describe(d, "["+panels[0].Label+"]", "["+panels[1].Label+"]")
	case mine == 1 && d != nil:
		d, _ = diff.Solutions(solved[1].Solution, solved[0].Solution)
	}
	solved[mine].Difference = d
	return report.Describe(d, "yours", "expected")
}
