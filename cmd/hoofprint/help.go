package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
)

// The keys of the annotations from which help is made.
const (
	headingKey = "heading" // on a flag: the heading that it is listed under
	commonKey  = "common"  // on a command: the names of the flags to list first, separated by spaces
)

const overview = `hoofprint turns a grid search into pictures.

Usage:
  hoofprint COMMAND [ARGUMENTS] [FLAGS]

Commands:
%s
Examples:
  hoofprint render --example reindeer
  hoofprint render input.txt -o maze.gif --palette paper
  hoofprint generate reindeer --size 41 | hoofprint render - -o maze.gif

"hoofprint help COMMAND" gives a command's flags, and "hoofprint --version" the build.
Exit codes: 0 done, 1 bad input or a failed write, 2 bad usage, 3 no path exists.
`

func newHelpCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "help [COMMAND]",
		Short:             "give a command's flags",
		RunE:              printHelp,
		ValidArgsFunction: completeCommandName,
	}
}

func printHelp(cmd *cobra.Command, args []string) error {
	root := cmd.Root()
	switch len(args) {
	case 0:
		return console.Print(helpText(root))
	case 1:
		topic, _, err := root.Find(args)
		if err != nil || topic == root {
			return notACommand(root, args[0])
		}
		return console.Print(helpText(topic))
	}
	return console.Usagef("help takes one command")
}

func helpText(cmd *cobra.Command) string {
	var b strings.Builder
	if !cmd.IsAvailableCommand() || !cmd.HasParent() {
		for _, listed := range listedCommands(cmd.Root()) {
			fmt.Fprintf(&b, "  %-10s %s\n", listed.Name(), listed.Short)
		}
		return fmt.Sprintf(overview, b.String())
	}
	fmt.Fprintf(&b, "Usage:\n  hoofprint %s\n\n%s\n\nExamples:\n", cmd.Use, cmd.Long)
	for example := range strings.SplitSeq(cmd.Example, "\n") {
		fmt.Fprintf(&b, "  %s\n", example)
	}
	for _, group := range flagGroups(cmd) {
		fmt.Fprintf(&b, "\n%s:\n%s", group.Name(), flagUsages(group))
	}
	return b.String()
}

// flagGroups returns a command's common flags, then the others under their headings.
func flagGroups(cmd *cobra.Command) []*pflag.FlagSet {
	var groups []*pflag.FlagSet
	add := func(heading string, flag *pflag.Flag) {
		i := slices.IndexFunc(groups, func(group *pflag.FlagSet) bool { return group.Name() == heading })
		if i < 0 {
			i = len(groups)
			groups = append(groups, newGroup(heading))
		}
		groups[i].AddFlag(flag)
	}
	common := strings.Fields(cmd.Annotations[commonKey])
	for _, name := range common {
		add("Common flags", cmd.Flags().Lookup(name))
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		heading := flag.Annotations[headingKey] // --help has none
		if len(heading) > 0 && !slices.Contains(common, flag.Name) {
			add(heading[0], flag)
		}
	})
	return groups
}

func flagUsages(group *pflag.FlagSet) string {
	const columns = 100
	const switchValues = "[=true|false]" // pflag adds this to every switch
	return strings.ReplaceAll(group.FlagUsagesWrapped(columns), switchValues, strings.Repeat(" ", len(switchValues)))
}
