//go:build linux

package main

import (
	"fmt"
	"strings"
	"time"
)

func table(title string, columns ...string) {
	fmt.Printf("\n### %s\n\n", title)
	row(columns...)
	fmt.Println(strings.Repeat("|---", len(columns)) + "|")
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func millis(d time.Duration) string { return fmt.Sprintf("%.0f ms", d.Seconds()*1000) }

func kilobytes(n int) string { return fmt.Sprintf("%.0f KB", float64(n)/1e3) }

func megabytes(n int) string { return fmt.Sprintf("%.0f MB", float64(n)/1e6) }

// A ratio is one figure divided by another.
type ratio float64

func ratioOf[T int | time.Duration](a, b T) ratio { return ratio(float64(a) / float64(b)) }

func (r ratio) String() string {
	if r >= 3 {
		return fmt.Sprintf("%.1f×", float64(r))
	}
	return fmt.Sprintf("%.2f×", float64(r))
}

// atMost gives the ratio, and its target if it misses that. A target of 0 is none.
func (r ratio) atMost(target float64) string {
	if target > 0 && float64(r) > target {
		return fmt.Sprintf("%v, **over %v×**", r, target)
	}
	return r.String()
}

func (r ratio) atLeast(target float64) string {
	if float64(r) < target {
		return fmt.Sprintf("%v, **under %v×**", r, target)
	}
	return r.String()
}
