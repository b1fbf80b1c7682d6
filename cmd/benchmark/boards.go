package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"example.com/hoofprint.git/examples"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/generate"
	"example.com/hoofprint.git/solver/puzzles"
)

const (
	tinySide   = 11
	lessonSide = 21
	usualSide  = 0 // each puzzle's own
	tenthSide  = 446
	largeSide  = 1411
)

func save(name string, text []byte) string {
	check(os.WriteFile(name, text, 0o600))
	return name
}

func referenceMaze() string { return save("reindeer-141.txt", must(examples.Read("reindeer-141"))) }

func generated(puzzle string, side int, seed uint64) []byte {
	return must(generate.Board(context.Background(), puzzle, generate.Options{Width: side, Seed: seed}))
}

func (b *bench) board(puzzle string, side int) string {
	return save(fmt.Sprintf("%s-%d-generated.txt", puzzle, side), generated(puzzle, side, b.seed))
}

// openRoom has no walls, so every monotone path from corner to corner ties.
func openRoom(side int) string {
	rows := strings.Repeat(strings.Repeat(".", side)+"\n", side)
	return save(fmt.Sprintf("room-%d.txt", side), []byte("; hoofprint --puzzle maze\nS"+rows[1:len(rows)-2]+"E\n"))
}

// evenWeights is a crucible board of ties.
func evenWeights(side int) string {
	rows := strings.Repeat(strings.Repeat("1", side)+"\n", side)
	return save(fmt.Sprintf("ties-%d.txt", side), []byte("; hoofprint --puzzle crucible\n"+rows))
}

// readBoard reads a board under the command's rule flags.
func readBoard(path string, flags ...string) *puzzles.Input {
	var rules puzzles.Rules
	set := pflag.NewFlagSet("rules", pflag.PanicOnError)
	rules.AddFlags(set)
	check(set.Parse(flags))
	return must(puzzles.Read(bytes.NewReader(must(os.ReadFile(path))), rules))
}

func solved(path string, algorithm solver.Algorithm) *solver.Solution {
	return must(readBoard(path, "--algorithm", algorithm.Name()).Solve(context.Background()))
}
