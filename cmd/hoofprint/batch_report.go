package main

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize/english"

	"example.com/hoofprint.git/render"
)

func (c *batch) announce(r report, bar *progress) error {
	if r.Error != "" || c.json || r.Snippet != "" {
		bar.clear()
	}
	if r.Error != "" {
		fmt.Fprintln(os.Stderr, r.Error)
	}
	switch {
	case c.json:
		return r.printJSON()
	case r.Snippet != "":
		return printOut(r.Snippet)
	}
	return nil
}

// summarise ends the run with a table of answers, on standard output unless that is taken.
func (c *batch) summarise(reports []report, passedOver int, gallery string) error {
	var text strings.Builder
	table, failed := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0), 0
	fmt.Fprintln(table, "INPUT\tPUZZLE\tANSWERS")
	for _, r := range reports {
		if r.Error != "" {
			failed++
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", printable(r.Input), r.Puzzle, printable(r.summary()))
	}
	if !c.json {
		_ = table.Flush() // into a string
	}
	fmt.Fprintf(&text, "%d drawn, %d failed, %s passed over; wrote %s\n",
		len(reports)-failed, failed, english.Plural(passedOver, "file", ""), printable(gallery))

	if c.json || c.snippet != "" {
		fmt.Fprint(os.Stderr, text.String())
	} else if err := printOut(text.String()); err != nil {
		return err
	}
	if failed > 0 {
		return errReported
	}
	return nil
}

func (r report) summary() string {
	if r.Error != "" {
		return "failed"
	}
	var parts []string
	if !r.Solved {
		parts = append(parts, "no path")
	}
	for _, answer := range r.Answers {
		parts = append(parts, answer.Key+" "+render.Number(answer.Value))
	}
	if len(r.Unfit) > 0 {
		parts = append(parts, "(without "+strings.Join(r.Unfit, ", ")+")")
	}
	for _, output := range r.Outputs {
		if len(output.GaveUp) > 0 {
			parts = append(parts, "(gave up "+strings.Join(output.GaveUp, "; ")+")")
		}
	}
	return strings.Join(parts, "  ")
}
