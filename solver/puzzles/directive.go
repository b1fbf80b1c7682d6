package puzzles

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/google/shlex"
	"github.com/spf13/pflag"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/grid"
)

// A directive is a file's opening line, such as "; hoofprint --puzzle crucible".
// It can set rules and a title and nothing else, so a file never names an output.
type directive struct {
	rules         Rules
	puzzle, title string
	// fault places a cause on the directive's line.
	fault func(cause error) error
}

func readDirective(text *grid.Text) (directive, error) {
	line := *text
	d := directive{fault: func(cause error) error { return line.Errorf(0, "in the opening line, %v", cause) }}
	rest, commented := strings.CutPrefix(text.Line(0), ";")
	rest, addressed := strings.CutPrefix(strings.TrimSpace(rest)+" ", "hoofprint ")
	if !commented || !addressed {
		return d, nil
	}
	if err := d.parse(rest); err != nil {
		return d, d.fault(err)
	}
	text.Drop(1)
	return d, nil
}

func (d *directive) parse(line string) error {
	args, err := shlex.Split(line)
	if err != nil {
		return errors.New("a quote is not closed")
	}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	d.rules.AddFlags(flags)
	flags.StringVar(&d.title, "title", "", "")
	if err := flags.Parse(args); err != nil {
		return fmt.Errorf("which takes only rule flags and --title: %w", err)
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%q is not a flag; quote a title that has spaces", flags.Arg(0))
	}
	if d.rules.Focus != nil {
		return errors.New("--focus is not a rule; give it on the command line")
	}
	d.puzzle = d.rules.Puzzle
	return d.rules.Validate()
}

// pose fills the caller's gaps from the directive, and blames whichever set a wrong rule.
func (d directive) pose(k kind, text *grid.Text, callers Rules) (*Input, error) {
	// When the caller overrides the puzzle, the file's rules were meant for another.
	d.rules.SkipUnfit = callers.Puzzle != "" && callers.Puzzle != d.puzzle
	own, err := d.rules.fitTo(k)
	if err != nil {
		return nil, d.fault(err)
	}
	rules := callers
	for _, flag := range ruleFlags {
		if !flag.given(&rules) {
			flag.copy(&rules, &own)
		}
	}
	input, err := k.pose(text, rules)
	if wrong, ok := errors.AsType[*RuleError](err); ok && own.has(wrong.Rule) && !callers.has(wrong.Rule) {
		return nil, d.fault(wrong)
	}
	if err != nil {
		return nil, err
	}
	input.algorithm = orDefault(rules.Algorithm, solver.Dijkstra)
	return input, nil
}

func (r Rules) has(rule string) bool { return slices.Contains(r.Given(), rule) }
