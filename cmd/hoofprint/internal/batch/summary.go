package batch

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize/english"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/report"
)

func (b *Batch) announce(r report.Report, bar *console.Progress) error {
	if r.Error != "" || b.JSON || r.Snippet != "" || len(r.Warnings) > 0 {
		bar.Clear()
	}
	r.Warn()
	if r.Error != "" {
		fmt.Fprintln(os.Stderr, r.Error)
	}
	switch {
	case b.JSON:
		return r.PrintJSON()
	case r.Snippet != "":
		return console.Print(r.Snippet)
	}
	return nil
}

// summarise ends the run with a table of answers, on standard output unless that is taken.
func (b *Batch) summarise(results []result, skipped int, gallery string) error {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	failed := 0
	fmt.Fprintln(table, "INPUT\tPUZZLE\tANSWERS")
	for _, r := range results {
		if r.report.Error != "" {
			failed++
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", console.Printable(r.report.Input), r.report.Puzzle, console.Printable(summary(r.report)))
	}
	if !b.JSON {
		_ = table.Flush() // into a string
	}
	fmt.Fprintf(&text, "%d drawn, %d failed, %s skipped; %s\n",
		len(results)-failed, failed, english.Plural(skipped, "file", ""), console.Printable(gallery))

	if b.JSON || b.Settings.Snippet != "" {
		fmt.Fprint(os.Stderr, text.String())
	} else if err := console.Print(text.String()); err != nil {
		return err
	}
	if failed > 0 {
		return ErrSomeFailed
	}
	return nil
}

func summary(r report.Report) string {
	if r.Error != "" {
		return "failed"
	}
	var parts []string
	if !r.Solved {
		parts = append(parts, "no path")
	}
	for _, answer := range r.Stated() {
		parts = append(parts, answer.Key+" "+answer.Readable())
	}
	if r.IsUnproven() {
		parts = append(parts, "("+report.UnprovenNote+")")
	}
	if r.Rival != nil {
		parts = append(parts, "rival "+r.Rival.Brief())
	}
	if len(r.Unfit) > 0 {
		parts = append(parts, "(without "+strings.Join(r.Unfit, ", ")+")")
	}
	for _, file := range r.Outputs {
		if len(file.GaveUp) > 0 {
			parts = append(parts, "(to fit --max-size: "+strings.Join(file.GaveUp, "; ")+")")
		}
	}
	return strings.Join(parts, "  ")
}
