package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/report"
	"example.com/hoofprint.git/solver/puzzles"
)

var solveCommand = command{
	name: "solve", arguments: "INPUT [--map | --route] [--each]",
	summary:  "print a board's answers",
	details:  "Solves INPUT, which is a board or a trace, and prints its answers.",
	examples: []string{"--example reindeer --route", "--example trails --json", "--example trails-55 --each"},
	setUp: func(g *flagGroups) runner {
		c := new(solveFlags)
		flags := g.group("Flags")
		c.addFlags(g, flags)
		flags.BoolVar(&c.showMap, "map", false, "also print the grid, with each tile on a best path as O")
		flags.BoolVar(&c.showRoute, "route", false, "also print the grid, with one best path as ^>v<")
		flags.BoolVar(&c.showEach, "each", false, "also print a line for each trailhead, with its own answers")
		flags.BoolVar(&c.json, "json", false, "print JSON")
		c.rules.AddFlags(g.group("Rules"))
		return c.run
	},
}

type solveFlags struct {
	sourceFlags
	rules                              puzzles.Rules
	showMap, showRoute, showEach, json bool
}

func (c *solveFlags) run(ctx context.Context, args []string) error {
	if c.showMap && c.showRoute {
		return console.Usagef("--map and --route each print the grid; give only one")
	}
	src, err := c.one(args)
	if err != nil {
		return err
	}
	in, err := src.Read(ctx, c.rules)
	if err != nil {
		return err
	}
	solution, err := in.Answer(ctx)
	if err != nil {
		return err
	}
	r := in.Report(solution)
	if c.showMap {
		r.Map = report.MapRows(solution)
	}
	if c.showRoute {
		r.Route = report.RouteRows(solution)
	}
	if c.showEach {
		if solution.Story.HasResult() {
			return console.Usagef("--each is for a search from each of several starts, as in trails, and %s has one result", src.Name)
		}
		r.Each = report.Each(solution)
	}
	return cmp.Or(c.print(r), outcome(r))
}

func (c *solveFlags) print(r report.Report) error {
	r.Warn()
	if c.json {
		return r.PrintJSON()
	}
	var text strings.Builder
	if rows := slices.Concat(r.Map, r.Route); len(rows) > 0 {
		text.WriteString(strings.Join(rows, "\n") + "\n\n")
	}
	for _, start := range r.Each {
		fmt.Fprintln(&text, start)
	}
	if len(r.Each) > 0 {
		text.WriteString("\n")
	}
	return console.Print(text.String() + r.Text())
}
