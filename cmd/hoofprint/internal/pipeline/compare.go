package pipeline

import (
	"fmt"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/report"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver/diff"
)

// compare sets the panels against each other, and returns what it finds in words. Where there is
// one puzzle, each trace is checked against it, and the result goes to that trace's panel and report.
// Otherwise none is taken to be right, and each report gains the work that its search did.
func compare(panels []Panel, solved []render.Panel, reports []report.Report) string {
	if len(panels) == 1 {
		return ""
	}
	var traces, puzzles []int
	for i, p := range panels {
		if p.Input.IsTrace() {
			traces = append(traces, i)
		} else {
			puzzles = append(puzzles, i)
		}
	}
	if len(puzzles) != 1 || len(traces) == 0 {
		for i, p := range solved {
			reports[i].AddWork(p.Solution)
		}
		return ""
	}
	var text strings.Builder
	for _, i := range traces {
		result := diff.Check(solved[i].Solution, solved[puzzles[0]].Solution)
		solved[i].Difference = result.Difference
		reports[i].SetCheck(result)
		if len(traces) > 1 {
			fmt.Fprintf(&text, "[%s] ", console.Printable(panels[i].Label))
		}
		text.WriteString(report.CheckText(result))
	}
	return text.String()
}
