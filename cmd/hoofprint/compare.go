package main

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
)

var compareCommand = command{
	name: "compare", arguments: "INPUT --vary FLAG=A,B,... | INPUT INPUT...  [-o OUT]...",
	summary: "draw up to four searches side by side, and find where two disagree",
	details: `Draws one input under two to four values of a rule, or two to four inputs. Given your own
trace and its puzzle, it says where they first disagree. With no -o it writes
NAME-compare.png and NAME-compare.gif.`,
	examples: []string{
		"--example map --vary algorithm=dijkstra,astar",
		"--example reindeer --vary turn-cost=0,1000 -o turns.png",
	},
	setUp: func(g *flagGroups) runner {
		c := new(compareFlags)
		flags := g.group("Comparison")
		flags.Func("vary", "give a rule two to four values, as `FLAG=A,B`", into(&c.variation, parseVariation))
		flags.Var(appendTo(&c.labels, parseName), "label", "name the next panel `TEXT`; may repeat")
		c.pictureFlags = newPictureFlags(g)
		return c.run
	},
}

type compareFlags struct {
	*pictureFlags
	variation variation
	labels    []string
}

const maxPanels = 4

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
		v.values, items = append(v.values, strings.Join(items[:n], ",")), items[n:]
	}
	if len(v.values) < 2 || len(v.values) > maxPanels {
		return v, errors.New("want a rule and two to four values, such as algorithm=dijkstra,astar or goal=1,1,9,9")
	}
	return v, nil
}

func (c *compareFlags) run(ctx context.Context, args []string) error {
	sources, read := c.all(args), c.readEach
	switch {
	case c.variation.rule != "" && len(sources) == 1:
		read = c.readVariants
	case c.variation.rule != "" || len(sources) < 2 || len(sources) > maxPanels:
		return console.Usagef("give one input with --vary FLAG=A,B, or two to four inputs without it")
	}
	if count := max(len(sources), len(c.variation.values)); len(c.labels) > count {
		return console.Usagef("--label is given %d times, for %d panels", len(c.labels), count)
	}
	if err := c.checkFlags(ctx); err != nil {
		return err
	}
	panels, err := read(ctx, sources)
	if err != nil {
		return err
	}
	for i, label := range c.labels {
		panels[i].Label = label
	}
	return c.draw(ctx, panels, sources[0].Stem()+"-compare")
}

// readVariants reads one input under each value of the varied rule.
func (c *compareFlags) readVariants(ctx context.Context, sources []pipeline.Source) (panels []pipeline.Panel, err error) {
	rule := c.variation.rule
	if slices.Contains(c.rules.Given(), rule) {
		return nil, console.Usagef("--%s is both given and varied", rule)
	}
	src := sources[0].Rereadable()
	for _, value := range c.variation.values {
		rules := c.rules
		if err := rules.Set(rule, value); err != nil {
			return nil, console.Usagef("--vary takes a rule, such as algorithm or turn-cost, and its values: %w", err)
		}
		in, err := src.Read(ctx, rules)
		if err != nil {
			return nil, err
		}
		label := strings.ReplaceAll(rule, "-", " ") + " " + value
		if rule == "algorithm" {
			label = rules.Algorithm.String()
		}
		panels = append(panels, pipeline.Panel{Input: in, Label: label})
	}
	return panels, nil
}

// viewRules choose what a picture shows. The other rules define a puzzle, so they may describe what a trace has solved.
var viewRules = []string{"focus", "rival"}

// readEach applies each rule to the inputs that take it, of which there must be one.
func (c *compareFlags) readEach(ctx context.Context, sources []pipeline.Source) (panels []pipeline.Panel, err error) {
	c.rules.SkipUnfit = true
	unused := c.rules.Given()
	for _, src := range sources {
		in, err := src.Read(ctx, c.rules)
		if err != nil {
			return nil, err
		}
		for _, rule := range viewRules {
			if slices.Contains(c.rules.Given(), rule) && !in.Takes(rule) {
				return nil, console.Usagef("--%s does not apply to %s, and would change only one side; leave it out, or use hoofprint render", rule, src.Name)
			}
		}
		unused = slices.DeleteFunc(unused, in.Takes)
		panels = append(panels, pipeline.Panel{Input: in, Label: fileLabel(src, sources)})
	}
	if len(unused) > 0 {
		return nil, console.Usagef("--%s applies to none of these inputs", unused[0])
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
