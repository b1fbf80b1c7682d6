// Command hoofprint turns a grid search into pictures. Run "hoofprint help".
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/pflag"

	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver/puzzles"
)

// A command defines its flags, and returns the function that runs it on its arguments.
type command struct {
	name, arguments, summary string
	details                  string
	examples                 []string
	setUp                    func(*flagGroups) func(args []string) error
}

var commands = []command{renderCommand, solveCommand, batchCommand, compareCommand, traceCommand, generateCommand, palettesCommand}

const (
	exitFailed      = 1
	exitUsage       = 2
	exitNoPath      = 3
	exitInterrupted = 130
)

// These two end a run whose outcome has already been printed.
var (
	errNoPath   = errors.New("no path")
	errReported = errors.New("some inputs failed")
)

type usageError struct{ error }

func usageErrorf(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func main() {
	// A closed pipe should be a failed write, which cleans up, not a sudden death.
	signal.Ignore(syscall.SIGPIPE)
	// The heap is mostly pixels and tables with no pointers, so collecting it early
	// costs less than the fresh pages that it saves.
	debug.SetGCPercent(40)
	os.Exit(exitCode(run(os.Args[1:])))
}

func run(args []string) error {
	if len(args) == 0 {
		fmt.Fprint(os.Stderr, overview())
		return usageErrorf("give a command")
	}
	switch args[0] {
	case "help", "-h", "--help":
		return help(args[1:])
	case "--version", "version":
		return printOut(versionLine())
	}
	c, err := findCommand(args[0])
	if err != nil {
		return err
	}
	flags := newFlagGroups()
	runCommand := c.setUp(flags)
	rest, err := flags.parse(args[1:])
	if errors.Is(err, pflag.ErrHelp) {
		return printOut(c.help())
	}
	if err != nil {
		return usageErrorf("%w; see hoofprint help %s", err, c.name)
	}
	return runCommand(rest)
}

func findCommand(name string) (command, error) {
	if i := slices.IndexFunc(commands, func(c command) bool { return c.name == name }); i >= 0 {
		return commands[i], nil
	}
	var names []string
	for _, c := range commands {
		names = append(names, c.name)
	}
	return command{}, usageErrorf("%q is not a command; they are %s and help", name, strings.Join(names, ", "))
}

// exitCode prints an error, if it has not been printed, and classifies it.
func exitCode(err error) int {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errNoPath):
		return exitNoPath
	case errors.Is(err, errReported):
		return exitFailed
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "hoofprint: interrupted; no unfinished output was kept")
		return exitInterrupted
	}
	fmt.Fprintln(os.Stderr, message(err))
	if isA[usageError](err) || isA[*puzzles.RuleError](err) || isA[*render.OptionError](err) {
		return exitUsage
	}
	return exitFailed
}

// message leaves FILE:LINE:COL at the start of the line, where editors look for it.
func message(err error) string {
	if isA[*placedError](err) {
		return printable(err.Error())
	}
	return "hoofprint: " + printable(err.Error())
}

func isA[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// interruptible turns Ctrl-C into a cancelled context. It is in force only while there
// are temporary files to remove; at any other time the signal simply ends the process.
func interruptible() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}
