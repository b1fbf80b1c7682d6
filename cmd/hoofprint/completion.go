package main

import (
	"context"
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

var completionCommand = command{
	name: "completion", arguments: strings.Join(shells, "|"),
	summary: "print a script that makes Tab complete commands, flags and names",
	details: `Prints a completion script. To use it, put this line in your shell's start-up file:
  ~/.bashrc                   source <(hoofprint completion bash)
  ~/.zshrc, after compinit    source <(hoofprint completion zsh)
  ~/.config/fish/config.fish  hoofprint completion fish | source`,
	examples: []string{"fish > hoofprint.fish"},
	choices:  func() []string { return shells },
	setUp:    func(*flagGroups) runner { return printCompletion },
}

func printCompletion(_ context.Context, args []string) error {
	switch root := (&cobra.Command{Use: "hoofprint"}); strings.Join(args, " ") {
	case "bash":
		return root.GenBashCompletionV2(os.Stdout, true)
	case "zsh":
		return root.GenZshCompletion(os.Stdout)
	case "fish":
		return root.GenFishCompletion(os.Stdout, true)
	}
	return console.Usagef("give one shell: %s", anyOf(shells))
}

// complete answers a completion script's question. Cobra learns of the commands
// only here, so that no other run pays for them.
func complete(args []string) error {
	root := &cobra.Command{Use: "hoofprint", Version: versionLine(), CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true}}
	for _, c := range commands {
		sub := &cobra.Command{Use: c.name, Short: c.summary, Run: func(*cobra.Command, []string) {}}
		if c.choices != nil {
			sub.ValidArgs = c.choices()
		}
		flags := newFlagGroups()
		c.setUp(flags)
		for _, group := range flags.groups {
			sub.Flags().AddFlagSet(group)
		}
		for name, values := range flagValues() {
			_ = sub.RegisterFlagCompletionFunc(name, values) // fails for a flag that this command lacks
		}
		root.AddCommand(sub)
	}
	root.SetArgs(args)
	return root.Execute()
}

func flagValues() map[string]cobra.CompletionFunc {
	const noFiles = cobra.ShellCompDirectiveNoFileComp
	var algorithms []string
	for _, a := range solver.Algorithms() {
		algorithms = append(algorithms, a.Name())
	}
	var rules []string
	flags := newFlagSet("rules")
	new(puzzles.Rules).AddFlags(flags)
	flags.VisitAll(func(flag *pflag.Flag) { rules = append(rules, flag.Name+"=") })

	return map[string]cobra.CompletionFunc{
		"example":   listOf(examples.Names(), noFiles),
		"puzzle":    listOf(puzzles.Names(), noFiles),
		"algorithm": listOf(algorithms, noFiles),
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
