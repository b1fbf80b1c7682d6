package main

import (
	"context"
	"os"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
	"example.com/hoofprint.git/solver/trace"
)

var traceCommand = command{
	name: "trace", arguments: "INPUT",
	summary: "print a search's event log as JSON Lines",
	details: `Prints each step of the search of INPUT. The other commands take such a trace as an input,
so a solver in any language can be drawn by printing one.`,
	examples: []string{"--example reindeer > reindeer.jsonl", "--example map --algorithm astar"},
	setUp: func(g *flagGroups) runner {
		var sources sourceFlags
		var rules puzzles.Rules
		sources.addFlags(g, g.group("Flags"))
		rules.AddFlags(g.group("Rules"))
		return func(ctx context.Context, args []string) error {
			src, err := sources.one(args)
			if err != nil {
				return err
			}
			if rules.Rival != nil {
				return console.Usagef("--rival is no part of a trace; use it with hoofprint solve or render")
			}
			return printTrace(ctx, src, rules)
		}
	},
}

func printTrace(ctx context.Context, src pipeline.Source, rules puzzles.Rules) error {
	in, err := src.Read(ctx, rules)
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
