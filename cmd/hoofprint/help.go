package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
)

func help(args []string) error {
	switch len(args) {
	case 0:
		return console.Print(overview())
	case 1:
		c, err := findCommand(args[0])
		if err != nil {
			return err
		}
		return console.Print(c.help())
	}
	return console.Usagef("help takes one command")
}

func overview() string {
	var b strings.Builder
	b.WriteString("hoofprint turns a grid search into pictures.\n\nUsage:\n  hoofprint COMMAND [ARGUMENTS] [FLAGS]\n\nCommands:\n")
	for _, c := range commands {
		fmt.Fprintf(&b, "  %-10s %s\n", c.name, c.summary)
	}
	b.WriteString(`
Examples:
  hoofprint render --example reindeer
  hoofprint render input.txt -o maze.gif --palette paper
  hoofprint generate reindeer --size 41 | hoofprint render - -o maze.gif

"hoofprint help COMMAND" gives a command's flags, and "hoofprint --version" the build.
Exit codes: 0 done, 1 bad input or a failed write, 2 bad usage, 3 no path exists.
`)
	return b.String()
}

func (c command) help() string {
	const columns = 100
	const switchValues = "[=true|false]" // pflag adds this to every switch
	var b strings.Builder
	fmt.Fprintf(&b, "Usage:\n  hoofprint %s %s\n\n%s\n\nExamples:\n", c.name, c.arguments, c.details)
	for _, example := range c.examples {
		fmt.Fprintf(&b, "  hoofprint %s %s\n", c.name, example)
	}
	flags := newFlagGroups()
	c.setUp(flags)
	for _, group := range flags.groups {
		usages := strings.ReplaceAll(group.FlagUsagesWrapped(columns), switchValues, strings.Repeat(" ", len(switchValues)))
		fmt.Fprintf(&b, "\n%s:\n%s", group.Name(), usages)
	}
	return b.String()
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
