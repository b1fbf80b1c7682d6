package puzzles

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"example.com/hoofprint.git/solver/internal/reader"
	"example.com/hoofprint.git/solver/option"
)

// A directive is a line above the grid, such as "; hoofprint --puzzle crucible".
// It can set rules and a title and nothing else, so a file never names an output.
type directive struct {
	rules        Rules
	title        string
	line, column int
}

// directivePattern is loose, since a near miss taken for a title would lose its rules in silence.
var directivePattern = regexp.MustCompile(`(?i)^(?:;\s*hoofprint(?:\s|$)|\W*hoofprint\s+(-))(.*)`)

// readDirective takes the directive, if there is one, out of a text, which may be nil.
func readDirective(text *reader.Text) (d directive, err error) {
	for i := 0; text != nil && i < text.Len(); i++ {
		line := text.Line(i)
		// Few rows hold an h, and looking for one is far quicker than the pattern.
		if !strings.Contains(line, "h") && !strings.Contains(line, "H") {
			continue
		}
		match := directivePattern.FindStringSubmatch(unwrapCell(line))
		if match == nil {
			continue
		}
		if d.line != 0 {
			return d, text.Errorf(i, "a second rules line; put all the flags on one")
		}
		d.line, d.column = text.Position(i)
		if err := d.parse(match[1] + match[2]); err != nil {
			return d, d.fault(err)
		}
		text.Remove(i)
		i--
	}
	return d, nil
}

func (d directive) fault(cause error) error {
	if quoting, ok := errors.AsType[*reader.Error](cause); ok {
		return reader.Errorf(d.line, d.column, "in the rules line, %s", quoting.Cause).Quoting(quoting.Quote)
	}
	return reader.Errorf(d.line, d.column, "in the rules line, %v", cause)
}

// unwrapCell undoes what a spreadsheet or a web page does to a line of text.
func unwrapCell(line string) string {
	line = strings.TrimRight(strings.ReplaceAll(line, "\u00a0", " "), ",;\t ")
	if len(line) > 1 && line[0] == '"' && line[len(line)-1] == '"' {
		return strings.ReplaceAll(line[1:len(line)-1], `""`, `"`)
	}
	return line
}

// A word may have quoted parts, as in a shell, but # and \ are ordinary characters.
var (
	wordPattern   = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|[^\s"'])+`)
	quotedPattern = regexp.MustCompile(`"([^"]*)"|'([^']*)'`)
)

func (d *directive) parse(line string) error {
	if strings.TrimSpace(wordPattern.ReplaceAllString(line, "")) != "" {
		return errors.New("a quote is not closed")
	}
	args := wordPattern.FindAllString(line, -1)
	for i, word := range args {
		args[i] = quotedPattern.ReplaceAllString(word, "$1$2")
	}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	d.rules.AddFlags(flags)
	flags.StringVar(&d.title, "title", "", "")
	var repeated string
	err := flags.ParseAll(args, func(flag *pflag.Flag, value string) error {
		if flag.Changed && flag.Value.Type() != listType {
			repeated = flag.Name
		}
		return flags.Set(flag.Name, value)
	})
	if err != nil {
		return fmt.Errorf("which takes only rule flags and a title: %w", err)
	}
	if repeated != "" {
		return ruleErrorf(repeated, "is given twice; keep one")
	}
	if flags.NArg() > 0 {
		return reader.Errorf(0, 0, "this text is not a flag; quote a title that has spaces").Quoting(flags.Arg(0))
	}
	for _, rule := range []string{"focus", "rival"} {
		if d.rules.has(rule) {
			return ruleErrorf(rule, "is not a rule; give it on the command line")
		}
	}
	return d.rules.Validate()
}

// merge lays the caller's rules over the file's, once both are known to suit a puzzle.
func (d directive) merge(callers Rules, p puzzle) (Rules, error) {
	// When the caller overrides the puzzle, the file's rules were meant for another.
	d.rules.SkipUnfit = callers.Puzzle != "" && callers.Puzzle != d.rules.Puzzle
	if err := cmp.Or(callers.fitTo(p), d.rules.fitTo(p)); err != nil {
		return Rules{}, err
	}
	rules := callers.over(d.rules)
	return rules, rules.validateCosts() // the two lists of costs are now one
}

// blame places a wrong rule on the directive's line, unless the caller had a part in it.
func (d directive) blame(err error, callers Rules) error {
	wrong, ok := errors.AsType[*RuleError](err)
	if !ok || !d.rules.has(wrong.Rule) {
		return err
	}
	callers.Puzzle = "" // it is named only as advice
	if slices.ContainsFunc(callers.Given(), func(rule string) bool { return option.Mentions(wrong, option.Name(rule)) }) {
		return err
	}
	return d.fault(wrong)
}
