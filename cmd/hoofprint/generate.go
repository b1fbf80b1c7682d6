package main

import (
	"errors"
	"image"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/solver/generate"
	"example.com/hoofprint.git/solver/puzzles"
)

type generateCommand struct {
	options generate.Options
	size    image.Point
}

func newGenerateCommand() *cobra.Command {
	c := &generateCommand{options: generate.Options{Seed: 1}}
	cmd := &cobra.Command{
		Use:   "generate PUZZLE [--size N|WxH] [--seed N]",
		Short: "print a new board, to publish in place of your real input",
		Long: `Prints a solvable board. The same flags give the same board on every machine.
PUZZLE is one of ` + strings.Join(puzzles.Names(), ", ") + ".",
		Example: `hoofprint generate reindeer --size 41 | hoofprint render - -o maze.gif
hoofprint generate trails --size 30x20 --seed 7 > hills.txt`,
		ValidArgs: puzzles.Names(),
		RunE:      c.run,
	}
	flags := newGroup("Flags")
	flags.Func("size", "the board's `SIZE` in tiles, such as 41 or 60x30 (default: as a real input)", into(&c.size, parseBoardSize))
	flags.Func("seed", "each `N` gives a different board (default 1)", into(&c.options.Seed, parseSeed))
	flags.Func("loops", "reindeer, maze: open `N` walls to make loops; 0 leaves a single route", c.setLoops)
	addGroups(cmd, flags)
	return cmd
}

func (c *generateCommand) setLoops(text string) error {
	loops, err := parseCount(text)
	c.options.Loops = &loops
	return err
}

func (c *generateCommand) run(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return console.Usagef("give one puzzle: %s", strings.Join(puzzles.Names(), ", "))
	}
	c.options.Width = c.size.X
	c.options.Height = c.size.Y
	board, err := generate.Board(cmd.Context(), strings.ToLower(args[0]), c.options)
	if err != nil {
		return console.Usagef("%w", err)
	}
	_, err = os.Stdout.Write(board)
	return err
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, errors.New("want a whole number from 0 that fits in 64 bits")
	}
	return seed, nil
}
