package main

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver/puzzles"
)

var compareCommand = command{
	name: "compare", arguments: "INPUT --vary FLAG=A,B[,C] | INPUT INPUT [INPUT]  [-o OUT]...",
	summary: "draw two or three searches side by side, on one clock",
	details: `Draws one input under two or three values of a rule, or two or three inputs, such as your
own trace and its puzzle. With no -o it writes NAME-compare.png and NAME-compare.gif.`,
	examples: []string{
		"--example map --vary algorithm=dijkstra,astar",
		"--example reindeer --vary turn-cost=0,1000 -o turns.png",
	},
	setUp: func(g *flagGroups) func([]string) error {
		c := new(comparison)
		g.group("Comparison").Func("vary", "give a rule two or three values, as `FLAG=A,B`", c.vary)
		c.single = newSingle(g)
		return c.run
	},
}

type comparison struct {
	*single
	variation variation
}

type variation struct {
	rule   string
	values []string
}

func (c *comparison) vary(text string) (err error) {
	if c.variation.rule != "" {
		return errors.New("only one rule can vary")
	}
	c.variation, err = parseVariation(text)
	return err
}

func parseVariation(text string) (variation, error) {
	rule, list, _ := strings.Cut(strings.TrimLeft(text, "-"), "=")
	v := variation{rule, strings.Split(list, ",")}
	if rule == "start" || rule == "goal" || rule == "focus" {
		numbers := v.values
		v.values = nil
		for pair := range slices.Chunk(numbers, 2) {
			v.values = append(v.values, strings.Join(pair, ","))
		}
	}
	if len(v.values) < 2 || len(v.values) > 3 {
		return v, errors.New("want a rule and two or three values, such as algorithm=dijkstra,astar or goal=1,1,9,9")
	}
	return v, nil
}

func (c *comparison) run(args []string) error {
	sources, pose := c.all(args), c.poseEach
	switch {
	case c.variation.rule != "" && len(sources) == 1:
		pose = c.poseVariants
	case c.variation.rule != "" || len(sources) < 2 || len(sources) > 3:
		return usageErrorf("give one input with --vary FLAG=A,B, or two or three inputs without it")
	}
	if err := c.planOutputs(sources[0].stem() + "-compare"); err != nil {
		return err
	}
	jobs, labels, err := pose(sources)
	if err != nil {
		return err
	}
	panels, reports, err := c.solve(jobs, labels)
	if err != nil {
		return err
	}
	return c.draw(reports, func(opts render.Options) (*render.Picture, error) { return render.Compare(panels, opts) })
}

func (c *comparison) poseVariants(sources []source) (jobs []*job, labels []string, err error) {
	rule := c.variation.rule
	if slices.Contains(c.rules.Given(), rule) {
		return nil, nil, usageErrorf("--%s is both given and varied", rule)
	}
	in, err := sources[0].open()
	if err != nil {
		return nil, nil, err
	}
	defer in.Close()
	in.text = new(bytes.Buffer)
	for _, value := range c.variation.values {
		rules, err := withRule(c.rules, rule, value)
		if err != nil {
			return nil, nil, err
		}
		j, err := in.pose(context.Background(), rules)
		if err != nil {
			return nil, nil, err
		}
		label := strings.ReplaceAll(rule, "-", " ") + " " + value
		if rule == "algorithm" {
			label = rules.Algorithm.String()
		}
		jobs, labels = append(jobs, j), append(labels, label)
	}
	return jobs, labels, nil
}

func withRule(rules puzzles.Rules, name, value string) (puzzles.Rules, error) {
	flags := newFlagSet("rules")
	rules.AddFlags(flags)
	flag := flags.Lookup(name)
	if flag == nil {
		return rules, usageErrorf("--vary takes a rule, such as algorithm or turn-cost, and %q is not one", name)
	}
	if err := flag.Value.Set(value); err != nil {
		return rules, usageErrorf("--vary %s=%s: %w", name, value, err)
	}
	return rules, nil
}

// poseEach applies each rule to the inputs that take it, of which there must be one.
func (c *comparison) poseEach(sources []source) (jobs []*job, labels []string, err error) {
	c.rules.SkipUnfit = true
	unused := c.rules.Given()
	for _, src := range sources {
		j, err := src.read(context.Background(), c.rules)
		if err != nil {
			return nil, nil, err
		}
		if j.puzzle != nil {
			unused = slices.DeleteFunc(unused, j.puzzle.Takes)
		}
		jobs, labels = append(jobs, j), append(labels, src.label(sources))
	}
	if len(unused) > 0 {
		return nil, nil, usageErrorf("--%s applies to none of these inputs", unused[0])
	}
	return jobs, labels, nil
}

// label names a panel by its file, with the path only if another has the same name.
func (s source) label(all []source) string {
	name := filepath.Base(s.name)
	switch {
	case s.name == "-":
		return s.stem()
	case slices.ContainsFunc(all, func(other source) bool { return other != s && filepath.Base(other.name) == name }):
		return filepath.ToSlash(s.name)
	}
	return name
}
