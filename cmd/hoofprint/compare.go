package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
)

type compareCommand struct {
	picture   pictureFlags
	variation variation
	labels    []string
}

func newCompareCommand() *cobra.Command {
	c := new(compareCommand)
	cmd := &cobra.Command{
		Use:   "compare INPUT --vary FLAG=A,B,... | INPUT INPUT...  [-o OUT]...",
		Short: "draw up to six searches side by side, and check your solver",
		Long: `Draws one input under two to six values of a rule, or two to six inputs. Given your own
trace and its puzzle, it checks your solver, and says where it goes wrong. With no -o it writes
NAME-compare.png and NAME-compare.gif.`,
		Example: `hoofprint compare --example map --vary algorithm=dijkstra,astar
hoofprint compare --example reindeer --vary turn-cost=0,1000 -o turns.png`,
		Annotations: map[string]string{commonKey: "vary label example output palette title size at"},
		RunE:        c.run,
	}
	panels := newGroup("Panels")
	panels.Func("vary", "draw a panel for each value in `FLAG=A,B`, such as algorithm=bfs,astar", into(&c.variation, parseVariation))
	panels.Var(appendTo(&c.labels, parseName), "label", "name the next panel `TEXT`; may repeat")
	addGroups(cmd, panels)
	c.picture.addFlags(cmd)
	return cmd
}

const maxPanels = 6

type variation struct {
	rule   string
	values []string
}

func parseVariation(text string) (variation, error) {
	rule, list, _ := strings.Cut(strings.TrimLeft(text, "-"), "=")
	v := variation{rule: rule}
	for items := strings.Split(list, ","); len(items) > 0; {
		n := 1
		// A position is two numbers, but its rule may also take a character or a word.
		if _, err := parseCount(items[0]); err == nil && len(items) > 1 && pipeline.IsPositionRule(rule) {
			n = 2
		}
		v.values = append(v.values, strings.Join(items[:n], ","))
		items = items[n:]
	}
	if len(v.values) < 2 || len(v.values) > maxPanels {
		return v, errors.New("want a rule and two to six values, such as algorithm=dijkstra,astar or goal=1,1,9,9")
	}
	return v, nil
}

// apply returns the rules of each panel.
func (v variation) apply(given puzzles.Rules) ([]puzzles.Rules, error) {
	flag := ruleFlags(&given).Lookup(v.rule)
	if flag == nil {
		return nil, console.Usagef("--vary takes a rule, such as algorithm or turn-cost, and %q is not one", v.rule)
	}
	if !mayRepeat(flag) && slices.Contains(given.Given(), v.rule) {
		return nil, console.Usagef("--%s is both given and varied", v.rule)
	}
	variants := slices.Repeat([]puzzles.Rules{given}, len(v.values))
	for i, value := range v.values {
		if err := ruleFlags(&variants[i]).Lookup(v.rule).Value.Set(value); err != nil {
			return nil, console.Usagef("--vary gives --%s the value %q: %w", v.rule, value, err)
		}
	}
	if v.rule != "algorithm" {
		return variants, nil
	}
	// A heuristic, say, is for those of the algorithms that can use it, so long as one can.
	for _, rule := range given.Given() {
		uses := func(r puzzles.Rules) bool { return !slices.Contains(r.Idle(), rule) }
		used := slices.ContainsFunc(variants, uses)
		for i := range variants {
			if used && !uses(variants[i]) {
				variants[i].Clear(rule)
			}
		}
	}
	return variants, nil
}

func (c *compareCommand) run(cmd *cobra.Command, args []string) error {
	ctx := cmd.Context()
	sources := c.picture.sources.all(args)
	read := c.readEach
	switch {
	case c.variation.rule != "" && len(sources) == 1:
		read = c.readVariants
	case c.variation.rule != "" || len(sources) < 2 || len(sources) > maxPanels:
		return console.Usagef("give one input with --vary FLAG=A,B, or two to six inputs without it")
	}
	count := max(len(sources), len(c.variation.values))
	if len(c.labels) > count {
		return console.Usagef("--label is given %d times, for %d panels", len(c.labels), count)
	}
	if err := c.picture.prepare(cmd); err != nil {
		return err
	}
	panels, err := read(ctx, sources)
	if err != nil {
		return err
	}
	for i, label := range c.labels {
		panels[i].Label = label
	}
	return c.picture.write(ctx, panels, sources[0].Stem()+"-compare")
}

