//go:build linux

package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"syscall"
	"time"
)

// A command is a program and its arguments.
type command []string

// A result is what one run of a command took and printed.
type result struct {
	time   time.Duration
	cpu    time.Duration
	memory int // the peak resident size, in bytes
	stdout []byte
}

// run runs a command. Linux counts a parent's peak memory in its child's,
// so this process must stay small: it never solves or draws a board itself.
func (c command) run() (result, error) {
	var stderr bytes.Buffer
	cmd := exec.Command(c[0], c[1:]...)
	cmd.Stderr = &stderr
	began := time.Now()
	stdout, err := cmd.Output()
	if err != nil {
		return result{}, fmt.Errorf("%v: %w: %s", c, err, &stderr)
	}
	state := cmd.ProcessState
	return result{
		time:   time.Since(began),
		cpu:    state.UserTime() + state.SystemTime(),
		memory: 1024 * int(state.SysUsage().(*syscall.Rusage).Maxrss),
		stdout: stdout,
	}, nil
}

// race runs commands in turn, round after round, so that they share any drift in the machine's
// speed. It returns the run of each that took the median time. Slow commands get fewer rounds.
func (b *bench) race(commands ...command) []result {
	const enough = time.Second // for each command
	runs := make([][]result, len(commands))
	began := time.Now()
	for round := 1; ; round++ {
		for i, c := range commands {
			r := must(c.run())
			if b.useCPU {
				r.time = r.cpu
			}
			runs[i] = append(runs[i], r)
		}
		hasMedian := round%2 == 1
		if round >= b.rounds || hasMedian && time.Since(began) > enough*time.Duration(len(commands)) {
			break
		}
	}
	var medians []result
	for _, list := range runs {
		slices.SortFunc(list, func(a, b result) int { return cmp.Compare(a.time, b.time) })
		medians = append(medians, list[len(list)/2])
	}
	return medians
}

// A picture is an output, as hoofprint's JSON describes it.
type picture struct {
	Bytes, Width, Frames int
}

func (r result) picture() picture {
	var report struct{ Outputs []picture }
	check(json.Unmarshal(r.stdout, &report))
	return report.Outputs[0]
}
