package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"strings"

	"example.com/hoofprint.git/examples"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/generate"
	"example.com/hoofprint.git/solver/puzzles"
)

const (
	tinySide  = 11
	usualSide = 0 // each puzzle's own
	tenthSide = 446
	largeSide = 1411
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

func posed(path string, algorithm solver.Algorithm) *puzzles.Input {
	return must(puzzles.Read(bytes.NewReader(must(os.ReadFile(path))), puzzles.Rules{Algorithm: &algorithm}))
}

func solved(path string, algorithm solver.Algorithm) *solver.Solution {
	return must(posed(path, algorithm).Solve(context.Background()))
}
