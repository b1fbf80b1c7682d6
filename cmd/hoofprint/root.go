package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
)

// run runs a command line.
func run(args []string) error {
	root := newRootCommand()
	// Cobra's help function cannot return a failed write.
	var helpErr error
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { helpErr = console.Print(helpText(cmd)) })

	cmd, rest, err := root.Find(args)
	if err != nil {
		return err
	}
	if !cmd.DisableFlagParsing {
		if err := checkSpelling(cmd.Flags(), rest); err != nil {
			return flagError(cmd, err)
		}
	}
	root.SetArgs(args)
	return cmp.Or(root.Execute(), helpErr)
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:  "hoofprint",
		Args: cobra.ArbitraryArgs,
		RunE: runWithoutCommand,
		// In "hoofprint maze.txt -o x.gif" the mistake is the missing command, and not an unknown flag.
		DisableFlagParsing: true,
		SilenceErrors:      true,
		SilenceUsage:       true,
	}
	root.Flags().BoolP("help", "h", false, "list the commands")
	root.Flags().Bool("version", false, "print the version")
	root.SetFlagErrorFunc(flagError)
	root.SetHelpCommand(newHelpCommand())

	cobra.EnableCommandSorting = false
	root.AddCommand(
		newRenderCommand(),
		newSolveCommand(),
		newBatchCommand(),
		newCompareCommand(),
		newTraceCommand(),
		newGenerateCommand(),
		newPalettesCommand(),
		newCompletionCommand(),
	)
	addValueCompletions(root)
	return root
}

func runWithoutCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		fmt.Fprint(os.Stderr, helpText(root))
		return console.Usagef("give a command")
	}
	switch args[0] {
	case "-h", "--help":
		return printHelp(root, args[1:])
	case "--version", "version":
		if len(args) > 1 {
			return console.Usagef("%s takes no arguments, but got %q", args[0], args[1])
		}
		return console.Print(versionLine())
	}
	return notACommand(root, args[0])
}

// notACommand says what to type in place of a word that names no command.
func notACommand(root *cobra.Command, word string) error {
	info, err := os.Stat(word)
	exists := err == nil
	switch {
	case exists && info.IsDir():
		return console.Usagef("%q is a folder, not a command; to draw its boards, use hoofprint batch PATH -o DIR", word)
	case exists || word == "-" || word == "--example" || filepath.Ext(word) != "":
		return console.Usagef("%q is not a command; to draw an input, put render first: hoofprint render INPUT", word)
	}
	var names []string
	for _, cmd := range listedCommands(root) {
		names = append(names, cmd.Name())
	}
	return console.Usagef("%q is not a command; they are %s and help", word, strings.Join(names, ", "))
}

// listedCommands leaves out help itself, and the command that completion scripts call.
func listedCommands(root *cobra.Command) []*cobra.Command {
	return slices.DeleteFunc(slices.Clone(root.Commands()), func(cmd *cobra.Command) bool { return !cmd.IsAvailableCommand() })
}

// version is set when a release is built. Other builds take theirs from the module.
var version string

func versionLine() string {
	name := version
	if info, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = info.Main.Version
	}
	return fmt.Sprintf("hoofprint %s, built with %s for %s/%s\n", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
