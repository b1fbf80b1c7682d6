package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/pflag"
)

// flagGroups are a command's flags, under the headings that its help shows.
type flagGroups struct {
	groups []*pflag.FlagSet
	all    *pflag.FlagSet
}

func newFlagGroups() *flagGroups { return &flagGroups{all: newFlagSet("hoofprint")} }

func newFlagSet(name string) *pflag.FlagSet {
	set := pflag.NewFlagSet(name, pflag.ContinueOnError)
	set.SortFlags = false
	set.SetOutput(io.Discard)
	set.Usage = func() {}
	return set
}

func (g *flagGroups) group(heading string) *pflag.FlagSet {
	g.groups = append(g.groups, newFlagSet(heading))
	return g.groups[len(g.groups)-1]
}

// parse sets the flags, and returns the other arguments.
func (g *flagGroups) parse(args []string) ([]string, error) {
	for _, group := range g.groups {
		g.all.AddFlagSet(group)
	}
	if err := g.checkSpelling(args); err != nil {
		return nil, err
	}
	err := g.all.ParseAll(args, g.set)
	if wrong, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		err = fmt.Errorf("--%s %q: %w", wrong.GetFlag().Name, wrong.GetValue(), wrong.Unwrap())
	}
	return g.all.Args(), err
}

// set refuses a second value for a flag that would keep only the last.
func (g *flagGroups) set(flag *pflag.Flag, value string) error {
	if _, repeats := flag.Value.(repeated); flag.Changed && !repeats {
		return fmt.Errorf("--%s is given twice, but applies to the whole command; give it once, or run the command once for each value", flag.Name)
	}
	return g.all.Set(flag.Name, value)
}

// repeated is the setter of a flag that may be given more than once.
type repeated func(string) error

func (r repeated) Set(text string) error { return r(text) }
func (repeated) String() string          { return "" }

// Type is the one that shell completion goes on offering.
func (repeated) Type() string { return "stringArray" }

// checkSpelling catches the typing mistakes that pflag would read as something else.
func (g *flagGroups) checkSpelling(args []string) error {
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		arg, next := args[i], ""
		if i+1 < len(args) {
			next = args[i+1]
		}
		name, _, _ := strings.Cut(strings.TrimPrefix(arg, "-"), "=")
		if name == "out" {
			name = "output"
		}
		switch flag := g.lookUp(arg); {
		case strings.HasPrefix(arg, "-") && g.all.Lookup(name) != nil:
			return fmt.Errorf("%s needs two dashes: --%s", arg, name)
		case strings.HasPrefix(arg, "-o") && name != "o": // pflag would take the rest for the file's name
			return fmt.Errorf("%s is not a flag; write -o NAME or --output NAME", arg)
		case flag == nil:
		case flag.NoOptDefVal != "" && (next == "true" || next == "false"):
			return fmt.Errorf("%s takes no separate value; write %s=%s", arg, arg, next)
		case flag.NoOptDefVal != "":
		case g.lookUp(strings.SplitN(next, "=", 2)[0]) != nil:
			return fmt.Errorf("%s needs a value, but is followed by %s", arg, next)
		default:
			i++ // the value, which may begin with a dash
		}
	}
	return nil
}

func (g *flagGroups) lookUp(arg string) *pflag.Flag {
	if name, long := strings.CutPrefix(arg, "--"); long {
		return g.all.Lookup(name)
	}
	if len(arg) == 2 && arg[0] == '-' {
		return g.all.ShorthandLookup(arg[1:])
	}
	return nil
}

// firstGiven returns the first of the named flags that is on the command line.
func (g *flagGroups) firstGiven(names ...string) (string, bool) {
	for _, name := range names {
		if g.all.Changed(name) {
			return name, true
		}
	}
	return "", false
}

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
