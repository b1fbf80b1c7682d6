package main

import (
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
)

// sourceFlags name inputs beside a command's arguments.
type sourceFlags struct {
	examples []string
	after    []int // how many arguments came before each
}

func (s *sourceFlags) addFlags(cmd *cobra.Command, flags *pflag.FlagSet) {
	add := func(name string) error {
		s.examples = append(s.examples, name)
		s.after = append(s.after, cmd.Flags().NArg())
		return nil
	}
	flags.Var(repeated(add), "example", "use the built-in board `NAME`, such as reindeer, trails, swamp or map")
}

// all returns the inputs in the order typed.
func (s *sourceFlags) all(args []string) (sources []pipeline.Source) {
	for _, arg := range args {
		sources = append(sources, pipeline.Source{Name: arg})
	}
	for i, name := range s.examples {
		sources = slices.Insert(sources, s.after[i]+i, pipeline.Source{Name: name, Example: true})
	}
	return sources
}

func (s *sourceFlags) one(args []string) (pipeline.Source, error) {
	sources := s.all(args)
	switch len(sources) {
	case 0:
		return pipeline.Source{}, console.Usagef("give an input: a file, - for standard input, or --example NAME")
	case 1:
		return sources[0], nil
	default:
		return pipeline.Source{}, console.Usagef("give one input, not %q and %q; hoofprint batch takes many", sources[0].Name, sources[1].Name)
	}
}
