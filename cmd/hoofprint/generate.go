package main

import (
	"context"
	"errors"
	"image"
	"os"
	"strconv"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/solver/generate"
	"example.com/hoofprint.git/solver/puzzles"
)

var generateCommand = command{
	name: "generate", arguments: "PUZZLE [--size N|WxH] [--seed N]",
	summary: "print a new board, to publish in place of your real input",
	details: "Prints a solvable board. The same flags give the same board on every machine.\nPUZZLE is one of " +
		strings.Join(puzzles.Names(), ", ") + ".",
	examples: []string{"reindeer --size 41 | hoofprint render - -o maze.gif", "trails --size 30x20 --seed 7 > hills.txt"},
	choices:  puzzles.Names,
	setUp: func(g *flagGroups) runner {
		opts, size, flags := generate.Options{Seed: 1}, image.Point{}, g.group("Flags")
		flags.Func("size", "the board's `SIZE` in tiles, N or WxH (default: that of a real input)", into(&size, parseBoardSize))
		flags.Func("seed", "the `N` that picks the board (default 1)", into(&opts.Seed, parseSeed))
		flags.Func("loops", "reindeer, maze: open `N` walls; 0 leaves one way to anywhere", func(text string) error {
			loops, err := parseCount(text)
			opts.Loops = &loops
			return err
		})
		return func(ctx context.Context, args []string) error {
			if len(args) != 1 {
				return console.Usagef("give one puzzle: %s", strings.Join(puzzles.Names(), ", "))
			}
			opts.Width, opts.Height = size.X, size.Y
			board, err := generate.Board(ctx, strings.ToLower(args[0]), opts)
			if err != nil {
				return console.Usagef("%w", err)
			}
			_, err = os.Stdout.Write(board)
			return err
		}
	},
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, errors.New("want a whole number from 0 that fits in 64 bits")
	}
	return seed, nil
}
