package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"
)

// race times its entrants in turn, round after round, so that they share any drift
// in the machine's speed. It returns each one's median.
func (b *bench) race(entrants ...func()) []time.Duration {
	const fewest, enough = 3, 3 * time.Second
	times := make([][]time.Duration, len(entrants))
	began := time.Now()
	for round := 0; round < max(b.rounds, 1) && (round < fewest || time.Since(began) < enough*time.Duration(len(entrants))); round++ {
		for i, entrant := range entrants {
			times[i] = append(times[i], once(entrant))
		}
	}
	medians := make([]time.Duration, len(entrants))
	for i, list := range times {
		slices.Sort(list)
		medians[i] = list[len(list)/2]
	}
	return medians
}

func once(work func()) time.Duration {
	runtime.GC()
	began := time.Now()
	work()
	return time.Since(began)
}

// A process is a command line.
type process []string

func (b *bench) command(args ...string) process { return append(process{b.hoofprint}, args...) }

func (p process) command() *exec.Cmd { return exec.Command(p[0], p[1:]...) }

func (p process) run() {
	var complaint bytes.Buffer
	cmd := p.command()
	cmd.Stderr = &complaint
	if err := cmd.Run(); err != nil {
		log.Panicf("%v: %v: %s", p, err, &complaint)
	}
}

func (p process) output() []byte { return output(p.command()) }

func output(cmd *exec.Cmd) []byte {
	cmd.Stderr = os.Stderr
	return must(cmd.Output())
}

// peakBytes asks GNU time, since a child of this large process would report our peak as its own.
func (p process) peakBytes() int {
	append(process{"time", "-f", "%M", "-o", "peak"}, p...).run()
	return 1024 * must(strconv.Atoi(strings.TrimSpace(string(must(os.ReadFile("peak"))))))
}

func fileBytes(path string) int { return int(must(os.Stat(path)).Size()) }

func millis(d time.Duration) string {
	if d < 10*time.Millisecond {
		return fmt.Sprintf("%.2f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.0f ms", d.Seconds()*1000)
}

func kilobytes(n int) string { return fmt.Sprintf("%.0f KB", float64(n)/1e3) }

func megabytes(n int) string { return fmt.Sprintf("%.0f MB", float64(n)/1e6) }

func times[T int | float64 | time.Duration](a, b T) string {
	ratio := float64(a) / float64(b)
	if ratio >= 3 {
		return fmt.Sprintf("%.1f×", ratio)
	}
	return fmt.Sprintf("%.2f×", ratio)
}

func percent(part, whole int) string { return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(whole)) }
