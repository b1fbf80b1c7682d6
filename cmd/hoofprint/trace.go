package main

import (
	"os"

	"github.com/spf13/cobra"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
	"example.com/hoofprint.git/solver/trace"
)

type traceCommand struct {
	sources sourceFlags
	rules   puzzles.Rules
}

func newTraceCommand() *cobra.Command {
	c := new(traceCommand)
	cmd := &cobra.Command{
		Use:   "trace INPUT",
		Short: "print a search's event log as JSON Lines",
		Long: `Prints each step of the search of INPUT. The other commands take such a trace as an input,
so a solver in any language can be drawn by printing one.`,
		Example: `hoofprint trace --example reindeer > reindeer.jsonl
hoofprint trace --example map --algorithm astar`,
		RunE: c.run,
	}
	flags := newGroup("Flags")
	c.sources.addFlags(cmd, flags)
	addGroups(cmd, flags, ruleFlags(&c.rules))
	return cmd
}

func (c *traceCommand) run(cmd *cobra.Command, args []string) error {
	ctx := cmd.Context()
	src, err := c.sources.one(args)
	if err != nil {
		return err
	}
	if c.rules.Rival != nil {
		return console.Usagef("--rival is no part of a trace; use it with hoofprint solve or render")
	}
	in, err := src.Read(ctx, c.rules)
	if err != nil {
		return err
	}
	solution, err := in.Solve(ctx)
	if err != nil {
		return err
	}
	if err := trace.Write(ctx, os.Stdout, solution); err != nil {
		return err
	}
	if solution.Outcome == solver.NoPath {
		return errNoPath
	}
	return nil
}
