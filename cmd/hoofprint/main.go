// Command hoofprint turns a grid search into pictures. Run "hoofprint help".
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/hoofprint.git/cmd/hoofprint/internal/batch"
	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/report"
)

// A command defines its flags, and returns the function that runs it on its arguments.
type command struct {
	name, arguments, summary string
	details                  string
	examples                 []string
	choices                  func() []string // the arguments to complete, if they are not files
	setUp                    func(*flagGroups) runner
}

type runner func(ctx context.Context, args []string) error

var commands = []command{renderCommand, solveCommand, batchCommand, compareCommand, traceCommand, generateCommand, palettesCommand, completionCommand}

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

// tuneCollector lets a usual still finish with hardly a collection. A larger heap is mostly
// pixels and tables with no pointers, so collecting it early costs less than the fresh pages that it saves.
func tuneCollector() {
	const first, later = 300, 40 // the first waits for 12 MB
	debug.SetGCPercent(first)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, later)
}

func run(args []string) error {
	if len(args) == 0 {
		fmt.Fprint(os.Stderr, overview())
		return console.Usagef("give a command")
	}
	switch args[0] {
	case "help", "-h", "--help":
		return help(args[1:])
	case cobra.ShellCompRequestCmd, cobra.ShellCompNoDescRequestCmd:
		return complete(args)
	case "--version", "version":
		if len(args) > 1 {
			return console.Usagef("%s takes no arguments, but got %q", args[0], args[1])
		}
		return console.Print(versionLine())
	}
	c, err := findCommand(args[0])
	if err != nil {
		return err
	}
	flags := newFlagGroups()
	runCommand := c.setUp(flags)
	rest, err := flags.parse(args[1:])
	if errors.Is(err, pflag.ErrHelp) {
		return console.Print(c.help())
	}
	if err != nil {
		return console.Usagef("%w; see hoofprint help %s", err, c.name)
	}
	return runCommand(context.Background(), rest)
}

func findCommand(name string) (command, error) {
	if i := slices.IndexFunc(commands, func(c command) bool { return c.name == name }); i >= 0 {
		return commands[i], nil
	}
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return command{}, console.Usagef("%q is a folder, not a command; to draw its boards, use hoofprint batch PATH -o DIR", name)
	} else if err == nil || name == "-" || name == "--example" || filepath.Ext(name) != "" {
		return command{}, console.Usagef("%q is not a command; to draw an input, put render first: hoofprint render INPUT", name)
	}
	var names []string
	for _, c := range commands {
		names = append(names, c.name)
	}
	return command{}, console.Usagef("%q is not a command; they are %s and help", name, strings.Join(names, ", "))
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
