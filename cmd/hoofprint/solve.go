package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/report"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
)

type solveCommand struct {
	sources   sourceFlags
	rules     puzzles.Rules
	showMap   bool
	showRoute bool
	showEach  bool
	showSteps bool
	json      bool
}

func newSolveCommand() *cobra.Command {
	c := new(solveCommand)
	cmd := &cobra.Command{
		Use:   "solve INPUT [--map | --route] [--each] [--steps]",
		Short: "print a board's answers",
		Long:  "Solves INPUT, which is a board or a trace, and prints its answers.",
		Example: `hoofprint solve --example reindeer --route
hoofprint solve --example swamp --algorithm astar --paths one --steps
hoofprint solve --example trails --json
hoofprint solve --example trails-55 --each`,
		RunE: c.run,
	}
	flags := newGroup("Flags")
	c.sources.addFlags(cmd, flags)
	flags.BoolVar(&c.showMap, "map", false, "also print the grid, with each tile on a best path as O")
	flags.BoolVar(&c.showRoute, "route", false, "also print the grid, with one best path as ^>v<")
	flags.BoolVar(&c.showEach, "each", false, "also print a line for each trailhead, with its own answers")
	flags.BoolVar(&c.showSteps, "steps", false, "also print a Markdown table of every step, with the queue after it")
	flags.BoolVar(&c.json, "json", false, "print JSON")
	addGroups(cmd, flags, ruleFlags(&c.rules))
	return cmd
}

func (c *solveCommand) run(cmd *cobra.Command, args []string) error {
	ctx := cmd.Context()
	if c.showMap && c.showRoute {
		return console.Usagef("--map and --route each print the grid; give only one")
	}
	src, err := c.sources.one(args)
	if err != nil {
		return err
	}
	in, err := src.Read(ctx, c.rules)
	if err != nil {
		return err
	}
	search := in.Answer
	if c.showSteps {
		search = in.Solve // which keeps the log
	}
	solution, err := search(ctx)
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
	if c.showSteps {
		r.Steps, err = report.Steps(solution)
		if err != nil {
			return err
		}
	}
	return cmp.Or(c.print(r, solution.Order()), outcome(r))
}

func (c *solveCommand) print(r report.Report, order solver.Algorithm) error {
	r.Warn()
	if c.json {
		return r.PrintJSON()
	}
	var text strings.Builder
	if r.Steps != nil {
		text.WriteString(report.StepsTable(r.Steps, order) + "\n")
	}
	rows := slices.Concat(r.Map, r.Route)
	if len(rows) > 0 {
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
