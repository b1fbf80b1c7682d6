package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/solver/puzzles"
)

// newGroup returns a set of flags that help lists under one heading, in the order of their definition.
func newGroup(heading string) *pflag.FlagSet {
	group := pflag.NewFlagSet(heading, pflag.ContinueOnError)
	group.SortFlags = false
	return group
}

// addGroups gives a command the flags that are now in the groups.
func addGroups(cmd *cobra.Command, groups ...*pflag.FlagSet) {
	cmd.Flags().SortFlags = false
	for _, group := range groups {
		group.VisitAll(func(flag *pflag.Flag) {
			flag.Annotations = map[string][]string{headingKey: {group.Name()}}
		})
		cmd.Flags().AddFlagSet(group)
	}
}

// ruleFlags returns a flag for each of the rules.
func ruleFlags(rules *puzzles.Rules) *pflag.FlagSet {
	group := newGroup("Rules")
	rules.AddFlags(group)
	return group
}

// flagError words a mistake in a command's flags.
func flagError(cmd *cobra.Command, err error) error {
	if wrong, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		err = fmt.Errorf("--%s %q: %w", wrong.GetFlag().Name, wrong.GetValue(), wrong.Unwrap())
	}
	return console.Usagef("%w; see hoofprint help %s", err, cmd.Name())
}

// firstGiven returns the first of the named flags that is on the command line.
func firstGiven(cmd *cobra.Command, names ...string) (string, bool) {
	for _, name := range names {
		if cmd.Flags().Changed(name) {
			return name, true
		}
	}
	return "", false
}

// repeated is the setter of a flag that may be given more than once.
type repeated func(string) error

func (r repeated) Set(text string) error { return r(text) }
func (repeated) String() string          { return "" }
func (repeated) Type() string            { return listType }

// listType is pflag's type for a flag that may repeat. Cobra goes on offering such a flag after it has been given.
const listType = "stringArray"

func mayRepeat(flag *pflag.Flag) bool { return flag.Value.Type() == listType }

// into makes a flag's setter from a parser.
func into[T any](field *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*field, err = parse(text)
		return err
	}
}

// appendTo makes the setter of a flag that may repeat.
func appendTo[T any](list *[]T, parse func(string) (T, error)) repeated {
	return func(text string) error {
		value, err := parse(text)
		*list = append(*list, value)
		return err
	}
}

// appendEach makes the setter of a flag that takes a list, and may repeat.
func appendEach[T comparable](list *[]T, parse func(string) (T, error)) repeated {
	return func(text string) error {
		for item := range strings.SplitSeq(text, ",") {
			value, err := parse(item)
			if err != nil {
				return err
			}
			if !slices.Contains(*list, value) {
				*list = append(*list, value)
			}
		}
		return nil
	}
}

// anyOf lists choices: "a, b or c".
func anyOf(choices []string) string { return english.WordSeries(choices, "or") }
