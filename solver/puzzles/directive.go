package puzzles

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/grid"
	"example.com/hoofprint.git/solver/option"
)

// A directive is a file's opening line, such as "; hoofprint --puzzle crucible".
// It can set rules and a title and nothing else, so a file never names an output.
type directive struct {
	rules Rules
	title string
	// fault places a cause on the directive's line.
	fault func(cause error) error
}

// mostTitleLines is how far down a title may push an opening line or a map's header.
const mostTitleLines = 5

// directivePattern is loose, since a near miss taken for a title would lose its rules in silence.
var directivePattern = regexp.MustCompile(`(?i)^(?:;\s*hoofprint(?:\s|$)|\W*hoofprint\s+(-))(.*)`)

func readDirective(text *grid.Text) (directive, error) {
	lines := *text
	var d directive
	for i := range min(lines.Len(), mostTitleLines) {
		match := directivePattern.FindStringSubmatch(unwrapCell(lines.Line(i)))
		if match == nil {
			continue
		}
		if d.fault != nil {
			return d, lines.Errorf(i, "a second opening line; put all the flags on one")
		}
		d.fault = func(cause error) error { return lines.Errorf(i, "in the opening line, %v", cause) }
		if err := d.parse(match[1] + match[2]); err != nil {
			return d, d.fault(err)
		}
		text.Drop(i + 1)
	}
	return d, nil
}

// unwrapCell undoes what a spreadsheet or a web page does to a line of text.
func unwrapCell(line string) string {
	const longest = 4096
	if len(line) > longest && !strings.Contains(line[:longest], "hoofprint") {
		return ""
	}
	line = strings.TrimRight(strings.ReplaceAll(line, "\u00a0", " "), ",; ")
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
	if err := flags.Parse(args); err != nil {
		return fmt.Errorf("which takes only rule flags and a title: %w", err)
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%q is not a flag; quote a title that has spaces", flags.Arg(0))
	}
	if d.rules.Focus != nil {
		return ruleErrorf("focus", "is not a rule; give it on the command line")
	}
	return d.rules.Validate()
}

// build fills the caller's gaps from the directive, and blames whichever set a wrong rule.
func (d directive) build(k kind, text *grid.Text, callers Rules) (*Input, error) {
	// When the caller overrides the puzzle, the file's rules were meant for another.
	d.rules.SkipUnfit = callers.Puzzle != "" && callers.Puzzle != d.rules.Puzzle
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
	input, err := k.build(text, rules)
	if wrong, ok := errors.AsType[*RuleError](err); ok && own.has(wrong.Rule) && !callers.mentionedBy(wrong) {
		return nil, d.fault(wrong)
	}
	if err != nil {
		return nil, err
	}
	input.algorithm = orDefault(rules.Algorithm, solver.Dijkstra)
	return input, nil
}

// mentionedBy reports whether an error names any of the rules that are set.
func (r Rules) mentionedBy(wrong *RuleError) bool {
	return slices.ContainsFunc(r.Given(), func(rule string) bool { return option.Mentions(wrong, option.Name(rule)) })
}

func (r Rules) has(rule string) bool { return slices.Contains(r.Given(), rule) }
