package main

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// A source is where an input comes from: a path, "-" or an embedded example.
type source struct {
	name    string
	example bool
}

// sourceFlags name inputs beside a command's arguments.
type sourceFlags struct {
	examples []string
	after    []int // how many arguments came before each
}

func (s *sourceFlags) addFlags(g *flagGroups, flags *pflag.FlagSet) {
	flags.Func("example", "use the embedded board `NAME` as the input; any wrong name lists them", func(name string) error {
		s.examples, s.after = append(s.examples, name), append(s.after, g.all.NArg())
		return nil
	})
}

// all returns the inputs in the order typed.
func (s *sourceFlags) all(args []string) (sources []source) {
	for _, arg := range args {
		sources = append(sources, source{name: arg})
	}
	for i, name := range s.examples {
		sources = slices.Insert(sources, s.after[i]+i, source{name: name, example: true})
	}
	return sources
}

func (s *sourceFlags) one(args []string) (source, error) {
	switch sources := s.all(args); len(sources) {
	case 0:
		return source{}, usageErrorf("give an input: a file, - for standard input, or --example NAME")
	case 1:
		return sources[0], nil
	default:
		return source{}, usageErrorf("give one input, not %q and %q; hoofprint batch takes many", sources[0].name, sources[1].name)
	}
}

// stem is the name that outputs take by default.
func (s source) stem() string {
	if s.name == "-" {
		return "stdin"
	}
	return withoutExtension(filepath.Base(s.name))
}

func withoutExtension(path string) string {
	if ext := filepath.Ext(path); ext != filepath.Base(path) {
		return strings.TrimSuffix(path, ext)
	}
	return path
}
