// Command hoofprint turns a grid search into pictures. Run "hoofprint help".
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"syscall"

	"example.com/hoofprint.git/cmd/hoofprint/internal/batch"
	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/report"
)

const (
	exitFailed      = 1
	exitUsage       = 2
	exitNoPath      = 3
	exitInterrupted = 130
)

// errNoPath ends a run whose report has already been printed.
var errNoPath = errors.New("no path")

func main() {
	// A closed pipe should be a failed write, which cleans up, not a sudden death.
	signal.Ignore(syscall.SIGPIPE)
	tuneCollector()
	os.Exit(exitCode(run(os.Args[1:])))
}

// tuneCollector delays the first garbage collection, so that a small picture needs none.
// After that it collects often: a large heap is mostly pixels and tables with no pointers,
// which are cheaper to collect than fresh pages are to fault in.
func tuneCollector() {
	const first, later = 500, 40 // in percent; the first collection comes at 20 MB
	debug.SetGCPercent(first)
	// This array is garbage at once, so its cleanup runs after the first collection.
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, later)
}

// exitCode prints an error, if it has not been printed, and classifies it.
func exitCode(err error) int {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errNoPath):
		return exitNoPath
	case errors.Is(err, batch.ErrSomeFailed):
		return exitFailed
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "hoofprint: interrupted; no unfinished output was kept")
		return exitInterrupted
	}
	fmt.Fprintln(os.Stderr, console.ErrorLine(err))
	if console.IsUsage(err) {
		return exitUsage
	}
	return exitFailed
}

// outcome turns printed reports into the error that sets the exit code.
func outcome(reports ...report.Report) error {
	if slices.ContainsFunc(reports, func(r report.Report) bool { return !r.Solved }) {
		return errNoPath
	}
	return nil
}