// readVariants reads one input under each value of the varied rule.
func (c *compareCommand) readVariants(ctx context.Context, sources []pipeline.Source) (panels []pipeline.Panel, err error) {
	rule := c.variation.rule
	variants, err := c.variation.apply(c.picture.draw.rules)
	if err != nil {
		return nil, err
	}
	src := sources[0].Rereadable()
	for i, rules := range variants {
		in, err := src.Read(ctx, rules)
		if err != nil {
			return nil, err
		}
		panels = append(panels, pipeline.Panel{Input: in, Label: variantLabel(rule, c.variation.values[i], rules, in.Board()), Variant: true})
	}
	return panels, nil
}

// variantLabel names a panel by its value of the varied rule.
func variantLabel(rule, value string, rules puzzles.Rules, board *solver.Board) string {
	switch rule {
	case "algorithm":
		return rules.Algorithm.String()
	case "paths":
		if rules.Paths == puzzles.OnePath {
			return "one path"
		}
		return "all paths"
	case "cost":
		terrain := rules.Costs[len(rules.Costs)-1]
		for _, kind := range board.Kinds { // the file's rules line may have named it
			if strings.Contains(terrain.Chars, board.Char(kind.Chars[0])) {
				terrain.Label = kind.Label
			}
		}
		return fmt.Sprintf("%s costs %v", cmp.Or(terrain.Label, terrain.Chars), terrain.Cost)
	case "moves":
		return value + " moves"
	case "heuristic":
		return value
	case "heuristic-weight":
		return "estimate × " + value
	case "ties":
		return "ties: " + value + " first"
	}
	return strings.ReplaceAll(rule, "-", " ") + " " + value
}

// viewRules choose what a picture shows, so they must apply to every panel.
// Any other rule defines the puzzle, which a trace has already solved.
var viewRules = []string{"focus", "rival"}

// readEach applies each rule to the inputs that take it, of which there must be one.
func (c *compareCommand) readEach(ctx context.Context, sources []pipeline.Source) (panels []pipeline.Panel, err error) {
	rules := c.picture.draw.rules
	rules.SkipUnfit = true
	unused, unpriced := rules.Given(), slices.Clone(rules.Costs)
	for _, src := range sources {
		in, err := src.Read(ctx, rules)
		if err != nil {
			return nil, err
		}
		for _, rule := range viewRules {
			if slices.Contains(rules.Given(), rule) && !in.Takes(rule) {
				return nil, console.Usagef("--%s does not apply to %s, and would change only one side; leave it out, or use hoofprint render", rule, console.InputName(src.Name))
			}
		}
		unused = slices.DeleteFunc(unused, in.Takes)
		unpriced = slices.DeleteFunc(unpriced, in.Prices)
		panels = append(panels, pipeline.Panel{Input: in, Label: fileLabel(src, sources)})
	}
	if len(unused) > 0 {
		return nil, console.Usagef("--%s applies to none of these inputs", unused[0])
	}
	if len(unpriced) > 0 {
		return nil, console.Usagef("--cost names %q, which is on none of these boards", unpriced[0].Chars)
	}
	return panels, nil
}

// fileLabel names a panel by its file, with the path only if another has the same name.
func fileLabel(s pipeline.Source, all []pipeline.Source) string {
	name := filepath.Base(s.Name)
	switch {
	case s.Name == "-":
		return s.Stem()
	case slices.ContainsFunc(all, func(other pipeline.Source) bool { return other != s && filepath.Base(other.Name) == name }):
		return filepath.ToSlash(s.Name)
	}
	return name
}
