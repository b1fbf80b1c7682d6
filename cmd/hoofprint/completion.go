package main

import (
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/cmd/hoofprint/internal/snippet"
	"example.com/hoofprint.git/examples"
	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
)

var shells = []string{"bash", "zsh", "fish"}

func newCompletionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "completion " + strings.Join(shells, "|"),
		Short: "print a script that makes Tab complete commands, flags and names",
		Long: `Prints a completion script. To use it, put this line in your shell's start-up file:
  ~/.bashrc                   source <(hoofprint completion bash)
  ~/.zshrc, after compinit    source <(hoofprint completion zsh)
  ~/.config/fish/config.fish  hoofprint completion fish | source
bash also needs the bash-completion package, from your system's package manager.`,
		Example:   "hoofprint completion fish > hoofprint.fish",
		ValidArgs: shells,
		RunE:      printCompletion,
	}
}

func printCompletion(cmd *cobra.Command, args []string) error {
	switch strings.Join(args, " ") {
	case "bash":
		return cmd.Root().GenBashCompletionV2(os.Stdout, true)
	case "zsh":
		return cmd.Root().GenZshCompletion(os.Stdout)
	case "fish":
		return cmd.Root().GenFishCompletion(os.Stdout, true)
	}
	return console.Usagef("give one shell: %s", anyOf(shells))
}

func completeCommandName(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var matches []cobra.Completion
	for _, listed := range listedCommands(cmd.Root()) {
		if len(args) == 0 && strings.HasPrefix(listed.Name(), typed) {
			matches = append(matches, cobra.CompletionWithDesc(listed.Name(), listed.Short))
		}
	}
	return matches, cobra.ShellCompDirectiveNoFileComp
}

// addValueCompletions lets Tab complete the value of each flag that takes a name.
func addValueCompletions(root *cobra.Command) {
	for name, complete := range flagValues() {
		for _, cmd := range root.Commands() {
			if cmd.Flags().Lookup(name) != nil {
				cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, complete))
			}
		}
	}
}

func flagValues() map[string]cobra.CompletionFunc {
	const noFiles = cobra.ShellCompDirectiveNoFileComp
	var algorithms []string
	for _, a := range solver.Algorithms() {
		algorithms = append(algorithms, a.Name())
	}
	var rules []string
	ruleFlags(new(puzzles.Rules)).VisitAll(func(flag *pflag.Flag) { rules = append(rules, flag.Name+"=") })

	return map[string]cobra.CompletionFunc{
		"example":   listOf(examples.Names(), noFiles),
		"puzzle":    listOf(puzzles.Names(), noFiles),
		"algorithm": listOf(algorithms, noFiles),
		"paths":     listOf([]string{"all", "one"}, noFiles),
		"moves":     listOf([]string{"4", "8"}, noFiles),
		"heuristic": listOf([]string{"manhattan", "octile", "euclidean", "chebyshev", "zero"}, noFiles),
		"ties":      listOf([]string{"oldest", "newest", "nearest"}, noFiles),
		"facing":    listOf([]string{"N", "E", "S", "W"}, noFiles),
		"focus":     listOf([]string{"best"}, noFiles),
		"rival":     listOf([]string{"shortest"}, noFiles),
		"vary":      listOf(rules, noFiles|cobra.ShellCompDirectiveNoSpace),
		"palette":   listOf(palettes.Names(), cobra.ShellCompDirectiveDefault),
		"format":    listOf(output.FormatNames(nil), noFiles),
		"show":      listOf(names(render.ShowLayers()), noFiles),
		"hide":      listOf(names(render.HideLayers()), noFiles),
		"snippet":   listOf(names([]snippet.Kind{snippet.HTML, snippet.Markdown}), noFiles),
	}
}

// listOf completes the item after a value's last comma.
func listOf(choices []string, otherwise cobra.ShellCompDirective) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (matches []cobra.Completion, _ cobra.ShellCompDirective) {
		earlier := typed[:strings.LastIndex(typed, ",")+1]
		for _, choice := range choices {
			if strings.HasPrefix(earlier+choice, typed) {
				matches = append(matches, earlier+choice)
			}
		}
		return matches, otherwise
	}
}
