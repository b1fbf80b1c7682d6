package main

import (
	"context"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/fault"
	"example.com/hoofprint.git/cmd/hoofprint/internal/report"
	"example.com/hoofprint.git/solver/puzzles"
)

var solveCommand = command{
	name: "solve", arguments: "INPUT [--map | --route]",
	summary:  "print a board's answers",
	details:  "Solves INPUT, which is a board or a trace, and prints its answers.",
	examples: []string{"--example reindeer --route", "--example trails --json"},
	setUp: func(g *flagGroups) runner {
		c := new(solveFlags)
		flags := g.group("Flags")
		c.addFlags(g, flags)
		flags.BoolVar(&c.showMap, "map", false, "also print the grid, with each tile on a best path as O")
		flags.BoolVar(&c.showRoute, "route", false, "also print the grid, with one best path as ^>v<")
		flags.BoolVar(&c.json, "json", false, "print JSON")
		c.rules.AddFlags(g.group("Rules"))
		return c.run
	},
}

type solveFlags struct {
	sourceFlags
	rules                    puzzles.Rules
	showMap, showRoute, json bool
}

func (c *solveFlags) run(ctx context.Context, args []string) error {
	if c.showMap && c.showRoute {
		return fault.Usagef("--map and --route each print the grid; give only one")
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
	r := report.New(in, solution)
	if c.showMap {
		r.Map = report.MapRows(solution)
	}
	if c.showRoute {
		r.Route = report.RouteRows(solution)
	}
	switch {
	case c.json:
		err = r.PrintJSON()
	case c.showMap || c.showRoute:
		err = console.Print(strings.Join(append(r.Map, r.Route...), "\n") + "\n\n" + r.Text())
	default:
		err = console.Print(r.Text())
	}
	if err != nil {
		return err
	}
	return outcome(r)
}
